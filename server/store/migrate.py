"""Run the Alembic migrations, and check whether a database is up to date.

Alembic is slow to import, so it is imported inside the functions that use it.
"""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import sqlalchemy as sa
from psycopg import Error as PostgresError
from psycopg.errors import LockNotAvailable

from server.store.backends import postgres, sqlite
from server.store.backends.connections import Transaction, driver_of
from server.store.backends.urls import UnusableDatabase
from server.store.database import Database, cause_of

if TYPE_CHECKING:
    from alembic.config import Config

_LOCK_KEY = int.from_bytes(b"codebrkr")


def alembic_config(connection: sa.Connection | None = None) -> "Config":
    from alembic.config import Config

    # A wheel carries the migrations inside the package; a checkout has them at its top.
    here = Path(__file__).parent
    packaged = here / "migrations"
    folder = packaged if packaged.is_dir() else here.parents[1] / "migrations"
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(folder).replace("%", "%%"))
    return config


@cache
def revisions() -> list[str]:
    """List the revisions that this release knows, oldest first."""
    from alembic.script import ScriptDirectory

    scripts = ScriptDirectory.from_config(alembic_config())
    return [script.revision for script in scripts.walk_revisions()][::-1]


def revision_of(tx: Transaction) -> str | None:
    from alembic.runtime.migration import MigrationContext

    return MigrationContext.configure(tx).get_current_revision()


def migrate(db: Database, target: str = "head") -> bool:
    """Create or upgrade the tables to the revision `target`. Return whether anything changed.

    Raise `UnusableDatabase` if the database cannot be reached or comes from a newer release.

    >>> db = Database("sqlite:///example.db")
    >>> migrate(db)
    True
    >>> migrate(db)
    False
    >>> db.close()
    """
    from alembic import command

    with migrating(db) as tx:
        before = revision_of(tx)
        command.upgrade(alembic_config(tx), target)
        return revision_of(tx) != before


@contextmanager
def migrating(db: Database) -> Iterator[Transaction]:
    """Open the transaction in which Alembic migrates, with a lock that excludes other migrations.

    The lock is taken before Alembic reads the current revision. Otherwise two processes that start
    together would both run the same migrations.
    """
    alone = _alone_in_sqlite(db, db.file) if db.file else _alone_in_postgres(db)
    with explained(db), alone as tx:
        before = _known_revision(db, tx)
        yield tx
        changed = revision_of(tx) != before
        if changed and db.file and tx.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise UnusableDatabase(f"Cannot migrate {db.name}: a row refers to a missing one.")
        tx.commit()


def is_in_use(db: Database) -> bool:
    """Return whether the database has Codebreaker's tables, without creating a file or table.

    Raise `UnusableDatabase` if the tables belong to an older or a newer release.
    """
    if db.file and not db.file.exists():
        return False
    with explained(db), db.engine.connect() as tx:
        revision = _known_revision(db, tx)
    if revision not in (None, revisions()[-1]):
        raise UnusableDatabase(f"Run 'codebreaker migrate' first: {db.name} is out of date.")
    return revision is not None


@contextmanager
def explained(db: Database) -> Iterator[None]:
    """Re-raise database and file errors as `UnusableDatabase`, with a one-line message."""
    try:
        yield
    except (sa.exc.DBAPIError, sa.exc.TimeoutError, PostgresError, OSError) as error:
        raise UnusableDatabase(f"Cannot use {db.name}: {cause_of(error)}") from None


def _known_revision(db: Database, tx: Transaction) -> str | None:
    revision = revision_of(tx)
    if revision is not None and revision not in revisions():
        raise UnusableDatabase(
            f"Cannot use {db.name}: it is at revision {revision!r}, from a newer release or "
            "another application. Upgrade codebreaker, or name another database."
        )
    return revision


def _check_utf8(db: Database, tx: Transaction) -> None:
    if (encoding := tx.exec_driver_sql("SHOW server_encoding").scalar()) != "UTF8":
        raise UnusableDatabase(
            f"Cannot use {db.name}: its encoding is {encoding}, and names need UTF-8. Make another "
            "with 'createdb -O USER -E UTF8 --locale=C -T template0 NAME'. pg_dump and pg_restore "
            "can move any games there."
        )


@contextmanager
def _alone_in_postgres(db: Database) -> Iterator[Transaction]:
    with db.engine.connect() as tx:
        postgres.begin(driver_of(tx), postgres.BEGIN_WRITE)
        _check_utf8(db, tx)
        with postgres.untimed(driver_of(tx)):
            tx.exec_driver_sql("SET LOCAL lock_timeout = 0")
            tx.execute(sa.select(sa.func.pg_advisory_xact_lock(_LOCK_KEY)))
            # While an ALTER waits for a dashboard's long read, all play would queue behind it.
            tx.exec_driver_sql("SET LOCAL lock_timeout = '2s'")
            try:
                yield tx
            except sa.exc.OperationalError as error:
                if isinstance(error.orig, LockNotAvailable):
                    raise UnusableDatabase(
                        f"Cannot migrate {db.name} while another session, such as a dashboard or "
                        "pg_dump, is using its tables. Nothing was changed; try again."
                    ) from None
                raise


@contextmanager
def _alone_in_sqlite(db: Database, file: Path) -> Iterator[Transaction]:
    if not file.parent.is_dir():
        raise UnusableDatabase(f"Cannot use {db.name}: there is no folder {file.parent}.")
    with sqlite.open_lock(file) as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        with db.engine.connect() as tx:
            tx.detach()  # Keep this connection out of the pool, as we change its PRAGMAs.
            tx.exec_driver_sql("PRAGMA journal_mode = WAL")
            # SQLite alters a table by rebuilding it. With foreign keys on, that would delete its
            # child rows; without the legacy rename, any view of it would be an error.
            tx.exec_driver_sql("PRAGMA foreign_keys = OFF")
            tx.exec_driver_sql("PRAGMA legacy_alter_table = ON")
            tx.exec_driver_sql(sqlite.BEGIN_WRITE)
            yield tx
