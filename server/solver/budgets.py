"""Limits on how much computing the solver does for one request.

Work is measured in scored pairs: one unit is the cost of scoring one guess against one code. A
limit in seconds would make answers depend on how busy the server is, and a count does not. The
`..._work` functions estimate the cost of other steps in the same unit.
"""

from math import inf

from server.engine.rules import LARGE_BOARD
from server.solver.counting.halves import Halves

EXACT_GUESSES = LARGE_BOARD
"""The solver rates every legal guess only on boards that allow at most this many guesses."""
EXACT_MOVE = 36_000_000
"""The computing budget for rating every legal guess, when `best` chooses one move.

Like every budget here, it is counted in scorings of one guess against one code.
"""
SAMPLED_MOVE = 16_000_000
"""The computing budget for choosing one guess from a sample of the codes that still fit."""
SEARCH = 150_000_000
"""The computing budget for one search to the end of the game.

A board that allows at most `WHOLE_GUESSES` guesses is searched with no budget.
"""
SEARCH_CODES = 1500
"""The solver does not start a look-ahead search when more candidates than this are left."""
SEARCH_CELLS = 6_000_000
"""The solver does not start a look-ahead search when candidates times guesses exceeds this."""
WHOLE_GUESSES = 400
"""On boards that allow at most this many guesses, a search tries every guess, so it is optimal."""
COSTS = 300_000_000
"""The computing budget, in a review of a finished game, for finding how much worse each guess was
than the best one. Once the budget is used up, the review starts no more searches for that."""
REVIEW = 600_000_000
"""The computing budget for suggesting better guesses in the analysis of a finished game.

Once it is used up, the analysis only counts the codes that still fit after each guess.
"""
SUSPECTS = 1_000_000_000
"""The computing budget for finding which clues were scored wrongly, when no code fits them all."""


class OutOfWork(Exception):
    """Raised to stop a search when its next step would exceed the budget of its `WorkMeter`."""


class WorkMeter:
    """Adds up the work that a search does, and raises `OutOfWork` rather than exceed the budget."""

    def __init__(self, budget: float = inf) -> None:
        self.budget, self.spent = budget, 0

    def spend(self, work: int) -> None:
        if self.spent + work > self.budget:
            raise OutOfWork
        self.spent += work


def ranking_work(guesses: int, candidates: int) -> int:
    """Estimate the work of rating guesses against candidates.

    Besides being scored against each candidate, a guess has an overhead of about 200 scorings.
    """
    return guesses * (candidates + 200)


def counting_work(halves: Halves, clues: int, lookups: int) -> int:
    """Estimate the work of counting the candidates once. The weights come from timing each step."""
    sorting = (len(halves.left.codes) + len(halves.right.codes)) * (30 + clues)
    return 2 * halves.whole.size + sorting + 2 * lookups


def position_work(codes: int, guesses: int) -> int:
    """Estimate the CPU cost of counting the different scores that `codes` can give each guess."""
    return 10_000 + codes * guesses // 4


def sizing_work(codes: int, guesses: int, scores: int) -> int:
    """Estimate the CPU cost of counting the codes that give each score, and rating the guesses."""
    return 30_000 + guesses * scores * (codes + 40) // 16


def mirroring_work(codes: int, mirrors: int) -> int:
    """Estimate the CPU cost of checking `mirrors` symmetries to find equivalent guesses."""
    return 30_000 + codes * mirrors


def trying_work(codes: int) -> int:
    """Estimate the CPU cost of trying one guess in a search, when `codes` codes still fit."""
    return 5_000 + 200 * codes
