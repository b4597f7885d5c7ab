"""Records, streaks and a day's figures are stored, and must agree with the games."""

import random
from contextlib import closing
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from server.store.database import Database
from server.store.migrate import migrate
from server.store.queries import dailies, erasures
from tests.support import stored

SETUPS = [{}, {"variant": "super"}, {"rules": {"max_copies": 2}}, {"rules": {"palette": "symbols"}}]
NOW = datetime(2030, 5, 1, 11, tzinfo=UTC)
"""At this hour, three dates are open."""


def play_for_weeks(api, db, set_clock, tokens):
    chance = random.Random(3)
    for day in range(20):
        set_clock(now := NOW + timedelta(day))
        for token in tokens:
            date = str(now.date() + timedelta(chance.choice([-2, -1, 0, 0, 0, 1])))
            for body in (chance.choice(SETUPS), {"daily": True, "date": date}):
                game = api.post("/v1/games", body, token).json
                action = chance.choice(["win"] * 6 + ["hint", "reveal", "restart"])
                if game["status"] != "playing":
                    continue
                if action == "restart":
                    api.act(game["id"], "hint", token).expect(200)
                if action != "win":
                    api.act(game["id"], action, token)
                if action in ("win", "hint"):
                    stored.win(api, db, game["id"], chance.choice([1, 2]), token)


def test_the_migration_stores_what_play_would_have(api, api_with, db, empty_url, set_clock):
    tokens = [api.sign_up("Ada"), api.sign_up("bot", bot=True)]
    play_for_weeks(api, db, set_clock, tokens)
    with closing(Database(empty_url)) as old:
        migrate(old, "0018")
        with db.read() as source, old.write() as target:
            for name in ("players", "tokens", "games", "guesses", "daily_results"):
                table = sa.Table(name, sa.MetaData(), autoload_with=target, resolve_fks=False)
                rows = source.execute(sa.select(table).order_by(*table.primary_key)).mappings()
                target.execute(table.insert(), sorted(rows, key=is_a_restart))
        migrate(old)
        played, migrated = stored.everything(db), stored.everything(old)
    assert played["records"] == migrated["records"] != []
    assert played["daily_counts"] == migrated["daily_counts"] != []
    assert played["streaks"] == migrated["streaks"] != []
    upgraded = api_with(database_url=empty_url)
    for token in tokens:
        shown = upgraded.get("/v1/players/me/records", token).expect(200)
        assert shown == api.get("/v1/players/me/records", token).json
        assert shown["dailies"][0]["best_streak"] > 1


def is_a_restart(row):
    return row.get("restarted_from") is not None


def test_a_daily_result_that_is_added_again_counts_once(api, db):
    token = api.new_guest()
    game_id = stored.win(api, db, api.new_game(token, daily=True), 2, token)
    before = stored.everything(db)
    with db.write() as tx:
        dailies.add_results(tx, [game_id])
    assert stored.everything(db) == before
    assert [row["tries"] for row in before["daily_counts"]] == [1]


def test_an_erased_player_leaves_no_record_and_no_streak(api, db, monkeypatch):
    monkeypatch.setattr(erasures, "ROWS_AT_ONCE", 1)
    leaver, other = api.new_guest(), api.new_guest()
    for token in (leaver, other):
        stored.win(api, db, api.new_game(token, daily=True), 1, token)
        stored.win(api, db, api.new_game(token), 1, token)
        api.new_game(token)
    api.call("DELETE", "/v1/players/me", token=leaver).expect(204)
    remaining = [{"player_id": api.get("/v1/players/me", other).json["id"]}]
    for table in ("records", "streaks"):
        assert stored.rows(db, f"SELECT DISTINCT player_id FROM {table}") == remaining
