"""The limits, the log and error handling cover the work that a download does after its route."""

import logging
from contextlib import closing

import pytest

from server.api import context
from server.api.extensions.request_log import StreamFailed
from server.fairness import limiter, lines
from server.services import exports
from server.store.database import Database
from tests.support.marks import on_postgres, on_sqlite

READER = "203.0.113.1"


@pytest.fixture
def api(api_with):
    return api_with(metrics="on").from_address(READER)


@pytest.fixture
def limits(api):
    return context.resources(api.app).limiter


@pytest.fixture
def path(api, monkeypatch):
    """The address of an export that has three chunks."""
    monkeypatch.setattr(exports, "GAMES_AT_ONCE", 1)
    trial = api.new_trial(games=3)
    api.batch(trial["id"], [(game_id, "1122") for game_id in trial["game_ids"]]).expect(200)
    return f"/v1/trials/{trial['id']}/guesses.csv"


def begin(api, path, method="GET"):
    """Starts a download, of which only the first chunk has been produced."""
    client = api.app.test_client()
    return closing(client.open(path, method=method, environ_base={"REMOTE_ADDR": READER}))


def before_each_page(monkeypatch, action):
    read_page = exports._read_page
    monkeypatch.setattr(exports, "_read_page", lambda *args: (action(), read_page(*args))[1])


def logged(caplog):
    return [it.args[2] for it in caplog.records if it.args and str(it.args[1]).endswith(".csv")]


@on_sqlite
def test_a_concurrency_slot_is_held_while_a_chunk_is_made_and_not_while_the_client_reads(
    api, path, limits, monkeypatch
):
    held = []
    before_each_page(monkeypatch, lambda: held.append(limits.others.lengths[READER]))
    with begin(api, path) as response:
        assert held == [1]
        assert [limits.others.lengths[READER] for _ in response.response] == [0, 0, 0]
    assert held == [1, 1, 1]


@on_postgres
def test_no_transaction_is_open_while_the_client_reads(api, db, path):
    context.resources(api.app).scheduler.stop()
    query = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
    query += "AND state LIKE 'idle in transaction%%' AND query ~ 'games|refusals'"
    with begin(api, path) as response:
        for _ in response.response:
            with db.read() as tx:
                assert tx.exec_driver_sql(query).scalar() == 0


@on_sqlite
def test_the_time_of_later_chunks_is_charged_to_the_address(api, path, limits, monkeypatch):
    worked = [0.0]
    monkeypatch.setattr(Database, "seconds_worked", lambda _: worked[0])
    with begin(api, path) as response:
        before_each_page(monkeypatch, lambda: worked.insert(0, worked[0] + limits.time.size))
        api.get("/v1/variants").expect(200)
        assert response.get_data().count(b"\n") == 4
    assert "time" in api.get("/v1/variants").expect(429)["detail"]


@on_sqlite
def test_an_address_has_only_two_downloads_in_progress_and_its_other_calls_go_on(
    api, path, limits, monkeypatch
):
    monkeypatch.setattr(lines, "QUEUE_SECONDS", 0.01)
    with begin(api, path), begin(api, path):
        assert api.get(path).refusal == (429, "rate_limited")
        api.get("/v1/variants").expect(200)
        assert api.from_address("203.0.113.2").get(path).status == 200
    assert api.get(path).status == 200


@on_sqlite
def test_a_download_that_queued_is_refused_if_the_time_ran_out_meanwhile(
    api, path, limits, monkeypatch
):
    enter = limits.downloads.enter
    overspend = lambda address: limits.time.charge(address, 10**6)  # noqa: E731
    monkeypatch.setattr(limits.downloads, "enter", lambda it: (enter(it), overspend(it)))
    assert api.get(path).refusal == (429, "rate_limited")
    assert not limits.downloads.lengths


@on_sqlite
@pytest.mark.parametrize("method", ["GET", "HEAD"])
def test_a_download_that_is_not_read_frees_its_place_and_is_logged_once_at_its_end(
    api, path, limits, caplog, method
):
    caplog.set_level(logging.INFO)
    with begin(api, path, method):
        assert logged(caplog) == []
    assert logged(caplog) == [200]
    assert not limits.downloads.lengths
    assert not limits.others.lengths


@on_sqlite
def test_an_error_in_the_first_chunk_gets_an_ordinary_error_response(
    api, path, limits, monkeypatch
):
    before_each_page(monkeypatch, lambda: 1 / 0)
    assert api.get(path).refusal == (500, "internal_error")
    assert not limits.downloads.lengths
    assert limiter.caller_tag() is None


@on_sqlite
def test_a_later_error_breaks_the_download_and_is_logged_and_counted(
    api, path, limits, monkeypatch, caplog
):
    with begin(api, path) as response:
        before_each_page(monkeypatch, lambda: 1 / 0)
        with pytest.raises(StreamFailed):
            response.get_data()
    assert [it.exc_info[0] for it in caplog.records if it.exc_info] == [ZeroDivisionError]
    assert logged(caplog) == [500]
    assert 'guesses.csv",status="500"} 1.0' in api.get("/metrics").text
    assert not limits.downloads.lengths
    assert not limits.others.lengths


def test_a_trial_that_is_pruned_during_its_download_does_not_look_whole(api, db, path, caplog):
    with begin(api, path) as response:
        with db.write() as tx:
            tx.exec_driver_sql("DELETE FROM games")
        with pytest.raises(StreamFailed):
            response.get_data()
    assert logged(caplog) == [404]
