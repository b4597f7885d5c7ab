"""The full guesses that are worth ranking."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise, permutations

import numpy as np
from numpy.typing import NDArray

from server.solver.board import Board, ClueRow, Codes, every_code
from server.solver.choosing.splits import Splitter


@lru_cache(maxsize=16)
def every_guess(board: Board) -> Codes:
    """List the guesses that a small board allows on its first row, lowest first."""
    if board.distinct_guesses:
        guesses = np.array(list(permutations(range(board.colors), board.pegs)), np.uint8)
    else:
        guesses = every_code(board.pegs, board.colors)
    return guesses if board.leading_zero else guesses[board.may_start(guesses)]


def telling(board: Board, candidates: Codes) -> Codes | None:
    """The first candidate that tells all the others apart. No guess can beat it, on any board."""
    if len(candidates) > board.scores:
        return None
    found = candidates[Splitter(board, candidates).splits(candidates).max(axis=1) == 1]
    return found[0] if len(found) else None


def unlike(board: Board, guesses: Codes, rows: Iterable[ClueRow], candidates: Codes) -> Codes:
    """Of guesses that must split alike, only the lowest, so that no strategy's choice is lost.

    Colours that no guess has used can be swapped for each other, if the rules treat them alike.
    """
    held = _held(candidates).intersection(board.alike_colours)
    unused = sorted(held.difference(*(row.guess for row in rows)))
    return without_spare_colours(board, _lowest_first(guesses, unused), candidates)


def without_spare_colours(board: Board, guesses: Codes, candidates: Codes) -> Codes:
    """Of guesses that differ only in like colours that no candidate holds, keep the lowest."""
    absent = sorted(set(board.alike_colours) - _held(candidates))
    if board.distinct_guesses:
        return _lowest_first(guesses, absent)
    keep = np.ones(len(guesses), np.bool_)
    for colour in absent[1:]:
        for place in guesses.T:
            keep &= place != colour
    return guesses[keep]


def _held(candidates: Codes) -> set[int]:
    return set(np.flatnonzero(np.bincount(candidates.ravel())).tolist())


def _lowest_first(guesses: Codes, colours: list[int]) -> Codes:
    """Keep the guesses that bring these colours in lowest first."""
    places = np.ascontiguousarray(guesses.T)
    keep = np.ones(len(guesses), np.bool_)
    for lower, higher in pairwise(colours):
        keep &= _first_place(places, lower) <= _first_place(places, higher)
    return guesses[keep]


def _first_place(places: Codes, colour: int) -> NDArray[np.uint8]:
    """Where each guess first has the colour; one past its end if it never does."""
    first = np.zeros(places.shape[1], np.uint8)
    for place in places[::-1]:
        first = (first + 1) * (place != colour)
    return first
