"""The luck of a trial's games, and the adjusted scores of trials and contests."""

from contextlib import contextmanager
from datetime import timedelta

import pytest

from server.engine import dealing
from server.services.access import Caller
from server.services.modes import trial as trial_mode
from server.services.moves import guess_all
from tests.support import ledgers, stored
from tests.support.turns import START


@pytest.fixture
def maker(api):
    return api.sign_up("Teacher")


@pytest.fixture
def enter(api, monkeypatch):
    """Enter a new guest whose games have the given codes. Return their token and their trial."""

    def enter(contest, *codes):
        monkeypatch.setattr(dealing, "deal", lambda *_: [tuple(map(int, it)) for it in codes])
        token = api.new_guest()
        return token, api.post(f"/v1/contests/{contest['id']}/entries", {}, token).expect(201)

    return enter


def hold(api, maker, **body):
    return api.post("/v1/contests", body, maker).expect(201)


def guess_in_all(api, trial, token, *guesses):
    pairs = [(game_id, guess) for guess in guesses for game_id in trial["game_ids"]]
    return api.batch(trial["id"], pairs, token).expect(200)


def lucks(api, trial):
    return [game["luck"] for game in api.get(f"/v1/trials/{trial['id']}/games").json["games"]]


def test_a_game_has_the_luck_that_the_manual_gives(api, maker, enter):
    token, trial = enter(hold(api, maker, games=2), "1113", "2114")
    api.play(trial["game_ids"][0], "1122", "1344", "1113", token=token)
    api.play(trial["game_ids"][1], "2114", token=token)
    assert lucks(api, trial) == [pytest.approx(0.1817 - 0.1783 + 1.778, abs=2e-4), 3.7367]


@pytest.mark.parametrize("rank_by", ["adjusted_score", "score"])
def test_a_ledger_agrees_however_the_games_ended(api, db, maker, enter, rank_by):
    contest = hold(api, maker, games=6, max_refusals=1, rules={"max_guesses": 4}, rank_by=rank_by)
    codes = ["1113", "2114", "6543", "5555", "3216", "4421"]
    for shift, ending in enumerate(("nothing", "finish", "erase")):
        token, trial = enter(contest, *codes[shift:], *codes[:shift])
        won, lost, refused, resigned, *_ = trial["game_ids"]
        guess_in_all(api, trial, token, "1122", "1344")
        api.play(won, codes[shift], token=token)
        assert api.play(lost, "1111", "2222", token=token)["status"] == "lost"
        assert api.guess(refused, "bad", token).json["status_after"] == "lost"
        api.act(resigned, "reveal", token).expect(200)
        if ending == "finish":
            api.post(f"/v1/trials/{trial['id']}/finish", None, token).expect(200)
        if ending == "erase":
            api.call("DELETE", "/v1/players/me", None, token).expect(204)
    entries = ledgers.check_contest(api, db, contest["id"], maker)
    assert sorted(entry["playing"] for entry in entries) == [0, 0, 2]


@pytest.mark.parametrize(("order", "ranks"), [({}, [3, 1, 1]), ({"rank_by": "score"}, [1, 2, 2])])
def test_a_lucky_guess_leads_only_a_contest_that_ranks_by_score(api, maker, enter, order, ranks):
    contest, tokens = hold(api, maker, games=1, **order), []
    for guesses in (["1111"], ["1123", "2311"], ["4456", "5644"]):
        token, trial = enter(contest, guesses[-1])
        guess_in_all(api, trial, token, *guesses)
        tokens.append(token)
    path = f"/v1/contests/{contest['id']}"
    assert contest["rank_by"] == order.get("rank_by", "adjusted_score")
    assert [api.get(path, token).json["you"]["rank"] for token in tokens] == ranks
    first = api.get(f"{path}?limit=1").json
    rest = api.get(f"{path}?cursor={first['next_cursor']}").json
    assert [entry["rank"] for entry in first["entries"] + rest["entries"]] == sorted(ranks)


def test_nothing_that_is_shown_depends_on_the_luck_of_a_game_in_play(api, db, maker, enter):
    contest = hold(api, maker, games=2)
    token, trial = enter(contest, "1113", "2114")
    live, other = trial["game_ids"]
    api.play(other, "2114", token=token)
    paths = [f"contests/{contest['id']}", f"trials/{trial['id']}", "players/me/contests"]
    paths += ["players/me/trials"]

    def standings():
        views = stored.views(db)
        replies = [api.get(f"/v1/{path}", token).expect(200) for path in paths]
        return replies, views["contest_standings"], views["trial_summary"], lucks(api, trial)

    def everything_shown():
        own = [f"games/{live}", f"games/{live}/review", f"trials/{trial['id']}/games"]
        replies = [api.get(f"/v1/{path}", token).json for path in paths + own]
        return [{**reply, "request_id": None} for reply in replies], stored.views(db)

    before = standings()
    results = api.play(live, "1122", token=token), guess_in_all(api, trial, token, "1344")
    assert standings() == before
    refusal = api.guess(live, "1122", token).expect(409)
    assert "luck" not in str([results, refusal])
    ledgers.check_contest(api, db, contest["id"], maker)
    shown = everything_shown()
    with db.write() as tx:
        change = "UPDATE games SET luck = luck + 1000000000 WHERE status = 'playing' AND luck <> 0"
        assert tx.exec_driver_sql(change).rowcount == 1
    assert everything_shown() == shown


@pytest.mark.parametrize("by", ["the clock", "its maker"])
def test_a_game_that_ends_after_the_close_has_no_luck(api, db, maker, enter, set_clock, by):
    set_clock(START)
    contest = hold(api, maker, games=3, hours=1)
    (ada, first), (bo, second) = (enter(contest, "1113", "2114", "6543") for _ in range(2))
    for token, trial in ((ada, first), (bo, second)):
        guess_in_all(api, trial, token, "1122", "1113")
    if by == "the clock":
        set_clock(START + timedelta(hours=1))
    else:
        api.post(f"/v1/contests/{contest['id']}/close", None, maker).expect(200)
    final = stored.everything(db)["entries"]
    for game_id in first["game_ids"][:2]:
        api.act(game_id, "reveal", ada).expect(200)
    api.post(f"/v1/trials/{first['id']}/finish", None, ada).expect(200)
    api.call("DELETE", "/v1/players/me", None, bo).expect(204)
    assert stored.everything(db)["entries"] == final
    late = first["game_ids"][1:] + second["game_ids"][1:]
    ledgers.check_contest(api, db, contest["id"], maker, late)


def test_a_large_board_has_no_luck_and_ranks_by_score(api, db, maker):
    refused = api.post("/v1/contests", {"variant": "hard", "rank_by": "adjusted_score"}, maker)
    assert (refused.refusal, [*refused.json["errors"]]) == ((422, "invalid_request"), ["rank_by"])
    contest = hold(api, maker, variant="hard", games=2)
    trial = api.post(f"/v1/contests/{contest['id']}/entries", {}, maker).expect(201)
    stored.win(api, db, trial["game_ids"][0], 2, maker)
    finished = api.post(f"/v1/trials/{trial['id']}/finish", None, maker).expect(200)
    you, views = api.get(f"/v1/contests/{contest['id']}", maker).json["you"], stored.views(db)
    for line in (finished, you, *views["trial_summary"], *views["contest_standings"]):
        assert (line["adjusted_score"], line["adjusted_error"]) == (None, None)
    assert (contest["rank_by"], you["playing"], lucks(api, trial)) == ("score", 0, [None, None])


def test_over_every_code_the_adjusted_score_equals_the_score(api):
    trial = api.new_trial(exhaustive=True, rules={"pegs": 3, "colors": 4})
    guess_in_all(api, trial, None, "112", "234", "431")
    report = api.post(f"/v1/trials/{trial['id']}/finish").expect(200)
    assert report["adjusted_score"] == report["score"]
    assert report["adjusted_error"] != report["standard_error"]


def test_the_largest_sums_fit_their_columns(api, db, maker):
    contest = hold(api, maker, games=5040, rules={"max_guesses": 50})
    api.post(f"/v1/contests/{contest['id']}/entries", {}, maker).expect(201)
    for view in ("trial_summary", "contest_standings"):
        rows = stored.rows(db, f"SELECT adjusted_score, adjusted_error FROM {view}")
        assert rows == [{"adjusted_score": 51, "adjusted_error": 0}]


@pytest.mark.parametrize(("first", "writes"), [("1344", 2), ("1122", 2), ("bad", 1)])
def test_an_overtaken_batch_gets_the_right_luck_and_calculates_none_under_a_lock(
    api, db, monkeypatch, first, writes
):
    trial = api.new_trial(games=3, seed="overtaken")
    ids, write, measure_rows, is_writing = trial["game_ids"], db.write, trial_mode.measure_rows, []

    @contextmanager
    def watched_write():
        if not is_writing:
            monkeypatch.setattr(db, "write", write)
            guess_all(db, Caller(), trial["id"], [(ids[0], first)])
            monkeypatch.setattr(db, "write", watched_write)
        is_writing.append(True)
        try:
            with write() as tx:
                yield tx
        finally:
            is_writing[-1] = False

    def measure_with_no_lock(*arguments):
        assert not any(is_writing)
        return measure_rows(*arguments)

    monkeypatch.setattr(db, "write", watched_write)
    monkeypatch.setattr(trial_mode, "measure_rows", measure_with_no_lock)
    guess_in_all(api, trial, None, "1122", "3526")
    assert len(is_writing) == writes
    api.post(f"/v1/trials/{trial['id']}/finish").expect(200)
    ledgers.check_trial(api, db, trial["id"])
    stored.check_games_agree_with_their_rows(db)
