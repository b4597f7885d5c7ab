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
    """Blanks need no case of their own: a code holds one only where blank is a colour."""
    black = sum(map(eq, secret, guess))
    shared = sum(min(secret.count(peg), guess.count(peg)) for peg in set(guess))
    return Score(black, shared - black)
