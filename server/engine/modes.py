"""The kinds of play that a game can belong to, such as solo, a daily puzzle or a match.

The code that handles moves in each mode is in `services/modes/`.
"""

from enum import StrEnum


class Mode(StrEnum):
    """The kind of play that a game belongs to: on its own, a daily puzzle, a match, and so on."""

    SOLO = "solo"
    DAILY = "daily"
    MATCH = "match"
    TRIAL = "trial"
    CHALLENGE = "challenge"


STANDALONE = (Mode.SOLO, Mode.DAILY)
"""The modes whose games are not part of a match, a trial or a challenge.

Only these games can be restarted, or count as ranked games.
"""

IN_HISTORY = [mode for mode in Mode if mode is not Mode.TRIAL]
"""The modes whose games are listed by default in a player's game history.

Trials are left out, because one trial can have thousands of games.
"""
