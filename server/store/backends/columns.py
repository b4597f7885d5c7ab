"""Column types that mean the same on both databases."""

from collections.abc import Callable
from datetime import UTC, datetime
from enum import StrEnum
from functools import lru_cache
from typing import Any

import sqlalchemy as sa

# Compared byte by byte, as SQLite does: the same order on both, and quicker than a locale.
Key = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


# The rows of a batch share their times, so both ways are worth remembering.
@lru_cache(maxsize=64)
def moment_as_text(moment: datetime) -> str:
    """Write a time in UTC and at one length, so that text order is time order."""
    return moment.astimezone(UTC).isoformat(" ", "microseconds").removesuffix("+00:00")


@lru_cache(maxsize=64)
def _moment_from_text(text: str | None) -> datetime | None:
    return datetime.fromisoformat(f"{text}Z") if text else None


class _TextMoment(sa.types.UserDefinedType[datetime]):
    """A time for SQLite, whose own type drops an offset without converting, and gives none back."""

    cache_ok = True

    def get_col_spec(self, **_: Any) -> str:
        return "DATETIME"

    def bind_processor(self, dialect: Any) -> Callable[[Any], Any]:
        return lambda moment: moment and moment_as_text(moment)

    def result_processor(self, dialect: Any, coltype: Any) -> Callable[[Any], Any]:
        return _moment_from_text


# A time in UTC. PostgreSQL gives it so, since that is every session's time zone.
Moment = sa.DateTime(timezone=True).with_variant(_TextMoment(), "sqlite")


def spelled_out(choice: StrEnum) -> sa.ColumnElement[str]:
    """Put a value in the SQL itself, so that a planner can see that a partial index applies."""
    return sa.literal_column(f"'{choice.value}'")
