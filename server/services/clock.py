"""The one source of the time."""

from datetime import UTC, date, datetime


def now() -> datetime:
    return datetime.now(UTC)


def read_day(typed: str) -> date:
    if typed.strip().lower() == "today":
        return now().date()
    try:
        return date.fromisoformat(typed.strip())
    except ValueError:
        raise ValueError("Must be a date, as YYYY-MM-DD, or today.") from None
