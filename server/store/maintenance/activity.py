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
"""How long to watch PostgreSQL's sessions. An idle server queries several times in a second."""

# Each row is another session of this program, and says whether it has been used since this
# transaction began. The state of another role's session is hidden, so it counts as used.
_OTHER_SESSIONS = sa.text("""
    SELECT state IS DISTINCT FROM 'idle' OR state_change > now()
    FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()
        AND application_name IN (:name, current_setting('application_name'))
""").bindparams(name=postgres.CONNECT_ARGS["application_name"])


def has_other_users(db: Database) -> bool:
    """Tell whether a server is using the database, even an idle one.

    On SQLite, any program that has the file open counts. No transaction of `db` may be open.
    """
    with explained(db):
        if db.file:
            db.engine.dispose()  # Our own idle connections would count too.
            return _is_open_elsewhere(db.file)
        return _has_active_sessions(db)


@contextmanager
def watching_for_writes(db: Database) -> Iterator[Callable[[], bool]]:
    """Give a function that tells whether anything was written since the block began."""
    if db.file:
        # This number changes when any other connection commits.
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
        # Another error means that this user cannot lock the file, as when it is read-only.
        return error.sqlite_errorname.startswith("SQLITE_BUSY")
    return False


def _has_active_sessions(db: Database) -> bool:
    """Watch for a query by another session.

    That a session exists proves nothing, since a pooler keeps its sessions after the server stops.
    """
    deadline = time.monotonic() + WATCH_SECONDS
    with db.read() as tx:
        while time.monotonic() < deadline:
            used = tx.execute(_OTHER_SESSIONS).scalars().all()
            if any(used):
                return True
            # Behind a pooler, the server may have been sharing the session that we now hold.
            if not used and not driver_of(tx).behind_a_pooler:
                break
            time.sleep(0.1)
            tx.execute(sa.select(sa.func.pg_stat_clear_snapshot()))
    return False


def _fingerprint(db: Database) -> list[tuple[object, ...]]:
    """Count each table's rows, and add up the ids of the transactions that last wrote them.

    PostgreSQL's own counters will not do: they are either late, or shared by all its databases.
    """
    last_writer = sa.literal_column("xmin::text::bigint", sa.BigInteger)
    figures = sa.select(sa.func.count(), sa.func.sum(last_writer))
    with explained(db), db.long_read() as tx:
        return [
            tuple(tx.execute(figures.select_from(table)).one()) for table in metadata.sorted_tables
        ]
