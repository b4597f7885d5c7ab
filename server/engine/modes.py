"""The modes of a game. How each one is played is in `services/modes/`."""

from enum import StrEnum


class Mode(StrEnum):
    """The kind of play that a game belongs to: on its own, a daily puzzle, a match, and so on."""

    SOLO = "solo"
    DAILY = "daily"
    MATCH = "match"
    TRIAL = "trial"
    CHALLENGE = "challenge"


STANDALONE = (Mode.SOLO, Mode.DAILY)
"""The modes in which a game stands alone. Only these games can be restarted or ranked."""

IN_HISTORY = [mode for mode in Mode if mode is not Mode.TRIAL]
"""The modes that a player's history lists by default. A trial's many games would swamp it."""
