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
    """When a server last showed that it could take a move, and the total downtime until then.

    There are no heartbeats while no clock runs, so such time counts as downtime too. That is
    harmless, because a match uses only the downtime that was added during its turn.
    """

    served_at: datetime = datetime(2000, 1, 1, tzinfo=UTC)
    downtime: timedelta = timedelta()

    def downtime_at(self, now: datetime) -> timedelta:
        """Return the total downtime, including an outage that no heartbeat has recorded yet."""
        gap = now - self.served_at
        return self.downtime + gap if gap > MIN_OUTAGE else self.downtime


def time_lost(downtime_before: timedelta, downtime_now: timedelta) -> timedelta:
    """Return the time to give back to a turn. A difference too small to be an outage is ignored."""
    lost = downtime_now - downtime_before
    return lost if lost > MIN_OUTAGE else timedelta()
