"""Too few connections slow play down, and fail none of it."""

from contextlib import ExitStack, closing

import pytest

from server.engine.refusals import Unavailable
from server.store import database, pool
from server.store.database import Database
from tests.support import postgres
from tests.support.marks import on_postgres
from tests.support.servers import Server, at_once, eventually

pytestmark = on_postgres


@pytest.fixture
def five_url(database_url):
    with postgres.role_with_few_connections(database_url, 5) as url:
        yield url


def hold(db, count, stack):
    return [stack.enter_context(db.read()) for _ in range(count)]


def test_a_burst_on_two_workers_waits_for_the_few_connections(five_url):
    with Server(five_url) as server:
        for _ in range(2):
            assert at_once([lambda: server.post("/v1/games").status] * 32) == [201] * 32
        assert [server.post("/v1/games").status for _ in range(20)] == [201] * 20


def test_the_place_of_a_lost_connection_is_not_lent_ahead_of_good_ones(five_url, database_url):
    with closing(Database(five_url)) as db:
        with db.engine.connect() as lost:
            with db.read():
                pass
            lost.invalidate()
        postgres.ask(database_url, f"ALTER ROLE {db.engine.url.username} CONNECTION LIMIT 1")
        with db.read() as tx:
            assert tx.exec_driver_sql("SELECT 1").scalar() == 1


def test_a_worker_gives_its_spare_connections_back(five_url, monkeypatch):
    monkeypatch.setattr(pool, "SPARE_SECONDS", 0.2)
    with closing(Database(five_url)) as first, closing(Database(five_url)) as second:
        with ExitStack() as stack:
            hold(first, 5, stack)
        with ExitStack() as stack:
            hold(second, 4, stack)
        eventually(lambda: first.engine.pool.checkedin() == 1)


def test_connecting_afresh_does_not_raise_a_workers_limit(database_url, monkeypatch):
    monkeypatch.setattr(database, "QUEUE_TIMEOUT", 0.1)
    with closing(Database(database_url)) as db:
        with ExitStack() as stack:
            old = [database.driver_of(tx) for tx in hold(db, database.POOL_SIZE, stack)]
            db.engine.dispose()
            with pytest.raises(Unavailable):
                hold(db, 1, stack)
        assert all(connection.closed for connection in old)
        with db.read():
            pass
