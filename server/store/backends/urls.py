"""Parsing and describing database URLs. PostgreSQL's own library, libpq, parses its URLs."""

import os
import re
from urllib.parse import quote, unquote

import psycopg
import sqlalchemy as sa
from psycopg.conninfo import conninfo_to_dict

_SETTING = "The database URL (CODEBREAKER_DATABASE_URL, else DATABASE_URL)"
# URLs in which libpq would take part of the password for a host or database name. Error messages
# print those names, so such URLs are refused.
_MISPLACED_PASSWORD = re.compile(
    r"""
    [^@/]* password= [^@/]* @               # a query with an @, and no / before it
    | ([^@/]*@)?+ [^?]* (@ | password=)     # a second @, an @ after a /, or a query with no ?
    """,
    re.IGNORECASE | re.VERBOSE,
)


class UnusableDatabase(Exception):
    """The database or its URL cannot be used. The message is one line, and holds no password."""


def read_url(text: str) -> sa.URL:
    """Parse a database URL, or raise `UnusableDatabase`.

    For PostgreSQL, the result's `query` holds all of libpq's connection parameters, including the
    hosts and ports.
    """
    scheme, slashes, rest = text.partition("://")
    try:
        if slashes and scheme.lower() in ("postgres", "postgresql", "postgresql+psycopg"):
            return _postgres_url(rest)
        if scheme.lower() in ("sqlite", "sqlite+pysqlite"):
            return _sqlite_url(text)
    except (psycopg.ProgrammingError, sa.exc.ArgumentError, ValueError):
        # These errors are not shown, since they may quote the password.
        pass
    raise UnusableDatabase(
        f"{_SETTING} must look like sqlite:///codebreaker.db or "
        "postgresql://user:password@host:5432/name, with only libpq's parameters after a ?. "
        "In a name or a password, write @ as %40, / as %2F, & as %26, = as %3D, % as %25 and a "
        "space as %20."
    )


def describe(url: sa.URL) -> str:
    if url.drivername == "sqlite":
        return f"the SQLite database {url.database}"
    return f"the PostgreSQL database {url.database or 'of the role'} at {','.join(_places(url))}"


def _sqlite_url(text: str) -> sa.URL:
    url = sa.make_url(text).set(drivername="sqlite")
    if url.database in (None, "", ":memory:") or url.host or url.query:
        raise UnusableDatabase(
            "The database URL must name a file that all workers can share, with no options: "
            "sqlite:///codebreaker.db or sqlite:////var/lib/codebreaker.db."
        )
    return url


def _postgres_url(rest: str) -> sa.URL:
    """Parse the part of a PostgreSQL URL after `://`.

    If the URL lists several hosts, libpq is told to connect to the one that accepts writes.
    """
    if _MISPLACED_PASSWORD.match(rest):
        raise ValueError("a character of the password needs escaping")
    query = _parameters(rest)
    user, password, name = (query.pop(key, None) for key in ("user", "password", "dbname"))
    url = sa.URL.create("postgresql+psycopg", user, password, database=name, query=query)
    if len(_places(url)) > 1 and "PGTARGETSESSIONATTRS" not in os.environ:
        return url.set(query={"target_session_attrs": "read-write"} | query)
    return url


def _parameters(rest: str) -> dict[str, str]:
    found = conninfo_to_dict(f"postgresql://{rest}")
    # Accept SQLAlchemy's form `?host=one:5432&host=two:5432`, of which libpq would keep only the
    # last host.
    if len(hosts := re.findall(r"[?&]host=([^&]*)", rest)) > 1:
        listed = conninfo_to_dict("postgresql://" + quote(unquote(",".join(hosts)), safe=":,[]"))
        found |= {key: value for key, value in listed.items() if str(value).strip(",")}
    return {key: str(value) for key, value in found.items()}


def _places(url: sa.URL) -> list[str]:
    """List each `host:port` in the URL. Raise `ValueError` if hosts and ports do not pair up."""
    hosts = str(url.query.get("host") or url.query.get("hostaddr") or os.getenv("PGHOST", ""))
    ports = str(url.query.get("port") or os.getenv("PGPORT", "")).split(",")
    if len(ports) == 1:
        ports *= hosts.count(",") + 1
    places = zip(hosts.split(","), ports, strict=True)
    return [f"{host or 'localhost'}:{int(port or 5432)}" for host, port in places]
