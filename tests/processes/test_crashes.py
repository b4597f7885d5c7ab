"""Nothing that got a 201 is lost, and an outage is a 503 from which the server recovers."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import pytest
import sqlalchemy as sa

from server.engine.refusals import Unavailable
from server.store import database
from server.store.backends.postgres import Connection
from server.store.database import Database
from tests.support import crashes, postgres, stored
from tests.support.clients import NO_REPLY
from tests.support.load import Load
from tests.support.marks import on_postgres, on_sqlite
from tests.support.servers import Server, eventually

CRASHES = 3
"""The long loop is in benchmarks/crashes.py."""


def test_a_server_killed_under_load_loses_no_confirmed_guess(database_url):
    load = crashes.kill_the_server(database_url, CRASHES)
    assert load.statuses == {201}
    with closing(Database(database_url)) as db:
        load.check_nothing_is_lost(db)


@pytest.mark.skipif(not postgres.programs(), reason="needs PostgreSQL's initdb and pg_ctl")
def test_postgres_crashing_under_load_loses_nothing_and_the_server_recovers_by_itself():
    with postgres.Cluster() as cluster, Server(cluster.url) as server:
        with Load(server.url) as load:
            for _ in range(CRASHES):
                load.await_more(50)
                cluster.stop()
                down = server.post("/v1/games")
                assert (down.refusal, down.headers["Retry-After"]) == ((503, "unavailable"), "1")
                assert (server.get("/healthz").status, server.get("/readyz").status) == (200, 503)
                cluster.start()
            load.await_more(50)
        assert load.statuses <= {201, 503}
        with closing(Database(cluster.url)) as db:
            load.check_nothing_is_lost(db)


@on_postgres
def test_a_postgres_that_goes_silent_is_unavailable_and_its_connection_is_replaced(
    api, db, monkeypatch
):
    api.new_game()
    with monkeypatch.context() as patch:
        patch.setattr(Connection, "patience", 0.2)
        with pytest.raises(Unavailable):
            run(db, "SELECT pg_sleep(5)")
        with db.long_read() as tx:
            tx.exec_driver_sql("SELECT pg_sleep(0.5)")
    api.new_game()


@on_postgres
def test_a_connection_that_died_while_idle_costs_no_request(api, db, postgres_url):
    game_id = api.new_game()
    with closing(Database(postgres_url)) as admin:
        ended = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = :name"
        assert stored.rows(admin, ended, name=db.engine.url.database)
    api.play(game_id, "1122")


def run(db, *statements):
    with db.write() as tx:
        for statement in statements:
            tx.exec_driver_sql(statement)


@contextmanager
def stalled_in_sqlite(db):
    """The trigger writes more than SQLite's cache holds, which shows in the log, and then spins."""
    run(
        db,
        "CREATE TABLE ballast (weight)",
        "CREATE TRIGGER stall BEFORE UPDATE ON games BEGIN "
        "INSERT INTO ballast VALUES (randomblob(20000000)); "
        "SELECT sum(a.black + d.black) FROM guesses a, guesses b, guesses c, guesses d; END",
    )
    yield lambda: Path(f"{db.file}-wal").stat().st_size > 15_000_000
    run(db, "DROP TRIGGER stall")


@contextmanager
def stalled_in_postgres(db):
    with db.engine.connect() as session:
        session.exec_driver_sql("BEGIN; LOCK TABLE games IN SHARE MODE")
        waiting = "SELECT * FROM pg_locks WHERE NOT granted AND relation = 'games'::regclass"
        yield lambda: stored.rows(db, waiting)


def test_a_server_killed_in_mid_batch_has_stored_none_of_it(server, api, db):
    """A batch inserts its guesses and then updates its games. It is killed between the two."""
    trial = server.new_trial(games=500)
    entries = [(game_id, "1122") for game_id in trial["game_ids"]]
    stalled = stalled_in_sqlite if db.file else stalled_in_postgres
    with stalled(db) as has_got_there, ThreadPoolExecutor(1) as pool:
        batch = pool.submit(server.batch, trial["id"], entries)
        eventually(has_got_there)
        server.kill()
        assert isinstance(batch.exception(), NO_REPLY)
    assert stored.everything(db)["guesses"] == []
    assert all(each["result"] for each in api.batch(trial["id"], entries).json["results"])
    stored.check_games_agree_with_their_rows(db)


@on_sqlite
def test_a_writer_that_never_lets_go_makes_others_unavailable_until_it_does(
    api, db, database_url, monkeypatch
):
    game_id = api.new_game()
    with closing(Database(database_url)) as frozen, frozen.write(), monkeypatch.context() as patch:
        patch.setattr(database, "QUEUE_TIMEOUT", 0.1)
        assert [api.guess(game_id, "1122").status for _ in range(3)] == [503] * 3
    api.play(game_id, "1122")


def test_a_lock_wait_that_runs_out_is_unavailable_and_passes(api, db, database_url):
    game_id = api.new_game()
    with closing(Database(database_url)) as admin, admin.engine.connect() as session:
        session.exec_driver_sql("BEGIN")
        session.exec_driver_sql("UPDATE games SET version = version")
        assert api.guess(game_id, "1122").refusal == (503, "unavailable")
        assert api.game(game_id)["guesses"] == []
    api.play(game_id, "1122")


@on_sqlite
def test_a_full_sqlite_file_is_unavailable_until_there_is_room(api, db):
    def allow_no_growth(connection, _):
        connection.execute("PRAGMA max_page_count = 1")

    sa.event.listen(db.engine, "connect", allow_no_growth)
    assert api.post("/v1/trials").refusal == (503, "unavailable")
    run(db, "PRAGMA max_page_count = 100000")
    assert api.new_trial()["games"] == len(stored.everything(db)["games"])


@on_postgres
def test_a_full_postgres_is_unavailable_until_there_is_room(api, db):
    run(
        db,
        "CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'",
        "CREATE TRIGGER fail BEFORE INSERT ON games EXECUTE FUNCTION fail()",
    )
    assert api.post("/v1/games").refusal == (503, "unavailable")
    run(db, "DROP FUNCTION fail CASCADE")
    api.new_game()


@on_postgres
@pytest.mark.parametrize("path", ["/v1/games", "/v1/trials"])
def test_a_read_only_postgres_is_unavailable_until_new_connections_can_write(api, db, path):
    stored.set_default(db, "default_transaction_read_only", "on")
    with db.read(), db.read(), db.read():
        stored.set_default(db, "default_transaction_read_only", "off")
    assert [api.post(path).status for _ in range(3)] == [503, 201, 201]
