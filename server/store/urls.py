"""Database URLs, as operators write them."""

import os
import re
from urllib.parse import unquote

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError

_DRIVERS = {
    "sqlite": "sqlite",
    "sqlite+pysqlite": "sqlite",
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
    "postgresql+psycopg": "postgresql+psycopg",
}

_HOST_LIST = re.compile(
    r"(?P<start>postgres[\w+]*://(?:[^:/]*(?::[^@]*)?@)?+)(?P<hosts>[^/?@]*,[^/?@]*)(?P<end>[/?].*)?",
    re.IGNORECASE,
)
_HOST_AND_PORT = re.compile(r"(?:\[(?P<ipv6>[^]]+)]|(?P<name>[^:]+))(?::(?P<port>[0-9]*))?")


class UnusableDatabase(Exception):
    """The message is one line for an operator, and holds no password."""


def read_url(text: str) -> sa.URL:
    """Parse a URL for SQLAlchemy. One that names several hosts asks for the one that can write."""
    try:
        url = _parse(text)
        url = url.set(drivername=_DRIVERS[url.drivername.lower()])
        if url.drivername != "sqlite":
            url = _seeking_the_primary(url)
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
    return f"the PostgreSQL database {url.database} at {','.join(_places(url))}"


def _parse(text: str) -> sa.URL:
    """Parse a URL, moving libpq's `h1:5432,h2:5432` to the query, where SQLAlchemy wants it."""
    listed = _HOST_LIST.fullmatch(text)
    if not listed:
        return sa.make_url(text)
    hosts, ports = zip(*map(_host_and_port, listed["hosts"].split(",")), strict=True)
    url = sa.make_url(listed["start"] + (listed["end"] or ""))
    query = {"host": ",".join(hosts)} | ({"port": ",".join(ports)} if any(ports) else {})
    return url.set(query={**query, **url.query})


def _host_and_port(place: str) -> tuple[str, str]:
    if not (parts := _HOST_AND_PORT.fullmatch(place)):
        raise ValueError("not a host and a port")
    return unquote(parts["ipv6"] or parts["name"]), parts["port"] or ""


def _seeking_the_primary(url: sa.URL) -> sa.URL:
    """Ask for a host that can write. A lone host is taken as it is, so a standby can be read."""
    chosen = "target_session_attrs" in url.query or "PGTARGETSESSIONATTRS" in os.environ
    if len(_places(url)) == 1 or chosen:
        return url
    return url.update_query_dict({"target_session_attrs": "read-write"})


def _places(url: sa.URL) -> list[str]:
    """List each `host:port` that the driver will try."""
    _, options = url.get_dialect()().create_connect_args(url)
    hosts = options.get("host", "localhost").split(",")
    ports = str(options.get("port", "")).split(",")
    if len(ports) == 1:
        ports *= len(hosts)
    return [f"{host}:{port or 5432}" for host, port in zip(hosts, ports, strict=True)]
