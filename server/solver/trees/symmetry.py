"""Matches one game's guesses to another's by renaming the colours and reordering the places.

Two games that match are equivalent, so a stored tree that opens with 1123 also serves a player who
opened with 4456. The tree's game is called the model. Only colours and places that the rules treat
the same may change: if a code may not start with 0, colour 0 and the first place stay fixed.
"""

import random
from collections.abc import Sequence
from itertools import permutations
from typing import NamedTuple, Self

import numpy as np

from server.solver.board import Board, ClueRow, Codes


class Renaming(NamedTuple):
    """A change of colours and places that turns a stored game (the model) into a real game."""

    places: tuple[int, ...]
    """For each place in the stored game, the matching place in the real game."""
    colours: tuple[int, ...]
    """For each colour in the stored game, the matching colour in the real game."""

    @classmethod
    def drawn(cls, board: Board, chance: random.Random) -> Self:
        """Draw one of the renamings that the board's rules allow, each with the same chance."""

        def shuffled(alike: range) -> tuple[int, ...]:
            return (*range(alike.start), *chance.sample(alike, len(alike)))

        return cls(shuffled(board.alike_places), shuffled(board.alike_colours))

    def modelled(self, row: ClueRow) -> ClueRow:
        """Convert a clue from the real game into the equivalent clue in the stored game."""
        pegs = (row.guess[place] for place in self.places)
        guess = tuple(None if peg is None else self.colours.index(peg) for peg in pegs)
        return row._replace(guess=guess)

    def played(self, guess: Codes) -> Codes:
        """Convert a guess from the stored game into the equivalent guess in the real game."""
        return np.array(self.colours, np.uint8)[guess[np.argsort(self.places)]]


def find_renaming(
    board: Board, model: Sequence[ClueRow], game: Sequence[ClueRow]
) -> Renaming | None:
    """Return a change of colours and places that turns `model`'s guesses into `game`'s, or None.

    If the guesses are already equal, the result changes nothing.
    """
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
