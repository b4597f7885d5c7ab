"""A seat in a match, and who sits in it."""

from enum import StrEnum
from typing import NamedTuple

MIN_SEATS = 2
MAX_SEATS = 4


class Level(StrEnum):
    """How well a computer guesses."""

    EASY = "easy"
    NORMAL = "normal"
    BEST = "best"


class Seat(NamedTuple):
    number: int
    name: str
    player_id: str | None = None
    """Set for a seat that a player took as themselves."""
    computer: Level | None = None
    """The computer that plays it: from the start, or since it was forfeited."""
    forfeited: bool = False
    rating: int | None = None
    """Its player's rating after the match, if that was rated."""
    rating_change: int | None = None


def default_name(number: int) -> str:
    return f"Player {number}"


def computers_in(seats: int, levels: list[Level]) -> tuple[Seat, ...]:
    """Put computers in the last seats."""
    numbered = enumerate(levels, start=seats - len(levels) + 1)
    return tuple(Seat(number, f"Computer ({level})", computer=level) for number, level in numbered)
