"""Scores a guess against a secret, in black and white pegs."""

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
    """Compare `guess` with `secret`, and return a `Score` of blacks and whites.

    `black` counts the pegs with the right colour in the right place. `white` counts the other pegs
    of the guess that match a peg elsewhere in the secret, using each peg of the secret only once.
    Both codes are tuples of the same length; the function validates nothing and raises no refusal.
    A blank (None) scores only if the secret has one, which needs rules where blank is a colour.

    >>> score((1, 1, 2, 2), (1, 2, 1, 3))
    Score(black=1, white=2)
    """
    black = sum(map(eq, secret, guess))
    pegs = set(guess)
    shared = sum(map(min, map(secret.count, pegs), map(guess.count, pegs)))
    return Score(black, shared - black)
