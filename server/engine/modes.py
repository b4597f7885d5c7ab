"""The modes of a game. How each one is played is in `services/modes/`."""

from enum import StrEnum


class Mode(StrEnum):
    """What a game is part of."""

    SOLO = "solo"
    DAILY = "daily"
    MATCH = "match"
    TRIAL = "trial"
    CHALLENGE = "challenge"


STANDALONE = (Mode.SOLO, Mode.DAILY)
"""The modes whose games are part of nothing larger. Only these can be restarted or ranked."""

IN_HISTORY = [mode for mode in Mode if mode is not Mode.TRIAL]
"""The modes that a player's history lists by default. One trial would fill many pages."""
