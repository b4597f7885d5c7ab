"""When a daily code can be played and won, and a player's streak of wins."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from server.engine.refusals import InvalidRequest
from server.engine.results import Status, Tally

FIRST_DATE = date(2020, 1, 1)

_DAY = timedelta(days=1)
# A date begins first at UTC+14, and ends last at UTC-12.
_EAST = timedelta(hours=14)
_WEST = timedelta(hours=12)


def opens_at(day: date) -> datetime:
    return datetime.combine(day, time.min, UTC) - _EAST


def closes_at(day: date) -> datetime:
    return datetime.combine(day, time.min, UTC) + _DAY + _WEST


def first_open_date(now: datetime) -> date:
    """Return the earliest date that has not closed."""
    return (now - _WEST).date()


def check_has_begun(day: date, now: datetime) -> None:
    """Refuse a date that has no daily code yet, or never had one."""
    latest = (now + _EAST).date()
    if not FIRST_DATE <= day <= latest:
        why = f"Must be from {FIRST_DATE} to {latest}, the latest date that has begun anywhere."
        raise InvalidRequest({"date": [why]})


class Try(NamedTuple):
    """A player's one game at a date's code."""

    day: date
    status: Status
    ranked: bool
    guesses_used: int


@dataclass(frozen=True, slots=True)
class DailyRecord:
    variant: str
    played: int
    tally: Tally
    streak: int
    best_streak: int


def record_of(variant: str, tries: Sequence[Try], now: datetime) -> DailyRecord:
    """Sum up a player's tries at one variant, in any order."""
    wins = [each for each in tries if each.ranked and each.status is Status.WON]
    run_ending_on: dict[date, int] = {}
    for day in sorted(win.day for win in wins):
        run_ending_on[day] = run_ending_on.get(day - _DAY, 0) + 1
    last_win = max(run_ending_on, default=None)
    goes_on = last_win and _can_be_won(last_win + _DAY, tries, now)
    return DailyRecord(
        variant,
        played=sum(each.status is not Status.PLAYING for each in tries),
        tally=Tally(Counter(win.guesses_used for win in wins)),
        streak=run_ending_on[last_win] if last_win and goes_on else 0,
        best_streak=max(run_ending_on.values(), default=0),
    )


def _can_be_won(day: date, tries: Sequence[Try], now: datetime) -> bool:
    its_tries = (each for each in tries if each.day == day)
    unspent = all(each.ranked and each.status is Status.PLAYING for each in its_tries)
    return unspent and now < closes_at(day)
