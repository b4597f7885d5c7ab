"""Sorting halves by what the clues say of them.

A left half and a right half make a candidate when two things hold. Their multisets must `fit`,
which settles black + white and `max_copies`. And they must have the same label, which means that
their blacks add up to every clue's. Halves that agree in both label and multiset form a cell, and
have the same partners. A left half that starts with a forbidden 0 is in no cell.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from server.engine.rules import MAX_PEGS
from server.solver.board import Board, ClueRow, Flags, Ints
from server.solver.counting.halves import Half, Halves

# The blacks of several clues are the digits of one number. No digit can carry, and 18 fit int64.
_BASE = MAX_PEGS + 1
_CLUES_AT_ONCE = 18


@dataclass(frozen=True)
class Side:
    """The left or right halves that may be in a candidate, in cells that are ordered by label."""

    halves: Ints
    """Indices into `Half.codes`, cell after cell."""
    start: Ints
    """Where each cell starts in `halves`."""
    size: Ints
    label: Ints
    multiset: Ints


def fitting_multisets(board: Board, halves: Halves, rows: Sequence[ClueRow]) -> Flags:
    """By left multiset and right multiset: whether they give every clue's black + white."""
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
    """What each colour adds in each place, and the sum that a candidate must reach."""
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
    """New labels from 0, equal only where both the old labels and the blacks are."""
    ranks = np.unique(blacks, return_inverse=True)[1]
    if not labels.any():
        return ranks
    return np.unique(labels * len(labels) + ranks, return_inverse=True)[1]


def _on_both_sides(labels: Ints, lefts: int) -> Flags:
    seen = np.zeros((2, labels.max(initial=0) + 1), np.bool_)
    seen[0, labels[:lefts]] = seen[1, labels[lefts:]] = True
    return np.asarray((seen[0] & seen[1])[labels])


def _side(half: Half, chosen: Ints, labels: Ints) -> Side:
    # Sorting one number that holds label, multiset and half is many times faster than a lexsort.
    span = len(half.codes)
    cells, halves = np.divmod(
        np.sort((labels * span + half.multiset[chosen]) * span + chosen), span
    )
    start = np.flatnonzero(np.diff(cells, prepend=-1))
    label, multiset = np.divmod(cells[start], span)
    return Side(halves, start, np.diff(start, append=len(halves)), label, multiset)
