"""Budgets. Work is counted in scored pairs, not seconds, so that load never changes an answer."""

from server.solver.halves import Halves

EXACT_GUESSES = 32_768
"""Boards that allow no more guesses than this can have them all ranked."""
EXACT_MOVE = 36_000_000
"""The most that `best` spends to rank every guess against every candidate."""
SAMPLED_MOVE = 16_000_000
"""What either strategy spends on a move that it chooses from a sample."""
REVIEW = 600_000_000
"""Past this, a review suggests no more. Its rows are still counted, which takes time too."""
SUSPECTS = 1_000_000_000
"""Past this, a solve gives up on its suspects."""


def ranking_work(guesses: int, candidates: int) -> int:
    """Making a guess and weighing its split cost about as much as scoring it 200 times."""
    return guesses * (candidates + 200)


def counting_work(halves: Halves, clues: int, lookups: int) -> int:
    """The weights are measured: each step's time over that of one scored pair."""
    sorting = (len(halves.left.codes) + len(halves.right.codes)) * (30 + clues)
    return 2 * halves.whole.size + sorting + 2 * lookups
