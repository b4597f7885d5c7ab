"""Runs look-ahead searches for the best guess, within a limit on their computation.

A search's result, a `Plan`, depends only on the rules, the codes that could still be the secret and
the guesses left. That is because each search starts with no saved state, and is limited by a count
of operations, not by time. Caching plans therefore never changes an answer.
"""

from collections import Counter
from contextlib import suppress
from functools import lru_cache
from math import inf

import numpy as np

from server.solver import budgets
from server.solver.board import Board, Codes
from server.solver.choosing.guesses import every_guess, telling, without_spare_colours
from server.solver.choosing.ranking import Ranking, winnable
from server.solver.choosing.sampling import best_found
from server.solver.plans import NO_LIMIT, Plan
from server.solver.search.score_table import Table
from server.solver.search.search import Search
from server.solver.strategies import Strategy

_STEPS = {4: budgets.SEARCH, 12: 30_000_000, 32: 30_000_000, 100: 8_000_000}
"""The look-ahead searches to run in turn to choose a guess, each more thorough than the last.

Each key is how many guesses one search tries at each step. Its value is a CPU cost: the search is
skipped if more than that has already been spent. The unit is the cost of scoring one guess against
one code.
"""
_WHOLE = {budgets.WHOLE_GUESSES: budgets.SEARCH}
_TIGHT = 0.7
"""The planner skips the search that ignores a game's limit on guesses when it estimates that less
than this share of the possible secrets can be cracked within the limit."""
_POOL = 2000
"""How many good guesses are shortlisted for a search, if the rules allow too many to try.

The search considers these guesses, and also every code that could still be the secret.
"""
_POOL_CODES = 100
"""The most possible secrets for which a search runs, if the legal guesses are too many to list.

Such a search uses one shortlist of guesses, chosen for the next move. The shortlist suits later
moves less well, so the game must be near its end.
"""


class Planner:
    """Runs one request's look-ahead searches for the best guess, within a computing budget.

    `work` adds up the searches' CPU cost. Results are cached, so each set of possible secrets is
    paid for once. When `work` exceeds `budget`, no new search starts. A search that has started is
    allowed to finish, so the budget can be exceeded by one search.
    """

    def __init__(self, board: Board, budget: float = inf) -> None:
        self.board, self.work, self._budget = board, 0, budget
        self._plans: dict[tuple[bytes, int], Plan | None] = {}

    def plan(self, codes: Codes, rows: int = NO_LIMIT, stored: Plan | None = None) -> Plan | None:
        """Search for the best next guess, given the sorted possible secrets `codes`.

        `rows` is how many guesses the game still allows. The planner starts from the best strategy
        that ignores that limit, which is `stored` if a precomputed one applies. It searches again
        with the limit only if that strategy would fail to crack some secret in time.

        Return None if there are too many codes to search, or the computing budget is used up.
        """
        if stored and not stored.outcome(rows).lost:
            return stored
        if (obvious := _obvious(self.board, codes, rows)) is not None:
            return obvious
        if not may_search(self.board, len(codes)):
            return stored if rows > 2 else None
        try:
            return self._plan(codes, rows, stored)
        except budgets.OutOfWork:
            return None

    def _plan(self, codes: Codes, rows: int, usual: Plan | None) -> Plan | None:
        if usual is None and not _is_tight(self.board, len(codes), rows):
            usual = self._search(codes, NO_LIMIT)
            if usual is None:
                return None
        if usual and not usual.outcome(rows).lost:
            return usual
        plans = filter(None, [usual, self._search(codes, rows)])
        return min(plans, key=lambda plan: plan.outcome(rows), default=None)

    def _search(self, codes: Codes, rows: int) -> Plan | None:
        key = codes.tobytes(), rows
        if key not in self._plans:
            if self.work > self._budget:
                raise budgets.OutOfWork
            self._plans[key], spent = _searched(self.board, *key)
            self.work += spent
        return self._plans[key]


def _obvious(board: Board, codes: Codes, rows: int) -> Plan | None:
    """Return the best next guess among the possible secrets `codes`, if it needs no search.

    If the game allows only one more guess, any possible secret is as good as another. Otherwise,
    nothing beats a possible secret that, as a guess, gets a different score from every secret.
    """
    guess = codes[0] if rows == 1 else telling(board, codes)
    return None if guess is None else Plan(guess, +Counter({1: 1, 2: len(codes) - 1}), exact=True)


def _is_tight(board: Board, count: int, rows: int) -> bool:
    """Return whether `count` possible secrets are far more than `rows` guesses can crack."""
    return bool(winnable(board, count, rows) < _TIGHT * count)


def may_search(board: Board, count: int) -> bool:
    """Return whether `count` candidates are few enough for a search to be worth starting."""
    if not _lists_guesses(board):
        return count <= _POOL_CODES
    guesses = count if board.consistent_guesses else board.guesses
    return count <= budgets.SEARCH_CODES and count * guesses <= budgets.SEARCH_CELLS


def _lists_guesses(board: Board) -> bool:
    """Return whether the legal guesses are few enough to give all of them to a search."""
    return board.consistent_guesses or board.guesses <= budgets.EXACT_GUESSES


def forget_plans() -> None:
    """Clear the cache of search results, so that the next search runs in full."""
    _searched.cache_clear()


@lru_cache(maxsize=1024)
def _searched(board: Board, key: bytes, rows: int) -> tuple[Plan | None, int]:
    """Search for the best next guess several times, trying more guesses per step each time.

    `key` is the array of possible secrets, as bytes. Return the result of the last search that
    finished within the computing budget (None if none did), and the CPU cost of all the searches.
    Rules that allow at most `budgets.WHOLE_GUESSES` guesses must get an optimal result, so their
    search has no budget.
    """
    codes = np.frombuffer(key, np.uint8).reshape(-1, board.pegs)
    whole = board.guesses <= budgets.WHOLE_GUESSES
    steps, budget = (_WHOLE, inf) if whole else (_STEPS, budgets.SEARCH)
    meter, plan = budgets.WorkMeter(budget), None
    with suppress(budgets.OutOfWork):
        table = Table(board, codes, _guesses(board, codes, rows, meter))
        meter.spend(budgets.ranking_work(len(table.guesses), len(codes)) // 2)
        for width, affordable in steps.items():
            if meter.spent > affordable:
                break
            search = Search(table, width, meter)
            choice = next(search.choices(table.codes, rows))
            guess = table.guesses[choice].copy()  # A view would pin the table.
            plan = Plan(guess, search.lengths(table.codes, choice, rows), _lists_guesses(board))
    return plan, meter.spent


def _guesses(board: Board, codes: Codes, rows: int, meter: budgets.WorkMeter) -> Codes:
    if board.consistent_guesses:
        return codes
    if _lists_guesses(board):
        return without_spare_colours(board, every_guess(board), codes)
    meter.spend(budgets.SAMPLED_MOVE)
    return best_found(board, Ranking(board, Strategy.BEST, codes, len(codes), rows), codes, _POOL)
