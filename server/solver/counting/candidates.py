"""Counts, lists and samples the candidates: the codes that fit all of a game's clues."""

from collections.abc import Sequence

import numpy as np

from server.solver.board import Board, ClueRow, Codes, Ints, numbered
from server.solver.budgets import counting_work
from server.solver.counting.cells import fitting_multisets, sort_halves
from server.solver.counting.halves import Half, halves_of
from server.solver.counting.joining import HalfJoin
from server.solver.seeded_random import Dice


class Candidates:
    """The codes that could still be the secret, given the guesses and scores in `rows`.

    The codes are not stored one by one. `count` is their exact number. `work` is the CPU cost of
    counting them, where one unit is the cost of scoring one guess against one code.
    """

    def __init__(self, board: Board, rows: Sequence[ClueRow]) -> None:
        self.board, self.rows = board, rows
        self._halves = halves_of(board)
        fit = fitting_multisets(board, self._halves, rows)
        left, right = sort_halves(board, self._halves, rows, fit)
        self._join = HalfJoin(left, right, fit)
        # For each left half: the index of its cell, and the number of candidates that start with
        # it.
        self._cell, self._starting = np.zeros((2, len(self._halves.left.codes)), np.int64)
        self._cell[left.halves] = np.repeat(np.arange(len(left.size)), left.size)
        self._starting[left.halves] = np.repeat(self._join.partners, left.size)
        self._ends = np.cumsum(self._starting)
        self.count = int(self._ends[-1])
        self.work = counting_work(self._halves, len(rows), self._join.lookups)

    def possible(self) -> list[list[int]]:
        """Return, for each place, the colours that at least one candidate has there."""
        right = self._join.right
        rights = right.halves[np.repeat(self._join.used, right.size)]
        lefts = np.flatnonzero(self._starting)
        return _colours(self._halves.left, lefts) + _colours(self._halves.right, rights)

    def lowest(self, limit: int) -> Codes:
        """Return the first `limit` candidates in ascending order."""
        limit = min(limit, self.count)
        # `_pick` orders candidates by left half, but not by right half. So fetch every candidate
        # that shares the last left half needed, and then sort.
        enough = self._ends[np.searchsorted(self._ends, limit)] if limit else 0
        codes = self._pick(np.arange(enough))
        return codes[np.argsort(numbered(codes, self.board.colors))[:limit]]

    def sample(self, size: int) -> Codes:
        """Return `size` of the possible secrets, or all of them if there are no more than `size`.

        To spread the sample evenly, the list of possible secrets is cut into `size` equal ranges,
        and one code is drawn from each range.
        """
        if self.count <= size:
            return self.lowest(size)
        return self._pick((np.arange(size) * self.count + Dice().roll(self.count, size)) // size)

    def _pick(self, numbers: Ints) -> Codes:
        """Return the possible secrets that have the indexes `numbers`, which must be ascending.

        The secrets are not stored, so each is assembled from its left and right halves. The indexes
        order the secrets by their left half. Secrets with the same left half are ordered by their
        right half's cell (a group of halves that the clues cannot tell apart), and then by the
        right half itself.
        """
        lefts = np.searchsorted(self._ends, numbers, side="right")
        chosen, which = np.unique(lefts, return_inverse=True)
        skipped = self._ends[chosen] - np.cumsum(self._starting[chosen])
        rights = self._completions(self._cell[chosen], numbers - skipped[which])
        return np.hstack([self._halves.left.codes[lefts], self._halves.right.codes[rights]])

    def _completions(self, cells: Ints, numbers: Ints) -> Ints:
        """Find the right half (the last pegs) of some possible secrets whose left halves are known.

        `cells` has, for each of those left halves, its group of halves that the clues cannot tell
        apart. Imagine a list of all the right halves that can follow a left half of the first
        group, then those for the second group, and so on. `numbers` are the wanted indexes in that
        list.

        The list is never built: the method steps through it in batches, using the groups' sizes.
        Return the wanted halves as indexes into the table of all right halves.
        """
        right, found, passed = self._join.right, [], 0
        for _, partners in self._join.pairs(cells):
            sizes = right.size[partners]
            starts = np.concatenate([[0], np.cumsum(sizes)]) + passed
            first, last = np.searchsorted(numbers, starts[[0, -1]])
            wanted = numbers[first:last]
            at = np.searchsorted(starts, wanted, side="right") - 1
            found.append(right.halves[right.start[partners[at]] + wanted - starts[at]])
            passed = starts[-1]
        return np.concatenate(found)


def _colours(half: Half, chosen: Ints) -> list[list[int]]:
    return [np.flatnonzero(np.bincount(place[chosen])).tolist() for place in half.codes.T]
