"""The variants: named, ready-made sets of rules such as `classic` and `bulls-and-cows`."""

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
            "Korea's number baseball: three different digits from 1 to 9. "
            "A black is a strike, and a white is a ball.",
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
    """Return the `Rules` of the named variant, with the fields in `overrides` replaced.

    The name `custom` starts from the default variant. Raise `KeyError` for an unknown variant,
    `TypeError` for an unknown field, and `InvalidRules` if the resulting fields contradict each
    other.

    >>> rules = set_up("super", {"max_guesses": 8})
    >>> rules.pegs, rules.colors, rules.max_guesses
    (5, 8, 8)
    """
    rules = VARIANTS[DEFAULT if variant == CUSTOM else variant].rules
    return replace(rules, **overrides) if overrides else rules


def _names_by_rules(variants: Iterable[Variant]) -> dict[Rules, str]:
    """Map each variant's rules to its name. Raise `ValueError` if two variants have the same rules.

    The rules must be unique because a game's variant is looked up from its rules.
    """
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
    """Return the name of the variant that has these rules, or `custom` if no variant does."""
    return _BY_RULES.get(rules.standard, CUSTOM)
