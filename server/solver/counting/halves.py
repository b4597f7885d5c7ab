"""A board's codes as a left half and a right half: 2 x 100,000 halves stand for 10^10 codes."""

import threading
from dataclasses import dataclass
from functools import lru_cache
from math import comb

import numpy as np
from numpy.typing import NDArray

from server.solver.board import Board, Codes, Ints, every_code

_BUILDING = threading.Lock()

_Step = NDArray[np.int32]
"""By colour and multiset: the index of the multiset that has one more peg of that colour."""


@dataclass(frozen=True)
class Half:
    places: slice
    codes: Codes
    """Every way to fill those places, lowest first."""
    multiset: Ints
    """The index of each one's multiset of colours."""


@dataclass(frozen=True)
class Halves:
    left: Half
    right: Half
    copies: NDArray[np.uint8]
    """By colour and multiset of a whole code: how often the colour is in it."""
    whole: NDArray[np.int32]
    """By left multiset and right multiset: the multiset that they make together."""


def halves_of(board: Board) -> Halves:
    # Without the lock, requests that arrive together would each build their own tables.
    with _BUILDING:
        return _build(board.pegs, board.colors)


@lru_cache(maxsize=12)
def _build(pegs: int, colors: int) -> Halves:
    copies, steps = np.zeros((colors, 1), np.uint8), []
    for size in range(pegs):
        copies = _with_one_more(copies, size)
        # Adding a peg keeps multisets in order, so the n-th becomes the n-th that has its colour.
        steps.append(np.array([np.flatnonzero(held) for held in copies], np.int32))
    cut = pegs // 2
    left, right = _half(slice(0, cut), steps), _half(slice(cut, pegs), steps)
    return Halves(left, right, copies, _joined(steps[pegs - cut :]))


def _ways_to_grow(size: int, colors: int) -> list[tuple[int, int]]:
    """Each colour, and how many multisets of `size` pegs have no higher one.

    Multisets are ordered by their highest colours, so those come first. Adding the colour to each
    of them, colour after colour, gives every multiset of one more peg, once and in order.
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
    """Grows the left multisets from nothing, and adds each peg to every right multiset too."""
    whole = np.arange(steps[0].shape[1], dtype=np.int32)[np.newaxis]
    for size, step in enumerate(steps):
        ways = _ways_to_grow(size, len(step))
        rows = (step[colour].take(row) for colour, count in ways for row in whole[:count])
        whole = np.fromiter(rows, (np.int32, whole.shape[1]), sum(count for _, count in ways))
    return whole
