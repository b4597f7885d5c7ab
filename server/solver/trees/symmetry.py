"""Seeing one game's guesses as another's, with the colours renamed and the places reordered.

Such games go the same way, as long as only what the rules treat alike changes: with no leading
zero, colour 0 keeps its name and the first place stays first.
"""

from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple

import numpy as np

from server.solver.board import Board, ClueRow, Codes


class Renaming(NamedTuple):
    places: tuple[int, ...]
    """By place in the model: the place in the game."""
    colours: tuple[int, ...]
    """By colour in the model: the colour in the game."""

    def played(self, guess: Codes) -> Codes:
        """Turn a guess of the model into the game's."""
        return np.array(self.colours, np.uint8)[guess[np.argsort(self.places)]]


def find_renaming(
    board: Board, model: Sequence[ClueRow], game: Sequence[ClueRow]
) -> Renaming | None:
    """Find what turns the model's guesses into the game's. Nothing is renamed without need."""
    kept = {(colour, colour) for colour in range(board.alike_colours.start)}
    for moved in permutations(board.alike_places):
        places = (*range(board.alike_places.start), *moved)
        pairs = kept | {
            (theirs.guess[at], ours.guess[place])
            for theirs, ours in zip(model, game, strict=True)
            for at, place in enumerate(places)
        }
        names = {theirs: ours for theirs, ours in pairs if ours is not None}
        if len(pairs) == len(names) == len(set(names.values())):
            every = range(board.colors)
            spare = (colour for colour in every if colour not in names.values())
            return Renaming(places, tuple(names[c] if c in names else next(spare) for c in every))
    return None
