"""What a guess cost: the guesses that it lost on average, with best play afterwards."""

from collections import defaultdict

from server.engine.scoring import score
from server.solver import work
from server.solver.board import Board, Codes
from server.solver.candidates import Candidates
from server.solver.plans import Plan, Planner
from server.solver.totals import total_after
from server.solver.trees import on_tree


def cost_of(before: Candidates, after: Candidates, planner: Planner) -> float | None:
    """Price the row between two positions, or return None if that is too much work."""
    board, row = before.board, after.rows[-1]
    if after.count == before.count and row.black < board.pegs:
        return 1.0  # Every candidate gives it the same score, so the game is where it was.
    if on_tree(board, after.rows):
        return 0.0
    if before.count > work.SEARCH_CODES:
        return None
    codes = before.lowest(before.count)
    if found := on_tree(board, before.rows):
        best = total_after(board, found[0])
    elif plan := _plan(board, codes, planner):
        if tuple(plan.guess.tolist()) == row.guess:
            return 0.0
        best = plan.total
    else:
        return None
    played = _total_with(board, codes, row.guess, planner)
    # A search leaves guesses untried, and the player's may be a better one.
    return max(played - best, 0) / before.count if best and played else None


def _total_with(
    board: Board, codes: Codes, guess: tuple[int | None, ...], planner: Planner
) -> int | None:
    """Count the guesses that all the codes take if this one comes first."""
    parts = defaultdict(list)
    for number, code in enumerate(map(tuple, codes.tolist())):
        if code != guess:
            parts[score(code, guess)].append(number)
    total = len(codes)
    for part in sorted(parts.values(), key=len, reverse=True):
        plan = _plan(board, codes[part], planner)
        if plan is None:
            return None
        total += plan.total
    return total


def _plan(board: Board, codes: Codes, planner: Planner) -> Plan | None:
    return planner.plan(board, codes) if planner.work <= work.COSTS else None
