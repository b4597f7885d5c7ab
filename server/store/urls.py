"""Database URLs, as operators write them."""

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError

_DRIVERS = {
    "sqlite": "sqlite",
    "sqlite+pysqlite": "sqlite",
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
    "postgresql+psycopg": "postgresql+psycopg",
}


class UnusableDatabase(Exception):
    """The message is one line for an operator, and holds no password."""


def read_url(text: str) -> sa.URL:
    try:
        url = sa.make_url(text)
        url = url.set(drivername=_DRIVERS[url.drivername.lower()])
        if url.drivername != "sqlite":
            url.get_dialect()().create_connect_args(url)
    except (ArgumentError, ValueError, KeyError):
        raise UnusableDatabase(
            "The database URL (CODEBREAKER_DATABASE_URL, else DATABASE_URL) must look like "
            "sqlite:///codebreaker.db or postgresql://user:password@host/name."
        ) from None
    if url.drivername == "sqlite" and (
        url.database in (None, "", ":memory:") or url.host or url.query
    ):
        raise UnusableDatabase(
            "The database URL must name a file that all workers can share, with no options: "
            "sqlite:///codebreaker.db or sqlite:////var/lib/codebreaker.db."
        )
    if "@" in (url.host or ""):
        raise UnusableDatabase("The database URL has an @ in its password: write that as %40.")
    return url


def describe(url: sa.URL) -> str:
    if url.drivername == "sqlite":
        return f"the SQLite database {url.database}"
    place = url.host or url.query.get("host", "localhost")
    return f"the PostgreSQL database {url.database} at {place}:{url.port or 5432}"
