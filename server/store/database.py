"""Connections and transactions."""

import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any, TypeVar

import psycopg
import sqlalchemy as sa

from server.engine.refusals import Unavailable
from server.store import postgres, sqlite
from server.store.group_commit import GroupCommit
from server.store.pool import Pool
from server.store.urls import describe, read_url

Transaction = sa.Connection
T = TypeVar("T")

POOL_SIZE = 8
PATIENCE = 5
"""Seconds that a request may queue for a connection, or for its turn to write."""

# What a standby says to a write, as after a failover.
_READ_ONLY = psycopg.errors.ReadOnlySqlTransaction
_OUTAGES = (
    OSError,
    sqlite3.OperationalError,
    psycopg.OperationalError,
    psycopg.InterfaceError,
    _READ_ONLY,
    psycopg.errors.IdleInTransactionSessionTimeout,
)
_NOTHING = nullcontext()

log = logging.getLogger(__name__)


class Database:
    """Connects on first use. Make one in each process, after any fork."""

    def __init__(self, url_text: str) -> None:
        url = read_url(url_text)
        self.name = describe(url)
        self.file = Path(str(url.database)) if url.drivername == "sqlite" else None
        self._backend = sqlite if self.file else postgres
        self._write_lock = sqlite.WriteLock(self.file) if self.file else None
        self._readers = Pool(POOL_SIZE)
        self._writers = Pool(1) if self.file else self._readers
        self._group_commit = GroupCommit(self.write)
        defaults = self._backend.CONNECT_ARGS
        self.engine = sa.create_engine(
            url,
            # The drivers' own BEGIN comes too late or says too little, so `_begin` sends it.
            isolation_level="AUTOCOMMIT",
            connect_args={name: defaults[name] for name in defaults.keys() - url.query.keys()},
            poolclass=sa.NullPool,
            hide_parameters=True,
        )
        self._backend.set_up(self.engine)

    def read(self) -> AbstractContextManager[Transaction]:
        """One consistent view of the data, which blocks no writer."""
        return self._transaction(self._readers, self._backend.BEGIN_READ, _NOTHING)

    def write(self) -> AbstractContextManager[Transaction]:
        """Durably committed when the block ends, and rolled back if it raises."""
        lock = self._write_lock.held(time.monotonic() + PATIENCE) if self._write_lock else _NOTHING
        return self._transaction(self._writers, self._backend.BEGIN_WRITE, lock)

    def glance(self) -> AbstractContextManager[Transaction]:
        """For reads that are each one statement, which needs no BEGIN or COMMIT around it."""
        return self._transaction(self._readers, None, _NOTHING)

    def write_quickly(self, work: Callable[[Transaction], T]) -> T:
        """`write`, for work that never refuses and is one statement on PostgreSQL.

        There it takes one round trip in place of three. On SQLite it shares its commit with others.
        """
        if self.file:
            return self._group_commit.run(work)
        with self._transaction(self._writers, None, _NOTHING) as tx:
            return work(tx)

    @contextmanager
    def long_read(self) -> Iterator[Transaction]:
        """A read with no time limit, for an admin's report or the list of a large change."""
        with self.read() as tx, _NOTHING if self.file else postgres.unhurried(driver_of(tx)):
            yield tx

    def close(self) -> None:
        self._readers.close_idle()
        self._writers.close_idle()
        if self._write_lock:
            self._write_lock.close()

    @contextmanager
    def _transaction(
        self, pool: Pool, begin: str | None, lock: AbstractContextManager[None]
    ) -> Iterator[Transaction]:
        try:
            tx = pool.take(PATIENCE)
            try:
                with lock:
                    tx = self._begin(tx, begin)
                    try:
                        yield tx
                        driver_of(tx).commit()
                    except BaseException as error:
                        _recover(pool, tx, error)
                        raise
            finally:
                pool.give_back(tx if tx and not tx.invalidated else None)
        except Exception as error:
            if not isinstance(_from_driver(error), _OUTAGES):
                raise
            log.warning("database unavailable: %s", cause_of(error))
            raise Unavailable("The database is not answering. Try again shortly.") from error

    def _begin(self, idle: Transaction | None, statement: str | None) -> Transaction:
        tx = idle or self.engine.connect()
        try:
            if statement:
                driver_of(tx).execute(statement)
            elif not self.file:
                driver_of(tx).check_open()
        except BaseException as error:
            tx.invalidate()
            # The connection died while it was idle, as in a restart. Nothing has been done yet.
            if idle and isinstance(error, psycopg.Error):
                return self._begin(None, statement)
            raise
        return tx


def driver_of(tx: Transaction) -> Any:
    return tx.connection.driver_connection


def _recover(pool: Pool, tx: Transaction, error: BaseException) -> None:
    if isinstance(_from_driver(error), _READ_ONLY):
        # These connections would stay read-only for ever. A new one finds the new primary.
        tx.invalidate()
        pool.close_idle()
        return
    try:
        driver_of(tx).rollback()
    except Exception:
        tx.invalidate()


def _from_driver(error: BaseException) -> BaseException:
    return getattr(error, "orig", None) or error


def cause_of(error: BaseException) -> str:
    """The driver's first line. Later ones may quote a row."""
    return str(_from_driver(error)).strip().partition("\n")[0]
