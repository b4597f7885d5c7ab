"""SQLite's log, and its syncs."""

from pathlib import Path

from server.store.backends.sqlite import LOG_BYTES_KEPT
from tests.support import stored
from tests.support.marks import on_sqlite

pytestmark = on_sqlite


def test_a_log_that_grew_shrinks_again(api, db):
    log = Path(f"{db.file}-wal")
    with db.write() as tx:
        tx.exec_driver_sql(f"CREATE TABLE ballast AS SELECT zeroblob({LOG_BYTES_KEPT + 2**20})")
    assert log.stat().st_size > LOG_BYTES_KEPT
    api.new_game()
    assert log.stat().st_size <= LOG_BYTES_KEPT


def test_a_commit_asks_macos_to_flush_the_drive(db):
    assert stored.rows(db, "PRAGMA fullfsync") == [{"fullfsync": 1}]
