"""The database, and its transactions: `read`, `long_read` and `write`."""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import TypeVar

import psycopg
import sqlalchemy as sa
from psycopg import errors

from server.engine.refusals import Unavailable
from server.store.backends import metering, postgres, sqlite
from server.store.backends.connections import Borrower, Transaction, driver_of
from server.store.backends.group_commit import GroupCommit
from server.store.backends.urls import describe, read_url

POOL_SIZE = 8
QUEUE_TIMEOUT = 5
"""Seconds that a request may wait for a connection, or for its turn to write."""

_OUTAGES = (
    OSError,
    sa.exc.TimeoutError,
    sqlite3.OperationalError,
    psycopg.OperationalError,
    psycopg.InterfaceError,
    errors.ReadOnlySqlTransaction,
    errors.IdleInTransactionSessionTimeout,
)

T = TypeVar("T")

log = logging.getLogger(__name__)


class _Joint:
    """One transaction for several writes, which `stack` holds open."""

    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack
        self.tx: Transaction | None = None

    @contextmanager
    def write(
        self, begin: Callable[[], AbstractContextManager[Transaction]]
    ) -> Iterator[Transaction]:
        """Add a write. A first one that raises is rolled back, and a later one spoils them all."""
        if self.tx is None:
            with ExitStack() as first:
                tx = first.enter_context(begin())
                yield tx
                self.tx = tx
                self._stack.push(first.pop_all())
            return
        try:
            yield self.tx
        except Exception as error:
            self._stack.callback(_raise, error)
            raise


def _raise(error: Exception) -> None:
    raise error


class Database:
    """A pool of connections to SQLite or PostgreSQL, which connects on first use.

    Whatever keeps the database from answering is raised as `Unavailable`.
    """

    def __init__(self, url_text: str) -> None:
        self.url = url = read_url(url_text)
        self.name = describe(url)
        self.file = Path(str(url.database)) if url.drivername == "sqlite" else None
        self._backend = sqlite if self.file else postgres
        self.engine = sa.create_engine(
            # The query goes straight to the driver, or SQLAlchemy would read the hosts its own way.
            url.set(query={}),
            connect_args={**self._backend.CONNECT_ARGS, **url.query},
            # The drivers' own BEGIN comes too late or says too little, so this class sends it.
            isolation_level="AUTOCOMMIT",
            pool_size=POOL_SIZE,
            pool_timeout=QUEUE_TIMEOUT,
            max_overflow=0,
            # The last one used has SQLite's pages cached. On PostgreSQL, the place of a refused
            # connection must not be lent again and again, ahead of the good ones.
            pool_use_lifo=bool(self.file),
            hide_parameters=True,
        )
        self._backend.set_up(self.engine)
        metering.install(self.engine)
        self.closed = threading.Event()
        """Set by `close`, which tells background work to stop."""
        self._borrower = Borrower(self.engine)
        self._joint: ContextVar[_Joint | None] = ContextVar("joint", default=None)
        self._kept: ContextVar[Transaction | None] = ContextVar("kept", default=None)
        self._group_commit = GroupCommit(self.engine, self.file) if self.file else None

    def read(self, *, one_statement: bool = False) -> AbstractContextManager[Transaction]:
        """Give one consistent view of the data, which blocks no writer.

        With `one_statement`, the store promises to run just one, which needs no BEGIN or COMMIT
        unless it goes through a pooler.
        """
        if (joint := self._joint.get()) and joint.tx:
            return nullcontext(joint.tx)
        return self._transaction(self._backend.BEGIN_READ, one_statement)

    @contextmanager
    def long_read(self) -> Iterator[Transaction]:
        """Read with no time limit, for an admin's report or the list of a large change."""
        with self.read() as tx, nullcontext() if self.file else postgres.untimed(driver_of(tx)):
            yield tx

    def write(self, *, one_statement: bool = False) -> AbstractContextManager[Transaction]:
        """Commit durably when the block ends, or roll back if it raises.

        `one_statement` is as for `read`. SQLite ignores it, so there the block may run several.
        """
        if joint := self._joint.get():
            return joint.write(partial(self._transaction, self._backend.BEGIN_WRITE, False))
        return self._transaction(self._backend.BEGIN_WRITE, one_statement)

    @contextmanager
    def single_commit(self) -> Iterator[None]:
        """Commit the block's writes together at its end, or roll them all back if it raises.

        The transaction begins with the first write, and any read after that is a part of it.
        """
        with ExitStack() as stack:
            outer = self._joint.set(_Joint(stack))
            try:
                yield
            finally:
                self._joint.reset(outer)

    def on_one_connection(self, work: Callable[[], T]) -> T:
        """Run `work` with one connection for all its transactions, where each would borrow its own.

        An error in a transaction must end the work, since only then is it rolled back.
        """
        if self.file or self._joint.get():  # Their writes have a connection of their own.
            return work()
        try:
            with self._borrower.connect(QUEUE_TIMEOUT) as tx:
                outer = self._kept.set(tx)
                try:
                    return work()
                finally:
                    self._kept.reset(outer)
        except Exception as error:
            self._raise_if_outage(_from_driver(error))
            raise

    def check_writable(self) -> None:
        """Raise `Unavailable` if a write would fail, without making one."""
        with self.read() as tx:
            obstacle = self._backend.obstacle_to_writing(tx)
        if obstacle:
            # A node that is not ready is sent no write, so only this can make it connect afresh.
            self._connect_afresh()
            log.warning("database cannot be written to: %s", obstacle)
            raise Unavailable("The database cannot be written to. Try again shortly.")

    def seconds_worked(self) -> float:
        """Count the work of this thread so far, with what PostgreSQL did for its reads."""
        return time.thread_time() + postgres.seconds_reading.get()

    def close(self) -> None:
        self.closed.set()
        self._connect_afresh()
        self._borrower.close()

    def _connect_afresh(self) -> None:
        self._borrower.retire_all()
        if self._group_commit:
            self._group_commit.retire(for_good=self.closed.is_set())

    @contextmanager
    def _transaction(self, begin: str, one_statement: bool) -> Iterator[Transaction]:
        try:
            if self._group_commit and begin == sqlite.BEGIN_WRITE:
                with self._group_commit.transaction(QUEUE_TIMEOUT) as tx:
                    yield tx
                return
            kept = self._kept.get()
            with nullcontext(kept) if kept else self._borrower.connect(QUEUE_TIMEOUT) as tx:
                driver = driver_of(tx)
                begun = self._backend.begin(driver, begin, one_statement=one_statement)
                yield tx
                if begun:
                    driver.commit()
        except Exception as error:
            self._raise_if_outage(_from_driver(error))
            raise

    def _raise_if_outage(self, error: BaseException) -> None:
        if _lacks_a_table(error):
            log.warning("database not migrated: %s", cause_of(error))
            raise not_migrated() from error
        if isinstance(error, errors.ReadOnlySqlTransaction):
            # This is a standby now, as after a failover. New connections find the primary.
            self._connect_afresh()
        if isinstance(error, _OUTAGES):
            log.warning("database unavailable: %s", cause_of(error))
            raise Unavailable("The database is not answering. Try again shortly.") from error


def not_migrated() -> Unavailable:
    return Unavailable("The database is not migrated. Run 'codebreaker migrate'.", 5)


def cause_of(error: BaseException) -> str:
    """Return the first line of the driver's message. Later lines may quote a row."""
    return str(_from_driver(error)).strip().partition("\n")[0]


def _from_driver(error: BaseException) -> BaseException:
    return getattr(error, "orig", None) or error


def _lacks_a_table(error: BaseException) -> bool:
    """Tell whether a table or a column is missing, as before a migration."""
    if isinstance(error, sqlite3.OperationalError):
        return any(words in str(error) for words in ("no such table", "no such col", "no column"))
    return isinstance(error, errors.UndefinedTable | errors.UndefinedColumn)
