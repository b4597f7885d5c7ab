"""Use cases that run the solver. No transaction is open while it works."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from server.engine.notation import Typed, read_code
from server.engine.refusals import InvalidRequest, Unavailable, UnknownPeg, WrongLength
from server.engine.rules import Rules
from server.engine.scoring import Clue
from server.services import clock, games
from server.services.access import Caller, check_may_play
from server.services.moves import at_board
from server.solver import hints
from server.solver.replay import Replay
from server.solver.replay import replay as replay_secret
from server.solver.review import ReviewedRow
from server.solver.review import review as review_clues
from server.solver.strategies import Strategy
from server.store.database import Database

AT_ONCE = 2
"""Solver calls that run at once in a process. This bounds its memory, and leaves play the CPU."""
QUEUE = 30
PATIENCE = 3.0

_running = threading.BoundedSemaphore(AT_ONCE)
_admitted = threading.BoundedSemaphore(AT_ONCE + QUEUE)


def busy() -> Unavailable:
    return Unavailable("The solver is busy. Try again shortly; play is not held up.", 2)


@contextmanager
def _slot(slots: threading.BoundedSemaphore, patience: float) -> Iterator[None]:
    if not slots.acquire(timeout=patience):
        raise busy()
    try:
        yield
    finally:
        slots.release()


@contextmanager
def solver_turn() -> Iterator[None]:
    with _slot(_admitted, 0), _slot(_running, PATIENCE):
        yield


def hint(
    db: Database, caller: Caller, game_id: str, limit: int, strategy: Strategy | None
) -> hints.Hint:
    # A dry run, so that a hint that will be refused does not queue first.
    game = games.get(db, game_id)
    check_may_play(game, caller)
    game.take_hint(clock.now(), caller.seat)
    # The turn comes before the mark, so that a busy solver does not cost the game its rank.
    with solver_turn():
        with at_board(db, caller, game_id) as board:
            game = board.save(board.game.take_hint(clock.now(), caller.seat))
        last_row = game.guesses_left == 1
        return hints.hint(game.rules, game.clues, limit=limit, strategy=strategy, last_row=last_row)


def solve(
    rules: Rules, typed_clues: Sequence[tuple[Typed, int, int]], limit: int, strategy: Strategy
) -> hints.Solution:
    clues = [_read_clue(number, *clue, rules) for number, clue in enumerate(typed_clues, start=1)]
    with solver_turn():
        return hints.solve(rules, clues, limit=limit, strategy=strategy)


def _read_clue(number: int, guess: Typed, black: int, white: int, rules: Rules) -> Clue:
    if black + white > rules.pegs:
        why = f"black + white is {black + white}, but a code has only {rules.pegs} pegs."
        raise InvalidRequest({f"clues.{number}": [why]})
    try:
        return Clue(read_code(guess, rules), black, white)
    except (WrongLength, UnknownPeg) as refusal:
        raise type(refusal)(f"Clue {number}: {refusal.detail}") from None


def replay(db: Database, game_id: str, strategy: Strategy) -> Replay:
    game = games.get(db, game_id)
    game.check_ended()
    with solver_turn():
        return replay_secret(game.rules, game.secret, strategy)


def review(db: Database, game_id: str) -> list[ReviewedRow]:
    game = games.get(db, game_id)
    game.check_ended()
    with solver_turn():
        return review_clues(game.rules, game.clues)
