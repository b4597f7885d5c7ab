"""The `Database` class, which opens read and write transactions on SQLite or PostgreSQL."""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from contextvars import ContextVar
from functools import partial
from pathlib import Path
from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg import errors

from server.engine.refusals import Unavailable
from server.store.backends import postgres, sqlite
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

log = logging.getLogger(__name__)


class _Joint:
    """The one transaction that all the writes inside a `single_commit` block share."""

    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack
        self.tx: Transaction | None = None

    @contextmanager
    def write(
        self, begin: Callable[[], AbstractContextManager[Transaction]]
    ) -> Iterator[Transaction]:
        """Run a write block in the shared transaction, and begin that transaction if needed.

        If the first block raises, only that block is rolled back. If a later block raises, the
        whole transaction is rolled back when `single_commit` ends, even if the caller caught the
        error.
        """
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
    """A pool of connections to a SQLite or PostgreSQL database, given by its URL.

    No connection is opened until the first transaction. If the database is unreachable, overloaded
    or not migrated, a transaction raises `Unavailable`. A bad URL raises `UnusableDatabase`.

    >>> import tempfile
    >>> from server.store.migrate import migrate
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     db = Database(f"sqlite:///{folder}/games.db")
    ...     _ = migrate(db)
    ...     with db.read() as tx:
    ...         print(tx.exec_driver_sql("SELECT count(*) FROM games").scalar())
    ...     db.close()
    0
    """

    def __init__(self, url_text: str) -> None:
        self.url = url = read_url(url_text)
        self.name = describe(url)
        self.file = Path(str(url.database)) if url.drivername == "sqlite" else None
        self._backend = sqlite if self.file else postgres
        self.engine = sa.create_engine(
            # Pass the URL's query parameters directly to the driver, since SQLAlchemy would parse a
            # list of hosts differently from libpq.
            url.set(query={}),
            connect_args={**self._backend.CONNECT_ARGS, **url.query},
            # This class sends BEGIN itself. The drivers would send it too late, or without the lock
            # mode and isolation level that we need.
            isolation_level="AUTOCOMMIT",
            pool_size=POOL_SIZE,
            pool_timeout=QUEUE_TIMEOUT,
            max_overflow=0,
            # On SQLite, reuse the most recent connection, since it has pages cached. On PostgreSQL,
            # take connections in order. Otherwise the pool would keep retrying a slot whose
            # connection was refused, while working connections sat idle.
            pool_use_lifo=bool(self.file),
            hide_parameters=True,
            execution_options={"preserve_rowcount": True},  # Otherwise an INSERT has no row count.
        )
        self._backend.set_up(self.engine)
        self.closed = threading.Event()
        """An event that `close` sets, to tell background threads to stop."""
        self._borrower = Borrower(self.engine)
        self._joint: ContextVar[_Joint | None] = ContextVar("joint", default=None)
        self._group_commit = GroupCommit(self.engine, self.file) if self.file else None

    def read(self) -> AbstractContextManager[Transaction]:
        """Open a read transaction, which sees one snapshot of the data and blocks no writer."""
        return self._read(self._backend.BEGIN_READ)

    def fetch(self, query: sa.Executable, values: dict[str, Any]) -> Sequence[Any]:
        """Run one SELECT as a transaction of its own, and return all its rows."""
        with self._read(None) as tx:
            return tx.execute(query, values).all()

    @contextmanager
    def long_read(self) -> Iterator[Transaction]:
        """Open a read transaction with no time limit, for a large query in an admin's command."""
        with self.read() as tx, nullcontext() if self.file else postgres.untimed(driver_of(tx)):
            yield tx

    def write(self) -> AbstractContextManager[Transaction]:
        """Open a write transaction. It commits when the block ends, or rolls back if it raises."""
        begin = partial(self._transaction, self._backend.BEGIN_WRITE)
        return joint.write(begin) if (joint := self._joint.get()) else begin(may_defer=True)

    def write_separately(self) -> AbstractContextManager[Transaction]:
        """Open a write transaction that commits even if an enclosing `single_commit` rolls back.

        If the `single_commit` block has already written, this write joins its transaction instead,
        because a second transaction could wait forever for the first one's locks.
        """
        if (joint := self._joint.get()) and joint.tx is None:
            return self._transaction(self._backend.BEGIN_WRITE)
        return self.write()

    @contextmanager
    def single_commit(self) -> Iterator[None]:
        """Run all the `write` blocks inside this block as one transaction.

        The transaction commits when this block ends, or rolls back if it raises. It begins at the
        first write, and any read after that runs inside it too.
        """
        with ExitStack() as stack:
            outer = self._joint.set(_Joint(stack))
            try:
                yield
            finally:
                self._joint.reset(outer)

    def check_writable(self) -> None:
        """Raise `Unavailable` if the database would refuse a write. The check writes no data."""
        with self.read() as tx:
            obstacle = self._backend.obstacle_to_writing(tx)
        if obstacle:
            # A load balancer sends no writes to a server that is not ready, so no failed write will
            # make this server reconnect. It has to reconnect here.
            self._connect_afresh()
            log.warning("database cannot be written to: %s", obstacle)
            raise Unavailable("The database cannot be written to. Try again shortly.")

    def seconds_worked(self) -> float:
        """Return this thread's CPU seconds, plus the seconds it has waited for PostgreSQL reads."""
        return time.thread_time() + postgres.seconds_reading.get()

    def close(self) -> None:
        self.closed.set()
        self._connect_afresh()
        self._borrower.close()

    def _connect_afresh(self) -> None:
        self._borrower.retire_all()
        if self._group_commit:
            self._group_commit.retire(for_good=self.closed.is_set())

    def _read(self, begin: str | None) -> AbstractContextManager[Transaction]:
        joint = self._joint.get()
        return nullcontext(joint.tx) if joint and joint.tx else self._transaction(begin)

    @contextmanager
    def _transaction(self, begin: str | None, may_defer: bool = False) -> Iterator[Transaction]:
        try:
            if self._group_commit and begin == sqlite.BEGIN_WRITE:
                with self._group_commit.transaction(QUEUE_TIMEOUT) as shared:
                    yield shared
                return
            with (tx := self._borrower.connect(QUEUE_TIMEOUT)):
                driver = driver_of(tx)
                tx.send_begin = partial(self._backend.begin, driver, begin)
                if not may_defer or driver.behind_a_pooler:
                    tx.flush()
                yield tx
                tx.finish(driver.commit)
        except Exception as error:
            self._raise_if_outage(_from_driver(error))
            raise

    def _raise_if_outage(self, error: BaseException) -> None:
        if _lacks_a_table(error):
            log.warning("database not migrated: %s", cause_of(error))
            raise not_migrated() from error
        if isinstance(error, errors.ReadOnlySqlTransaction):
            # The server has become a read-only standby, as happens after a failover. New
            # connections will find the primary.
            self._connect_afresh()
        if isinstance(error, _OUTAGES):
            log.warning("database unavailable: %s", cause_of(error))
            raise Unavailable("The database is not answering. Try again shortly.") from error


def not_migrated() -> Unavailable:
    return Unavailable("The database is not migrated. Run 'codebreaker migrate'.", 5)


def cause_of(error: BaseException) -> str:
    """Return the first line of a database error's message. Later lines may quote a secret row."""
    return str(_from_driver(error)).strip().partition("\n")[0]


def _from_driver(error: BaseException) -> BaseException:
    return getattr(error, "orig", None) or error


def _lacks_a_table(error: BaseException) -> bool:
    """Tell whether an error says that a table or column is missing, as before a migration."""
    if isinstance(error, sqlite3.OperationalError):
        return any(words in str(error) for words in ("no such table", "no such col", "no column"))
    return isinstance(error, errors.UndefinedTable | errors.UndefinedColumn)
