"""`/readyz` is 200 only if the node can write."""

import resource
import sys

import pytest
import sqlalchemy as sa

from server.store.backends import sqlite
from tests.support import postgres, stored
from tests.support.marks import on_postgres, on_sqlite
from tests.support.servers import at_once, eventually

NOT_READY = (503, "unavailable")


def set_write_version(file, version):
    """Above 2, this byte of the header makes a file read-only. Its mode would not, for root."""
    with file.open("r+b") as opened:
        opened.seek(18)
        opened.write(bytes([version]))


@on_sqlite
def test_a_read_only_file_is_not_ready_until_it_is_writable(api, db):
    set_write_version(db.file, 3)
    assert stored.rows(db, "SELECT * FROM games") == []
    assert api.get("/readyz").refusal == NOT_READY
    set_write_version(db.file, 2)
    assert api.get("/readyz").status == 200
    api.new_game()


@on_sqlite
def test_a_lock_file_that_cannot_be_opened_is_not_ready(api, db):
    sqlite.lock_path(db.file).mkdir()
    assert api.get("/readyz").refusal == NOT_READY


@on_sqlite
@pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit")
def test_no_worker_is_ready_on_a_full_disk_and_all_are_again_with_no_write(server):
    def allow(size):
        """A limit on the size of files fills the disk for the workers alone, and needs no root."""
        for worker in server.worker_ids:
            resource.prlimit(worker, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    def probes():
        return set(at_once([lambda: server.get("/readyz").status] * 8))

    game_id = server.new_game()
    allow(2**18)
    eventually(lambda: server.post("/v1/games").status == 503)
    assert probes() == {503}
    assert server.get(f"/v1/games/{game_id}").status == 200
    allow(resource.RLIM_INFINITY)
    assert probes() == {200}
    server.new_game()


@on_postgres
def test_a_read_only_default_is_not_ready_until_it_is_lifted(api, db, postgres_url):
    stored.set_default(db, "default_transaction_read_only", "on")
    assert api.get("/readyz").refusal == NOT_READY
    postgres.ask(postgres_url, f"ALTER DATABASE {db.engine.url.database} RESET ALL")
    assert api.get("/readyz").status == 200


@on_postgres
def test_a_role_that_may_only_read_is_not_ready(api_with, database_url):
    with postgres.role_with_few_connections(database_url, 5) as url:
        api = api_with(database_url=url)
        assert api.get("/readyz").status == 200
        role = sa.make_url(url).username
        postgres.ask(database_url, f"REVOKE INSERT ON games FROM {role}")
        assert api.get("/readyz").refusal == NOT_READY


def test_readiness_does_not_wait_for_a_writer(api, db):
    api.new_game()
    with db.write() as tx:
        tx.exec_driver_sql("UPDATE games SET version = version + 1")
        assert api.get("/readyz").status == 200


@on_sqlite
def test_a_flood_of_probes_does_not_keep_taking_the_write_lock(api, statements, monkeypatch):
    monkeypatch.setattr(sqlite, "WRITABLE_SECONDS", 60)
    assert [api.get("/readyz").status for _ in range(5)] == [200] * 5
    assert sum(each.startswith("DELETE") for each in statements) == 1
