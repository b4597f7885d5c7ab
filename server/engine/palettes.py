"""The palettes, which give each peg value a name, a shape and display colours."""

from dataclasses import dataclass, replace
from enum import StrEnum


class Palette(StrEnum):
    CLASSIC = "classic"
    LEVELS = "levels"
    SYMBOLS = "symbols"
    DIGITS = "digits"
    LETTERS = "letters"
    NUMBERS = "numbers"


@dataclass(frozen=True, slots=True)
class Look:
    """How to display one peg value. `safe_hex` replaces `hex` for colour-blind players."""

    value: int
    name: str
    shape: str | None
    hex: str
    safe_hex: str


# Each colour's normal shade, and its shade for colour-blind players. Within a palette, the colour-
# blind shades stay distinct under simulated protanopia, deuteranopia and tritanopia.
_SHADES = {
    "red": ("#e5383b", "#ac2705"),
    "blue": ("#2563eb", "#041fd2"),
    "green": ("#16a34a", "#36b188"),
    "yellow": ("#facc15", "#e2d912"),
    "purple": ("#9333ea", "#6e2274"),
    "orange": ("#f97316", "#fa6c00"),
    "pink": ("#f472b6", "#fe88e1"),
    "teal": ("#14b8a6", "#66ffef"),
    "brown": ("#8b5a2b", "#341e13"),
    "gray": ("#8b929e", "#727286"),
    "black": ("#18181b", "#000000"),
    "white": ("#fafafa", "#ffffff"),
    "sky": ("#38bdf8", "#1ab7ff"),
    "rose": ("#f43f5e", "#7e010b"),
    "amber": ("#fbbf24", "#d0aa0f"),
    "violet": ("#8b5cf6", "#a400fe"),
    "lime": ("#a3e635", "#97ff00"),
    "slate": ("#64748b", "#323c5a"),
}
# The `symbols` palette combines different colours from `classic`, so these four need other colour-
# blind shades to stay distinct.
_SYMBOLS_SAFE_SHADES = {
    "green": "#359f7c",
    "teal": "#256d7f",
    "orange": "#bb3403",
    "pink": "#f3ceda",
}

_CLASSIC_NAMES = "red blue green yellow purple orange pink teal brown gray"
_CLASSIC_SHAPES = "circle square triangle diamond star cross heart moon hexagon pentagon"


def _colours(names: str, shapes: str, safe: dict[str, str]) -> tuple[Look, ...]:
    pairs = zip(names.split(), shapes.split(), strict=True)
    return tuple(
        Look(value, name, shape, _SHADES[name][0], safe.get(name, _SHADES[name][1]))
        for value, (name, shape) in enumerate(pairs, start=1)
    )


LOOKS: dict[Palette, tuple[Look, ...]] = {
    Palette.CLASSIC: _colours(_CLASSIC_NAMES, _CLASSIC_SHAPES, {}),
    Palette.LEVELS: _colours(
        "red yellow blue orange purple green brown black gray white", _CLASSIC_SHAPES, {}
    ),
    Palette.SYMBOLS: _colours(
        "sky rose amber green violet lime teal orange pink slate",
        "circle square triangle diamond star cross hexagon pentagon heart moon",
        _SYMBOLS_SAFE_SHADES,
    ),
    Palette.DIGITS: tuple(
        Look(digit, str(digit), None, *_SHADES[name])
        for digit, name in enumerate(_CLASSIC_NAMES.split())
    ),
}
LOOKS[Palette.NUMBERS] = LOOKS[Palette.DIGITS][1:]
LOOKS[Palette.LETTERS] = tuple(
    replace(look, name=letter)
    for look, letter in zip(LOOKS[Palette.CLASSIC], "ABCDEFGHIJ", strict=True)
)
