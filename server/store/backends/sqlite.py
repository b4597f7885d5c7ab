"""SQLite's settings and file lock, which make commits durable and let processes take turns."""

import fcntl
import logging
import os
import sqlite3
import stat
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from io import FileIO
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from server.store.backends.urls import UnusableDatabase

BEGIN_READ = "BEGIN"
# After a plain BEGIN, a transaction that reads first may fail when it later needs the write lock.
BEGIN_WRITE = "BEGIN IMMEDIATE"

CONNECT_ARGS = {"timeout": 2}

LOG_BYTES_KEPT = 32 * 2**20
"""The size that the write-ahead log is cut back to.

It is twice the log's size at a checkpoint, so that ordinary play never has to grow the file.
"""
WRITABLE_SECONDS = 1
"""How long a successful check that the database is writable is cached."""
ROOM_BYTES = 2**20
"""The disk counts as full if this many bytes cannot be written to it.

A smaller test could succeed on a disk that has no room for a move.
"""

log = logging.getLogger(__name__)


def set_up(engine: sa.Engine) -> None:
    # 3.35 is the first SQLite that has RETURNING.
    if sqlite3.sqlite_version_info < (3, 35):
        raise UnusableDatabase(
            f"This Python has SQLite {sqlite3.sqlite_version}, and 3.35 or later is needed. Use "
            "another Python, or set CODEBREAKER_DATABASE_URL to a PostgreSQL database."
        )

    database = Path(str(engine.url.database))
    sa.event.listen(engine, "do_connect", lambda *_: _create(database))

    @sa.event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: Any) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        # NORMAL is quicker, and can lose the last commits in a power cut.
        connection.execute("PRAGMA synchronous = FULL")
        # Checkpoint less often than the default, since a checkpoint syncs the disk twice while it
        # holds the write lock.
        connection.execute("PRAGMA wal_autocheckpoint = 4000")
        # The write-ahead log grows while a long read is open. Without a limit, it would never
        # shrink again.
        connection.execute(f"PRAGMA journal_size_limit = {LOG_BYTES_KEPT}")
        # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere this does nothing.
        connection.execute("PRAGMA fullfsync = ON")

    # This runs after `prepare`, which fails on a file that is not a database. So a mistyped URL
    # does not change the mode of some other file.
    sa.event.listen(engine, "connect", lambda *_: make_private(database), once=True)


def begin(driver: sqlite3.Connection, statement: str | None) -> None:
    """Open a transaction with this BEGIN statement. A single SELECT passes None, and needs none."""
    if statement:
        driver.execute(statement)


def obstacle_to_writing(tx: sa.Connection) -> str | None:
    """Return the reason why a write would fail, or None.

    This check changes no data, and does not wait for other writers.
    """
    # The check holds the write lock for an instant, so its result is cached in case of a flood of
    # readiness probes.
    if time.monotonic() < tx.info.get("writable_until", 0):
        return None
    database = Path(str(tx.engine.url.database))
    _check_room(database)
    # Read first. If another writer has the lock, SQLite then fails the DELETE below at once,
    # instead of waiting.
    tx.exec_driver_sql("SELECT count(*) FROM alembic_version").all()
    try:
        open_lock(database).close()
        tx.exec_driver_sql("DELETE FROM alembic_version WHERE 0")
    except OSError:
        return "its lock file cannot be opened"
    except sa.exc.OperationalError as error:
        if not getattr(error.orig, "sqlite_errorname", "").startswith("SQLITE_BUSY"):
            return str(error.orig)
    tx.info["writable_until"] = time.monotonic() + WRITABLE_SECONDS
    return None


def lock_path(database: Path) -> Path:
    return Path(f"{database}-lock")


def open_lock(database: Path) -> FileIO:
    """Open the database's lock file. If it is new, give it the database's permissions and owner."""
    path = lock_path(database)
    if not path.exists():
        _create(database)
        _create(path)
        like = database.stat()
        # Only root may change a file's owner.
        with suppress(PermissionError):
            path.chmod(like.st_mode & 0o660 | 0o600)
            os.chown(path, like.st_uid, like.st_gid)
    return FileIO(path, "a")


def make_private(database: Path) -> None:
    """Remove the permissions of "others" from a database and its side files, and log that.

    The database holds the secrets of games in play. The permissions of its owner and group stay.
    """
    real = database.resolve()  # SQLite keeps its side files beside the target of a link.
    files = [Path(f"{real}{ending}") for ending in ("", "-wal", "-shm", "-journal")]
    changed = []
    for file in [*files, lock_path(database)]:
        try:
            mode = file.lstat().st_mode
            if stat.S_ISREG(mode) and mode & stat.S_IRWXO:
                file.chmod(stat.S_IMODE(mode) & ~stat.S_IRWXO)
                changed.append(str(file))
        except FileNotFoundError:
            continue
        except OSError as error:  # It has another owner, or is on a read-only file system.
            log.warning("Cannot remove other users' access to %s: %s.", file, error.strerror)
    if changed:
        log.warning("Removed other users' access (chmod o-rwx) to %s.", ", ".join(changed))


def _create(file: Path) -> None:
    """Create a file that only its owner can read, unless the file already exists.

    An existing file must not be opened, since closing it would release the locks that SQLite holds
    on it in this process.
    """
    with suppress(FileExistsError):
        Path(os.path.realpath(file)).touch(0o600, exist_ok=False)


def _check_room(database: Path) -> None:
    """Raise `OSError` if the disk is full, by writing a temporary file.

    Asking for the disk's free space instead would miss a quota.
    """
    with tempfile.TemporaryFile(dir=database.resolve().parent) as trial:
        trial.write(bytes(ROOM_BYTES))


class WriteLock:
    """A lock on a file beside the database, which lets one process write at a time.

    SQLite's own lock is correct but unfair: a writer that finds it taken sleeps and retries, and
    can lose again and again. A writer that waits for this lock is woken as soon as the lock is
    free.
    """

    def __init__(self, database: Path) -> None:
        self._database = database
        self._file: FileIO | None = None
        # flock has no timeout, so another thread does the waiting.
        self._waiter = ThreadPoolExecutor(1, "write-lock")

    def acquire(self, timeout: float) -> None:
        if not (self._file and os.fstat(self._file.fileno()).st_nlink):  # It may have been deleted.
            self.close()
            self._file = open_lock(self._database)
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            # A copy of the descriptor shares the lock, and stays valid if this thread gives up.
            locked = self._waiter.submit(_lock_and_close, os.dup(self._file.fileno()))
            if wait([locked], timeout).not_done:
                self.close()
                raise TimeoutError("waited too long for the write lock") from None
            locked.result()

    def release(self) -> None:
        if self._file:
            fcntl.flock(self._file, fcntl.LOCK_UN)

    def close(self) -> None:
        """Close the lock file, which releases the lock. The next `acquire` opens the file again."""
        if self._file:
            self._file.close()
        self._file = None


def _lock_and_close(descriptor: int) -> None:
    with FileIO(descriptor, "a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
