"""The dates of the daily puzzle: when each date is open for play, and players' winning streaks."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from server.engine.refusals import InvalidRequest
from server.engine.results import Tally

FIRST_DATE = date(2020, 1, 1)
MOST_OPEN_DATES = 3

_DAY = timedelta(days=1)
# A date is open while it is that date in any time zone: from its start at UTC+14 until its end at
# UTC-12.
_EAST = timedelta(hours=14)
_WEST = timedelta(hours=12)


def opens_at(day: date) -> datetime:
    return datetime.combine(day, time.min, UTC) - _EAST


def closes_at(day: date) -> datetime:
    return datetime.combine(day, time.min, UTC) + _DAY + _WEST


def first_open_date(now: datetime) -> date:
    """Return the earliest date that is still the current date in some time zone."""
    return (now - _WEST).date()


def check_has_begun(day: date, now: datetime) -> None:
    """Raise `InvalidRequest` if `day` is before the first puzzle or has not begun anywhere yet."""
    latest = (now + _EAST).date()
    if not FIRST_DATE <= day <= latest:
        why = f"Must be from {FIRST_DATE} to {latest}, the latest date that has begun anywhere."
        raise InvalidRequest({"date": [why]})


class Streak(NamedTuple):
    """A run of consecutive dates on each of which a player won the ranked daily game."""

    first_date: date
    last_date: date

    @property
    def days(self) -> int:
        return (self.last_date - self.first_date).days + 1

    @property
    def next_date(self) -> date:
        return self.last_date + _DAY


@dataclass(frozen=True, slots=True)
class DailyRecord:
    variant: str
    played: int
    tally: Tally
    streak: int
    best_streak: int


def with_win(streaks: Sequence[Streak], day: date) -> list[Streak]:
    """Add a win on `day` to a player's streaks, and return the streaks to store, oldest first.

    Only the longest streak and the latest few are kept. Up to three dates are open at once and can
    be won in any order, so a win may extend an earlier streak or join two streaks together.
    """
    joined: list[Streak] = []
    for streak in sorted([*streaks, Streak(day, day)]):
        if joined and joined[-1].next_date == streak.first_date:
            joined[-1] = joined[-1]._replace(last_date=streak.last_date)
        else:
            joined.append(streak)
    return sorted({max(joined, key=lambda streak: streak.days), *joined[-MOST_OPEN_DATES:]})
