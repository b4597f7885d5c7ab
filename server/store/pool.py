"""A process's open connections, lent in the order in which they were asked for.

SQLAlchemy's pool lets a newcomer take a connection ahead of those who wait, which makes for a long
tail under load, and wraps it anew for each loan.
"""

import threading
from collections import deque
from queue import Empty, SimpleQueue

import sqlalchemy as sa


class Pool:
    """A place in the pool holds None until a connection is needed there."""

    def __init__(self, size: int) -> None:
        self.size = size
        self._lock = threading.Lock()
        self._idle: list[sa.Connection | None] = [None] * size
        self._waiting: deque[SimpleQueue[sa.Connection | None]] = deque()

    def take(self, patience: float) -> sa.Connection | None:
        with self._lock:
            if self._idle:
                return self._idle.pop()
            ticket: SimpleQueue[sa.Connection | None] = SimpleQueue()
            self._waiting.append(ticket)
        try:
            return ticket.get(timeout=patience)
        except Empty:
            with self._lock:
                if not ticket.empty():
                    return ticket.get()
                self._waiting.remove(ticket)
            raise TimeoutError("waited too long for a connection") from None

    def give_back(self, connection: sa.Connection | None) -> None:
        with self._lock:
            if self._waiting:
                self._waiting.popleft().put(connection)
            else:
                self._idle.append(connection)

    def close_idle(self) -> None:
        with self._lock:
            closing, self._idle = self._idle, [None] * len(self._idle)
        for connection in filter(None, closing):
            connection.invalidate()
