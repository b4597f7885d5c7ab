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


class ForfeitReason(StrEnum):
    LEFT = "left"
    TIMED_OUT = "timed_out"


class Seat(NamedTuple):
    number: int
    name: str
    player_id: str | None = None
    """The player's id, if the seat is linked to a player's account (`as_me`)."""
    computer: Level | None = None
    """The skill level of the computer that plays this seat, or None if no computer does.

    A computer either has the seat from the start, or takes it over from a player who forfeits.
    """
    forfeited: bool = False
    rating: int | None = None
    """The player's rating after the match, if the match was rated."""
    rating_change: int | None = None
    forfeit_reason: ForfeitReason | None = None
    """None if the seat has not forfeited, or if an earlier release did not record the reason."""
    guest: bool = False
    """Whether the seat's player was a guest when the match was loaded."""


def default_name(number: int) -> str:
    return f"Player {number}"


def computers_in(seats: int, levels: list[Level]) -> tuple[Seat, ...]:
    """Create a computer seat for each of `levels`, using the match's highest seat numbers."""
    numbered = enumerate(levels, start=seats - len(levels) + 1)
    return tuple(Seat(number, f"Computer ({level})", computer=level) for number, level in numbered)
