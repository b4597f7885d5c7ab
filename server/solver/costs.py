"""Computes the `cost` of each guess in a review.

A guess's cost is how many more guesses the player needs on average after making it than after
making the best guess, assuming the best play from then on.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, Self

from server.engine.scoring import score
from server.solver import budgets
from server.solver.board import Board, ClueRow, Codes
from server.solver.counting.candidates import Candidates
from server.solver.search.planner import Planner
from server.solver.trees.stored import find_line
from server.solver.trees.totals import total_after


class Turn(NamedTuple):
    """The facts about one played guess that are needed to measure it against the best guess.

    A review of a game keeps a `Turn` for each guess, because keeping the full set of possible
    secrets (a `Candidates` object) would take far more memory.
    """

    rows: Sequence[ClueRow]
    """The game's guesses and their scores, up to and including this guess."""
    wasted: bool
    """Whether the guess neither won nor ruled out any candidate."""
    codes: Codes | None
    """The codes that could have been the secret before this guess.

    It is None if there were too many of them for a look-ahead search.
    """

    @classmethod
    def between(cls, before: Candidates, after: Candidates) -> Self:
        wasted = after.count == before.count and after.rows[-1].black < after.board.pegs
        codes = before.lowest(before.count) if before.count <= budgets.SEARCH_CODES else None
        return cls(after.rows, wasted, codes)


def costs_of(board: Board, turns: Sequence[Turn]) -> list[float | None]:
    """Return, for each guess of a game, how many guesses it lost on average against the best one.

    An item is None if computing it would exceed the computing budget. The last guesses are computed
    first, so that the budget goes to the cheapest searches.
    """
    planner = Planner(board, budgets.COSTS)
    return [_cost(turn, planner) for turn in reversed(turns)][::-1]


def _cost(turn: Turn, planner: Planner) -> float | None:
    if turn.wasted:
        return 1.0
    if find_line(planner.board, turn.rows):
        return 0.0
    if turn.codes is None:
        return None
    guess = turn.rows[-1].guess
    if line := find_line(planner.board, turn.rows[:-1]):
        best = total_after(planner.board, line.rows)
    else:
        plan = planner.plan(turn.codes)
        if plan and tuple(plan.guess.tolist()) == guess:
            return 0.0
        best = plan.total if plan else None
    if best is None or (played := _total_with(guess, turn.codes, planner)) is None:
        return None
    # The search does not try every guess, so the player's guess may beat the one that it found.
    return max(played - best, 0) / len(turn.codes)


def _total_with(guess: tuple[int | None, ...], codes: Codes, planner: Planner) -> int | None:
    """Return how many guesses it takes to crack all of `codes`, if `guess` is played first.

    `codes` are the possible secrets, and the result is the sum over them, counting `guess` itself.
    Return None if the look-ahead search would exceed its computing budget.
    """
    parts = defaultdict(list)
    for number, code in enumerate(map(tuple, codes.tolist())):
        if code != guess:
            parts[score(code, guess)].append(number)
    total = len(codes)
    for part in sorted(parts.values(), key=len, reverse=True):
        plan = planner.plan(codes[part])
        if plan is None:
            return None
        total += plan.total
    return total
