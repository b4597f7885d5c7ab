"""Writing to SQLite: one transaction at a time, with one commit for those that queued together.

A commit waits for the disk. PostgreSQL lets many transactions share that wait, and SQLite does not,
so a slow disk would cap all play. Here the first writer opens a transaction, each writer in the
queue works inside a savepoint of it, and the last one commits. Nobody goes on until then.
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

GATHER_SECONDS = 0.002
"""How long a busy process lets writers gather first, like PostgreSQL's commit_delay."""
OPEN_SECONDS = 0.02
"""How long a transaction takes in more writers, while other processes may be waiting."""

_Writer = SimpleQueue[Exception | None]
"""A writer's mailbox. It is told when its turn has come, and then how the commit went."""


class GroupCommit:
    """A process's queue of writers, and the transaction that they share."""

    # Of the open transaction. Only the writer whose turn it is may touch them.
    _tx: sa.Connection | None = None
    """The writers' own connection, which is kept from one transaction to the next."""
    _driver: sqlite3.Connection
    _began: float

    def __init__(self, engine: sa.Engine, file: Path) -> None:
        self._engine = engine
        self._write_lock = sqlite.WriteLock(file)
        self._guard = threading.Lock()
        self._queue: deque[_Writer] = deque()  # The one at its head has the turn.
        self._group: list[_Writer] = []
        self._busy = self._retired = self._closed = False

    @contextmanager
    def transaction(self, timeout: float) -> Iterator[sa.Connection]:
        """Run the block as if it had a transaction to itself."""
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
            # A refusal waits too, since it may rest on what an earlier writer of the group did.
            if joined and (error := me.get()):
                raise error

    def retire(self, *, for_good: bool = False) -> None:
        """Close the connection: now, or if it is in use when its transaction ends.

        With `for_good`, a late writer's connection is not kept either.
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
        """Pass the open transaction on to the next writer, or else commit it first."""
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
                self._tx = self._engine.connect()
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
            # This fails if SQLite has rolled all back by itself, as it may on a full disk.
            self._driver.execute("COMMIT")
            self._write_lock.release()
        except Exception as error:
            self._disconnect()
            outcome = error
        for writer in group:
            writer.put(outcome)

    def _disconnect(self) -> None:
        """Close the connection, which rolls back anything open, and let the lock go."""
        tx, self._tx, self._retired = self._tx, None, self._closed
        if tx:
            tx.close()
        self._write_lock.close()
