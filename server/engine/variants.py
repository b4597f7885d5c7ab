"""The named sets of rules."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from server.engine.palettes import Palette
from server.engine.rules import Blanks, Rules

DEFAULT = "classic"
CUSTOM = "custom"


@dataclass(frozen=True, slots=True)
class Variant:
    name: str
    description: str
    rules: Rules


def _level(pegs: int, colors: int, max_guesses: int, max_copies: int) -> Rules:
    return Rules(
        pegs, colors, max_guesses, max_copies, blanks=Blanks.PARTIAL, palette=Palette.LEVELS
    )


def _distinct(pegs: int, colors: int, palette: Palette) -> Rules:
    return Rules(pegs, colors, 10, max_copies=1, distinct_guesses=True, palette=palette)


VARIANTS = {
    name: Variant(name, description, rules)
    for name, description, rules in [
        ("classic", "Four pegs of six colours, which may repeat.", Rules(4, 6, 10)),
        (
            "no-repeats",
            "Four pegs of six colours, with no colour twice in the code or in a guess.",
            _distinct(4, 6, Palette.CLASSIC),
        ),
        ("super", "Five pegs of eight colours, which may repeat.", Rules(5, 8, 12)),
        (
            "bulls-and-cows",
            "Four different digits. A black is a bull, and a white is a cow.",
            _distinct(4, 10, Palette.DIGITS),
        ),
        (
            "bulls-and-cows-3",
            "Bulls and Cows with three different digits.",
            _distinct(3, 10, Palette.DIGITS),
        ),
        (
            "easy",
            "Four different colours of six. A guess may leave places blank.",
            _level(4, 6, 10, 1),
        ),
        (
            "intermediate",
            "Five different colours of eight. A guess may leave places blank.",
            _level(5, 8, 10, 1),
        ),
        (
            "hard",
            "Six pegs of nine colours, each twice at most. A guess may leave places blank.",
            _level(6, 9, 20, 2),
        ),
        (
            "extreme",
            "Seven pegs of ten colours, each three times at most. A guess may leave places blank.",
            _level(7, 10, 30, 3),
        ),
        (
            "baseball",
            "Korea's number baseball: three different digits from 1 to 9.",
            _distinct(3, 9, Palette.NUMBERS),
        ),
        (
            "bulls-and-cows-1-9",
            "Bulls and Cows with four different digits from 1 to 9.",
            _distinct(4, 9, Palette.NUMBERS),
        ),
        (
            "bulls-and-cows-no-leading-zero",
            "Bulls and Cows in which neither the code nor a guess starts with 0.",
            replace(_distinct(4, 10, Palette.DIGITS), leading_zero=False),
        ),
        (
            "classic-strict",
            "Classic in hard mode: each guess must fit every score so far.",
            Rules(4, 6, 10, consistent_guesses=True),
        ),
    ]
}
VARIANT_NAMES = [*VARIANTS, CUSTOM]


def set_up(variant: str = DEFAULT, overrides: dict[str, Any] | None = None) -> Rules:
    """A variant's rules, with some fields changed. `custom` starts from the default variant."""
    rules = VARIANTS[DEFAULT if variant == CUSTOM else variant].rules
    return replace(rules, **overrides) if overrides else rules


def _names_by_rules(variants: Iterable[Variant]) -> dict[Rules, str]:
    """Index variants by their rules. A game's rules name its variant, so no two may be the same."""
    names: dict[Rules, str] = {}
    for variant in variants:
        if (first := names.setdefault(variant.rules.standard, variant.name)) != variant.name:
            raise ValueError(
                f"The variant {variant.name} differs from {first} in its colours at most. Players "
                f"can have that already, by giving {first} another palette."
            )
    return names


_BY_RULES = _names_by_rules(VARIANTS.values())


def variant_of(rules: Rules) -> str:
    return _BY_RULES.get(rules.standard, CUSTOM)
