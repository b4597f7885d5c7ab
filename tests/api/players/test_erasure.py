"""Erasing a player who has more rows of every kind than one batch takes."""

from collections import Counter
from datetime import timedelta
from functools import partial

import pytest

from server import clock
from server.engine.match.ratings import PROVISIONAL_MATCHES
from server.engine.refusals import Unavailable
from server.services import access, erasure
from server.store.backends.connections import driver_of
from server.store.queries import erasures
from server.store.queries.schedule import Work, kinds_due
from tests.support import stored
from tests.support.duels import pair, set_codes
from tests.support.marks import on_sqlite
from tests.support.servers import eventually
from tests.support.turns import START, do_all_due

ME = "/v1/players/me"
MANY = 5
OWN_WORDS = ("Leaver", "own label", "own typo")


@pytest.fixture(autouse=True)
def _small_batches(monkeypatch):
    monkeypatch.setattr(erasures, "ROWS_AT_ONCE", 2)
    monkeypatch.setattr("server.services.modes.match.MATCHES_AT_ONCE", 2)
    monkeypatch.setattr(erasure, "PAUSE", timedelta(0))


@pytest.fixture
def leaver(api, db, set_clock):
    """The token of a player with several rows in each table, beside those of a player who stays."""
    token, stayer = api.sign_up("Leaver"), api.sign_up("Stayer")
    for day in range(MANY):
        set_clock(START + timedelta(days=day))
        stored.win(api, db, api.new_game(token, daily=True), 1, token)
        for who, whose in ((token, "own"), (stayer, "kept")):
            label = f"{whose} label"
            api.guess(api.new_game(who), f"{whose} typo", who)
            api.new_trial(who, games=2, label=label)
            api.enter(api.new_challenge(who, label=label)["id"], token).expect(201)
            contest = api.post("/v1/contests", {"games": 3, "label": label}, who).expect(201)
            api.post(f"/v1/contests/{contest['id']}/entries", {}, token).expect(201)
        match_id = api.post("/v1/matches").expect(201)["id"]
        api.post(f"/v1/matches/{match_id}/seats", {"as_me": True}, token).expect(201)
    api.new_game(token, daily=True, variant="super")
    return token


def count(db, rows):
    return stored.rows(db, f"SELECT count(*) AS n FROM {rows}")[0]["n"]


def begin(db, token):
    caller = access.identify(db, token, None)
    with db.write() as tx:
        erasure.begin(tx, caller)
    return caller.player_id


def check_only_the_leaver_is_erased(db):
    everything = str(stored.everything(db))
    assert [word for word in OWN_WORDS if word in everything] == []
    assert (everything.count("kept label"), everything.count("kept typo")) == (3 * MANY, MANY)
    assert count(db, "games WHERE status = 'playing'") == 3 * MANY
    assert count(db, "refusals WHERE player_id IS NOT NULL") == MANY
    assert count(db, "daily_results") == MANY + 1
    for rows in (
        "erasures",
        "daily_results WHERE listed",
        "entries WHERE playing > 0",
        "matches WHERE finished_at IS NULL",
    ):
        assert count(db, rows) == 0, rows


def test_the_scheduler_finishes_what_the_request_leaves(api, db, leaver):
    api.call("DELETE", ME, token=leaver).expect(204)
    assert (api.get(ME, leaver).status, count(db, "erasures")) == (401, 1)
    assert "Leaver" not in str(stored.everything(db))
    eventually(lambda: Work.ERASURE in kinds_due(db, clock.now()))
    do_all_due(db, Work.ERASURE)
    check_only_the_leaver_is_erased(db)


def test_an_ordinary_player_is_wholly_erased_when_the_reply_comes(api, db, leaver, monkeypatch):
    monkeypatch.undo()
    api.call("DELETE", ME, token=leaver).expect(204)
    everything = stored.everything(db)
    assert everything["erasures"] == []
    assert [word for word in OWN_WORDS if word in str(everything)] == []


def test_an_erasure_that_an_outage_cuts_short_is_carried_on(
    api, db, leaver, monkeypatch, set_clock
):
    def outage(*_):
        raise TimeoutError

    with monkeypatch.context() as patch:
        patch.setattr("server.store.queries.games.end_all", outage)
        api.call("DELETE", ME, token=leaver).expect(204)
    erasure.continue_due(db)
    assert count(db, "erasures") == 1, "another worker must leave a claimed erasure alone"
    set_clock(clock.now() + erasure.CLAIM)
    erasure.continue_due(db)
    check_only_the_leaver_is_erased(db)


def test_an_erasure_that_fails_waits_and_lets_the_others_go_first(api, db, monkeypatch, set_clock):
    def outage(*_):
        raise TimeoutError

    def some_due(now):
        return Work.ERASURE in kinds_due(db, now)

    set_clock(START)
    api.new_game(token := api.new_guest())
    failing = begin(db, token)
    set_clock(START + timedelta(seconds=1))
    begin(db, api.new_guest())
    set_clock(now := START + timedelta(minutes=1))
    with monkeypatch.context() as patch:
        patch.setattr("server.store.queries.games.end_all", outage)
        with pytest.raises(Unavailable):
            erasure.continue_due(db)
        erasure.continue_due(db)
    assert stored.rows(db, "SELECT player_id FROM erasures") == [{"player_id": failing}]
    assert (some_due(now), some_due(now + erasure.CLAIM)) == (False, True)


@on_sqlite
def test_each_row_is_written_once_and_a_batch_writes_few(api, db, leaver):
    """Only the totals of a contest entry are written again, with each batch of its games."""
    for _ in range(MANY):
        api.post("/v1/contests", {"label": "own label"}, leaver).expect(201)
    totals = stored.rows(
        db,
        "SELECT 'entries' AS name, rowid AS row FROM entries "
        "UNION SELECT 'contests', rowid FROM contests WHERE entrants > 0",
    )
    tables = ["games", "trials", "challenges", "contests", "entries", "refusals", "matches"]
    with db.write() as tx:
        tx.exec_driver_sql("CREATE TABLE written (name, row)")
        for name in tables:
            tx.exec_driver_sql(
                f"CREATE TRIGGER note_{name} AFTER UPDATE ON {name} "
                f"BEGIN INSERT INTO written VALUES ('{name}', new.rowid); END"
            )
    player_id, written = begin(db, leaver), []
    while erasure._do_batch(db, player_id):
        before, written = len(written), stored.rows(db, "SELECT * FROM written ORDER BY rowid")
        batch = Counter(row["name"] for row in written[before:])
        assert len({tuple(row.values()) for row in written[before:]}) == batch.total()
        assert max(batch.values(), default=0) <= erasures.ROWS_AT_ONCE
    assert {row["name"] for row in written} == set(tables)
    others = [tuple(row.values()) for row in written if row not in totals]
    assert len(set(others)) == len(others)
    assert Counter(name for name, _ in others)["contests"] == MANY


def test_a_player_is_on_no_rating_board_at_any_point_of_their_erasure(api, db):
    token, stayer = api.sign_up("Leaver"), api.sign_up("Stayer")
    for _ in range(PROVISIONAL_MATCHES + 1):
        match_id, seats = pair(api, token, stayer)
        set_codes(api, match_id, seats)
        if len(api.get("/v1/ratings/classic").json["entries"]) < 2:
            api.post(f"/v1/matches/{match_id}/leave", None, stayer).expect(200)
    assert count(db, "ratings WHERE listed") == 2
    player_id, more = begin(db, token), True
    while more:
        assert [it["name"] for it in api.get("/v1/ratings/classic").json["entries"]] == ["Stayer"]
        more = erasure._do_batch(db, player_id)
    assert stored.rows(db, "SELECT won FROM ratings") == [{"won": 1}]


def test_a_win_that_is_under_way_as_the_erasure_begins_is_unauthorized(api, db, monkeypatch):
    token = api.sign_up("Leaver")
    game_id, caller = api.new_game(token), access.identify(db, token, None)
    begin(db, token)
    monkeypatch.setattr(access, "identify", lambda *_: caller)
    assert api.guess(game_id, stored.secret_of(db, game_id), token).status == 401
    assert count(db, "standings") == 0


@on_sqlite
def test_a_batch_costs_the_same_however_many_rows_the_player_has(api, db):
    def steps_of_the_costliest_batch(size):
        token = api.new_guest()
        for _ in range(size):
            trial = api.new_trial(token, games=1, label="own label")
            api.guess(trial["game_ids"][0], "own typo", token)
            api.new_challenge(token, label="own label")
        player_id, costs, more = begin(db, token), [], True
        while more:
            steps = []
            with db.write() as tx:
                driver_of(tx).set_progress_handler(partial(steps.append, 1), 1)
                more = erasure.advance(tx, player_id)
                driver_of(tx).set_progress_handler(None, 1)
            costs.append(len(steps))
        return max(costs)

    assert steps_of_the_costliest_batch(40) < 1.1 * steps_of_the_costliest_batch(4)
