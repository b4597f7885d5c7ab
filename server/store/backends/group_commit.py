"""Group commit for SQLite: writes run one at a time, and those that queue share one COMMIT.

A commit waits for the disk to sync. PostgreSQL lets many transactions share that wait. SQLite does
not, so a slow disk would limit the whole server's rate of moves. Here the first writer opens a
transaction, each writer in the queue works inside its own savepoint, and the last writer commits.
No writer returns to its caller before that commit.
"""

import sqlite3
import threading
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from queue import Empty, SimpleQueue

import sqlalchemy as sa

from server.store.backends import sqlite
from server.store.backends.connections import driver_of
from server.store.backends.prepared import PreparingConnection

GATHER_SECONDS = 0.002
"""How long a busy process waits before BEGIN, so that more writes can share one commit.

This is similar to PostgreSQL's `commit_delay`.
"""
OPEN_SECONDS = 0.02
"""How long an open transaction accepts more writers. Other processes may be waiting for it."""

_Writer = SimpleQueue[Exception | None]
"""The queue on which a writing thread waits for two messages.

The first says that its turn has come. The second is the commit's error, or None if it succeeded.
"""


class GroupCommit:
    """The queue of threads that want to write in one process, and their shared transaction."""

    # These describe the open transaction. Only the writer whose turn it is may use them.
    _tx: sa.Connection | None = None
    """The connection used for all writes. It stays open from one transaction to the next."""
    _driver: sqlite3.Connection
    _began: float

    def __init__(self, engine: sa.Engine, file: Path) -> None:
        self._engine = engine
        self._write_lock = sqlite.WriteLock(file)
        self._guard = threading.Lock()
        # The writer at the front of the queue is the one that is running.
        self._queue: deque[_Writer] = deque()
        self._group: list[_Writer] = []
        self._busy = self._retired = self._closed = False

    @contextmanager
    def transaction(self, timeout: float) -> Iterator[sa.Connection]:
        """Wait for a turn to write, run the block in a savepoint, and wait for the shared commit.

        If the block raises, only its own changes are rolled back.
        """
        me = self._take_turn(timeout)
        try:
            tx = self._tx if self._tx and self._group else self._begin(timeout)
            self._group.append(me)
            self._driver.execute("SAVEPOINT writer")
            try:
                yield tx
            except BaseException:
                if self._driver.in_transaction:
                    self._driver.execute("ROLLBACK TO writer")
                raise
        finally:
            joined = me in self._group
            self._end_turn()
            # A block that raised waits for the commit too, since its error may depend on what an
            # earlier writer in the group wrote.
            if joined and (error := me.get()):
                raise error

    def retire(self, *, for_good: bool = False) -> None:
        """Close the write connection now or, if it is in use, when its transaction ends.

        With `for_good`, any connection that a later write opens is also closed after that write.
        """
        with self._guard:
            self._retired, self._closed = True, for_good
            if not self._queue:
                self._disconnect()

    def _take_turn(self, timeout: float) -> _Writer:
        me = _Writer()
        with self._guard:
            self._queue.append(me)
            if len(self._queue) == 1:
                return me
        try:
            me.get(timeout=timeout)
        except Empty:
            with self._guard:
                if self._queue[0] is not me:
                    self._queue.remove(me)
                    raise TimeoutError("waited too long for a turn to write") from None
            me.get()
        return me

    def _end_turn(self) -> None:
        """Hand the open transaction to the next writer, or commit it if no more should join."""
        with self._guard:
            if len(self._queue) > 1 and self._group and self._may_stay_open():
                self._wake_next()
                return
        if self._group:
            self._commit()
        with self._guard:
            if self._retired:
                self._disconnect()
            self._wake_next()

    def _may_stay_open(self) -> bool:
        return self._driver.in_transaction and time.monotonic() < self._began + OPEN_SECONDS

    def _wake_next(self) -> None:
        self._queue.popleft()
        if self._queue:
            self._queue[0].put(None)

    def _begin(self, timeout: float) -> sa.Connection:
        if self._busy:
            time.sleep(GATHER_SECONDS)
        try:
            if self._tx is None:
                self._tx = PreparingConnection(self._engine)
                self._tx.detach()
                self._driver = driver_of(self._tx)
            self._write_lock.acquire(timeout)
            self._driver.execute(sqlite.BEGIN_WRITE)
        except BaseException:
            self._disconnect()
            raise
        self._began = time.monotonic()
        return self._tx

    def _commit(self) -> None:
        group, self._group, outcome = self._group, [], None
        self._busy = len(group) > 1
        try:
            # COMMIT fails if SQLite has already rolled the transaction back by itself, as it may
            # when the disk is full.
            self._driver.execute("COMMIT")
            self._write_lock.release()
        except Exception as error:
            self._disconnect()
            outcome = error
        for writer in group:
            writer.put(outcome)

    def _disconnect(self) -> None:
        """Close the connection, which rolls back any transaction, and release the file lock."""
        tx, self._tx, self._retired = self._tx, None, self._closed
        if tx:
            tx.close()
        self._write_lock.close()
