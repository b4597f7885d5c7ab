"""The modes of a game, and the one table of what each allows."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Mode(StrEnum):
    SOLO = "solo"
    DAILY = "daily"
    MATCH = "match"
    TRIAL = "trial"
    CHALLENGE = "challenge"


class Parent(Enum):
    """What a game is part of. A move locks it first, and then brings it up to date."""

    MATCH = auto()
    TRIAL = auto()
    CHALLENGE = auto()


class ModeRules(NamedTuple):
    """What a mode allows. Whatever it does not name is not allowed."""

    restart: bool = False
    hints: bool = False
    ranked: bool = False
    """A game may count toward records."""
    standings: bool = False
    """A ranked win is added to its player's place on the all-time leaderboard."""
    played_by_seats: bool = False
    """The seats of its match play it, and not its owner."""
    parent: Parent | None = None


MODES = {
    Mode.SOLO: ModeRules(restart=True, hints=True, ranked=True, standings=True),
    Mode.DAILY: ModeRules(restart=True, hints=True, ranked=True),
    Mode.MATCH: ModeRules(hints=True, played_by_seats=True, parent=Parent.MATCH),
    Mode.TRIAL: ModeRules(hints=True, parent=Parent.TRIAL),
    Mode.CHALLENGE: ModeRules(parent=Parent.CHALLENGE),
}
