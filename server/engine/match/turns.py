"""Whose turn it is in a round of a match, and when that turn's time is up."""

from dataclasses import dataclass
from datetime import datetime, timedelta

MIN_OUTAGE = timedelta(seconds=2.5)
"""A longer time with no sign of a working server is an outage."""


@dataclass(frozen=True, slots=True)
class Round:
    """A game's place in a match."""

    match_id: str
    number: int
    seats: int

    @property
    def setter(self) -> int:
        return (self.number - 1) % self.seats + 1

    @property
    def breakers(self) -> list[int]:
        """The other seats, in the order in which they guess."""
        return [(self.setter + step) % self.seats + 1 for step in range(self.seats - 1)]

    def turn(self, guesses_made: int) -> int:
        return self.breakers[guesses_made % (self.seats - 1)]


def deadline(
    ends_at: datetime, changed_at: datetime, served_at: datetime | None, now: datetime
) -> datetime:
    """Return when a turn ends, with an outage that has lasted until `now` added to its time.

    The server was last known to work when it changed the match, or at its last heartbeat,
    `served_at`. A turn that had ended by then stays ended.
    """
    last_worked = max(changed_at, served_at or changed_at)
    gap = now - last_worked
    return ends_at + gap if gap > MIN_OUTAGE and ends_at > last_worked else ends_at
