"""Empty databases of both kinds, as durable as in production, and SQL to fill them quickly."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from server.store.backends.connections import driver_of
from server.store.database import Database
from tests.support import postgres

NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {count})"
WHEN = "'2026-01-01 00:00:00.000000'"


def backends() -> list[str]:
    """Those named on the command line, or else all that this machine has."""
    return sys.argv[1:] or installed_backends()


def installed_backends() -> list[str]:
    return ["sqlite", *(["postgresql"] if postgres.programs() else [])]


@contextmanager
def empty_database(backend: str) -> Iterator[str]:
    if backend == "sqlite":
        with tempfile.TemporaryDirectory() as folder:
            yield f"sqlite:///{folder}/games.db"
    else:
        with postgres.Cluster() as cluster:
            yield cluster.url


def run_untimed(db: Database, *statements: str) -> None:
    with db.engine.connect() as connection:
        if not db.file:
            connection.exec_driver_sql("SET statement_timeout = 0")
            driver_of(connection).patience = None
        for statement in statements:
            connection.exec_driver_sql(statement)
        # What autovacuum and the checkpointer would have done by the time a server had this many.
        for chore in (
            ["PRAGMA wal_checkpoint(TRUNCATE)"] if db.file else ["VACUUM ANALYZE", "CHECKPOINT"]
        ):
            connection.exec_driver_sql(chore)
