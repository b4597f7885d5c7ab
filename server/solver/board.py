"""The solver's own form of a game's rules, clues and codes.

The engine writes a peg as its value in the palette. The solver writes a peg as a colour: the index
of that value in `Rules.values`, from 0. This module converts between the two forms.
"""

from collections.abc import Iterable, Sequence
from dataclasses import astuple
from math import perm
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from server.engine.rules import Code, Rules
from server.engine.scoring import Clue

Codes = NDArray[np.uint8]
"""An array with one code, or one guess without empty places, in each row."""
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]


class Board(NamedTuple):
    """The part of a game's `Rules` that decides which secrets and guesses are legal.

    A `Board` leaves out the palette and `max_guesses`, so games that differ only in those fields
    share the solver's caches and stored strategies.
    """

    pegs: int
    colors: int
    max_copies: int
    distinct_guesses: bool
    leading_zero: bool
    """Whether a code or a guess may start with colour 0."""
    consistent_guesses: bool
    """Whether the game is in hard mode, where every guess must fit all the scores so far."""

    @classmethod
    def of(cls, rules: Rules) -> Self:
        # Unpack every field, so that adding a field to Rules fails here until the solver handles
        # it.
        pegs, _colors, _rows, max_copies, distinct, _blanks, _palette, zero, hard = astuple(rules)
        return cls(pegs, len(rules.values), max_copies or pegs, distinct, zero, hard)

    @property
    def guesses(self) -> int:
        """How many different guesses the rules allow at the start, not counting any with blanks."""
        first = self.colors if self.leading_zero else self.colors - 1
        if self.distinct_guesses:
            return first * perm(self.colors - 1, self.pegs - 1)
        return first * int(self.colors ** (self.pegs - 1))

    @property
    def alike_colours(self) -> range:
        """The colours that the rules treat the same: all, except 0 if no code may start with 0."""
        return range(0 if self.leading_zero else 1, self.colors)

    @property
    def alike_places(self) -> range:
        """The places that the rules treat the same: all, except the first if it may not hold 0."""
        return range(0 if self.leading_zero else 1, self.pegs)

    @property
    def scores(self) -> int:
        """The number of (black, white) pairs whose sum is at most the number of pegs."""
        return (self.pegs + 1) * (self.pegs + 2) // 2

    def may_start(self, codes: Codes) -> Flags:
        """Return a flag for each row of `codes`: whether the rules allow its first peg."""
        return np.asarray((codes[:, 0] != 0) | self.leading_zero)


class ClueRow(NamedTuple):
    """A guess and its score, with the guess written in the solver's colour numbers.

    None in the guess is a place that was left empty, which scores neither black nor white.
    """

    guess: tuple[int | None, ...]
    black: int
    white: int


def to_rows(rules: Rules, clues: Iterable[Clue]) -> list[ClueRow]:
    """Convert the engine's clues to the solver's colour numbers."""
    colours = {value: colour for colour, value in enumerate(rules.values)}
    return [ClueRow(tuple(map(colours.get, guess)), black, white) for guess, black, white in clues]


def to_code(rules: Rules, colours: Sequence[int] | Codes) -> Code:
    """Convert a code from the solver's colour numbers to the engine's peg values."""
    return tuple(rules.values[colour] for colour in colours)


def every_code(pegs: int, colors: int) -> Codes:
    """Return every way to fill `pegs` places with `colors` colours, in ascending order."""
    return np.indices((colors,) * pegs, dtype=np.uint8).reshape(pegs, -1).T


def numbered(codes: Codes, colors: int) -> Ints:
    """Convert each code to one integer in base `colors`, for sorting and comparing codes."""
    return codes @ colors ** np.arange(codes.shape[1], dtype=np.int64)[::-1]
