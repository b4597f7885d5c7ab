from concurrent.futures import ThreadPoolExecutor

import pytest

from server.api import context
from server.runtime import waiting_room
from tests.support.queries import connections_lent
from tests.support.servers import eventually


@pytest.fixture
def room(api):
    return context.resources(api.app).waiting_room


@pytest.fixture
def background():
    with ThreadPoolExecutor(50) as pool:
        yield pool.submit


def test_a_version_already_passed_is_answered_without_waiting(api, room):
    room.close()
    reply = api.get(f"/v1/games/{api.new_game()}?after=0&wait=25")
    assert (reply.json["version"], reply.headers.get("Retry-After")) == (1, None)


def test_a_wait_that_runs_out_gives_the_state_as_it_is(api):
    game = api.game(api.new_game())
    reply = api.get(f"/v1/games/{game['id']}?after=1&wait=0.1")
    assert (reply.json, reply.headers.get("Retry-After")) == (game, None)
    assert api.get(f"/v1/games/{game['id']}?after=1&wait=26").refusal == (422, "invalid_request")


def test_a_guess_wakes_those_who_wait_on_its_game_and_its_match_and_no_others(
    api, room, background
):
    match_id, tokens = api.new_match()
    game_id = api.new_round(match_id, tokens[1])
    paths = [f"games/{game_id}", f"matches/{match_id}", f"games/{api.new_game()}"]
    game, match, other = (background(api.get, f"/v1/{path}?wait=25") for path in paths)
    eventually(lambda: len(room) == 3)
    api.play(game_id, "1122", token=tokens[2])
    assert (game.result(20).json["version"], match.result(20).json["version"]) == (2, 5)
    assert not other.done()
    room.close()
    assert other.result(20).headers["Retry-After"] == "1"


def test_waiters_hold_no_connection_and_share_one_query(
    api, db, statements, room, background, monkeypatch
):
    polls, real = [], waiting_room.versions

    def spy(tx, kind, ids, now):
        before = len(statements)
        found = real(tx, kind, ids, now)
        polls.append((len(ids), len(statements) - before, connections_lent(db)))
        return found

    for game_id in [api.new_game() for _ in range(40)]:
        background(api.get, f"/v1/games/{game_id}?wait=25")
    eventually(lambda: len(room) == 40)
    monkeypatch.setattr(waiting_room, "versions", spy)
    eventually(lambda: len(polls) >= 3)
    seen = polls[:3]
    room.close()
    assert seen == [(40, 1, 1)] * 3


def test_past_the_cap_a_waiter_is_answered_at_once_with_retry_after(api, db, background):
    room = context.resources(api.app).waiting_room
    room.capacity = 1
    game_id = api.new_game()
    first = background(api.get, f"/v1/games/{game_id}?after=1&wait=25")
    eventually(lambda: len(room) == 1)
    turned_away = api.get(f"/v1/games/{game_id}?after=1&wait=25")
    assert (turned_away.expect(200)["version"], turned_away.headers["Retry-After"]) == (1, "1")
    api.play(game_id, "1122")
    assert first.result(20).json["version"] == 2
