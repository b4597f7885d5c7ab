"""Idempotency keys: a request that is sent twice makes one thing."""

import base64
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import timedelta

import pytest

from server import clock
from server.api import context
from server.engine.variants import set_up
from server.runtime import scheduler
from server.services import games, retries
from server.store.queries import replies
from server.store.queries.schedule import Work, kinds_due
from tests.support import stored
from tests.support.conformance import first_example, operations
from tests.support.marks import on_sqlite
from tests.support.turns import do_all_due

KEY = "a-key-of-the-tests-own"
POSTS = {
    each["operationId"]: (path, each) for method, path, each in operations() if method == "POST"
}


def keyed(api, path, body=None, token=None, key=KEY):
    return api.post(path, body, token, headers={"Idempotency-Key": key})


def play_rows(db):
    return {name: rows for name, rows in stored.everything(db).items() if name != "replies"}


def ready_for(api, path):
    """Makes something on which a POST to `path` will succeed. Returns its path and the token."""
    token = api.sign_up(uuid.uuid4().hex)
    match_id, seats = api.new_match()
    if path.endswith("/seats"):
        match_id, seats = api.post("/v1/matches").json["id"], {1: None}
    if path.endswith("/rematch"):
        api.post(f"/v1/matches/{match_id}/finish", None, seats[1]).expect(200)
    game_id = api.new_game(token, secret="6666")
    api.play(game_id, "5555", token=token)
    order = {"games": 1, "tickets": 1 if "/tickets" in path else None}
    ids = {
        "number": 1,
        "game_id": game_id,
        "match_id": match_id,
        "trial_id": api.new_trial(token, games=1)["id"],
        "challenge_id": api.new_challenge(token)["id"],
        "contest_id": api.post("/v1/contests", order, token).json["id"],
    }
    if path.endswith("/void"):
        entry = api.post(f"/v1/contests/{ids['contest_id']}/entries", None, token)
        ids["trial_id"] = entry.json["id"]
    return path.format(**ids), seats[1] if "{match_id}" in path else token


@pytest.mark.parametrize("name", POSTS)
def test_every_post_sent_twice_with_one_key_makes_one_thing(api, db, name):
    pattern, operation = POSTS[name]
    assert {"$ref": "#/components/parameters/IdempotencyKey"} in operation["parameters"]
    (path, token), body = ready_for(api, pattern), first_example(operation)
    first = keyed(api, path, body, token)
    assert (first.status in (200, 201), first.headers.get("Idempotent-Replayed")) == (True, None)
    before = play_rows(db)
    second = keyed(api, path, body, token)
    assert play_rows(db) == before
    if second.status == 409:
        assert second.json["previous"] == first.json
    else:
        assert (second.status, second.json) == (first.status, first.json)
        assert second.headers.get("Location") == first.headers.get("Location")
    assert first.status == 200 or second.status == 409 or second.headers["Idempotent-Replayed"]


@on_sqlite
def test_a_new_route_gets_keys_with_no_word_of_them(api_with, db):
    def make_two():
        made = [games.create(context.db(), context.caller(), set_up()) for _ in range(2)]
        return {"ids": [game.id for game in made]}, 201

    api = api_with()
    api.app.add_url_rule("/v1/pairs", "pairs", make_two, methods=["POST"])
    assert keyed(api, "/v1/pairs").expect(201) == keyed(api, "/v1/pairs").expect(201)
    assert len(stored.everything(db)["games"]) == 2


def test_a_replay_shows_the_thing_as_it_now_stands(api):
    game_id = keyed(api, "/v1/games", {"secret": "6666"}).json["id"]
    api.play(game_id, "6666")
    assert keyed(api, "/v1/games", {"secret": "6666"}).expect(201) == api.game(game_id)
    first = keyed(api, "/v1/players", {"guest": True}, key=KEY * 2).json
    api.rename(first["token"], "Ada")
    again = keyed(api, "/v1/players", {"guest": True}, key=KEY * 2).expect(201)
    assert again == first | {"name": "Ada", "guest": False}


@on_sqlite
def test_a_body_is_the_same_however_it_is_written_and_so_is_a_key_in_quotes(api):
    first = keyed(api, "/v1/games", {"variant": "super", "seed": "x", "rules": None}).json["id"]
    form = {"Content-Type": "application/x-www-form-urlencoded", "Idempotency-Key": f'"{KEY}"'}
    assert api.post("/v1/games", data="seed=x&variant=super", headers=form).json["id"] == first


@on_sqlite
@pytest.mark.parametrize(
    "key", ["", "a" * 15, '"' + "a" * 15 + '"', "a" * 256, "a b" * 8, "é" * 20]
)
@pytest.mark.parametrize("path", ["/v1/games", "/v1/solve"])
def test_a_key_is_16_to_255_visible_ascii_characters(api, path, key):
    assert list(keyed(api, path, key=key).expect(422)["errors"]) == ["Idempotency-Key"]


def test_a_key_with_another_route_or_body_is_refused_and_a_refusal_stores_nothing(api, db):
    api.sign_up("Ada")
    assert keyed(api, "/v1/players", {"name": "Ada"}).refusal == (409, "name_taken")
    assert keyed(api, "/v1/games", {"variant": "none"}).status == 422
    keyed(api, "/v1/games").expect(201)
    before = stored.everything(db)
    for path, body in [("/v1/games", {"seed": 1}), ("/v1/matches", {})]:
        assert keyed(api, path, body).refusal == (422, "idempotency_key_reused")
    assert stored.everything(db) == before


def test_another_callers_use_of_a_key_is_unrelated(api):
    made = [
        keyed(api, "/v1/games", {}, token) for token in (api.new_guest(), api.new_guest(), None)
    ]
    assert len({reply.expect(201)["id"] for reply in made}) == 3
    assert keyed(api, "/v1/matches", {}, api.new_guest()).status == 201


def test_a_replaced_token_replays_under_the_old_one_until_it_is_replaced_itself(api):
    signed_up = keyed(api, "/v1/players", {"name": "Ada"}).json["token"]
    keyed(api, "/v1/games", {}, signed_up, KEY * 2).expect(201)
    replaced = keyed(api, "/v1/players/me/token", {}, signed_up).expect(200)
    assert keyed(api, "/v1/players/me/token", {}, signed_up).expect(200) == replaced
    assert keyed(api, "/v1/players/me/token?x=1", {}, signed_up).status == 422
    for other_key in (KEY * 3, "short"):
        assert keyed(api, "/v1/players/me/token", {}, signed_up, other_key).status == 401
    assert keyed(api, "/v1/games", {}, signed_up, KEY * 2).status == 401
    assert keyed(api, "/v1/players", {"name": "Ada"}).status == 401
    api.call("DELETE", "/v1/players/me", token=replaced["token"]).expect(204)
    assert keyed(api, "/v1/players/me/token", {}, signed_up).status == 401


def test_the_database_holds_no_key_and_no_token_in_the_clear(api, db):
    player = keyed(api, "/v1/players", {"name": "Ada"}).json["token"]
    seat = keyed(api, api.post("/v1/matches").headers["Location"] + "/seats", token=player).json
    tables = stored.everything(db)
    held = str(tables) + str([base64.b64decode(row["sealed"]) for row in tables["replies"]])
    assert len(tables["replies"]) == 2
    assert [secret for secret in (KEY, player, seat["token"]) if secret in held] == []


def test_the_thing_is_not_made_unless_its_key_is_stored(api, db, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(replies, "add", lambda *_: 1 / 0)
        assert keyed(api, "/v1/trials").status == 500
    assert not any(stored.everything(db).values())


def test_a_write_that_fails_spoils_the_commit_even_if_its_error_is_swallowed(db):
    def write_twice():
        with db.single_commit():
            with db.write() as tx:
                replies.add(tx, "first", "", clock.now())
            with suppress(ZeroDivisionError), db.write():
                raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        write_twice()
    assert stored.everything(db)["replies"] == []


@on_sqlite
def test_a_copy_that_cannot_wait_for_the_first_is_told_to_come_back(api, monkeypatch):
    create, copies = games.create, []

    def create_slowly(*order):
        with ThreadPoolExecutor() as pool:
            copies.append(pool.submit(keyed, api, "/v1/games").result())
        return create(*order)

    monkeypatch.setattr(retries, "WAIT_SECONDS", 0.01)
    monkeypatch.setattr(games, "create", create_slowly)
    keyed(api, "/v1/games").expect(201)
    assert (copies[0].refusal, copies[0].headers["Retry-After"]) == (
        (409, "request_in_progress"),
        "1",
    )


def test_a_key_lasts_a_day_and_then_goes_by_itself(api, db, set_clock, monkeypatch):
    set_clock(start := clock.now())
    first = [keyed(api, "/v1/games", key=KEY * copies).json["id"] for copies in range(1, 7)]
    set_clock(start + timedelta(hours=24, seconds=-1))
    assert (keyed(api, "/v1/games").json["id"], kinds_due(db, clock.now())) == (first[0], [])
    set_clock(start + timedelta(hours=24, seconds=10))
    assert keyed(api, "/v1/games").json["id"] not in first
    assert kinds_due(db, clock.now()) == [Work.OLD_REPLIES]
    monkeypatch.setattr(scheduler, "REPLIES_AT_ONCE", 2)
    do_all_due(db, Work.OLD_REPLIES)
    assert (len(stored.everything(db)["replies"]), kinds_due(db, clock.now())) == (1, [])


@on_sqlite
def test_a_restarted_game_names_the_one_that_it_came_from(api):
    game_id = api.new_game(secret="6666")
    api.play(game_id, "1122")
    assert api.act(game_id, "restart").json["restarted_from"] == game_id
    assert api.game(game_id)["restarted_from"] is None


def test_a_deeply_nested_body_is_refused_however_deep_it_is_and_with_any_key(api):
    key = {"Idempotency-Key": "the-key-of-a-nested-body"}
    api.post("/v1/games", headers=key).expect(201)
    trial = api.new_trial(games=1)
    bodies = {
        "/v1/games": '{"seed": %s}',
        f"/v1/games/{trial['game_ids'][0]}/guesses": '{"guess": %s}',
        f"/v1/trials/{trial['id']}/guesses": '{"guesses": [{"game_id": "a", "guess": %s}]}',
    }
    for depth in (33, *range(850, 1000, 25), 20_000):
        for path, body in bodies.items():
            reply = api.post(path, data=body % ("[" * depth + "]" * depth), headers=key)
            assert reply.refusal == (400, "malformed_json")
            assert "nested too deeply" in reply.json["detail"]
