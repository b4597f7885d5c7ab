"""Lists the guesses to rate, and drops guesses that are equivalent to others in the list."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise, permutations

import numpy as np
from numpy.typing import NDArray

from server.solver.board import Board, ClueRow, Codes, every_code
from server.solver.choosing.splits import Splitter


@lru_cache(maxsize=16)
def every_guess(board: Board) -> Codes:
    """Return every legal first guess that has no blank peg, in ascending order.

    Call this only if the rules allow few enough guesses to hold them all in memory.
    """
    if board.distinct_guesses:
        guesses = np.array(list(permutations(range(board.colors), board.pegs)), np.uint8)
    else:
        guesses = every_code(board.pegs, board.colors)
    return guesses if board.leading_zero else guesses[board.may_start(guesses)]


def telling(board: Board, candidates: Codes) -> Codes | None:
    """Find a guess that is sure to either win or identify the secret, so that no guess is better.

    `candidates` are the codes that could still be the secret. Return the first of them that, played
    as a guess, would get a different score from every candidate. Return None if none would.
    """
    if len(candidates) > board.scores:
        return None
    found = candidates[Splitter(board, candidates).splits(candidates).max(axis=1) == 1]
    return found[0] if len(found) else None


def unlike(board: Board, guesses: Codes, rows: Iterable[ClueRow], candidates: Codes) -> Codes:
    """Drop guesses that differ from another only by interchangeable colours, and return the rest.

    Two colours are interchangeable if the rules treat them the same, and either no earlier guess
    (in `rows`) has used them or no possible secret (in `candidates`) contains them. Of each group
    of equivalent guesses, the one that sorts first is kept. Strategies break ties in the same way,
    so dropping the others never changes a strategy's choice.
    """
    held = _held(candidates).intersection(board.alike_colours)
    unused = sorted(held.difference(*(row.guess for row in rows)))
    return without_spare_colours(board, _lowest_first(guesses, unused), candidates)


def without_spare_colours(board: Board, guesses: Codes, candidates: Codes) -> Codes:
    """Drop duplicate guesses: those that differ only in colours that the secret cannot contain.

    Such guesses get the same scores, so only the one that sorts first is kept.
    """
    absent = sorted(set(board.alike_colours) - _held(candidates))
    if board.distinct_guesses:
        return _lowest_first(guesses, absent)
    keep = np.ones(len(guesses), np.bool_)
    for colour in absent[1:]:
        for place in guesses.T:
            keep &= place != colour
    return guesses[keep]


def _held(candidates: Codes) -> set[int]:
    """Return the colours that appear in at least one candidate."""
    return set(np.flatnonzero(np.bincount(candidates.ravel())).tolist())


def _lowest_first(guesses: Codes, colours: list[int]) -> Codes:
    """Drop guesses that differ only by swapping the interchangeable `colours`, keeping one of each.

    The guess that is kept uses the first of those colours before it uses the second, the second
    before the third, and so on.
    """
    places = np.ascontiguousarray(guesses.T)
    keep = np.ones(len(guesses), np.bool_)
    for lower, higher in pairwise(colours):
        keep &= _first_place(places, lower) <= _first_place(places, higher)
    return guesses[keep]


def _first_place(places: Codes, colour: int) -> NDArray[np.uint8]:
    """Return where `colour` first appears in each guess, or the guess's length if it is absent."""
    first = np.zeros(places.shape[1], np.uint8)
    for place in places[::-1]:
        first = (first + 1) * (place != colour)
    return first
