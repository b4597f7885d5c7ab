"""The names and looks of pegs."""

from dataclasses import dataclass
from enum import StrEnum


class Palette(StrEnum):
    CLASSIC = "classic"
    LEVELS = "levels"
    SYMBOLS = "symbols"
    DIGITS = "digits"


@dataclass(frozen=True, slots=True)
class Look:
    value: int
    name: str
    shape: str | None
    hex: str
    safe_hex: str


# Each colour's everyday shade, and one for colour-blind players. The second kind differ in
# lightness and on the blue-yellow axis, so that they stay apart without red-green vision.
_SHADES = {
    "red": ("#e5383b", "#c8370f"),
    "blue": ("#2563eb", "#0a5ad2"),
    "green": ("#16a34a", "#14b48c"),
    "yellow": ("#facc15", "#f5f032"),
    "purple": ("#9333ea", "#46146e"),
    "orange": ("#f97316", "#f0a014"),
    "pink": ("#f472b6", "#ffc8e6"),
    "teal": ("#14b8a6", "#3cb4ff"),
    "brown": ("#8b5a2b", "#502d0a"),
    "gray": ("#8b929e", "#6e6e78"),
    "black": ("#18181b", "#000000"),
    "white": ("#fafafa", "#ffffff"),
    "sky": ("#38bdf8", "#3cb4ff"),
    "rose": ("#f43f5e", "#c8370f"),
    "amber": ("#fbbf24", "#f0a014"),
    "violet": ("#8b5cf6", "#46146e"),
    "lime": ("#a3e635", "#f5f032"),
    "slate": ("#64748b", "#6e6e78"),
}
# In `symbols`, sky and amber have the safe shades that teal and orange have in `classic`.
_SYMBOLS_SAFE_SHADES = {"teal": "#0a5ad2", "orange": "#502d0a"}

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
