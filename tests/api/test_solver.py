import math
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from server.runtime import solver_pool
from server.services import solving
from tests.support import stored
from tests.support.marks import on_sqlite
from tests.support.queries import connections_lent


def clue(guess, black, white):
    return {"guess": guess, "black": black, "white": white}


@on_sqlite
def test_solve_suggests_with_best_unless_told_otherwise(api):
    assert api.post("/v1/solve").expect(200)["suggestion"]["strategy"] == "best"
    knuth = api.post("/v1/solve", {"strategy": "Knuth", "limit": 1}).expect(200)
    assert knuth["suggestion"] == {"guess": [1, 1, 2, 2], "strategy": "knuth", "exact": True}
    assert (knuth["remaining"], knuth["candidates"], knuth["suspects"]) == (
        1296,
        [[1, 1, 1, 1]],
        [],
    )


@on_sqlite
def test_solve_names_the_suspects_when_clues_conflict(api):
    clues = [clue("1111", 0, 0), clue("5656", 0, 0), clue("1122", 4, 0)]
    solved = api.post("/v1/solve", {"clues": clues}).expect(200)
    assert (solved["remaining"], solved["suggestion"], solved["suspects"]) == (0, None, [1, 3])


@on_sqlite
def test_solve_takes_clues_that_were_not_legal_moves(api):
    clues = [clue("11__", 1, 0), clue("11__", 1, 0)]
    solved = api.post("/v1/solve", {"variant": "no-repeats", "clues": clues}).expect(200)
    assert solved["remaining"] == 2 * 5 * 4 * 3


@on_sqlite
@pytest.mark.parametrize(
    ("clues", "code", "says"),
    [
        ([clue("1111", 0, 0), clue("1122", 3, 2)], "invalid_request", "clues.2"),
        ([clue("1111", 0, 0), {"guess": "1122", "black": 1}], "invalid_request", "clues.2.white"),
        ([clue("1111", 0, 0), clue("112", 0, 0)], "wrong_length", "Clue 2"),
        ([clue("1111", 0, 0)] * 51, "invalid_request", "50"),
    ],
)
def test_solve_says_which_clue_is_wrong(api, clues, code, says):
    problem = api.post("/v1/solve", {"clues": clues}).expect(422)
    assert problem["code"] == code
    assert says in problem["detail"]


@pytest.mark.parametrize("action", ["replay", "review"])
def test_a_game_in_play_is_neither_replayed_nor_reviewed(api, action):
    assert api.get(f"/v1/games/{api.new_game()}/{action}").refusal == (409, "game_not_over")


def test_a_replay_goes_on_past_max_guesses(api):
    game_id = api.new_game(secret="3632", rules={"max_guesses": 1})
    api.play(game_id, "1111")
    replay = api.get(f"/v1/games/{game_id}/replay").expect(200)
    assert (replay["strategy"], replay["exact"]) == ("knuth", True)
    first, *_, last = replay["guesses"]
    assert first == {"number": 1, "guess": [1, 1, 2, 2], "black": 1, "white": 0, "remaining": 256}
    assert (last["guess"], last["remaining"]) == ([3, 6, 3, 2], 1)


def test_a_review_measures_each_row(api):
    game_id = api.new_game(secret="6666")
    api.play(game_id, "1111", "1222", "6666")
    rows = api.get(f"/v1/games/{game_id}/review").expect(200)["guesses"]
    assert [(row["consistent"], row["remaining"]) for row in rows] == [
        (True, 625),
        (False, 256),
        (True, 1),
    ]
    assert rows[0]["bits"] == pytest.approx(math.log2(1296 / 625), abs=0.01)
    assert rows[0]["cost"] == pytest.approx(0.535, abs=0.001)


def test_a_hint_on_the_last_row_suggests_a_candidate(api):
    game_id = api.new_game(secret="1234", rules={"max_guesses": 2})
    api.play(game_id, "1122")
    hint = api.act(game_id, "hint", strategy="knuth", limit=1000).expect(200)
    assert hint["suggestion"]["guess"] in hint["candidates"]


@on_sqlite
def test_following_hints_wins_4421_in_five_rows_and_costs_nothing(api):
    game_id = api.new_game(secret="4421", rules={"max_guesses": 5})
    while api.game(game_id)["status"] == "playing":
        api.play(game_id, api.act(game_id, "hint", strategy="best").json["suggestion"]["guess"])
    assert api.game(game_id)["status"] == "won"
    assert {row["cost"] for row in api.get(f"/v1/games/{game_id}/review").json["guesses"]} == {0}


def test_a_busy_solver_refuses_a_hint_without_marking_the_game_and_play_goes_on(api, monkeypatch):
    game_id = api.new_game()
    all_in = threading.Barrier(solver_pool.AT_ONCE + 1, timeout=60)

    def hog():
        all_in.wait()
        all_in.wait()

    with ThreadPoolExecutor() as pool:
        for _ in range(solver_pool.AT_ONCE):
            pool.submit(solver_pool.run, hog)
        all_in.wait()
        monkeypatch.setattr(solver_pool, "QUEUE_TIMEOUT", 0.01)
        reply = api.act(game_id, "hint")
        assert (reply.refusal, reply.headers["Retry-After"]) == ((503, "unavailable"), "2")
        assert api.post("/v1/solve").status == 503
        api.play(game_id, "1122")
        monkeypatch.undo()
        all_in.wait()
    assert api.game(game_id)["ranked"]
    assert api.post("/v1/solve").status == 200


def test_the_solver_holds_no_connection_and_a_game_won_meanwhile_gets_no_hint(api, db, monkeypatch):
    game_id, real = api.new_game(), solving.hints.hint

    def win_meanwhile(*args, **options):
        assert connections_lent(db) == 0
        stored.win(api, db, game_id, 1)
        return real(*args, **options)

    monkeypatch.setattr(solving.hints, "hint", win_meanwhile)
    assert api.act(game_id, "hint").refusal == (409, "game_over")
    assert api.game(game_id)["ranked"]
