"""What a guess cost: the guesses that it lost on average, with best play afterwards."""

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
    """What it takes to price a row. It is far smaller than the positions that it is made from."""

    rows: Sequence[ClueRow]
    """The game up to this row, and with it."""
    wasted: bool
    """Whether every candidate gave it the same score, so that the game is where it was."""
    codes: Codes | None
    """The candidates before it, unless they are too many for any search."""

    @classmethod
    def between(cls, before: Candidates, after: Candidates) -> Self:
        wasted = after.count == before.count and after.rows[-1].black < after.board.pegs
        codes = before.lowest(before.count) if before.count <= budgets.SEARCH_CODES else None
        return cls(after.rows, wasted, codes)


def costs_of(board: Board, turns: Sequence[Turn]) -> list[float | None]:
    """Price a game's rows. The last come first, so that the budget goes to the cheap ones."""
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
    # A search leaves guesses untried, and the player's may be a better one.
    return max(played - best, 0) / len(turn.codes)


def _total_with(guess: tuple[int | None, ...], codes: Codes, planner: Planner) -> int | None:
    """Count the guesses that all the codes take if this one comes first."""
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
