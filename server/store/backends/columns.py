"""Column types that behave the same on SQLite and PostgreSQL."""

from collections.abc import Callable
from datetime import UTC, datetime
from enum import StrEnum
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

# Text that is compared byte by byte, as SQLite always does. It sorts the same on both databases,
# and is faster than comparing by locale.
Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


# The rows of a batch share their timestamps, so both conversions are cached.
@lru_cache(maxsize=64)
def moment_as_text(moment: datetime) -> str:
    """Format a time in UTC at a fixed length, so that sorting the text sorts by time."""
    return moment.astimezone(UTC).isoformat(" ", "microseconds").removesuffix("+00:00")


@lru_cache(maxsize=64)
def _moment_from_text(text: str | None) -> datetime | None:
    return datetime.fromisoformat(f"{text}Z") if text else None


class _TextMoment(sa.types.UserDefinedType[datetime]):
    """A timestamp type for SQLite that stores UTC and returns timezone-aware values.

    SQLAlchemy's own type drops a time zone without converting the time, and returns naive values.
    """

    cache_ok = True

    def get_col_spec(self, **_: Any) -> str:
        return "DATETIME"

    def bind_processor(self, dialect: Any) -> Callable[[Any], Any]:
        return lambda moment: moment and moment_as_text(moment)

    def result_processor(self, dialect: Any, coltype: Any) -> Callable[[Any], Any]:
        return _moment_from_text


# A timestamp in UTC. PostgreSQL returns UTC because we set that time zone on every connection.
Moment = sa.DateTime(timezone=True).with_variant(_TextMoment(), "sqlite")


def spelled_out(choice: StrEnum) -> sa.ColumnElement[str]:
    """Write an enum value into the SQL as a literal, instead of sending it as a parameter.

    The query planner uses a partial index only if it can see that the value matches its condition.
    """
    return sa.literal_column(f"'{choice.value}'")
