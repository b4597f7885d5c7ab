"""Use cases that run the solver. No transaction is open while it works."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from server.engine.game import Game
from server.engine.notation import Typed, read_code
from server.engine.refusals import InvalidRequest, UnknownPeg, WrongLength
from server.engine.rules import Rules
from server.engine.scoring import Clue
from server.runtime import solver_pool
from server.services import games
from server.services.access import Caller
from server.services.modes.base import BaseMode
from server.services.moves import dry_run, make_move
from server.solver import hints
from server.solver.replay import Replay
from server.solver.replay import replay as replay_secret
from server.solver.review import Review, is_slow_to_review
from server.solver.strategies import Strategy
from server.store.database import Database


def hint(
    db: Database, caller: Caller, game_id: str, limit: int, strategy: Strategy | None
) -> hints.Hint:
    # Check first that the hint is allowed, so that no solver time is spent on a refused hint.
    game = dry_run(db, caller, game_id, _take_hint)
    work = partial(hints.hint, game.rules, game.clues, limit=limit, strategy=strategy)
    answer = solver_pool.run(work)
    # Mark the game as hinted last, so that the game stays ranked if the solver is too busy.
    make_move(db, caller, game_id, _take_hint)
    return answer


def _take_hint(mode: BaseMode, game: Game, now: datetime) -> Game:
    return mode.hint(game, now)


def solve(
    rules: Rules, typed_clues: Sequence[tuple[Typed, int, int]], limit: int, strategy: Strategy
) -> hints.Solution:
    clues = [_read_clue(number, *clue, rules) for number, clue in enumerate(typed_clues, start=1)]
    work = partial(hints.solve, rules, clues, limit=limit, strategy=strategy)
    return solver_pool.run(work, slow=rules.is_large)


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
    work = partial(replay_secret, game.rules, game.secret, strategy)
    return solver_pool.run(work, slow=game.rules.is_large)


def review(db: Database, caller: Caller, game_id: str) -> Review:
    game = games.get(db, caller, game_id)
    game.check_ended()
    work = partial(Review.of, game.rules, game.clues)
    return solver_pool.run(work, slow=is_slow_to_review(game.rules))
