"""Back up a SQLite database while the server is using it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from server.store.backends import sqlite
from server.store.backends.urls import UnusableDatabase
from server.store.database import Database


def back_up(db: Database, target: Path) -> None:
    if db.file is None:
        raise UnusableDatabase("This copies SQLite only. For PostgreSQL, use pg_dump -Fc.")
    if not db.file.is_file():
        raise UnusableDatabase(f"Nothing to copy: {db.name} does not exist.")
    try:
        if os.path.lexists(target):
            raise FileExistsError
        _copy(db.file, target)
        sqlite.make_private(db.file)
    except FileExistsError:
        raise UnusableDatabase(f"{target} exists, and is left as it is. Name a new file.") from None
    except (sqlite3.Error, OSError) as error:
        cause = getattr(error, "strerror", error)
        raise UnusableDatabase(f"Cannot copy {db.name} to {target}: {cause}.") from None


def _copy(source: Path, target: Path) -> None:
    """Back up to a temporary file, then name it `target`, so a partial backup is never left."""
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".codebreaker-") as folder:
        partial = Path(folder, "partial.db")
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(partial)) as copy:
            # Copy all pages in one step, to get one snapshot. In WAL mode this blocks no writer.
            live.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
        _publish(partial, target)
    folder_handle = os.open(target.parent, os.O_RDONLY)
    try:
        os.fsync(folder_handle)
    finally:
        os.close(folder_handle)


def _publish(partial: Path, target: Path) -> None:
    """Give the finished backup its final name. Raise `FileExistsError` rather than overwrite."""
    try:
        target.hardlink_to(partial)
    except FileExistsError:
        raise
    except OSError:  # Some file systems have no hard links.
        target.touch(exist_ok=False)
        partial.replace(target)
