"""Reads a database's tables and views through the driver, at any revision."""

from collections import Counter
from datetime import UTC, datetime, timedelta

from tests.release.frozen import connect

IN_SQLITE = "SELECT name FROM sqlite_master WHERE type = '{}'"
IN_POSTGRES = "SELECT {0}name FROM pg_{0}s WHERE schemaname = 'public'"


def columns(url, kind):
    """The columns, in order, of each "table" or each "view"."""
    listing = IN_SQLITE if url.startswith("sqlite") else IN_POSTGRES
    with connect(url) as connection:
        names = {name for (name,) in connection.execute(listing.format(kind))}
        return {name: _columns_of(connection, name) for name in names - {"alembic_version"}}


def rows(url, wanted):
    """The rows, in no order, of each table or view in `wanted`, which gives its columns."""
    with connect(url) as connection:
        return {name: _rows_of(connection, name, its) for name, its in wanted.items()}


def just_after_play(url):
    """A second after the last change to a game: the time at which replies are frozen."""
    with connect(url) as connection:
        [(last,)] = connection.execute("SELECT max(updated_at) FROM games")
    if isinstance(last, str):
        last = datetime.fromisoformat(last).replace(tzinfo=UTC)
    return last.astimezone(UTC) + timedelta(seconds=1)


def _columns_of(connection, name):
    return [column[0] for column in connection.execute(f"SELECT * FROM {name} LIMIT 0").description]


def _rows_of(connection, name, its_columns):
    listed = ", ".join(f'{name}."{column}"' for column in its_columns)
    found = connection.execute(f"SELECT {listed} FROM {name}")
    return Counter(tuple(map(_rounded, row)) for row in found)


def _rounded(value):
    """A mean may be worked out another way, and differ in its last bits."""
    return round(value, 9) if isinstance(value, float) else value
