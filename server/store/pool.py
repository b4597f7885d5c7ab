"""A pool that makes do with fewer connections when PostgreSQL has no more to give.

SQLAlchemy's own raises as soon as a connection is refused, though open ones are about to come free,
and goes on lending the place of a lost connection ahead of good ones.
"""

import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, cast

import psycopg
import sqlalchemy as sa
from sqlalchemy.pool import ConnectionPoolEntry

PAUSE_SECONDS = 1.0
"""How long a pool does without a connection that it was refused."""
SPARE_SECONDS = 10.0
"""How often the connections that were not needed are closed, for other workers to have."""

# A refused connection carries no SQLSTATE. The last of these is PgBouncer's.
_FULL = ("too many connections", "too many clients", "connection slots", "no more connections")


class SharingPool(sa.QueuePool):
    """Lends `pool_size` connections at once, less one for each that was lately refused.

    A borrower waits here for a turn, so give it `max_overflow=-1`: the base class must not block.
    """

    def __init__(self, creator: Any, pool_size: int = 5, timeout: float = 30, **options: Any):
        super().__init__(creator, pool_size=pool_size, timeout=timeout, **options)
        self._turns: SimpleQueue[None] = SimpleQueue()
        for _ in range(pool_size):
            self._turns.put(None)
        self._crowded = False
        self._disposed = False
        self._fewest_idle = 0
        self._trimming = threading.Lock()

    def dispose(self) -> None:
        """Close the idle connections now, and the others as they come back."""
        self._disposed = True
        super().dispose()

    def recreate(self) -> sa.QueuePool:
        """Make the next pool, in which the connections that are still lent count too."""
        successor = cast(SharingPool, super().recreate())
        successor._turns = self._turns
        return successor

    def _do_get(self) -> ConnectionPoolEntry:
        deadline = time.monotonic() + self.timeout()
        problem = "waited too long for a connection"
        while self._take_turn(deadline):
            try:
                entry = super()._do_get()
            except BaseException as error:
                if not _says_full(error):
                    self._turns.put(None)
                    raise
                problem, self._crowded = str(error), True
                # A worker that has none asks sooner, and so gets the next one that comes free.
                self._return_turn_after(PAUSE_SECONDS if self._open() else PAUSE_SECONDS / 4)
            else:
                self._fewest_idle = min(self._fewest_idle, self.checkedin())
                self._keep_trimming()
                return entry
        raise sa.exc.TimeoutError(problem)

    def _do_return_conn(self, record: ConnectionPoolEntry) -> None:
        if self._crowded and self._open() > 1:
            # Another worker may have none at all.
            self._crowded = False
            self._return_turn_after(PAUSE_SECONDS)
            self._discard(record)
            return
        if self._disposed or record.dbapi_connection is None:
            self._discard(record)
        else:
            super()._do_return_conn(record)
        self._turns.put(None)

    def _take_turn(self, deadline: float) -> bool:
        with suppress(Empty):
            if (seconds := deadline - time.monotonic()) > 0:
                self._turns.get(timeout=seconds)
                return True
        return False

    def _return_turn_after(self, seconds: float) -> None:
        timer = threading.Timer(seconds, self._turns.put, [None])
        timer.daemon = True
        timer.start()

    def _open(self) -> int:
        return self.size() + self.overflow()

    def _discard(self, record: ConnectionPoolEntry) -> None:
        record.close()
        self._dec_overflow()

    def _keep_trimming(self) -> None:
        if self._open() > 1 and self._trimming.acquire(blocking=False):
            threading.Thread(target=self._trim, name="pool-trim", daemon=True).start()

    def _trim(self) -> None:
        """Close as many connections as stayed idle for a whole period, until one is left."""
        while self._open() > 1:
            self._fewest_idle = self.checkedin()
            time.sleep(SPARE_SECONDS)
            with suppress(sa.util.queue.Empty):
                for _ in range(min(self._fewest_idle, self._open() - 1)):
                    self._discard(self._pool.get(block=False))
        self._trimming.release()


def _says_full(error: BaseException) -> bool:
    refused = isinstance(error, psycopg.OperationalError)
    return refused and any(words in str(error) for words in _FULL)
