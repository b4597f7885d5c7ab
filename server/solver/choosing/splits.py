"""Scoring many guesses against many candidates, to see how each guess splits them."""

import numpy as np
from numpy.typing import NDArray

from server.solver.board import Board, Codes, Ints

# Few enough that a block, widened to int64 for counting, stays in the processor's cache.
_PAIRS_AT_ONCE = 1 << 16


class Splitter:
    """A score is one byte here: black * (pegs + 1) + white. The highest is the win.

    That byte is a sum over a guess's pegs. A peg adds `pegs` if the candidate has its colour in its
    place, and 1 if the candidate has more of that colour than the guess used before it. So one row
    of bytes for each place, colour and earlier copies scores any guess in `pegs` additions.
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
        """By guess and candidate."""
        return self._add_up(self._pegs(guesses))

    def splits(self, guesses: Codes) -> NDArray[np.int32]:
        """By guess and score: how many candidates would give it."""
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
        """By place and guess: the row of `_adds` that the peg there stands for."""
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
