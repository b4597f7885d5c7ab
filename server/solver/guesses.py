"""The full guesses that are worth ranking, on boards where all can be listed."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise, permutations

import numpy as np
from numpy.typing import NDArray

from server.solver.board import Board, ClueRow, Codes, every_code


@lru_cache(maxsize=16)
def every_guess(board: Board) -> Codes:
    """Lowest first."""
    if board.distinct_guesses:
        return np.array(list(permutations(range(board.colors), board.pegs)), np.uint8)
    return every_code(board.pegs, board.colors)


def unlike(board: Board, guesses: Codes, rows: Iterable[ClueRow], candidates: Codes) -> Codes:
    """Of guesses that must split alike, only the lowest, so that no strategy's choice is lost.

    Colours that no guess has used can be swapped for each other, and so can colours that no
    candidate holds. The lowest guess of each kind brings such colours in lowest first.
    """
    held = set(np.flatnonzero(np.bincount(candidates.ravel())).tolist())
    unused = sorted(held.difference(*(row.guess for row in rows)))
    absent = sorted(set(range(board.colors)) - held)
    places = np.ascontiguousarray(guesses.T)
    keep = np.ones(len(guesses), np.bool_)
    for lower, higher in [*pairwise(unused), *pairwise(absent)]:
        keep &= _first_place(places, lower) <= _first_place(places, higher)
    if not board.distinct_guesses:
        for colour in absent[1:]:
            keep &= (places != colour).all(axis=0)
    return guesses[keep]


def _first_place(places: Codes, colour: int) -> NDArray[np.uint8]:
    """Where each guess first has the colour; one past its end if it never does."""
    first = np.zeros(places.shape[1], np.uint8)
    for place in places[::-1]:
        first = (first + 1) * (place != colour)
    return first
