"""Detect whether a server is using a database, and whether anything has written to it."""

import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import sqlalchemy as sa

from server.store.backends import postgres
from server.store.backends.connections import driver_of
from server.store.database import Database
from server.store.migrate import explained
from server.store.models import metadata

WATCH_SECONDS = 1
"""How long to watch PostgreSQL's sessions for a query from a running Codebreaker server.

Even an idle Codebreaker server queries several times a second.
"""

# Returns one boolean for each other Codebreaker session: whether the session has been active since
# this transaction began. PostgreSQL hides the state of other roles' sessions, so they count as
# active.
_OTHER_SESSIONS = sa.text("""
    SELECT state IS DISTINCT FROM 'idle' OR state_change > now()
    FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()
        AND application_name IN (:name, current_setting('application_name'))
""").bindparams(name=postgres.CONNECT_ARGS["application_name"])


def has_other_users(db: Database) -> bool:
    """Tell whether a server is using the database, even an idle one.

    On SQLite, any program that has the file open counts. The caller must not have a
    transaction open on `db`.
    """
    with explained(db):
        if db.file:
            db.engine.dispose()  # Close our own idle connections, or they would count as users.
            return _is_open_elsewhere(db.file)
        return _has_active_sessions(db)


@contextmanager
def watching_for_writes(db: Database) -> Iterator[Callable[[], bool]]:
    """Yield a function that returns whether the database was written to since the block began."""
    if db.file:
        # SQLite's `data_version` changes when any other connection commits.
        with db.engine.connect() as watcher:
            version = watcher.exec_driver_sql("PRAGMA data_version").scalar()
            yield lambda: watcher.exec_driver_sql("PRAGMA data_version").scalar() != version
    else:
        before = _fingerprint(db)
        yield lambda: _fingerprint(db) != before


def _is_open_elsewhere(file: Path) -> bool:
    """Return whether another connection has the SQLite file open, by trying an exclusive lock."""
    try:
        with closing(sqlite3.connect(file, timeout=0)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("SELECT count(*) FROM sqlite_master")
    except sqlite3.OperationalError as error:
        # Any error but SQLITE_BUSY means that we may not lock the file, as when it is read-only.
        return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False


def _has_active_sessions(db: Database) -> bool:
    """Return whether another Codebreaker session runs a PostgreSQL query within `WATCH_SECONDS`.

    Idle sessions are ignored, because a pooler keeps its sessions open after the server stops.
    """
    deadline = time.monotonic() + WATCH_SECONDS
    with db.read() as tx:
        while time.monotonic() < deadline:
            used = tx.execute(_OTHER_SESSIONS).scalars().all()
            if any(used):
                return True
            # Stop early if there is no other session. Behind a pooler, keep watching: the server
            # may have been using the session that we now hold, and will then be given a new one.
            if not used and not driver_of(tx).behind_a_pooler:
                break
            time.sleep(0.1)
            tx.execute(sa.select(sa.func.pg_stat_clear_snapshot()))
    return False


def _fingerprint(db: Database) -> list[tuple[object, ...]]:
    """Return a summary of a PostgreSQL database that changes when its data is written to.

    For each table, the summary has the number of rows and the sum of the ids of the transactions
    that last wrote them. PostgreSQL's own counters are unsuitable, because each is either updated
    with a delay or shared by all the databases on the server.
    """
    last_writer = sa.literal_column("xmin::text::bigint", sa.BigInteger)
    figures = sa.select(sa.func.count(), sa.func.sum(last_writer))
    with explained(db), db.long_read() as tx:
        return [
            tuple(tx.execute(figures.select_from(table)).one()) for table in metadata.sorted_tables
        ]
