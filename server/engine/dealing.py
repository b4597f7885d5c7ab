"""Drawing secrets, uniformly over the codes that the rules allow."""

import hashlib
import secrets
import unicodedata
from dataclasses import astuple

from server.engine.codes import count_codes, nth_code
from server.engine.refusals import InvalidRules
from server.engine.rules import Blanks, Code, Rules

MAX_DEAL = 5040


def draw(rules: Rules, seed: str | None = None, purpose: str = "game") -> Code:
    return nth_code(rules, _number(rules, seed, purpose) % count_codes(rules))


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
