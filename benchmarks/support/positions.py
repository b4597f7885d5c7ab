"""Positions for the solver to be timed on."""

import random
from collections.abc import Iterator
from contextlib import suppress
from itertools import product

from server.engine.palettes import Palette
from server.engine.refusals import InvalidRules
from server.engine.rules import MAX_COLORS, MAX_PEGS, Code, Rules
from server.engine.scoring import Clue, score
from server.solver import budgets
from server.solver.board import Board
from server.solver.hints import hint

LARGEST = Rules(pegs=10, colors=10, max_guesses=50)


def small_boards() -> list[Rules]:
    """List rules for each board that is searched whole, those with the fewest guesses first."""
    sizes = {rules: Board.of(rules).guesses for rules in _every_board()}
    return sorted((each for each in sizes if sizes[each] <= budgets.WHOLE_GUESSES), key=sizes.get)


def _every_board() -> Iterator[Rules]:
    for pegs, colors in product(range(2, MAX_PEGS + 1), range(2, MAX_COLORS + 1)):
        for copies, distinct, zero, hard in product(range(1, pegs + 1), *[(False, True)] * 3):
            rules = {"palette": Palette.DIGITS, "leading_zero": zero, "consistent_guesses": hard}
            with suppress(InvalidRules):
                yield Rules(pegs, colors, 10, copies, distinct, **rules)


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


def wasteful_clues(rules: Rules, secret: Code, count: int, rng: random.Random) -> list[Clue]:
    """Each row is the one of 40 that leaves the most candidates, though fewer than before."""
    clues: list[Clue] = []
    while len(clues) < count and (left := hint(rules, clues, limit=0).remaining) > 1:
        guesses = [_narrow_guess(rules, rng) for _ in range(40)]
        rows = [Clue(guess, *score(secret, guess)) for guess in guesses if guess != secret]
        clues.append(max(rows, key=lambda row: hint(rules, [*clues, row]).remaining % left))
    return clues


def _narrow_guess(rules: Rules, rng: random.Random) -> Code:
    """A legal guess of few colours."""
    if rules.distinct_guesses:
        return tuple(rng.sample(rules.values, rules.pegs))
    return tuple(rng.choices(rng.sample(rules.values, rng.randint(1, 2)), k=rules.pegs))
