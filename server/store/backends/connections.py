"""Borrowing connections from the pool, and retrying while PostgreSQL is at its connection limit."""

import math
import time
from typing import Any

import sqlalchemy as sa

from server.store.backends.deferred import DeferringConnection

Transaction = sa.Connection

RETRY_SECONDS = 0.05
CROWDED_SECONDS = 5
"""How long a worker stops pooling connections after PostgreSQL reports too many of them.

During this time the worker closes each connection after use, so that other workers can connect.
"""

# The messages of a server that is at its connection limit. Such an error has no SQLSTATE code to
# check. The last message is PgBouncer's.
_FULL = ("too many connections", "too many clients", "connection slots", "no more connections")


def driver_of(tx: Transaction) -> Any:
    """Return the sqlite3 or psycopg connection that a transaction runs on."""
    if isinstance(tx, DeferringConnection):
        tx.flush()  # What is run on the driver must be inside the transaction too.
    return tx.connection.dbapi_connection


class Borrower:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._crowded_until = 0.0
        self._generation = 0
        sa.event.listen(engine, "connect", self._note_generation)
        sa.event.listen(engine, "checkin", self._close_if_crowded)

    def connect(self, timeout: float) -> DeferringConnection:
        """Borrow a connection from the pool.

        If PostgreSQL is at its connection limit, keep retrying for up to `timeout` seconds.
        """
        deadline, generation = time.monotonic() + timeout, self._generation
        while True:
            try:
                while (connection := DeferringConnection(self._engine)).info[
                    "generation"
                ] < generation:
                    connection.invalidate()
                    connection.close()
                return connection
            except sa.exc.OperationalError as error:
                if time.monotonic() > deadline or not any(full in str(error) for full in _FULL):
                    raise
            self._crowded_until = max(self._crowded_until, time.monotonic() + CROWDED_SECONDS)
            time.sleep(RETRY_SECONDS)

    def retire_all(self) -> None:
        """Mark all open connections as stale, so that each is replaced when it is next borrowed.

        Disposing of the pool instead would lose count of the connections that are in use, and the
        worker could then open more than its limit.
        """
        self._generation += 1

    def close(self) -> None:
        """Close the idle connections now, and each connection in use when it is returned."""
        self._crowded_until = math.inf
        self._engine.dispose()

    def _note_generation(self, _: Any, entry: sa.pool.ConnectionPoolEntry) -> None:
        entry.info["generation"] = self._generation

    def _close_if_crowded(self, _: Any, entry: sa.pool.ConnectionPoolEntry) -> None:
        if time.monotonic() < self._crowded_until:
            entry.close()
