"""Use cases that run the solver. No transaction is open while it works."""

from collections.abc import Sequence

from server.engine.game import Game
from server.engine.notation import Typed, read_code
from server.engine.refusals import InvalidRequest, UnknownPeg, WrongLength
from server.engine.rules import Rules
from server.engine.scoring import Clue
from server.runtime.solver_pool import Runner, in_slow_turn, in_turn
from server.services import games, shares
from server.services.access import Caller
from server.services.moves import game_to_play, make_move
from server.solver import budgets, hints
from server.solver.board import Board
from server.solver.replay import Replay
from server.solver.replay import replay as replay_secret
from server.solver.review import ReviewedRow
from server.solver.review import review as review_clues
from server.solver.strategies import Strategy
from server.solver.trees.stored import tree_of
from server.store.database import Database

USUAL_ROWS = 10
"""A review on a large board is charged 10 requests for each row past these."""


def hint(
    db: Database, caller: Caller, game_id: str, limit: int, strategy: Strategy | None
) -> hints.Hint:
    # A dry run, so that a hint that will be refused costs no solving.
    game, now, _, seat = game_to_play(db, caller, game_id)
    game.take_hint(now, seat)
    answer = in_turn(
        hints.hint,
        game.rules,
        game.clues,
        limit=limit,
        strategy=strategy,
        last_row=game.guesses_left == 1,
    )
    # The mark comes last, so that a busy solver does not cost the game its rank.
    make_move(db, caller, game_id, Game.take_hint)
    return answer


def solve(
    rules: Rules, typed_clues: Sequence[tuple[Typed, int, int]], limit: int, strategy: Strategy
) -> hints.Solution:
    clues = [_read_clue(number, *clue, rules) for number, clue in enumerate(typed_clues, start=1)]
    return _turn_for(rules)(hints.solve, rules, clues, limit=limit, strategy=strategy)


def _read_clue(number: int, guess: Typed, black: int, white: int, rules: Rules) -> Clue:
    if black + white > rules.pegs:
        why = f"black + white is {black + white}, but a code has only {rules.pegs} pegs."
        raise InvalidRequest({f"clues.{number}": [why]})
    try:
        return Clue(read_code(guess, rules), black, white)
    except (WrongLength, UnknownPeg) as refusal:
        raise type(refusal)(f"Clue {number}: {refusal.detail}") from None


def replay(db: Database, caller: Caller, game_id: str, strategy: Strategy) -> Replay:
    game = games.get(db, caller, game_id)
    game.check_ended()
    return _turn_for(game.rules)(replay_secret, game.rules, game.secret, strategy)


def review(db: Database, caller: Caller, game_id: str) -> list[ReviewedRow]:
    game = games.get(db, caller, game_id)
    game.check_ended()
    if _is_large(game.rules):
        shares.charge(10 * (game.guesses_used - USUAL_ROWS))
    turn = in_slow_turn if _is_slow_to_review(Board.of(game.rules)) else in_turn
    return turn(review_clues, game.rules, game.clues)


def _is_slow_to_review(board: Board) -> bool:
    """Boards with no tree include those of few scores, whose searches spend every budget."""
    return board.guesses > budgets.WHOLE_GUESSES and tree_of(board) is None


def _is_large(rules: Rules) -> bool:
    return Board.of(rules).guesses > budgets.EXACT_GUESSES


def _turn_for(rules: Rules) -> Runner:
    return in_slow_turn if _is_large(rules) else in_turn
