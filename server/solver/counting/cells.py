"""Groups the left and right halves of codes into cells, according to the clues.

A left half and a right half combine into a code that fits the clues when two conditions hold:

- Their multisets (how many pegs of each colour they have) must fit. Together the multisets must
  give each clue's black + white, and obey `max_copies`.
- Their labels must be equal. A left half's label stands for the blacks that it scores on each clue,
  and a right half's label for the blacks that it needs the left half to score.

A cell is a group of halves with the same label and the same multiset. All halves in a cell combine
with the same halves of the other side, so later steps can work on whole cells. A left half that
starts with a forbidden 0 is left out.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from server.engine.rules import MAX_PEGS
from server.solver.board import Board, ClueRow, Flags, Ints
from server.solver.counting.halves import Half, Halves

# The blacks of several clues are packed into one integer, with one digit in this base for each
# clue. A digit never overflows into the next, and 18 digits fit in an int64.
_BASE = MAX_PEGS + 1
_CLUES_AT_ONCE = 18


@dataclass(frozen=True)
class Side:
    """Either the left halves or the right halves of the codes that could be the secret, in groups.

    Each group, called a cell, holds halves that the clues cannot tell apart. `start`, `size`,
    `label` and `multiset` have one entry for each cell. `label` is a number that stands for the
    cell's black scores, and the cells are sorted by it. `multiset` is a number that stands for how
    many pegs of each colour the cell's halves have.
    """

    halves: Ints
    """The half-codes on this side, as indexes into `Half.codes`.

    Halves that the clues cannot tell apart (a cell) are next to each other.
    """
    start: Ints
    """For each group of equivalent half-codes (a cell), the index in `halves` where it starts."""
    size: Ints
    label: Ints
    multiset: Ints


def fitting_multisets(board: Board, halves: Halves, rows: Sequence[ClueRow]) -> Flags:
    """Return which colour counts of a left half and of a right half can make a candidate together.

    The table is indexed [left multiset, right multiset]. An entry is true if the combined colours
    obey `max_copies` and give every clue's black + white.
    """
    fit = halves.copies.max(axis=0) <= board.max_copies
    for guess, black, white in rows:
        shared = np.zeros(len(fit), np.uint8)
        for colour in set(guess):
            if colour is not None:
                shared += np.minimum(halves.copies[colour], guess.count(colour))
        fit &= shared == black + white
    return np.asarray(fit[halves.whole])


def sort_halves(
    board: Board, halves: Halves, rows: Sequence[ClueRow], fit: Flags
) -> tuple[Side, Side]:
    """Group the left halves of codes, and the right halves, by how they score on the clues.

    Halves that cannot be part of a code that fits the clues in `rows` are dropped. `fit` says which
    colour counts of a left and a right half may go together. Return the left groups and the right
    groups.
    """
    may_start = board.may_start(halves.left.codes)
    lefts = np.flatnonzero(np.take(fit.any(axis=1), halves.left.multiset) & may_start)
    rights = np.flatnonzero(np.take(fit.any(axis=0), halves.right.multiset))
    labels = np.zeros(len(lefts) + len(rights), np.int64)
    for start in range(0, len(rows), _CLUES_AT_ONCE):
        worth, target = _blacks_as_digits(board, rows[start : start + _CLUES_AT_ONCE])
        given = _blacks(halves.left, lefts, worth)
        needed = target - _blacks(halves.right, rights, worth)
        labels = _refine(labels, np.concatenate([given, needed]))
        keep = _on_both_sides(labels, len(lefts))
        lefts, rights, labels = lefts[keep[: len(lefts)]], rights[keep[len(lefts) :]], labels[keep]
    return (
        _side(halves.left, lefts, labels[: len(lefts)]),
        _side(halves.right, rights, labels[len(lefts) :]),
    )


def _blacks_as_digits(board: Board, rows: Sequence[ClueRow]) -> tuple[Ints, int]:
    """Encode the black scores of several clues as one integer, with a digit for each clue.

    A clue is a guess and its score. Return a table, indexed [position, colour], of what such a peg
    in the secret adds to that integer. Also return the sum that a code's pegs must reach to give
    every clue its black score.
    """
    worth = np.zeros((board.pegs, board.colors), np.int64)
    for digit, row in enumerate(rows):
        for place, colour in enumerate(row.guess):
            if colour is not None:
                worth[place, colour] += _BASE**digit
    return worth, sum(row.black * _BASE**digit for digit, row in enumerate(rows))


def _blacks(half: Half, chosen: Ints, worth: Ints) -> Ints:
    sums = np.zeros(1, np.int64)
    for place in worth[half.places]:
        sums = np.add.outer(sums, place).ravel()
    return sums[chosen]


def _refine(labels: Ints, blacks: Ints) -> Ints:
    """Split groups of half-codes by their black scores, and return each half's new group number.

    `labels` has each half's old group number, and `blacks` has its black scores on some more
    guesses. Two halves stay in one group only if both values are equal.
    """
    ranks = np.unique(blacks, return_inverse=True)[1]
    if not labels.any():
        return ranks
    return np.unique(labels * len(labels) + ranks, return_inverse=True)[1]


def _on_both_sides(labels: Ints, lefts: int) -> Flags:
    """Return, for each half-code, whether its group number occurs among both left and right halves.

    The first `lefts` items of `labels` belong to left halves, and the rest to right halves.
    """
    seen = np.zeros((2, labels.max(initial=0) + 1), np.bool_)
    seen[0, labels[:lefts]] = seen[1, labels[lefts:]] = True
    return np.asarray((seen[0] & seen[1])[labels])


def _side(half: Half, chosen: Ints, labels: Ints) -> Side:
    # Pack the label, multiset and half into one integer and sort those integers, which is many
    # times faster than np.lexsort.
    span = len(half.codes)
    cells, halves = np.divmod(
        np.sort((labels * span + half.multiset[chosen]) * span + chosen), span
    )
    start = np.flatnonzero(np.diff(cells, prepend=-1))
    label, multiset = np.divmod(cells[start], span)
    return Side(halves, start, np.diff(start, append=len(halves)), label, multiset)
