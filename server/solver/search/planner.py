"""Searching one position while a request waits.

A plan depends on the board and the candidates alone: each search starts afresh and stops by
counted work. So plans can be cached, and the cache never changes an answer.
"""

from contextlib import suppress
from functools import lru_cache
from math import inf
from typing import NamedTuple

import numpy as np

from server.solver import budgets
from server.solver.board import Board, Codes
from server.solver.choosing.guesses import every_guess, telling, without_spare_colours
from server.solver.choosing.ranking import Ranking
from server.solver.choosing.sampling import best_found
from server.solver.search.score_table import Table
from server.solver.search.search import Search
from server.solver.strategies import Strategy

_STEPS = {4: budgets.SEARCH, 12: 30_000_000, 32: 30_000_000, 100: 8_000_000}
"""By width: a search so wide is begun only if the narrower ones took no more work than this."""
_WHOLE = {budgets.WHOLE_GUESSES: budgets.SEARCH}
_POOL = 2000
"""How many guesses a search has besides the candidates, where there are too many to list."""
_POOL_CODES = 100
"""Those guesses suit the position and not what follows it, so it must be near the end."""


class Plan(NamedTuple):
    guess: Codes
    total: int
    """The guesses that it takes to crack each candidate once, this one included."""
    exact: bool
    """False if the search had only some of the board's guesses to choose from."""


class Planner:
    """Finds plans for one request, and counts the work of each position once.

    Past its `budget` it begins no new search, so it may overshoot by one.
    """

    def __init__(self, board: Board, budget: float = inf) -> None:
        self.board, self.work, self._budget = board, 0, budget
        self._plans: dict[bytes, Plan | None] = {}

    def plan(self, codes: Codes) -> Plan | None:
        """Find the best plan for candidates, given lowest first. None if that is too much work."""
        key = codes.tobytes()
        if key not in self._plans:
            if (guess := telling(self.board, codes)) is not None:
                return Plan(guess, 2 * len(codes) - 1, exact=True)
            if self.work > self._budget or not may_search(self.board, len(codes)):
                return None
            self._plans[key], spent = _searched(self.board, key)
            self.work += spent
        return self._plans[key]


def may_search(board: Board, count: int) -> bool:
    """Tell from its size whether a position is worth an attempt."""
    if not _lists_guesses(board):
        return count <= _POOL_CODES
    guesses = count if board.consistent_guesses else board.guesses
    return count <= budgets.SEARCH_CODES and count * guesses <= budgets.SEARCH_CELLS


def _lists_guesses(board: Board) -> bool:
    """Tell whether a search can have every guess that the rules allow."""
    return board.consistent_guesses or board.guesses <= budgets.EXACT_GUESSES


def forget_plans() -> None:
    """Empty the cache, so that the next search is done in full."""
    _searched.cache_clear()


@lru_cache(maxsize=1024)
def _searched(board: Board, key: bytes) -> tuple[Plan | None, int]:
    """Return the plan of the widest search that ends within the budget, and the work spent.

    On a small board the plan must be optimal, so only the board's size bounds the work.
    """
    codes = np.frombuffer(key, np.uint8).reshape(-1, board.pegs)
    whole = board.guesses <= budgets.WHOLE_GUESSES
    steps, budget = (_WHOLE, inf) if whole else (_STEPS, budgets.SEARCH)
    meter, plan = budgets.WorkMeter(budget), None
    with suppress(budgets.OutOfWork):
        table = Table(board, codes, _guesses(board, codes, meter))
        meter.spend(budgets.ranking_work(len(table.guesses), len(codes)) // 2)
        for width, affordable in steps.items():
            if meter.spent > affordable:
                break
            search = Search(table, width, meter)
            guess = table.guesses[search.choice(table.codes)].copy()  # Not to keep the table alive.
            plan = Plan(guess, search.total(table.codes), _lists_guesses(board))
    return plan, meter.spent


def _guesses(board: Board, codes: Codes, meter: budgets.WorkMeter) -> Codes:
    if board.consistent_guesses:
        return codes
    if _lists_guesses(board):
        return without_spare_colours(board, every_guess(board), codes)
    meter.spend(budgets.SAMPLED_MOVE)
    return best_found(board, Ranking(board, Strategy.BEST, codes, len(codes)), codes, _POOL)
