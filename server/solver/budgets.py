"""Limits on how much computing the solver does for one request.

Work is measured in scored pairs: one unit is the cost of scoring one guess against one code. A
limit in seconds would make answers depend on how busy the server is, and a count does not. The
`..._work` functions estimate the cost of other steps in the same unit.
"""

from math import inf

from server.engine.rules import LARGE_BOARD
from server.solver.counting.halves import Halves

EXACT_GUESSES = LARGE_BOARD
"""The solver rates every legal guess only if the rules allow at most this many different ones."""
EXACT_MOVE = 36_000_000
"""The most computing that the `best` strategy may spend on rating every guess for one move.

The unit is the cost of scoring one guess against one code.
"""
SAMPLED_MOVE = 16_000_000
"""The computing budget for choosing one guess from a sample of the codes that still fit."""
SEARCH = 150_000_000
"""The most computing that one look-ahead search for the best guess may use.

The unit is the cost of scoring one guess against one code. The limit does not apply if the rules
allow at most `WHOLE_GUESSES` different guesses.
"""
SEARCH_CODES = 1500
"""The solver does not start a look-ahead search when more candidates than this are left."""
SEARCH_CELLS = 6_000_000
"""The largest table of scores for which the solver starts a look-ahead search.

The table's size is the number of codes that could still be the secret, times the number of guesses
to consider.
"""
WHOLE_GUESSES = 400
"""If the rules allow at most this many different guesses, a look-ahead search tries them all.

The guess that such a search chooses is therefore optimal.
"""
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
    """Adds up the CPU cost of a search, and raises `OutOfWork` rather than exceed `budget`.

    The unit is the cost of scoring one guess against one code.
    """

    def __init__(self, budget: float = inf) -> None:
        self.budget, self.spent = budget, 0

    def spend(self, work: int) -> None:
        if self.spent + work > self.budget:
            raise OutOfWork
        self.spent += work


def ranking_work(guesses: int, candidates: int) -> int:
    """Estimate the CPU cost of rating a number of `guesses` against a number of possible secrets.

    The unit is the cost of scoring one guess against one code. Besides being scored against each
    possible secret, a guess has an overhead of about 200 units.
    """
    return guesses * (candidates + 200)


def counting_work(halves: Halves, clues: int, lookups: int) -> int:
    """Estimate the CPU cost of counting the codes that fit a game's guesses and scores.

    The unit is the cost of scoring one guess against one code. The weights in the formula come from
    timing each step of the count.
    """
    sorting = (len(halves.left.codes) + len(halves.right.codes)) * (30 + clues)
    return 2 * halves.whole.size + sorting + 2 * lookups


def position_work(codes: int, guesses: int) -> int:
    """Estimate the CPU cost of finding how many different scores each guess can get.

    The arguments are the numbers of possible secrets and of guesses. The unit is the cost of
    scoring one guess against one code.
    """
    return 10_000 + codes * guesses // 4


def sizing_work(codes: int, guesses: int, scores: int) -> int:
    """Estimate the CPU cost of rating guesses by how many possible secrets give each score.

    The arguments are the numbers of possible secrets, of guesses and of different scores. The unit
    is the cost of scoring one guess against one code.
    """
    return 30_000 + guesses * scores * (codes + 40) // 16


def mirroring_work(codes: int, mirrors: int) -> int:
    """Estimate the CPU cost of finding which guesses are equivalent by symmetry.

    `codes` is the number of possible secrets, and `mirrors` is the number of symmetries (swaps of
    colours or positions) to check. The unit is the cost of scoring one guess against one code.
    """
    return 30_000 + codes * mirrors


def trying_work(codes: int) -> int:
    """Estimate the CPU cost of trying one guess in a search, when `codes` codes still fit."""
    return 5_000 + 200 * codes
