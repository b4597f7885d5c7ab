"""Blacks and whites."""

from operator import eq
from typing import NamedTuple

from server.engine.rules import Code


class Score(NamedTuple):
    black: int
    white: int


class Clue(NamedTuple):
    """A guess and the score that it got."""

    guess: Code
    black: int
    white: int


def score(secret: Code, guess: Code) -> Score:
    """Count the pegs in the right place (black), and the others of a right colour (white).

    Blanks need no case of their own: a code holds one only where blank is a colour.
    """
    black = sum(map(eq, secret, guess))
    pegs = set(guess)
    shared = sum(map(min, map(secret.count, pegs), map(guess.count, pegs)))
    return Score(black, shared - black)
