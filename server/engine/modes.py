"""The modes of a game, and the one table of what each allows."""

from enum import StrEnum
from typing import NamedTuple


class Mode(StrEnum):
    SOLO = "solo"
    DAILY = "daily"
    MATCH = "match"
    TRIAL = "trial"
    CHALLENGE = "challenge"


class ModeRules(NamedTuple):
    """What a mode allows. Whatever it does not name is not allowed."""

    stands_alone: bool = False
    """Its games are part of nothing else, so they may be restarted, and count toward records."""
    hints: bool = False
    played_by_seats: bool = False
    """The seats of its match play it, and not its owner."""


MODES = {
    Mode.SOLO: ModeRules(stands_alone=True, hints=True),
    Mode.DAILY: ModeRules(stands_alone=True, hints=True),
    Mode.MATCH: ModeRules(hints=True, played_by_seats=True),
    Mode.TRIAL: ModeRules(hints=True),
    Mode.CHALLENGE: ModeRules(),
}
