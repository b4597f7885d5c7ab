"""Too few connections slow play down, and fail none of it."""

from contextlib import ExitStack, closing

import pytest

from server.engine.refusals import Unavailable
from server.store import database
from server.store.database import Database
from tests.support import postgres
from tests.support.marks import on_postgres
from tests.support.servers import Server, at_once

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


def test_a_worker_that_was_refused_gives_its_connections_back(five_url, monkeypatch):
    with closing(Database(five_url)) as first, closing(Database(five_url)) as second:
        with ExitStack() as stack, monkeypatch.context() as patch:
            hold(first, 5, stack)
            patch.setattr(database, "QUEUE_TIMEOUT", 0.1)
            with pytest.raises(Unavailable):
                hold(first, 1, stack)
        with ExitStack() as stack:
            assert len(hold(second, 5, stack)) == 5


def test_a_failed_readiness_check_does_not_lift_a_workers_limit(database_url, monkeypatch):
    monkeypatch.setattr(database, "QUEUE_TIMEOUT", 0.2)
    monkeypatch.setattr(database.postgres, "obstacle_to_writing", lambda _: "no standby")
    with closing(Database(database_url)) as db, ExitStack() as stack:
        hold(db, database.POOL_SIZE - 1, stack)
        with pytest.raises(Unavailable, match="cannot be written to"):
            db.check_writable()
        hold(db, 1, stack)
        with pytest.raises(Unavailable):
            hold(db, 1, stack)
