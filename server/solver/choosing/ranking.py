"""What each strategy thinks of a split."""

import numpy as np
from numpy.typing import NDArray

from server.solver.board import Board, Codes, Ints
from server.solver.choosing.splits import Splitter
from server.solver.strategies import Strategy

_GUESSES_AT_ONCE = 4096
PARTS_OF_A_GUESS = 1024
"""Estimates are counted in these."""


class Ranking:
    """Ranks guesses against `sample`, which stands for `count` candidates and may be them all."""

    def __init__(self, board: Board, strategy: Strategy, sample: Codes, count: int) -> None:
        self._strategy = strategy
        self._splitter = Splitter(board, sample)
        self._totals = expected_totals(board, len(sample), count / len(sample))

    def costs(self, guesses: Codes) -> Ints:
        """Lower is better, and a candidate is lower than any other guess that is as good."""
        starts = range(0, len(guesses), _GUESSES_AT_ONCE)
        blocks = (guesses[start : start + _GUESSES_AT_ONCE] for start in starts)
        return np.concatenate([self._costs(self._splitter.splits(block)) for block in blocks])

    def choose(self, guesses: Codes) -> Codes:
        """The first of those that cost least."""
        return np.asarray(guesses[self.costs(guesses).argmin()])

    def _costs(self, splits: NDArray[np.int32]) -> Ints:
        if self._strategy is Strategy.KNUTH:
            cost = splits.max(axis=1).astype(np.int64)
        else:
            cost = self._totals.take(splits[:, :-1]).sum(axis=1)
        return np.asarray(2 * cost + (splits[:, -1] == 0))


def expected_totals(board: Board, most: int, scale: float = 1) -> Ints:
    """For each size of part up to `most`, an estimate of the guesses that all its codes will take.

    A few codes take 2 - 1/n guesses each: one is hit at once, and that guess tells the rest apart.
    Past that, a guess divides the codes by about twice the pegs. Each code stands for `scale`.
    The totals are whole numbers, so that their sums, and so ties, are the same on every machine.
    """
    sizes = np.arange(most + 1)
    codes = np.maximum(sizes * scale, 1)
    ways = 2 * board.pegs
    each = 2 - 1 / codes + np.log1p(((codes - 1) / ways) ** 2) / (2 * np.log(ways))
    return np.asarray(np.rint(sizes * each * PARTS_OF_A_GUESS), np.int64)
