"""Borrowing connections from the pool, even when PostgreSQL has none left to give."""

import math
import time
from typing import Any

import sqlalchemy as sa

Transaction = sa.Connection

RETRY_SECONDS = 0.05
CROWDED_SECONDS = 5
"""How long after a refusal each connection is closed once used, so that other workers get one."""

# A refused connection carries no SQLSTATE. The last of these is PgBouncer's.
_FULL = ("too many connections", "too many clients", "connection slots", "no more connections")


def driver_of(tx: Transaction) -> Any:
    """Return the connection of sqlite3 or psycopg that is behind `tx`."""
    return tx.connection.dbapi_connection


class Borrower:
    def __init__(self, engine: sa.Engine) -> None:
        self._engine = engine
        self._crowded_until = 0.0
        self._generation = 0
        sa.event.listen(engine, "connect", self._note_generation)
        sa.event.listen(engine, "checkin", self._close_if_crowded)

    def connect(self, timeout: float) -> sa.Connection:
        """Borrow a connection. While the server is full, ask again for `timeout` seconds."""
        deadline, generation = time.monotonic() + timeout, self._generation
        while True:
            try:
                while (connection := self._engine.connect()).info["generation"] < generation:
                    connection.invalidate()
                    connection.close()
                return connection
            except sa.exc.OperationalError as error:
                if time.monotonic() > deadline or not any(full in str(error) for full in _FULL):
                    raise
            self._crowded_until = max(self._crowded_until, time.monotonic() + CROWDED_SECONDS)
            time.sleep(RETRY_SECONDS)

    def retire_all(self) -> None:
        """Replace each connection that is open now, when it is next borrowed.

        Disposing of the pool would forget those that are lent, and allow as many again.
        """
        self._generation += 1

    def close(self) -> None:
        """Close every connection, and each that background work still has when it comes back."""
        self._crowded_until = math.inf
        self._engine.dispose()

    def _note_generation(self, _: Any, entry: sa.pool.ConnectionPoolEntry) -> None:
        entry.info["generation"] = self._generation

    def _close_if_crowded(self, _: Any, entry: sa.pool.ConnectionPoolEntry) -> None:
        if time.monotonic() < self._crowded_until:
            entry.close()
