"""Scores many guesses against many candidates at once, with NumPy.

The split of a guess is the number of candidates that would give it each possible score.
"""

import numpy as np
from numpy.typing import NDArray

from server.solver.board import Board, Codes, Ints

# How many guess-candidate pairs to score in one batch. A batch of this size still fits in the CPU
# cache after NumPy converts it to int64 for counting.
_PAIRS_AT_ONCE = 1 << 16


class Splitter:
    """Scores any guesses against a fixed list of candidates, using a precomputed table.

    A score is encoded in one byte as black * (pegs + 1) + white, so the highest value is a win.

    That byte is a sum over the pegs of the guess. A peg adds `pegs` if the candidate has the same
    colour in the same place. It also adds 1 if the candidate has more pegs of that colour than the
    guess has used in earlier places. The table holds these amounts for every candidate, with a row
    for each place, colour and number of earlier uses. Scoring a guess adds up `pegs` rows.
    """

    def __init__(self, board: Board, candidates: Codes) -> None:
        self._board = board
        self._scores = board.pegs * (board.pegs + 1) + 1
        places = np.ascontiguousarray(candidates.T)
        holds = places[:, None, :] == np.arange(board.colors, dtype=np.uint8)[:, None]
        copies = holds.sum(axis=0, dtype=np.uint8)
        spare = copies[:, None, :] > np.arange(board.pegs, dtype=np.uint8)[:, None]
        adds = holds[:, :, None, :] * np.uint8(board.pegs) + spare
        self._adds: NDArray[np.uint8] = adds.reshape(-1, len(candidates))

    def scores(self, guesses: Codes) -> NDArray[np.uint8]:
        """Return the encoded scores, with a row for each guess and a column for each candidate."""
        return self._add_up(self._pegs(guesses))

    def splits(self, guesses: Codes) -> NDArray[np.int32]:
        """Return how many candidates give each guess each score, indexed [guess, encoded score]."""
        pegs = self._pegs(guesses)
        sizes = np.empty((len(guesses), self._scores), np.int32)
        step = max(1, _PAIRS_AT_ONCE // max(self._adds.shape[1], self._scores))
        offsets = np.arange(step, dtype=np.uint16)[:, None] * np.uint16(self._scores)
        for start in range(0, len(guesses), step):
            block = sizes[start : start + step]
            bins = self._add_up(pegs[:, start : start + step]) + offsets[: len(block)]
            block[:] = np.bincount(bins.ravel(), minlength=block.size).reshape(block.shape)
        return sizes

    def _pegs(self, guesses: Codes) -> Ints:
        """Return, for each peg of each guess, which row of the scoring table `_adds` to use.

        That row holds what the peg adds to the guess's score against each possible secret. The
        result is indexed [position of the peg, guess].
        """
        pegs, colors = self._board.pegs, self._board.colors
        places = np.ascontiguousarray(guesses.T)
        rows = (np.arange(pegs)[:, None] * colors + places) * pegs
        for place in range(1, pegs):
            rows[place] += (places[:place] == places[place]).sum(axis=0, dtype=np.uint8)
        return rows

    def _add_up(self, pegs: Ints) -> NDArray[np.uint8]:
        scores: NDArray[np.uint8] = self._adds.take(pegs[0], axis=0)
        for place in pegs[1:]:
            scores += self._adds.take(place, axis=0)
        return scores
