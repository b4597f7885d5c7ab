"""One address can add only so much to the database, whatever routes it calls."""

import uuid

import pytest

from server.api import context
from server.fairness import limiter
from server.settings import Settings
from server.store.backends import bulk, metering
from server.store.models import heartbeat, refusals
from tests.support import stored
from tests.support.marks import on_sqlite
from tests.support.turns import START

GREEDY, OTHER = "203.0.113.1", "203.0.113.2"
REFUSED = (429, "rate_limited")


@pytest.fixture
def api(api_with, monkeypatch, now):
    """An application that lets an address store 200 kB. Loopback is spared."""
    monkeypatch.setattr(limiter, "STORAGE_BYTES", 200_000)
    return api_with()


def in_debt(api):
    greedy = api.from_address(GREEDY)
    greedy.post("/v1/contests", {"tickets": 1000}, api.new_guest()).expect(201)
    return greedy


def test_an_address_in_debt_stores_nothing_until_retry_after_and_others_go_on(api, db, now):
    greedy, token, trial = in_debt(api), api.new_guest(), api.new_trial(games=1)
    before = stored.everything(db)
    replies = [
        *(greedy.post(f"/v1/{path}") for path in ("games", "trials", "matches")),
        *(greedy.post(f"/v1/{path}", token=token) for path in ("contests", "challenges")),
        greedy.post("/v1/players", {"name": "Ada"}),
        *(greedy.batch(trial["id"], [(trial["game_ids"][0], each)]) for each in ("1122", "bad")),
    ]
    assert {reply.refusal for reply in replies} == {REFUSED}
    assert "storage" in replies[0].json["detail"]
    assert stored.everything(db) == before
    api.from_address(OTHER).new_game()
    now[0] += int(replies[0].headers["Retry-After"]) - 1
    assert greedy.post("/v1/games").refusal == REFUSED
    now[0] += 1
    greedy.new_game()


def test_an_address_in_debt_can_still_make_calls_that_add_nothing_and_erase_itself(api):
    key, token = {"Idempotency-Key": uuid.uuid4().hex}, api.sign_up("Ada")
    game_id = api.post("/v1/games", token=token, headers=key).json["id"]
    greedy = in_debt(api)
    greedy.game(game_id)
    greedy.post("/v1/solve").expect(200)
    greedy.act(game_id, "hint", token).expect(200)
    assert greedy.post("/v1/games", token=token, headers=key).expect(201)["id"] == game_id
    assert greedy.call("DELETE", "/v1/players/me", token=token).status == 204


def test_an_address_in_debt_can_still_move_on_a_clock(api):
    greedy, (match_id, seats) = in_debt(api), api.new_match(turn_seconds=60)
    game_id = greedy.new_round(match_id, seats[1], "1234")
    assert greedy.play(game_id, "1122", "1234", token=seats[2])["status"] == "won"


def test_a_move_on_a_clock_is_taken_even_after_other_moves_used_up_their_allowance(api):
    context.resources(api.app).limiter.move_storage.charge(GREEDY, 10**9)
    greedy, (match_id, seats) = api.from_address(GREEDY), api.new_match(turn_seconds=60)
    assert greedy.guess(api.new_game(), "1122").refusal == REFUSED
    greedy.play(api.new_round(match_id, seats[1], "1234"), "1234", token=seats[2])
    greedy.new_round(match_id, seats[2])


def test_moves_with_no_clock_cannot_store_without_bound(api, monkeypatch):
    monkeypatch.setattr(context.resources(api.app).limiter.move_storage, "size", 3000)
    greedy, (match_id, seats) = api.from_address(GREEDY), api.new_match()
    game_id = api.new_round(match_id, seats[1])
    statuses = [greedy.guess(game_id, "bad", seats[2]).status for _ in range(15)]
    assert (statuses[0], statuses[-1]) == (422, 429)


def test_a_new_route_is_limited_without_declaring_anything(api):
    def store():
        with context.db().write() as tx:
            tx.execute(heartbeat.insert(), [{"id": next(ids)} for _ in range(1000)])
        return {}

    ids = iter(range(10, 10_000))
    api.app.add_url_rule("/v1/new", "new", store, methods=["POST"])
    assert [api.from_address(GREEDY).post("/v1/new").status for _ in range(2)] == [200, 429]


def test_the_meter_sees_every_row_that_the_routes_insert(api, db, monkeypatch):
    def row_counts():
        return {name: len(rows) for name, rows in stored.everything(db).items()}

    def count_rows(table, rows, _=None):
        seen[table.name] += rows

    context.resources(api.app).scheduler.stop()
    seen = row_counts()
    monkeypatch.setattr(metering, "count_rows", count_rows)
    token = api.sign_up("Ada")
    api.post("/v1/contests", {"tickets": 7}, token, headers={"Idempotency-Key": "k" * 16})
    trial = api.new_trial(token, games=5)
    for guess in ("1122", "bad"):
        api.batch(trial["id"], [(each, guess) for each in trial["game_ids"]], token).expect(200)
    stored.win(api, db, api.new_game(token, daily=True), 2, token)
    api.new_match()
    assert seen == row_counts()
    assert all(seen[name] for name in ("tickets", "replies", "refusals", "daily_results"))


def test_text_that_a_bulk_insert_sends_once_is_counted_for_every_row(api, db, request):
    def cost(game_id, text):
        before = meter.bytes
        row = {"game_id": game_id, "after_row": 0, "code": "", "text": text, "created_at": START}
        with db.write() as tx:
            bulk.insert_all(tx, refusals, [row | {"number": number} for number in range(50)])
        return meter.bytes - before

    first, second = api.new_game(), api.new_game()
    meter = metering.start()
    request.addfinalizer(metering.stop)
    assert cost(first, "🔴" * 64) - cost(second, "") == 50 * 256


@on_sqlite
def test_the_default_allows_400_mb_in_an_hour_and_grows_only_with_a_higher_rate(backend):
    def in_an_hour(rate):
        storage = limiter.Limiter(Settings(rate_limit=rate)).storage
        return storage.size * (1 + 3600 / storage.window)

    rates = "60/minute", Settings().rate_limit, "30000/minute"
    assert list(map(in_an_hour, rates)) == [4e8, 4e8, 4e9]


@on_sqlite
def test_a_class_of_35_that_plays_1000_games_each_fits_in_one_allowance(api_with, monkeypatch, now):
    monkeypatch.setattr(limiter, "STORAGE_BYTES", limiter.STORAGE_BYTES / 35)
    pupil = api_with().from_address(GREEDY)
    token = pupil.sign_up("Ada")
    contest_id = pupil.post("/v1/contests", {"games": 1000}, token).json["id"]
    trial = pupil.post(f"/v1/contests/{contest_id}/entries", {}, token).expect(201)
    for guess in (f"1{first}{second}2" for first in "12345" for second in "34"):
        pupil.batch(trial["id"], [(each, guess) for each in trial["game_ids"]], token).expect(200)
    pupil.new_game()


def test_the_setter_of_a_code_pays_for_the_guesses_that_computers_will_make(api):
    def second_round_status(address, match_body):
        client, statuses = api.from_address(address), []
        for _ in range(2):
            path = f"/v1/matches/{api.post('/v1/matches', match_body).json['id']}"
            seats = [api.post(f"{path}/seats").json.get("token") for _ in range(4)]
            statuses.append(client.post(f"{path}/rounds", token=seats[0]).status)
        return statuses[-1]

    body = {"seats": 4, "rules": {"max_guesses": 50}}
    assert second_round_status(GREEDY, body | {"computers": ["easy"] * 3}) == 429
    assert second_round_status(OTHER, body) == 201


def test_an_address_in_debt_can_still_leave_a_rated_duel(api, db):
    tokens = api.sign_up("Ada"), api.sign_up("Bo")
    [match_id] = {api.post("/v1/pairings", token=token).json["id"] for token in tokens}
    for token in sorted(
        tokens, key=lambda it: api.get(f"/v1/matches/{match_id}", it).json["your_seat"]
    ):
        api.new_round(match_id, token)
    in_debt(api).post(f"/v1/matches/{match_id}/leave", token=tokens[0]).expect(200)
    assert stored.rows(db, "SELECT * FROM ratings")
