"""No one address can take more than its share, and work is bounded or paid for before it begins."""

import threading
import time
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import limits as rates
import pytest

from server.api import context
from server.api.schemas import inputs
from server.fairness.windows import MemoryWindows
from server.runtime import solver_pool
from server.services import matches, pasts, players, shares, solving, trials
from tests.support import stored
from tests.support.conformance import AppClient, first_example, spec, v1_operations
from tests.support.marks import on_sqlite
from tests.support.servers import eventually

GREEDY, OTHER = "203.0.113.1", "203.0.113.2"
LARGE = {"pegs": 8, "colors": 6, "max_guesses": 20}
SLOW_TO_NORMALISE = "a" + "\u0301" * 150 + "\u0316" * 150


def at(api, address):
    return AppClient(api.app, address)


def requests_left(client):
    return next(sent for sent in range(10_000) if client.get("/v1/nowhere").status == 429)


def fields_of(operation):
    reference = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"]
    return spec()["components"]["schemas"][reference.rpartition("/")[2]]["properties"]


@on_sqlite
def test_text_past_its_limit_is_refused_in_every_field_before_it_is_normalised(
    api, ids, monkeypatch
):
    longest, normalize = [0], unicodedata.normalize

    def watched(form, text):
        longest.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", watched)
    text = SLOW_TO_NORMALISE
    for method, path, operation in v1_operations(**ids):
        for parameter in operation.get("parameters", []):
            problem = api.call(method, f"{path}?{parameter['name']}={text}").expect(422)
            assert "256 characters" in problem["detail"]
        for field in fields_of(operation) if "requestBody" in operation else ():
            problem = api.call(method, path, first_example(operation) | {field: text}).expect(422)
            assert "256 characters" in problem["errors"][field][0]
    for guess in (text, [text], [1] * 65, 10**256, [10**256]):
        assert api.guess(ids["game_id"], guess).refusal == (422, "invalid_request")
        assert api.batch(ids["trial_id"], [("any", guess)]).refusal == (422, "invalid_request")
    assert api.get(f"/v1/leaderboards/{text}").status == 404
    assert max(longest) <= 256


@on_sqlite
def test_a_batch_stops_being_read_at_its_first_few_bad_entries(api, ids, monkeypatch):
    read, path = [], f"/v1/trials/{ids['trial_id']}/guesses"
    monkeypatch.setattr(inputs.Query, "handle_error", lambda *error, **_: read.append(error))
    assert len(api.post(path, {"guesses": [{"x": 1}] * 5000}).expect(422)["errors"]) == 20
    assert len(read) == 21
    assert "64 fields" in api.post(path, dict.fromkeys(map(str, range(65)))).expect(422)["detail"]


@on_sqlite
def test_text_at_its_limit_is_read(api):
    assert api.play(api.new_game(secret="1234"), "1 2 3 4".center(256))["status"] == "won"


@on_sqlite
@pytest.mark.parametrize(
    "addresses",
    [
        ["203.0.113.7:51123", "203.0.113.7:40000", "203.0.113.8:51123"],
        ["[2001:db8::1]:51123", "2001:db8::1", "[2001:db8:1::1]:51123"],
    ],
)
def test_a_port_after_a_forwarded_address_is_no_part_of_it(api_with, addresses):
    api = api_with(rate_limit="1/minute", trusted_proxies="1")
    sent = [api.get("/v1/variants", headers={"X-Forwarded-For": each}) for each in addresses]
    assert [reply.status for reply in sent] == [200, 429, 200]


def test_the_limiter_forgets_an_address_once_its_window_is_empty(monkeypatch):
    windows, rate, now = MemoryWindows(), rates.parse("2/minute"), [1000.0]
    monkeypatch.setattr(time, "time", lambda: now[0])
    assert not any(windows.hit(rate, str(address), 1) for address in range(500))
    now[0] += 40
    assert [windows.hit(rate, "7", 1), windows.hit(rate, "7", 1), len(windows)] == [0, 20, 500]
    now[0] += 20
    assert [windows.hit(rate, "7", 1), len(windows)] == [0, 1]


@on_sqlite
def test_an_address_gets_a_quarter_of_the_waiting_places(api_with):
    api = api_with()
    room, path = context.resources(api.app).waiting_room, f"/v1/games/{api.new_game()}?wait=25"
    room.capacity = 8
    with ThreadPoolExecutor() as pool:
        for address in (GREEDY, GREEDY, OTHER):
            pool.submit(at(api, address).get, path)
        eventually(lambda: len(room) == 3)
        assert at(api, GREEDY).get(path).headers["Retry-After"] == "1"
        assert len(room) == 3
        room.close()


@contextmanager
def held_up(monkeypatch, module, name):
    """Makes calls of a function wait for the block's end. Yields those that have begun."""
    begun, release, real = [], threading.Event(), getattr(module, name)

    def slow(*args, **options):
        begun.append(args)
        release.wait(60)
        return real(*args, **options)

    monkeypatch.setattr(module, name, slow)
    with ThreadPoolExecutor(40) as pool:
        try:
            yield begun, pool.submit
        finally:
            release.set()


@on_sqlite
@pytest.mark.parametrize("rules", [LARGE, {"pegs": 10, "colors": 2}], ids=["large", "no tree"])
def test_a_hint_does_not_queue_behind_costly_reviews_from_any_number_of_addresses(
    api_with, monkeypatch, rules
):
    api = api_with()
    large = api.new_game(rules=rules)
    api.act(large, "reveal")
    with held_up(monkeypatch, solving, "review_clues") as (begun, background):
        for number in range(4):
            background(at(api, f"198.51.100.{number}").get, f"/v1/games/{large}/review")
        eventually(lambda: len(shares._lines) == 4 and begun)
        at(api, OTHER).act(api.new_game(), "hint").expect(200)
        assert len(begun) == solver_pool.AT_ONCE - 1


@on_sqlite
def test_an_address_makes_one_bulk_call_at_a_time_and_its_queue_is_short(api_with, monkeypatch):
    api = api_with()
    path = f"/v1/trials/{api.new_trial(games=1)['id']}"
    with held_up(monkeypatch, trials, "get") as (begun, background):
        queued = [background(at(api, GREEDY).get, path) for _ in range(shares.QUEUE)]
        eventually(lambda: sum(line.length for line in shares._lines.values()) == shares.QUEUE)
        assert at(api, GREEDY).get(path).refusal == (429, "rate_limited")
        at(api, GREEDY).new_game()
        at(api, OTHER).new_trial(games=1)
        assert len(eventually(lambda: begun)) == 1
    assert {reply.result().status for reply in queued} == {200}
    assert not shares._lines


@pytest.fixture
def limited(api, api_with):
    """A client with 100 requests. `api` shares its database, and has no limit."""
    return at(api_with(rate_limit="100/minute"), GREEDY)


@pytest.mark.parametrize(
    ("path", "left"), [("records", 96), ("games?status=lost", 96), ("games", 99)]
)
def test_going_over_a_long_past_is_charged_for(api, limited, monkeypatch, path, left):
    monkeypatch.setattr(pasts, "LONG_PASTS", (100, 200, 300))
    monkeypatch.setattr(
        players.players, "has_more_games", lambda _, __, mode, than: mode != "daily" and than < 300
    )
    limited.get(f"/v1/players/me/{path}", api.sign_up("veteran")).expect(200)
    assert requests_left(limited) == left


def test_a_past_is_measured_in_the_players_own_games_of_that_mode(api, db):
    token = api.sign_up("veteran")
    api.new_game(token), api.new_game(token), api.new_trial(token, games=5), api.new_game()
    player_id = api.get("/v1/players/me", token).json["id"]
    with db.read() as tx:
        more = [players.players.has_more_games(tx, player_id, None, than) for than in (1, 2)]
    assert more == [True, False]


def test_a_batch_is_charged_for_many_earlier_rows_before_it_reads_them(
    api, db, limited, monkeypatch
):
    monkeypatch.setattr(trials, "USUAL_ROWS", 0)
    trial = api.new_trial(games=200, variant="extreme")
    entries = [(game, guess * 7) for guess in "123" for game in trial["game_ids"]]
    api.batch(trial["id"], entries).expect(200)
    statuses = [limited.batch(trial["id"], entries[:200]).status for _ in range(3)]
    assert (statuses, requests_left(limited)) == ([200] * 3, 100 - 3 * (30 + 3))


@on_sqlite
def test_a_long_review_on_a_large_board_is_charged_by_the_row(api, limited):
    game_id = api.new_game(rules=LARGE, secret="66666666")
    api.play(game_id, *stored.wrong_guesses("6,6,6,6,6,6,6,6", 12), "66666666")
    limited.get(f"/v1/games/{game_id}/review").expect(200)
    assert requests_left(limited) == 100 - 30 - 3 * 10


def test_a_move_reads_no_earlier_round_and_showing_them_is_charged_for(api, limited, monkeypatch):
    monkeypatch.setattr(matches, "ROUNDS_A_REQUEST", 2)
    match_id, tokens = api.new_match()
    with monkeypatch.context() as patch:
        patch.setattr(matches.matches.stored_games, "states_in_match", None)
        for setter, breaker in [(1, 2), (2, 1)] * 2:
            game_id = api.new_round(match_id, tokens[setter], "1234")
            api.play(game_id, "1122", "1234", token=tokens[breaker])
    assert [seat["points"] for seat in limited.match(match_id)["players"]] == [4, 4]
    assert requests_left(limited) == 100 - 1 - 2


@on_sqlite
def test_a_call_whose_charges_pass_the_whole_limit_can_still_be_made(api, api_with):
    game_id = api.new_game(rules=LARGE, secret="66666666")
    api.play(game_id, *stored.wrong_guesses("6,6,6,6,6,6,6,6", 12), "66666666")
    assert api_with(rate_limit="40/minute").get(f"/v1/games/{game_id}/review").status == 200
