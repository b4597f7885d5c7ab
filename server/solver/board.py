"""What the solver needs of a game's rules. Here a colour is its place in `Rules.values`."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple
from math import perm
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from server.engine.rules import Code, Rules
from server.engine.scoring import Clue

Codes = NDArray[np.uint8]
"""Codes or full guesses as colours, one in each row."""
Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]


class Board(NamedTuple):
    """Rules with equal boards have the same codes and full guesses, but for their names."""

    pegs: int
    colors: int
    max_copies: int
    distinct_guesses: bool
    leading_zero: bool
    """Whether a code or a guess may start with colour 0."""
    consistent_guesses: bool
    """Hard mode: the guesses allowed are the candidates."""

    @classmethod
    def of(cls, rules: Rules) -> Self:
        # Every field is named, so that a new rule fails here until the solver obeys it.
        pegs, _colors, _rows, max_copies, distinct, _blanks, _palette, zero, hard = astuple(rules)
        return cls(pegs, len(rules.values), max_copies or pegs, distinct, zero, hard)

    @property
    def guesses(self) -> int:
        """How many full guesses are allowed on the first row."""
        first = self.colors if self.leading_zero else self.colors - 1
        if self.distinct_guesses:
            return first * perm(self.colors - 1, self.pegs - 1)
        return first * int(self.colors ** (self.pegs - 1))

    @property
    def alike_colours(self) -> range:
        """The colours that the rules do not tell apart."""
        return range(0 if self.leading_zero else 1, self.colors)

    @property
    def alike_places(self) -> range:
        """The places that the rules do not tell apart."""
        return range(0 if self.leading_zero else 1, self.pegs)

    @property
    def scores(self) -> int:
        """How many ways there are to write a score."""
        return (self.pegs + 1) * (self.pegs + 2) // 2

    def may_start(self, codes: Codes) -> Flags:
        """Tell for each code, guess or left half whether its first peg is allowed there."""
        return np.asarray((codes[:, 0] != 0) | self.leading_zero)


class ClueRow(NamedTuple):
    """A clue in colours. None is a blank that is not a colour, and so earns nothing."""

    guess: tuple[int | None, ...]
    black: int
    white: int


def to_rows(rules: Rules, clues: Iterable[Clue]) -> list[ClueRow]:
    colours = {value: colour for colour, value in enumerate(rules.values)}
    return [ClueRow(tuple(map(colours.get, guess)), black, white) for guess, black, white in clues]


def to_code(rules: Rules, colours: Sequence[int] | Codes) -> Code:
    return tuple(rules.values[colour] for colour in colours)


def every_code(pegs: int, colors: int) -> Codes:
    """Every way to fill `pegs` places, lowest first."""
    return np.indices((colors,) * pegs, dtype=np.uint8).reshape(pegs, -1).T


def numbered(codes: Codes, colors: int) -> Ints:
    """Each code read as a number, so that lower codes have lower numbers."""
    return codes @ colors ** np.arange(codes.shape[1], dtype=np.int64)[::-1]
