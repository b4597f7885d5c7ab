"""No one address can take more than its share of a worker, whatever route it calls."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from server.api import context
from server.fairness import limiter, lines
from server.runtime import solver_pool
from server.runtime.scheduler import Scheduler
from server.services import solving, turns
from server.store.queries.schedule import Work
from tests.support import stored
from tests.support.marks import on_postgres, on_sqlite
from tests.support.servers import eventually

GREEDY, OTHER = "203.0.113.1", "203.0.113.2"
LARGE = {"pegs": 8, "colors": 6, "max_guesses": 20}


def limiter_of(api):
    return context.resources(api.app).limiter


def burn(seconds=0.3):
    until = time.thread_time() + seconds
    while time.thread_time() < until:
        pass


def with_a_route(api, work):
    """Adds /v1/new, which does `work` and declares nothing."""
    api.app.add_url_rule("/v1/new", "new", lambda: {"done": work()})
    return api


@on_sqlite
def test_an_address_gets_a_quarter_of_the_waiting_places(api_with):
    api = api_with()
    room, path = context.resources(api.app).waiting_room, f"/v1/games/{api.new_game()}?wait=25"
    room.capacity = 8
    with ThreadPoolExecutor() as pool:
        for address in (GREEDY, GREEDY, OTHER):
            pool.submit(api.from_address(address).get, path)
        eventually(lambda: len(room) == 3)
        assert api.from_address(GREEDY).get(path).headers["Retry-After"] == "1"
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
    with held_up(monkeypatch, solving.Review, "of") as (begun, background):
        for number in range(4):
            background(api.from_address(f"198.51.100.{number}").get, f"/v1/games/{large}/review")
        eventually(lambda: len(limiter_of(api).solver.lengths) == 4 and begun)
        api.from_address(OTHER).act(api.new_game(), "hint").expect(200)
        assert len(begun) == solver_pool.AT_ONCE - 1


@on_sqlite
def test_an_address_has_few_calls_at_work_and_a_short_queue_and_its_moves_go_past(
    api_with, monkeypatch
):
    api = with_a_route(api_with(), lambda: time.process_time())
    game_id, most = api.new_game(secret="1234"), limiter.AT_ONCE + 8
    monkeypatch.setattr(lines, "QUEUE", 8)
    with held_up(monkeypatch, time, "process_time") as (begun, background):
        queued = [background(api.from_address(GREEDY).get, "/v1/new") for _ in range(most)]
        eventually(lambda: limiter_of(api).others.lengths[GREEDY] == most and begun[1:])
        assert api.from_address(GREEDY).get("/v1/variants").refusal == (429, "rate_limited")
        api.from_address(GREEDY).play(game_id, "1122")
        api.from_address(OTHER).new_trial(games=1)
        assert len(begun) == limiter.AT_ONCE
    assert {reply.result().status for reply in queued} == {200}
    assert not limiter_of(api).others.lengths


@on_sqlite
def test_a_wait_lends_its_turn_and_costs_no_time(api_with):
    api = api_with(rate_limit="10/minute")
    greedy, path = api.from_address(GREEDY), f"/v1/games/{api.new_game()}"
    room = context.resources(api.app).waiting_room
    with ThreadPoolExecutor() as pool:
        for _ in range(4):
            pool.submit(greedy.get, f"{path}?wait=25")
        eventually(lambda: len(room) == 4)
        greedy.get(path).expect(200)
        time.sleep(0.3)
        room.close()
    greedy.get(path).expect(200)


@on_sqlite
@pytest.mark.parametrize("work", [burn, lambda: solver_pool.run(burn)], ids=["itself", "solver"])
def test_a_route_that_burns_time_spends_only_its_callers_allowance_which_refills(
    api_with, now, work
):
    api = with_a_route(api_with(rate_limit="20/minute"), work)
    greedy, (match_id, tokens) = api.from_address(GREEDY), api.new_match()
    greedy.get("/v1/new").expect(200)
    refused = greedy.get("/v1/new")
    assert (refused.refusal, "time" in refused.json["detail"]) == ((429, "rate_limited"), True)
    api.from_address(OTHER).new_game()
    greedy.play(greedy.new_round(match_id, tokens[1], "1234"), "1122", token=tokens[2])
    now[0] += int(greedy.get("/v1/new").headers["Retry-After"])
    greedy.get("/v1/variants").expect(200)


@on_postgres
def test_the_time_that_postgresql_takes_over_a_read_is_drawn_too(api_with):
    api = api_with(rate_limit="20/minute")
    with_a_route(api, lambda: stored.rows(context.db(), "SELECT 1 AS one FROM pg_sleep(0.3)"))
    assert [api.from_address(GREEDY).get("/v1/new").status for _ in range(2)] == [200, 429]


def test_waiting_for_a_lock_costs_no_time(api_with, db):
    api = api_with(rate_limit="20/minute")
    game_id = api.new_game(secret="1234")
    with ThreadPoolExecutor() as pool, db.write() as tx:
        tx.exec_driver_sql("UPDATE games SET hints = hints")
        guess = pool.submit(api.from_address(GREEDY).guess, game_id, "1122")
        time.sleep(0.4)
    assert (guess.result().status, api.from_address(GREEDY).get("/v1/variants").status) == (
        201,
        200,
    )


def test_computers_serve_the_makers_of_matches_in_rotation_and_forget_them_at_the_end(api, db):
    def start(address):
        body = {"variant": "extreme", "computers": ["easy"]}
        match_id = api.from_address(address).post("/v1/matches", body).json["id"]
        token = api.post(f"/v1/matches/{match_id}/seats").json["token"]
        api.new_round(match_id, token)
        return match_id, (address, token)

    makers, served = dict(map(start, [GREEDY] * 3 + [OTHER] * 2)), []
    Scheduler(db, lambda _, match_id: served.append(makers[match_id][0]), None).do(Work.SLOW_MOVE)
    assert served in ([GREEDY, OTHER] * 2 + [GREEDY], [OTHER, GREEDY] * 2 + [GREEDY])
    assert "203.0.113" not in str(stored.everything(db))
    for match_id, (_, token) in makers.items():
        api.post(f"/v1/matches/{match_id}/leave", token=token).expect(200)
    assert stored.rows(db, "SELECT DISTINCT maker_tag FROM matches") == [{"maker_tag": None}]


@on_sqlite
def test_a_computer_that_thinks_holds_none_of_the_solvers_threads(api, db, monkeypatch):
    with held_up(monkeypatch, turns, "computer_guess") as (begun, background):
        for _ in range(solver_pool.AT_ONCE):
            match_id = api.post("/v1/matches", {"computers": ["best"]}).json["id"]
            api.new_round(match_id, api.post(f"/v1/matches/{match_id}/seats").json["token"])
            background(turns.take_due_turn, db, match_id)
        eventually(lambda: len(begun) == solver_pool.AT_ONCE)
        api.act(api.new_game(), "hint").expect(200)
