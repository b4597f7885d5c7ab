"""Computes the `cost` of each guess in a review.

A guess's cost is how many more guesses the player needs on average after making it than after
making the best guess, assuming the best play from then on. A game that is lost counts as one guess
more than the row limit.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, Self

from server.engine.scoring import score
from server.solver import budgets
from server.solver.board import Board, ClueRow, Codes
from server.solver.counting.candidates import Candidates
from server.solver.plans import PlanResult
from server.solver.search.planner import Planner
from server.solver.trees.stored import find_line, most_rows
from server.solver.trees.totals import stored_plan


class Turn(NamedTuple):
    """The facts about one played guess that are needed to measure it against the best guess.

    A review of a game keeps a `Turn` for each guess, because keeping the full set of possible
    secrets (a `Candidates` object) would take far more memory.
    """

    rows: Sequence[ClueRow]
    """The game's guesses and their scores, up to and including this guess."""
    rows_left: int
    """How many guesses the game still allowed, including this guess."""
    wasted: bool
    """Whether the guess neither won nor ruled out any candidate."""
    codes: Codes | None
    """The codes that could have been the secret before this guess.

    It is None if there were too many of them for a look-ahead search.
    """

    @classmethod
    def between(cls, before: Candidates, after: Candidates, rows_left: int) -> Self:
        wasted = after.count == before.count and after.rows[-1].black < after.board.pegs
        codes = before.lowest(before.count) if before.count <= budgets.SEARCH_CODES else None
        return cls(after.rows, rows_left, wasted, codes)


def costs_of(board: Board, turns: Sequence[Turn]) -> list[float | None]:
    """Return, for each guess of a game, how many guesses it lost on average against the best one.

    An item is None if computing it would exceed the computing budget. The last guesses are computed
    first, so that the budget goes to the cheapest searches.
    """
    planner = Planner(board, budgets.COSTS)
    return [_cost(turn, planner) for turn in reversed(turns)][::-1]


def _cost(turn: Turn, planner: Planner) -> float | None:
    if turn.wasted and turn.rows_left > 1:
        return 1.0
    board, rows, guess = planner.board, turn.rows_left, turn.rows[-1].guess
    follows_tree = find_line(board, turn.rows) is not None
    if follows_tree and len(turn.rows) - 1 + rows >= most_rows(board):
        return 0.0
    if turn.codes is None:
        return 0.0 if follows_tree and rows > 2 else None
    line = find_line(board, turn.rows[:-1])
    stored = stored_plan(board, line) if line else None
    best = planner.plan(turn.codes, rows, stored)
    if best is None:
        return None
    if (follows_tree and best is stored) or tuple(best.guess.tolist()) == guess:
        return 0.0
    if (played := _outcome_with(guess, turn.codes, rows, planner)) is None:
        return None
    # `best` spends extra guesses to win more codes, so a worse guess can have the lower total.
    # Each code that such a guess gives up counts as one guess, so that the mistake still shows.
    target = best.outcome(rows)
    return max(played.total - target.total, played.lost - target.lost, 0) / len(turn.codes)


def _outcome_with(
    guess: tuple[int | None, ...], codes: Codes, rows: int, planner: Planner
) -> PlanResult | None:
    """Return how many of the possible secrets `codes` are lost, and their total guesses.

    `guess` is played first, and is counted. A secret that is not cracked within `rows` guesses is
    lost, and counts as `rows + 1`. Return None if the search would exceed its computing budget.
    """
    parts = defaultdict(list)
    for number, code in enumerate(map(tuple, codes.tolist())):
        if code != guess:
            parts[score(code, guess)].append(number)
    lost, total = 0, len(codes)
    if rows == 1:
        lost = sum(map(len, parts.values()))
        return PlanResult(lost, total + lost)
    for part in sorted(parts.values(), key=len, reverse=True):
        plan = planner.plan(codes[part], rows - 1)
        if plan is None:
            return None
        outcome = plan.outcome(rows - 1)
        lost, total = lost + outcome.lost, total + outcome.total
    return PlanResult(lost, total)
