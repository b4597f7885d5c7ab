"""A board's codes as a left half and a right half: 2 x 100,000 halves stand for 10^10 codes."""

import threading
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from server.engine.rules import MAX_PEGS
from server.solver.board import Board, Codes, Ints, every_code

# A multiset of colours is a number with one digit for each colour's copies, so multisets add.
_BASE = MAX_PEGS + 1
_BUILDING = threading.Lock()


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
    digits = _BASE ** np.arange(colors, dtype=np.int64)
    left, left_multisets = _half(slice(0, pegs // 2), digits)
    right, right_multisets = _half(slice(pegs // 2, pegs), digits)
    multisets = _multisets(pegs, digits)
    whole = np.empty((len(left_multisets), len(right_multisets)), np.int32)
    for index, multiset in enumerate(left_multisets):
        whole[index] = np.searchsorted(multisets, multiset + right_multisets)
    copies = np.array([(multisets // digit % _BASE).astype(np.uint8) for digit in digits])
    return Halves(left, right, copies, whole)


def _half(places: slice, digits: Ints) -> tuple[Half, Ints]:
    codes = every_code(places.stop - places.start, len(digits))
    multisets, multiset = np.unique(digits[codes].sum(axis=1), return_inverse=True)
    return Half(places, codes, multiset), multisets


def _multisets(pegs: int, digits: Ints) -> Ints:
    multisets = np.zeros(1, np.int64)
    for _ in range(pegs):
        grown = np.sort(np.add.outer(digits, multisets), axis=None)
        multisets = grown[np.diff(grown, prepend=-1) > 0]
    return multisets
