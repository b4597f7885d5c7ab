"""The rules for when a contest may open and close."""

from datetime import datetime, timedelta
from typing import NamedTuple, Self

from server.engine.competitions import DEFAULT_HOURS, MAX_HOURS
from server.engine.refusals import InvalidRequest

_SHORTEST = timedelta(minutes=1)
_LONGEST = timedelta(hours=MAX_HOURS)
_REQUEST_DELAY = timedelta(seconds=10)
"""How long a request may take to arrive after its sender has worked out "one minute from now"."""


class Timetable(NamedTuple):
    """The times at which a contest opens and closes, in UTC."""

    opens_at: datetime
    closes_at: datetime

    @classmethod
    def new(
        cls,
        now: datetime,
        opens_at: datetime | None = None,
        closes_at: datetime | None = None,
        hours: int = DEFAULT_HOURS,
    ) -> Self:
        """Work out the times of a contest that has not opened, or raise `InvalidRequest`.

        The contest opens now if `opens_at` is omitted or has passed. Without `closes_at`, the
        contest closes `hours` after it opens. A contest that opens now, and falls short of the
        shortest length by no more than the request's delay, is given the shortest length.
        """
        opens_at = _opening(now, opens_at or now)
        if closes_at and opens_at == now and closes_at - now >= _SHORTEST - _REQUEST_DELAY:
            closes_at = max(closes_at, now + _SHORTEST)
        return cls(opens_at, closes_at or opens_at + timedelta(hours=hours)).checked(now)

    def with_opening(self, now: datetime, opens_at: datetime) -> Self:
        """Move the opening and keep the close, or raise `InvalidRequest` about `opens_at`."""
        opens_at = _opening(now, opens_at)
        if not _SHORTEST <= self.closes_at - opens_at <= _LONGEST:
            why = (
                f"Must be 1 minute to {MAX_HOURS} hours before the contest closes, at "
                f"{in_utc(self.closes_at)}. To move the close too, send closes_at."
            )
            raise InvalidRequest({"opens_at": [why]})
        return self._replace(opens_at=opens_at)

    def checked(self, now: datetime) -> Self:
        """Return this timetable, or raise `InvalidRequest` if its closing time is not allowed."""
        length, opening = self.closes_at - self.opens_at, f"opens at {in_utc(self.opens_at)}"
        if self.closes_at <= now:
            why = f"Must be in the future, but is in the past. It is now {in_utc(now)}."
        elif length < timedelta(0):
            why = f"Must not be before opens_at. The contest {opening}."
        elif length < _SHORTEST:
            why = f"Must be at least 1 minute after opens_at. The contest {opening}."
        elif length > _LONGEST:
            why = f"Must be at most {MAX_HOURS} hours after opens_at. The contest {opening}."
        else:
            return self
        raise InvalidRequest({"closes_at": [why]})


def _opening(now: datetime, wanted: datetime) -> datetime:
    """Return the opening time, which is now if `wanted` has passed. Raise if it is too far off."""
    if wanted - now > _LONGEST:
        why = f"Must be within {MAX_HOURS} hours from now. It is now {in_utc(now)}."
        raise InvalidRequest({"opens_at": [why]})
    return max(wanted, now)


def in_utc(moment: datetime) -> str:
    """Format a UTC time to the second, for an error message."""
    return f"{moment:%Y-%m-%dT%H:%M:%SZ}"
