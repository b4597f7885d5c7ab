"""Whether a game is in play, or how it ended."""

from enum import StrEnum


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    RESIGNED = "resigned"
