"""Rates a guess by the sizes of its parts: the groups of candidates that give it the same score.

The `knuth` strategy looks at the largest part. The `best` strategy estimates how many more guesses
each part will need, and adds up the estimates.
"""

import numpy as np
from numpy.typing import NDArray

from server.solver.board import Board, Codes, Ints
from server.solver.choosing.splits import Splitter
from server.solver.strategies import Strategy

_GUESSES_AT_ONCE = 4096
PARTS_OF_A_GUESS = 1024
"""The fixed-point scale of estimates: an estimate of 1024 means one guess."""


class Ranking:
    """Rates guesses for a strategy, by scoring them against codes that could be the secret.

    `count` is how many codes could be the secret. `sample` holds the ones to score against, which
    may be all of them or only some.
    """

    def __init__(self, board: Board, strategy: Strategy, sample: Codes, count: int) -> None:
        self._strategy = strategy
        self._splitter = Splitter(board, sample)
        self._totals = expected_totals(board, len(sample), count / len(sample))

    def costs(self, guesses: Codes) -> Ints:
        """Return a rating for each guess. Lower is better, and ties favour a guess that can win."""
        starts = range(0, len(guesses), _GUESSES_AT_ONCE)
        blocks = (guesses[start : start + _GUESSES_AT_ONCE] for start in starts)
        return np.concatenate([self._costs(self._splitter.splits(block)) for block in blocks])

    def choose(self, guesses: Codes) -> Codes:
        """Return the guess with the best rating, or the first such guess if several tie."""
        return np.asarray(guesses[self.costs(guesses).argmin()])

    def _costs(self, splits: NDArray[np.int32]) -> Ints:
        if self._strategy is Strategy.KNUTH:
            cost = splits.max(axis=1).astype(np.int64)
        else:
            cost = self._totals.take(splits[:, :-1]).sum(axis=1)
        return np.asarray(2 * cost + (splits[:, -1] == 0))


def expected_totals(board: Board, most: int, scale: float = 1) -> Ints:
    """Return a table whose item n estimates the guesses needed to crack n possible secrets.

    Each estimate is the sum over the n secrets, and n runs from 0 to `most`. If n is small, each
    secret takes 2 - 1/n guesses on average: the first guess hits one secret and identifies the
    others. For larger n, each guess divides the number of possible secrets by about twice the
    number of pegs.

    A caller that counts only a sample of the possible secrets passes `scale`, the number of secrets
    that each sampled one stands for. Item n is then n times the mean for n * `scale` secrets.

    The estimates are multiplied by `PARTS_OF_A_GUESS` and rounded to integers, so that sums and
    ties are the same on every machine.
    """
    sizes = np.arange(most + 1)
    codes = np.maximum(sizes * scale, 1)
    ways = 2 * board.pegs
    each = 2 - 1 / codes + np.log1p(((codes - 1) / ways) ** 2) / (2 * np.log(ways))
    return np.asarray(np.rint(sizes * each * PARTS_OF_A_GUESS), np.int64)
