"""Finds guesses that are equivalent by symmetry, so that a search needs to try only one of them.

A mirror is a way of renaming colours and reordering places. The image of a guess is the guess that
the mirror turns it into. If a mirror maps the remaining candidates onto themselves, then a guess
and its image are equally good.
"""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from server.solver.board import Board, Codes, Ints, numbered


class Mirrors:
    """Groups a list of guesses into families that are equivalent by symmetry.

    Each symmetry (or mirror) may swap two colours, and may also swap two places or reverse the
    places. It moves only colours and places that the rules treat the same, so it preserves every
    score. Other symmetries may be missed, which slows a search but does not change its result.
    """

    def __init__(self, board: Board, guesses: Codes) -> None:
        backwards = [*range(board.alike_places.start), *reversed(board.alike_places)]
        places = np.vstack([_swaps(board.pegs, board.alike_places), backwards])
        colours = _swaps(board.colors, board.alike_colours)
        worths = board.colors ** np.arange(board.pegs)[::-1][places]
        images = (worths @ colours[:, guesses.T]).reshape(-1, len(guesses))
        self._images = _indices(images, numbered(guesses, board.colors))
        """For each symmetry and guess, the index of the guess that the symmetry turns it into.

        The array is indexed [symmetry, guess]. It holds len(guesses) if the resulting guess is not
        in the list.
        """

    def __len__(self) -> int:
        return len(self._images)

    def families(self, codes: Ints) -> Ints:
        """Return a family number for each guess, given the remaining candidates `codes`.

        Guesses share a number only if symmetries of those candidates turn one into the other.
        """
        family = np.arange(self._images.shape[1] + 1)
        held = np.zeros(len(family), np.bool_)
        held[codes] = True
        images = self._images[held[self._images[:, codes]].all(axis=1)]
        while ((lowest := family[images].min(axis=0)) < family[:-1]).any():
            family[:-1] = lowest
        return family[:-1]


def sorted_form(board: Board, codes: Codes) -> bytes:
    """Return a key that two sets of codes share only if one is the other with places reordered.

    The key is made by sorting the places by the sum of the colour numbers in each place. Two
    matching sets can still get different keys, which slows a search but does not change its result.
    """
    sums = codes.sum(axis=0)
    sums[board.alike_places.start :] += sums.max() + 1  # A place that may not move stays first.
    return np.sort(numbered(codes.take(sums.argsort(), axis=1), board.colors)).tobytes()


def _swaps(size: int, alike: Sequence[int]) -> Ints:
    """Return permutations of `range(size)`: the identity, then each swap of a pair in `alike`."""
    pairs = list(combinations(alike, 2))
    orders = np.tile(np.arange(size), (len(pairs) + 1, 1))
    for order, (one, other) in zip(orders[1:], pairs, strict=True):
        order[one], order[other] = other, one
    return orders


def _indices(wanted: Ints, numbers: Ints) -> Ints:
    """Return the index in `numbers` of each value in `wanted`, or `len(numbers)` if absent."""
    order = numbers.argsort()
    found = order.take(np.searchsorted(numbers[order], wanted), mode="clip")
    return np.where(numbers[found] == wanted, found, len(numbers))
