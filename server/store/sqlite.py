"""What SQLite needs in order to be durable, and fair to several processes."""

import fcntl
import sqlite3
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from io import FileIO
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from server.store.urls import UnusableDatabase

BEGIN_READ = "BEGIN"
# A plain BEGIN would read first, and then fail to get the write lock.
BEGIN_WRITE = "BEGIN IMMEDIATE"

CONNECT_ARGS = {"timeout": 2}


def set_up(engine: sa.Engine) -> None:
    # The first with RETURNING.
    if sqlite3.sqlite_version_info < (3, 35):
        raise UnusableDatabase(
            f"This Python has SQLite {sqlite3.sqlite_version}, and 3.35 or later is needed. Use "
            "another Python, or set CODEBREAKER_DATABASE_URL to a PostgreSQL database."
        )

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: Any) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        # NORMAL is quicker, and can lose the last commits in a power cut.
        connection.execute("PRAGMA synchronous = FULL")


def lock_path(database: Path) -> Path:
    return Path(f"{database}-lock")


class WriteLock:
    """Lets one process write at a time. Within a process, the one connection for writing does.

    SQLite's own lock is correct but unfair: a writer that finds it taken sleeps and polls, and can
    lose again and again. One that waits here is woken as soon as the lock is free.
    """

    def __init__(self, database: Path) -> None:
        self._path = lock_path(database)
        self._file: FileIO | None = None
        self._waiter = ThreadPoolExecutor(1, "write-lock")

    @contextmanager
    def held(self, deadline: float) -> Iterator[None]:
        file = self._file = self._file or FileIO(self._path, "a")
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self._wait_for(file, deadline)
        try:
            yield
        finally:
            fcntl.flock(file, fcntl.LOCK_UN)

    def _wait_for(self, file: FileIO, deadline: float) -> None:
        """flock has no timeout, so another thread does the waiting."""
        locked = self._waiter.submit(fcntl.flock, file, fcntl.LOCK_EX)
        try:
            locked.result(deadline - time.monotonic())
        except TimeoutError:
            # Should the lock come after all, closing the file lets it go.
            self._file = None
            locked.cancel()
            locked.add_done_callback(lambda _: file.close())
            raise TimeoutError("waited too long for the write lock") from None

    def close(self) -> None:
        if self._file:
            self._file.close()
            self._file = None
