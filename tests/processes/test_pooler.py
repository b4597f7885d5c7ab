"""PgBouncer in transaction mode needs no setting, and a direct connection pays nothing for it."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
import sqlalchemy as sa

from server.store.database import Database
from server.store.maintenance import copying
from tests.support import stored
from tests.support.load import Load
from tests.support.marks import needs, on_postgres
from tests.support.pgbouncer import pgbouncer
from tests.support.postgres import ask
from tests.support.servers import Server

pytestmark = [on_postgres, needs("pgbouncer")]

IN_FORCE = {
    "timezone": "UTC",
    "datestyle": "ISO, DMY",
    "lock_timeout": "3s",
    "statement_timeout": "10s",
    "idle_in_transaction_session_timeout": "30s",
    "transaction_isolation": "read committed",
    "synchronous_commit": "on",
    "client_min_messages": "warning",
}
SETTINGS = "SELECT " + ", ".join(f"current_setting('{name}')" for name in IN_FORCE)
PREPARED = "SELECT count(*) FROM pg_prepared_statements"


@pytest.fixture
def awkward_url(db, database_url):
    stored.set_default(db, "timezone", "'Asia/Kolkata'")
    stored.set_default(db, "datestyle", "'SQL, DMY'")
    stored.set_default(db, "intervalstyle", "sql_standard")
    stored.set_default(db, "client_encoding", "latin1")
    stored.set_default(db, "default_transaction_isolation", "'serializable'")
    stored.set_default(db, "synchronous_commit", "off")
    return database_url


@pytest.fixture
def pooled_url(awkward_url):
    """Every client gets the same session, so what one leaves behind, the next one sees."""
    with pgbouncer(awkward_url, size=1) as url:
        yield url


def test_a_server_migrates_and_plays_a_game_a_match_and_a_wait_under_load(empty_url):
    with (
        pgbouncer(empty_url, size=3) as url,
        Server(url) as server,
        Load(server.url) as load,
        ThreadPoolExecutor(1) as pool,
    ):
        game_id = server.new_game(secret="1234")
        wait = pool.submit(server.get, f"/v1/games/{game_id}?after=1&wait=25")
        load.await_more(200)
        assert not wait.done()
        assert server.play(game_id, "1234")["status"] == "won"
        assert wait.result().expect(200)["status"] == "won"
        match_id, tokens = server.new_match(rounds=2)
        for setter, breaker in ((1, 2), (2, 1)):
            round_id = server.new_round(match_id, tokens[setter], "6543")
            server.play(round_id, "1122", "6543", token=tokens[breaker])
        assert server.match(match_id)["status"] == "finished"
        assert server.get("/readyz").status == 200
    assert load.statuses == {201}
    with closing(Database(empty_url)) as db:
        load.check_nothing_is_lost(db)


@pytest.mark.parametrize("route", ["awkward_url", "pooled_url"])
def test_the_settings_are_in_force_whatever_the_defaults(backend, route, request):
    with closing(Database(request.getfixturevalue(route))) as db:
        with db.write() as tx:
            assert tx.exec_driver_sql(SETTINGS).one() == tuple(IN_FORCE.values())
        with db.read() as tx:
            assert tx.exec_driver_sql("SELECT now()").scalar().utcoffset() == timedelta(0)
        assert db.fetch(sa.select(sa.func.now()), {})[0][0].utcoffset() == timedelta(0)


@pytest.mark.parametrize("route", ["awkward_url", "pooled_url"])
def test_dates_times_and_names_are_read_as_written_whatever_the_defaults(
    api_with, db, route, request, set_clock, tmp_path
):
    set_clock("2030-02-03T12:00Z")
    url = request.getfixturevalue(route)
    api = api_with(database_url=url)
    token = api.sign_up("Łukasz")
    game_id = stored.win(api, db, api.new_game(token, daily=True), 2, token)
    assert api.get(f"/v1/games/{game_id}", token).json["created_at"].startswith("2030-02-03T12:00")
    board = api.get("/v1/leaderboards/classic?date=2030-02-03").expect(200)
    assert "Łukasz" in str(board)
    with closing(Database(url)) as source, closing(Database(f"sqlite:///{tmp_path}/to.db")) as to:
        copying.copy(source, to, lambda _table, _count, batches: batches, live=True)
        assert stored.rows(to, "SELECT daily_date FROM games") == [{"daily_date": "2030-02-03"}]


def test_nothing_is_left_in_a_session_that_others_share(api_with, pooled_url):
    before = ask(pooled_url, SETTINGS)
    api = api_with(database_url=pooled_url)
    game_id = api.new_game(secret="6666")
    api.play(game_id, *stored.wrong_guesses("6,6,6,6", 8))
    assert api.game(game_id)["created_at"].endswith(("Z", "+00:00"))
    assert (ask(pooled_url, SETTINGS), ask(pooled_url, PREPARED)) == (before, [(0,)])


def test_a_direct_guess_is_prepared_and_sends_no_begin(api, db, statements):
    game_id = api.new_game(secret="6666")
    statements.clear()
    api.play(game_id, *stored.wrong_guesses("6,6,6,6", 8))
    assert statements
    assert not [each for each in statements if each.startswith("BEGIN")]
    assert stored.rows(db, PREPARED)[0]["count"] > 0
