"""Counts the codes that a set of rules allows, and picks secrets with equal probability.

The allowed codes are numbered in ascending order. A secret is picked by choosing a number, either
at random or by hashing a seed, and building the code with that number.
"""

import hashlib
import secrets
import unicodedata
from dataclasses import astuple
from functools import lru_cache
from math import comb

from server.engine.game import Source
from server.engine.notation import Typed, read_secret
from server.engine.refusals import InvalidRules
from server.engine.rules import Blanks, Code, Rules

MAX_DEAL = 5040


def draw(rules: Rules, seed: str | None = None, purpose: str = "game") -> Code:
    """Pick a secret code at random or, if `seed` is given, as a fixed function of the seed.

    `purpose` is a label that is hashed with the seed, so that one seed can give several independent
    secrets.
    """
    return nth_code(rules, _number(rules, seed, purpose) % count_codes(rules))


def choose_secret(
    rules: Rules, secret: Typed | None = None, seed: str | None = None
) -> tuple[Code, Source]:
    """Return a new game's secret and its source: chosen by the client, seeded, or random."""
    if secret is not None:
        return read_secret(secret, rules), Source.CHOSEN
    return draw(rules, seed), Source.RANDOM if seed is None else Source.SEEDED


def deal(rules: Rules, games: int, seed: str | None = None) -> list[Code]:
    """Pick a secret for each game of a trial. The picks are independent, so a code may repeat."""
    return [draw(rules, seed, f"trial-{game}") for game in range(1, games + 1)]


def count_to_exhaust(rules: Rules) -> int:
    """Return how many games an exhaustive trial needs: one for every possible secret.

    Raise `InvalidRules` if that is more than `MAX_DEAL`, the most games that a trial may have.
    """
    codes = count_codes(rules)
    if codes > MAX_DEAL:
        raise InvalidRules(
            f"These rules allow {codes:,} codes, and an exhaustive trial deals {MAX_DEAL:,} at "
            "most. Ask for a number of games instead."
        )
    return codes


def deal_every_code(rules: Rules, seed: str | None = None) -> list[Code]:
    """Return every allowed code once, shuffled at random or by `seed`."""
    indexes = range(count_to_exhaust(rules))
    order = sorted(indexes, key=lambda index: _number(rules, seed, f"shuffle-{index}"))
    return [nth_code(rules, index) for index in order]


def _number(rules: Rules, seed: str | None, purpose: str) -> int:
    """Return a 256-bit number: random if `seed` is None, or else a hash of the seed and rules.

    The number is so much larger than the count of codes that taking it modulo the count has no
    measurable bias. Never change the hashed text: clients rely on a seed giving the same secret.
    """
    if seed is None:
        return secrets.randbits(256)
    # Unpack every field, so that adding a field to Rules fails here until someone decides whether
    # it belongs in the hash. `leading_zero` is not hashed, but it changes the count of codes.
    pegs, colors, _rows, max_copies, _distinct, blanks, _palette, _zero, _hard = astuple(rules)
    board = f"{pegs}:{colors}:{max_copies or 0}:{blanks is Blanks.COLOR:d}"
    words = unicodedata.normalize("NFC", seed).split()
    text = f"{purpose}:{board}:{' '.join(words)}"
    return int.from_bytes(hashlib.sha256(text.encode()).digest())


def count_codes(rules: Rules) -> int:
    return len(_allowed(rules))


def _allowed(rules: Rules) -> range:
    """Return the range of indexes at which the legal secrets lie in a sorted list of codes.

    The list has every code that obeys `max_copies`, including codes that start with 0. Those come
    first, and equally many codes start with each value. So forbidding a leading zero only moves the
    start of the range.
    """
    rows = _ways(rules.pegs, (rules.max_copies or rules.pegs,) * len(rules.values))
    return range(0 if rules.leading_zero else rows // len(rules.values), rows)


def nth_code(rules: Rules, index: int) -> Code:
    """Return the code at `index`, counting from 0, in the ascending list of all legal secrets."""
    values, index = rules.values, _allowed(rules)[index]
    if rules.max_copies is None:
        base = len(values)
        return tuple(values[index // base**after % base] for after in reversed(range(rules.pegs)))
    spare = [rules.max_copies] * len(values)
    code = []
    for after in reversed(range(rules.pegs)):
        colour, index = _next_colour(spare, after, index)
        spare[colour] -= 1
        code.append(values[colour])
    return tuple(code)


def _next_colour(spare: list[int], after: int, index: int) -> tuple[int, int]:
    """Choose the next peg's colour, while building the code at `index` in a sorted list of codes.

    `spare` is how many more times each colour may be used, and `after` is how many pegs follow this
    one. Return the colour, and the code's index among the codes that continue with that colour.
    """
    for colour, copies in enumerate(spare):
        if copies:
            rest = [*spare[:colour], copies - 1, *spare[colour + 1 :]]
            ways = _ways(after, tuple(sorted(rest)))
            if index < ways:
                return colour, index
            index -= ways
    raise IndexError("no code has that index")


@lru_cache(maxsize=16384)
def _ways(places: int, spare: tuple[int, ...]) -> int:
    """Count the ways to fill `places` pegs when colour i may be used at most `spare[i]` times."""
    if not spare:
        return int(places == 0)
    return sum(
        comb(places, used) * _ways(places - used, spare[1:])
        for used in range(min(spare[0], places) + 1)
    )
