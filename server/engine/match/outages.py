"""Extending turn deadlines after a server outage, so that players lose no time to it.

The server keeps one running total of its downtime. A match stores that total whenever the match
changes, so the time that its current turn has lost is the current total minus the stored total.
Recording an outage therefore updates one row, however many clocks are running.
"""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

MIN_OUTAGE = timedelta(seconds=2.5)
"""A gap between heartbeats that is longer than this counts as an outage."""


class Heartbeat(NamedTuple):
    """The last time that a server was known to be up, and the total downtime until then.

    Servers record this time only while some match has a turn clock running, so quiet periods count
    as downtime too. That is harmless, because a turn is extended only by the downtime that was
    added during that turn.
    """

    served_at: datetime = datetime(2000, 1, 1, tzinfo=UTC)
    downtime: timedelta = timedelta()

    def downtime_at(self, now: datetime) -> timedelta:
        """Return the total downtime, including an outage that no heartbeat has recorded yet."""
        gap = now - self.served_at
        return self.downtime + gap if gap > MIN_OUTAGE else self.downtime


def time_lost(downtime_before: timedelta, downtime_now: timedelta) -> timedelta:
    """Return how long the server was down between two readings of its total downtime.

    The result is zero if the difference is no more than `MIN_OUTAGE`.
    """
    lost = downtime_now - downtime_before
    return lost if lost > MIN_OUTAGE else timedelta()
