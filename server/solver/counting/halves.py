"""Lists every possible left half and every possible right half of a code.

A half is the first or the last pegs of a code. With 10 pegs and 10 colours, 100,000 left halves and
100,000 right halves represent all ten billion codes. A multiset says how many pegs of each colour a
half or a code has, ignoring their order. Multisets are numbered, and referred to by index. These
tables do not depend on the clues, so they are built once and cached.
"""

import threading
from dataclasses import dataclass
from functools import lru_cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from server.solver.board import Board, Codes, Ints, every_code

_BUILDING = threading.Lock()

_Step = NDArray[np.int32]
"""A table for adding one peg to a multiset, which is a count of the pegs of each colour.

Multisets are numbered. The table is indexed [the new peg's colour, the multiset's number], and
holds the number of the resulting multiset.
"""


@dataclass(frozen=True)
class Half:
    """Every way to colour the first half of a code's pegs, or every way to colour the second."""

    places: slice
    codes: Codes
    """Every way to fill the half's places with colours, in ascending order."""
    multiset: Ints
    """For each row of `codes`, the index of its multiset (its count of each colour)."""


@dataclass(frozen=True)
class Halves:
    """Every possible left half and right half of a code, with tables of their colour counts."""

    left: Half
    right: Half
    copies: NDArray[np.uint8]
    """How many pegs of each colour a code has, indexed [colour, the code's multiset number].

    A multiset number identifies a combination of colours, ignoring their order.
    """
    whole: NDArray[np.int32]
    """Gives a code's combination of colours from the combinations in its two halves.

    Each combination (a multiset, which ignores order) has a number. The table is indexed [left
    half's number, right half's number], and holds the whole code's number.
    """


def halves_of(board: Board) -> Halves:
    # The lock stops concurrent requests from each building a copy of the same large tables.
    with _BUILDING:
        return _build(board.pegs, board.colors)


@lru_cache(maxsize=12)
def _build(pegs: int, colors: int) -> Halves:
    copies, steps = np.zeros((colors, 1), np.uint8), []
    for size in range(pegs):
        copies = _with_one_more(copies, size)
        # Adding a peg keeps multisets in the same order. So the n-th multiset becomes the n-th of
        # the larger multisets that contain the added colour.
        steps.append(np.array([np.flatnonzero(held) for held in copies], np.int32))
    cut = pegs // 2
    left, right = _half(slice(0, cut), steps), _half(slice(cut, pegs), steps)
    return Halves(left, right, copies, _joined(steps[pegs - cut :]))


def _ways_to_grow(size: int, colors: int) -> list[tuple[int, int]]:
    """Return (colour, count) pairs for extending every multiset of `size` pegs by one peg.

    A multiset is a choice of colours, ignoring their order. `count` is how many multisets use no
    colour above `colour`, and they come first in the sorted list. Adding each colour to its first
    `count` multisets produces every multiset of `size + 1` pegs exactly once, in sorted order.
    """
    return [(colour, comb(size + colour, colour)) for colour in range(colors)]


def _with_one_more(copies: NDArray[np.uint8], size: int) -> NDArray[np.uint8]:
    peg = np.eye(len(copies), dtype=np.uint8)
    ways = _ways_to_grow(size, len(copies))
    return np.hstack([copies[:, :count] + peg[:, [colour]] for colour, count in ways])


def _half(places: slice, steps: list[_Step]) -> Half:
    size, multiset = places.stop - places.start, np.zeros(1, np.int64)
    for step in steps[:size]:
        multiset = step.T[multiset].ravel().astype(np.int64)
    return Half(places, every_code(size, len(steps[0])), multiset)


def _joined(steps: list[_Step]) -> NDArray[np.int32]:
    """Build `Halves.whole`, which gives a code's colour counts from those of its two halves.

    The table has a row for each set of colour counts that a left half can have. It starts as one
    row, for a left half with no pegs, in which the counts are just those of the right half. Each of
    `steps` then makes the left halves one peg longer.
    """
    whole = np.arange(steps[0].shape[1], dtype=np.int32)[np.newaxis]
    for size, step in enumerate(steps):
        ways = _ways_to_grow(size, len(step))
        rows = (step[colour].take(row) for colour, count in ways for row in whole[:count])
        whole = np.fromiter(rows, (np.int32, whole.shape[1]), sum(count for _, count in ways))
    return whole
