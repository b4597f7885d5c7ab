"""Connections and transactions."""

import logging
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy import exc

from server.engine.refusals import Unavailable
from server.store import postgres, sqlite
from server.store.urls import describe, read_url

Transaction = sa.Connection

POOL_SIZE = 8
PATIENCE = 5
"""Seconds that a request may queue for a connection, or for its turn to write."""

# InternalError is what a PostgreSQL standby, after a failover, says to a write.
_OUTAGES = (exc.OperationalError, exc.InterfaceError, exc.InternalError, exc.TimeoutError, OSError)

log = logging.getLogger(__name__)


class Database:
    """Connects on first use. Make one in each process, after any fork."""

    def __init__(self, url_text: str) -> None:
        url = read_url(url_text)
        self.name = describe(url)
        self.file = Path(str(url.database)) if url.drivername == "sqlite" else None
        self._backend = sqlite if self.file else postgres
        self._write_queue = sqlite.WriteQueue(self.file) if self.file else None
        self.engine = sa.create_engine(
            url,
            # The drivers' own BEGIN comes too late or says too little, so `_begin` sends it.
            isolation_level="AUTOCOMMIT",
            connect_args={
                name: value
                for name, value in self._backend.CONNECT_ARGS.items()
                if name not in url.query
            },
            pool_size=POOL_SIZE,
            max_overflow=0,
            pool_timeout=PATIENCE,
            pool_use_lifo=True,
            hide_parameters=True,
        )
        sa.event.listen(self.engine, "connect", self._backend.prepare)

    def read(self) -> AbstractContextManager[Transaction]:
        """One consistent view of the data, which blocks no writer."""
        return self._transaction(self._backend.BEGIN_READ, nullcontext())

    def write(self) -> AbstractContextManager[Transaction]:
        """Durably committed when the block ends, and rolled back if it raises."""
        turn = self._write_queue.turn(PATIENCE) if self._write_queue else nullcontext()
        return self._transaction(self._backend.BEGIN_WRITE, turn)

    @contextmanager
    def long_read(self) -> Iterator[Transaction]:
        """A read for an admin's report, which may take longer than any request."""
        with self.read() as tx:
            if not self.file:
                tx.exec_driver_sql(postgres.LIFT_TIMEOUTS)
            yield tx

    def close(self) -> None:
        self.engine.dispose()
        if self._write_queue:
            self._write_queue.close()

    @contextmanager
    def _transaction(self, begin: str, turn: AbstractContextManager[None]) -> Iterator[Transaction]:
        try:
            with turn, self._begin(begin) as tx:
                yield tx
                tx.commit()
        except _OUTAGES as error:
            log.warning("database unavailable: %s", cause_of(error))
            raise Unavailable("The database is not answering. Try again shortly.") from error

    def _begin(self, statement: str, *, retry: bool = True) -> Transaction:
        tx = self.engine.connect()
        try:
            tx.exec_driver_sql(statement)
        except BaseException as error:
            tx.close()
            # The pooled connection died while idle, as in a restart. Nothing has been done yet.
            if retry and isinstance(error, exc.DBAPIError) and error.connection_invalidated:
                return self._begin(statement, retry=False)
            raise
        return tx


def cause_of(error: BaseException) -> str:
    """The driver's first line. Later ones may quote a row."""
    if isinstance(error, exc.TimeoutError):
        return "waited too long for a turn"
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
