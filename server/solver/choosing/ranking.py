"""Rates a guess by the sizes of its parts: the groups of candidates that give it the same score.

The `knuth` strategy looks at the largest part. The `best` strategy estimates how many more guesses
each part will need, and adds up the estimates. When few rows are left, it also estimates how many
codes of each part will be lost.
"""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from server.solver.board import Board, Codes, Ints
from server.solver.choosing.splits import Splitter
from server.solver.plans import NO_LIMIT
from server.solver.strategies import Strategy

_GUESSES_AT_ONCE = 4096
PARTS_OF_A_GUESS = 1024
"""The fixed-point scale of estimates: an estimate of 1024 means one guess."""
_LOSS = 3
"""In an estimate, a code that is likely to be lost counts as this many extra guesses."""
_AMPLE_ROWS = 16
"""With at least this many rows left, an estimate assumes that no code will be lost."""


class Ranking:
    """Rates guesses for a strategy, by scoring them against codes that could be the secret.

    `count` is how many codes could be the secret. `sample` holds the ones to score against, which
    may be all of them or only some. `rows` is how many guesses the game still allows, including the
    guess that is being rated.
    """

    def __init__(
        self, board: Board, strategy: Strategy, sample: Codes, count: int, rows: int = NO_LIMIT
    ) -> None:
        self._strategy = strategy
        self._splitter = Splitter(board, sample)
        self._totals = expected_totals(board, len(sample), rows - 1, count / len(sample))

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


def expected_totals(board: Board, most: int, rows: int, scale: float = 1) -> Ints:
    """Return a table whose item n estimates the guesses needed to crack n possible secrets.

    Each estimate is the sum over the n secrets, and n runs from 0 to `most`. If n is small, each
    secret takes 2 - 1/n guesses on average: the first guess hits one secret and identifies the
    others. For larger n, each guess divides the number of possible secrets by about twice the
    number of pegs.

    `rows` is how many guesses the game still allows. Each secret that will probably not be cracked
    in time raises the estimate. If only one guess is allowed, all secrets but one are lost.

    A caller that counts only a sample of the possible secrets passes `scale`, the number of secrets
    that each sampled one stands for. Item n is then n times the mean for n * `scale` secrets.

    The estimates are multiplied by `PARTS_OF_A_GUESS` and rounded to integers, so that sums and
    ties are the same on every machine.
    """
    sizes = np.arange(most + 1)
    codes = np.maximum(sizes * scale, 1)
    ways = 2 * board.pegs
    each = 2 - 1 / codes + np.log1p(((codes - 1) / ways) ** 2) / (2 * np.log(ways))
    if rows == 1:
        each = 1 + _LOSS * (1 - 1 / np.maximum(sizes, 1))
    elif rows > 1:
        each += _LOSS * (1 - winnable(board, codes, rows) / codes)
    return np.asarray(np.rint(sizes * each * PARTS_OF_A_GUESS), np.int64)


def winnable(board: Board, codes: ArrayLike, rows: int) -> NDArray[np.float64]:
    """Estimate how many of `codes` possible secrets can be cracked within `rows` guesses.

    `rows` must be at least 2. Two guesses crack at most one secret for each score, and each further
    guess multiplies that capacity by about twice the number of pegs. The estimate is close to
    `codes` when `codes` is well under the capacity, and close to the capacity when `codes` is well
    over it.
    """
    count = np.asarray(codes, np.float64)
    if rows >= _AMPLE_ROWS:
        return count
    capacity = (board.scores - 1) * float(2 * board.pegs) ** (rows - 2)
    return count / np.sqrt(1 + (count / capacity) ** 2)
