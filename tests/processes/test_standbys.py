"""A real primary with a synchronous standby, and the loss of either."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from server.store.backends.postgres import Connection
from server.store.database import Database
from server.store.migrate import migrate
from tests.support import postgres
from tests.support.load import Load
from tests.support.marks import needs, on_postgres
from tests.support.pgbouncer import pgbouncer
from tests.support.postgres import Cluster, ask, url_of_all
from tests.support.servers import Server, eventually

pytestmark = pytest.mark.skipif(not postgres.programs(), reason="needs PostgreSQL's programs")

WAITING = "SELECT pid FROM pg_stat_activity WHERE wait_event = 'SyncRep'"


def migrate_to(cluster):
    with closing(Database(cluster.url)) as db:
        migrate(db)


@pytest.fixture
def pair():
    with Cluster() as primary:
        migrate_to(primary)
        with Cluster(standby_of=primary) as standby:
            primary.require_a_standby()
            standby.stop()
            standby.start()  # Or it would connect again only after 5 s.
            in_step = "SELECT 1 FROM pg_stat_replication WHERE sync_state = 'sync'"
            eventually(lambda: ask(primary.url, in_step))
            yield primary, standby


@pytest.fixture(scope="module")
def lone_primary():
    """Its commits wait for a standby that never comes."""
    with Cluster() as primary:
        migrate_to(primary)
        ask(primary.url, "ALTER SYSTEM SET client_min_messages = error")
        primary.require_a_standby()
        yield primary


@pytest.fixture(params=["direct", pytest.param("pooled", marks=needs("pgbouncer"))])
def lone_url(lone_primary, request):
    if request.param == "direct":
        yield lone_primary.url
    else:
        with pgbouncer(lone_primary.url, size=4) as url:
            yield url


def test_a_failover_under_load_loses_no_confirmed_guess_and_needs_no_restart(pair):
    primary, standby = pair
    with ExitStack() as stack:
        urls = url_of_all(primary, standby), url_of_all(standby, primary)
        nodes = [stack.enter_context(Server(url, workers=1)) for url in urls]
        loads = [stack.enter_context(Load(node.url)) for node in nodes]
        for load in loads:
            load.await_more(100)
        assert [node.get("/readyz").status for node in nodes] == [200, 200]
        primary.stop()
        assert [node.get("/readyz").status for node in nodes] == [503, 503]
        promoted = time.monotonic()
        standby.promote()
        for load in loads:
            load.await_more(20)
        assert time.monotonic() - promoted < 10
        assert [node.get("/readyz").status for node in nodes] == [200, 200]
    with closing(Database(standby.url)) as db:
        for load in loads:
            assert load.statuses == {201, 503}
            load.check_nothing_is_lost(db)


@on_postgres
def test_a_node_on_a_standby_reads_and_is_ready_only_after_the_promotion(api_with, pair):
    primary, standby = pair
    game_id = api_with(database_url=primary.url).new_game()
    eventually(lambda: ask(standby.url, "SELECT id FROM games"))
    api = api_with(database_url=standby.url)
    assert api.get(f"/v1/games/{game_id}").status == 200
    assert api.get("/readyz").refusal == (503, "unavailable")
    standby.promote()
    assert api.get("/readyz").status == 200


@on_postgres
def test_a_node_is_not_ready_without_its_synchronous_standby(api_with, lone_url):
    assert api_with(database_url=lone_url).get("/readyz").refusal == (503, "unavailable")


@on_postgres
def test_commits_that_give_up_on_the_standby_leave_no_backend_waiting(
    api_with, lone_primary, lone_url, monkeypatch
):
    api = api_with(database_url=lone_url)
    monkeypatch.setattr(Connection, "patience", 0.5)
    assert [api.post(path).status for path in ("/v1/games", "/v1/matches")] == [503, 503]
    eventually(lambda: not ask(lone_primary.url, WAITING), seconds=10)


@on_postgres
@pytest.mark.parametrize("path", ["/v1/games", "/v1/matches"])
def test_a_commit_whose_wait_for_the_standby_is_cancelled_is_not_confirmed(
    api_with, lone_primary, lone_url, path
):
    with ThreadPoolExecutor(1) as pool:
        reply = pool.submit(api_with(database_url=lone_url).post, path)
        [(backend,)] = eventually(lambda: ask(lone_primary.url, WAITING))
        ask(lone_primary.url, f"SELECT pg_cancel_backend({backend})")
    assert reply.result().refusal == (503, "unavailable")
