"""The current time in UTC, and date parsing. The server gets the date and time from here."""

from contextlib import suppress
from datetime import UTC, date, datetime


def now() -> datetime:
    return datetime.now(UTC)


def read_day(typed: str) -> date:
    """Parse `YYYY-MM-DD` or `today` (in UTC) into a date. Raise `ValueError` for other text."""
    text = typed.strip().lower()
    if text == "today":
        return now().date()
    with suppress(ValueError):
        if (day := date.fromisoformat(text)).isoformat() == text:
            return day
    raise ValueError("Must be a date, as YYYY-MM-DD, or today.")
