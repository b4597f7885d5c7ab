"""The codes that a set of rules allows: counting them, and drawing secrets uniformly from them."""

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
    return nth_code(rules, _number(rules, seed, purpose) % count_codes(rules))


def choose_secret(
    rules: Rules, secret: Typed | None = None, seed: str | None = None
) -> tuple[Code, Source]:
    """Read the secret that a client chose, or else draw one. Also return where it came from."""
    if secret is not None:
        return read_secret(secret, rules), Source.CHOSEN
    return draw(rules, seed), Source.RANDOM if seed is None else Source.SEEDED


def deal(rules: Rules, games: int, seed: str | None = None) -> list[Code]:
    """Independent draws, so a code may come twice."""
    return [draw(rules, seed, f"trial-{game}") for game in range(1, games + 1)]


def count_to_exhaust(rules: Rules) -> int:
    codes = count_codes(rules)
    if codes > MAX_DEAL:
        raise InvalidRules(
            f"These rules allow {codes:,} codes, and an exhaustive trial deals {MAX_DEAL:,} at "
            "most. Ask for a number of games instead."
        )
    return codes


def deal_every_code(rules: Rules, seed: str | None = None) -> list[Code]:
    indexes = range(count_to_exhaust(rules))
    order = sorted(indexes, key=lambda index: _number(rules, seed, f"shuffle-{index}"))
    return [nth_code(rules, index) for index in order]


def _number(rules: Rules, seed: str | None, purpose: str) -> int:
    """256 bits: so many more than there are codes that a remainder has no bias to speak of.

    Clients rely on what a seed deals, so the hashed text can never change.
    """
    if seed is None:
        return secrets.randbits(256)
    # Every field is named, so that a new rule fails here until it is decided what it deals.
    # `leading_zero` acts through the count of codes.
    pegs, colors, _rows, max_copies, _distinct, blanks, _palette, _zero, _hard = astuple(rules)
    board = f"{pegs}:{colors}:{max_copies or 0}:{blanks is Blanks.COLOR:d}"
    words = unicodedata.normalize("NFC", seed).split()
    text = f"{purpose}:{board}:{' '.join(words)}"
    return int.from_bytes(hashlib.sha256(text.encode()).digest())


def count_codes(rules: Rules) -> int:
    return len(_allowed(rules))


def _allowed(rules: Rules) -> range:
    """Number all rows of pegs within `max_copies`, and give those that may be the code.

    Each value starts an equal share of the rows, and 0 starts the first share.
    """
    rows = _ways(rules.pegs, (rules.max_copies or rules.pegs,) * len(rules.values))
    return range(0 if rules.leading_zero else rows // len(rules.values), rows)


def nth_code(rules: Rules, index: int) -> Code:
    """The code at `index`, from 0, when all are ordered by value, first peg first."""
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
    """The colour that starts code `index`, and that code's index among those that start so."""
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
    """How many ways there are to fill `places`, given the spare copies of each colour."""
    if not spare:
        return int(places == 0)
    return sum(
        comb(places, used) * _ways(places - used, spare[1:])
        for used in range(min(spare[0], places) + 1)
    )
