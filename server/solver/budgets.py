"""Budgets. Work is counted in scored pairs, not seconds, so that load never changes an answer."""

from math import inf

from server.engine.rules import LARGE_BOARD
from server.solver.counting.halves import Halves

EXACT_GUESSES = LARGE_BOARD
"""Boards that allow no more guesses than this can have them all ranked."""
EXACT_MOVE = 36_000_000
"""The most that `best` spends to rank every guess against every candidate."""
SAMPLED_MOVE = 16_000_000
"""What either strategy spends on a move that it chooses from a sample."""
SEARCH = 150_000_000
"""The most that `best` spends to search one position, unless the board is searched whole."""
SEARCH_CODES = 1500
"""No position with more candidates is searched."""
SEARCH_CELLS = 6_000_000
"""Nor is one whose candidates and guesses make more pairs."""
WHOLE_GUESSES = 400
"""On boards that allow no more guesses than this, a search tries them all."""
COSTS = 300_000_000
"""Past this, a review begins no more searches to price its rows."""
REVIEW = 600_000_000
"""Past this, a review suggests no more. Its rows are still counted, which takes time too."""
SUSPECTS = 1_000_000_000
"""Past this, a solve gives up on its suspects."""


class OutOfWork(Exception):
    """A meter's budget is spent."""


class WorkMeter:
    """Counts the work of a search, and stops it at a budget."""

    def __init__(self, budget: float = inf) -> None:
        self.budget, self.spent = budget, 0

    def spend(self, work: int) -> None:
        if self.spent + work > self.budget:
            raise OutOfWork
        self.spent += work


def ranking_work(guesses: int, candidates: int) -> int:
    """Making a guess and weighing its split cost about as much as scoring it 200 times."""
    return guesses * (candidates + 200)


def counting_work(halves: Halves, clues: int, lookups: int) -> int:
    """The weights are measured: each step's time over that of one scored pair."""
    sorting = (len(halves.left.codes) + len(halves.right.codes)) * (30 + clues)
    return 2 * halves.whole.size + sorting + 2 * lookups


def position_work(codes: int, guesses: int) -> int:
    """Taking up a position in a search, and counting each guess's parts."""
    return 10_000 + codes * guesses // 4


def sizing_work(codes: int, guesses: int, scores: int) -> int:
    """Sizing and ranking the parts of some guesses in a search."""
    return 30_000 + guesses * scores * (codes + 40) // 16


def mirroring_work(codes: int, mirrors: int) -> int:
    """Finding which guesses mirror each other at a position in a search."""
    return 30_000 + codes * mirrors


def trying_work(codes: int) -> int:
    """Splitting a position by one guess in a search, and settling its easy parts."""
    return 5_000 + 200 * codes
