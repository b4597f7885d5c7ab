"""Positions for the solver to be timed on."""

import random

from server.engine.rules import Code, Rules
from server.engine.scoring import Clue, score

LARGEST = Rules(pegs=10, colors=10, max_guesses=50)


def random_clues(
    rules: Rules, secret: Code, count: int, rng: random.Random, filled: int | None = None
) -> list[Clue]:
    """Random guesses, truly scored. With few places `filled`, many candidates stay for long."""
    clues = []
    for _ in range(count):
        places = rng.sample(range(rules.pegs), filled or rules.pegs)
        guess = tuple(
            rng.choice(rules.values) if at in places else None for at in range(rules.pegs)
        )
        clues.append(Clue(guess, *score(secret, guess)))
    return clues


def slow_clues(rules: Rules, secret: Code, count: int, rng: random.Random) -> list[Clue]:
    """A few guesses that sort the halves into many large groups, sent again and again."""
    colours = rng.sample(rules.values, rng.randint(3, 10))
    guesses = [tuple(rng.choices(colours, k=rules.pegs)) for _ in range(rng.randint(2, 6))]
    return [Clue(guess, *score(secret, guess)) for guess in (guesses * count)[:count]]
