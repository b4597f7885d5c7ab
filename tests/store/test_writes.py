"""Saving a move that was worked out with no lock held, and sharing commits on SQLite."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from server.api import context
from server.engine.refusals import Unavailable
from server.services.modes.trial import TrialMode
from server.store.backends import group_commit
from server.store.queries import games
from tests.support import postgres, stored
from tests.support.marks import on_postgres, on_sqlite
from tests.support.moves import before_the_next_save
from tests.support.servers import eventually


@pytest.mark.parametrize(
    ("meanwhile", "outcome"),
    [("guess", "duplicate_guess"), ("reveal", "game_over"), ("hint", None)],
)
def test_a_guess_yields_to_a_move_made_after_it_read_the_game(
    api, db, monkeypatch, meanwhile, outcome
):
    game_id = api.new_game(secret="6666")

    def move_first():
        assert (
            api.guess(game_id, "1122") if meanwhile == "guess" else api.act(game_id, meanwhile)
        ).status < 300

    before_the_next_save(monkeypatch, move_first)
    assert api.guess(game_id, "1122").json.get("code") == outcome
    assert api.game(game_id)["hinted"] == (meanwhile == "hint")
    stored.check_games_agree_with_their_rows(db)


@on_sqlite
@pytest.mark.parametrize("mode", ["solo", "trial"])
def test_a_refused_guess_loads_its_game_once(statements, api, mode):
    game_id = api.new_game() if mode == "solo" else api.new_trial(games=1)["game_ids"][0]
    statements.clear()
    assert api.guess(game_id, "1").status == 422
    assert len([each for each in statements if "FROM games" in each]) == 1


def test_a_guess_keeps_the_count_of_a_refusal_that_overtook_it(api, monkeypatch):
    game_id = api.new_game(secret="6666")
    before_the_next_save(monkeypatch, lambda: api.guess(game_id, "1"))
    api.play(game_id, "1122")
    assert api.game(game_id)["refusals"] == 1


def test_a_retry_that_its_first_attempt_overtakes_is_told_that_the_game_is_lost(api, monkeypatch):
    def send():
        headers = {"Idempotency-Key": "k" * 32}
        return api.post(f"/v1/games/{game_id}/guesses", {"guess": "12"}, headers=headers).json

    def load_and_be_overtaken(*arguments):
        monkeypatch.undo()
        game = games.load(*arguments)
        replies.append(send())
        return game

    [game_id], replies = api.new_trial(games=1, max_refusals=1)["game_ids"], []
    monkeypatch.setattr(games, "load", load_and_be_overtaken)
    assert [send()] == replies
    assert replies[0]["status_after"] == "lost"


def test_a_batch_yields_only_in_the_games_that_moved_after_it_read_them(api, db, monkeypatch):
    trial = api.new_trial(games=3, variant="extreme")
    repeated, moved, untouched = trial["game_ids"]
    find_games = games.find_in_trial

    def move_meanwhile(*query):
        monkeypatch.undo()
        loaded = find_games(*query)
        api.play(repeated, "1111111")
        api.play(moved, "2222222")
        return loaded

    monkeypatch.setattr(games, "find_in_trial", move_meanwhile)
    entries = [(game_id, "1111111") for game_id in (repeated, moved, untouched)]
    first, *others = api.batch(trial["id"], entries).expect(200)["results"]
    assert first["error"]["code"] == "duplicate_guess"
    assert [each["result"]["number"] for each in others] == [2, 1]
    stored.check_games_agree_with_their_rows(db)


@pytest.fixture(autouse=True)
def groups_stay_open(monkeypatch):
    monkeypatch.setattr(group_commit, "OPEN_SECONDS", 60)


def create_while_held_up(api, db, count):
    with ThreadPoolExecutor(count) as pool, suppress(Unavailable), db.write():
        replies = [pool.submit(api.post, "/v1/games") for _ in range(count)]
        eventually(lambda: len(db._group_commit._queue) == count + 1)
        assert not any(reply.done() for reply in replies)
    return [reply.result().status for reply in replies]


@on_sqlite
def test_writes_that_queued_together_share_one_commit(api, db, statements):
    assert create_while_held_up(api, db, 5) == [201] * 5
    assert statements.count("COMMIT") == 1
    assert len(stored.everything(db)["games"]) == 5


@on_sqlite
def test_no_write_of_a_group_is_confirmed_if_the_group_fails(api, db, monkeypatch):
    added, add = [], games.add

    def fail_on_the_last(tx, game):
        added.append(add(tx, game))
        if len(added) == 5:
            tx.exec_driver_sql("ROLLBACK")  # As SQLite may by itself, when the disk is full.
            raise OSError("disk full")

    monkeypatch.setattr(games, "add", fail_on_the_last)
    assert create_while_held_up(api, db, 5) == [503] * 5
    assert stored.everything(db)["games"] == []
    api.new_game()


@on_sqlite
def test_a_write_that_is_at_fault_fails_alone(api, db, monkeypatch):
    ids, add = [], games.add

    def break_a_constraint_in_the_third(tx, game):
        ids.append(game.id)
        add(tx, game)
        if ids.index(game.id) == 2:
            add(tx, game)

    monkeypatch.setattr(games, "add", break_a_constraint_in_the_third)
    assert sorted(create_while_held_up(api, db, 5)) == [201, 201, 201, 201, 500]
    assert {game["id"] for game in stored.everything(db)["games"]} == set(ids) - {ids[2]}


@on_postgres
def test_a_guess_yields_whatever_isolation_the_database_has_by_default(api, db):
    stored.set_default(db, "default_transaction_isolation", "'serializable'")
    game_id = api.new_game(secret="6666")
    with ThreadPoolExecutor(1) as pool, db.write() as tx:
        tx.exec_driver_sql("UPDATE games SET version = version + 1")
        guess = pool.submit(api.guess, game_id, "1122")
        here = "SELECT wait_event_type FROM pg_stat_activity WHERE datname = current_database()"
        eventually(lambda: {"wait_event_type": "Lock"} in stored.rows(db, here))
        tx.exec_driver_sql("COMMIT")
    assert guess.result().status == 201


@on_postgres
def test_a_refused_connection_leaves_the_good_ones_in_use(api_with, database_url):
    with postgres.role_with_few_connections(database_url, 1) as url:
        api = api_with(database_url=url)
        with context.resources(api.app).db.read():
            assert api.post("/v1/games").status == 503
        assert [api.post("/v1/games").status for _ in range(10)] == [201] * 10


@on_sqlite
def test_a_write_after_the_close_keeps_no_connection(db):
    db.close()
    for _ in range(2):
        with db.write() as tx:
            tx.exec_driver_sql("DELETE FROM heartbeat")
        assert tx.closed


def test_a_batch_that_is_overtaken_on_every_try_is_still_saved(api, db, monkeypatch):
    def overtake(mode, referee, *, may_calculate):
        prepare(mode, referee, may_calculate=may_calculate)
        if len(referee.games) == len(game_ids):
            api.guess(next(untouched), "3456").expect(201)

    trial = api.new_trial(games=10, rules={"colors": 8}, seed="overtaken")
    game_ids, prepare = trial["game_ids"], TrialMode.prepare
    untouched = iter(game_ids)
    monkeypatch.setattr(TrialMode, "prepare", overtake)
    # Different guesses, so that no game can reuse the luck of another.
    batch = [
        (game_id, f"11{place // 5 + 1}{place % 5 + 1}") for place, game_id in enumerate(game_ids)
    ]
    results = api.batch(trial["id"], batch).expect(200)["results"]
    assert [each["result"]["number"] for each in results] == [2] * 4 + [1] * 6
    stored.check_games_agree_with_their_rows(db)
