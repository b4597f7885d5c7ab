import random

import pytest

from server.engine.notation import read_code, read_secret
from server.engine.rules import Blanks
from server.engine.scoring import score
from server.engine.variants import set_up

FIVE = "red yellow blue orange purple"


@pytest.mark.parametrize(
    ("variant", "secret", "guess", "black", "white"),
    [
        ("intermediate", FIVE, "red blue purple orange green", 2, 2),
        ("intermediate", FIVE, "yellow blue orange purple red", 0, 5),
        ("intermediate", FIVE, "red red red red red", 1, 0),
        ("intermediate", FIVE, "red _ blue _ _", 2, 0),
        (
            "hard",
            "purple yellow yellow black orange gray",
            "yellow yellow yellow yellow yellow yellow",
            2,
            0,
        ),
        ("classic", "red red blue blue", "blue blue red red", 0, 4),
        ("classic", "red red blue green", "red red red red", 2, 0),
        ("classic", "blue red red green", "red red blue blue", 1, 2),
        ("classic", "blue red red green", "green green yellow yellow", 0, 1),
        ("classic", "blue red red green", "red blue green red", 0, 4),
        ("classic", "blue red red green", "blue red red green", 4, 0),
        ("classic", "1 1 2 2", "1 2 1 3", 1, 2),
        ("classic", "1 2 3 4", "1 1 1 1", 1, 0),
        ("classic", "1 2 3 4", "1 1 2 2", 1, 1),
        ("classic", "1 2 3 4", "2 2 5 5", 1, 0),
        ("bulls-and-cows", "0 1 2 3", "0 1 3 2", 2, 2),
        ("extreme", "10 10 10 1 2 3 4", "1 10 _ 10 10 10 4", 2, 3),
    ],
)
def test_known_scores(variant, secret, guess, black, white):
    rules = set_up(variant)
    assert score(read_secret(secret, rules), read_code(guess, rules)) == (black, white)


def test_a_blank_that_is_a_colour_scores_like_any_other():
    rules = set_up("classic", {"blanks": Blanks.COLOR})
    assert score(read_secret("1 _ 2 _", rules), read_code("_ _ 1 3", rules)) == (1, 2)


def score_by_crossing_out(secret, guess):
    rest = [(hidden, peg) for hidden, peg in zip(secret, guess, strict=True) if hidden != peg]
    unmatched = [hidden for hidden, _ in rest]
    white = 0
    for _, peg in rest:
        if peg in unmatched:
            unmatched.remove(peg)
            white += 1
    return len(secret) - len(rest), white


def test_scores_agree_with_crossing_out_pegs_one_by_one():
    chance = random.Random(1)
    for _ in range(5000):
        pegs, values = chance.randint(2, 10), [None, *range(chance.randint(1, 10))]
        secret, guess = (tuple(chance.choices(values, k=pegs)) for _ in range(2))
        assert score(secret, guess) == score_by_crossing_out(secret, guess)
