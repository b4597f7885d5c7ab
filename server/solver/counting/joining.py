"""Finds which left halves and right halves of codes combine into candidates.

The halves arrive grouped into cells (see `cells.py`). As in a database join, a left cell matches a
right cell when their labels are equal and the `fit` table allows their two multisets. A label with
few cells is joined by looking up each pair in the table. A label with many cells is called crowded,
and is joined by a matrix product.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from server.solver.board import Flags, Ints
from server.solver.counting.cells import Side

_PAIRS_AT_ONCE = 1 << 16
# A matrix product checks a pair of multisets about this many times faster than a look-up does.
_PRODUCT_SPEED = 160


class HalfJoin:
    """Matches groups (cells) of left halves with the groups of right halves that complete them.

    `partners` has, for each left cell, the number of right halves that make a candidate with it.
    `used` has, for each right cell, whether its halves appear in any candidate.
    """

    def __init__(self, left: Side, right: Side, fit: Flags) -> None:
        self.left, self.right, self._fit = left, right, fit
        self.partners = np.zeros(len(left.size), np.int64)
        self.used = np.zeros(len(right.size), np.bool_)
        self._right_cells = np.bincount(right.label)
        self._first_right = np.cumsum(self._right_cells) - self._right_cells
        # Join each label by look-ups or by a matrix product, whichever is cheaper. That keeps the
        # work bounded for any clues.
        pairs = np.bincount(left.label) * self._right_cells
        product = fit.size // _PRODUCT_SPEED
        crowded = pairs > product
        self.lookups = int(np.minimum(pairs, product).sum())
        self._look_up(np.flatnonzero(~crowded[left.label]))
        if crowded.any():
            self._multiply(crowded)

    def pairs(self, cells: Ints) -> Iterator[tuple[Ints, Ints]]:
        """Yield the pairs of cells whose halves combine into codes that fit the clues.

        A cell is a group of left halves of codes, or of right halves, that the clues cannot tell
        apart. Only the left cells in `cells` are paired, in that order. The pairs come in batches,
        each as an array of left cells and an array of right cells.
        """
        ends = np.cumsum(self._right_cells[self.left.label[cells]])
        for batch in np.split(cells, np.flatnonzero(np.diff(ends // _PAIRS_AT_ONCE)) + 1):
            yield self._fitting(batch)

    def _fitting(self, cells: Ints) -> tuple[Ints, Ints]:
        labels = self.left.label[cells]
        tries = self._right_cells[labels]
        rights = np.repeat(self._first_right[labels] - (np.cumsum(tries) - tries), tries)
        rights += np.arange(len(rights))
        entries = np.repeat(self.left.multiset[cells] * self._fit.shape[1], tries)
        entries += self.right.multiset.take(rights)
        hits = np.flatnonzero(self._fit.take(entries))
        return np.repeat(cells, tries).take(hits), rights.take(hits)

    def _look_up(self, cells: Ints) -> None:
        for lefts, rights in self.pairs(cells):
            np.add.at(self.partners, lefts, self.right.size[rights])
            self.used[rights] = True

    def _multiply(self, crowded: Flags) -> None:
        """Match left and right halves of codes by matrix products, instead of pair by pair.

        Each half has a label, a number that stands for its black scores, and only halves with equal
        labels can match. `crowded` flags the labels to handle here: those with too many pairs to
        check one at a time. The method sets `partners`, the number of matches of each group of left
        halves, and `used`, whether each group of right halves has a match.

        Every sum is below 2^24, so float32 holds it exactly, whatever the order of addition.
        """
        fit = self._fit.astype(np.float32)
        lefts, left_at, left_sizes = _spread(self.left, crowded, fit.shape[0])
        rights, right_at, right_sizes = _spread(self.right, crowded, fit.shape[1])
        self.partners[lefts] = (right_sizes @ fit.T)[left_at]
        self.used[rights] = (left_sizes @ fit)[right_at] > 0


def _spread(
    side: Side, crowded: Flags, multisets: int
) -> tuple[Ints, tuple[Ints, Ints], NDArray[np.float32]]:
    """Build a matrix of how many half-codes have each label (row) and colour counts (column).

    Only the labels flagged in `crowded` get a row. Return the indexes of the cells (groups of
    halves) with those labels, their coordinates in the matrix, and the matrix.
    """
    cells = np.flatnonzero(crowded[side.label])
    at = (np.cumsum(crowded) - 1)[side.label[cells]], side.multiset[cells]
    sizes = np.zeros((np.count_nonzero(crowded), multisets), np.float32)
    sizes[at] = side.size[cells]
    return cells, at, sizes
