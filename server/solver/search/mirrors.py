"""Proving that guesses mirror each other in a position, so that a search needs only one of them."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np

from server.solver.board import Board, Codes, Ints, numbered


class Mirrors:
    """Finds mirror images among a table's guesses.

    A mirror may swap two colours, and may swap two places or reverse them all. It changes only what
    the rules treat alike, and keeps every score. So if it turns a position's codes into each other,
    a guess and its image take the same total. A symmetry that goes unseen costs only time.
    """

    def __init__(self, board: Board, guesses: Codes) -> None:
        backwards = [*range(board.alike_places.start), *reversed(board.alike_places)]
        places = np.vstack([_swaps(board.pegs, board.alike_places), backwards])
        colours = _swaps(board.colors, board.alike_colours)
        worths = board.colors ** np.arange(board.pegs)[::-1][places]
        images = (worths @ colours[:, guesses.T]).reshape(-1, len(guesses))
        self._images = _indices(images, numbered(guesses, board.colors))
        """By mirror and guess: the index of its image, or one past the last if it has none."""

    def __len__(self) -> int:
        return len(self._images)

    def families(self, codes: Ints) -> Ints:
        """Give each guess a number that only its mirror images among these codes share."""
        family = np.arange(self._images.shape[1] + 1)
        held = np.zeros(len(family), np.bool_)
        held[codes] = True
        images = self._images[held[self._images[:, codes]].all(axis=1)]
        while ((lowest := family[images].min(axis=0)) < family[:-1]).any():
            family[:-1] = lowest
        return family[:-1]


def _swaps(size: int, alike: Sequence[int]) -> Ints:
    """List the order that changes nothing, and each that swaps two of those that are `alike`."""
    pairs = list(combinations(alike, 2))
    orders = np.tile(np.arange(size), (len(pairs) + 1, 1))
    for order, (one, other) in zip(orders[1:], pairs, strict=True):
        order[one], order[other] = other, one
    return orders


def _indices(wanted: Ints, numbers: Ints) -> Ints:
    """Find where each is in `numbers`; one past the end if it is not."""
    order = numbers.argsort()
    found = order.take(np.searchsorted(numbers[order], wanted), mode="clip")
    return np.where(numbers[found] == wanted, found, len(numbers))
