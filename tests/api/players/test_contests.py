"""Contests, tried by a pupil who wants to top the table."""

import statistics
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import timedelta
from math import sqrt

import pytest
from click.testing import CliRunner

from server.cli.main import main
from server.engine import competitions as engine
from server.store.queries import contests as queries
from tests.support import stored
from tests.support.contests import Held
from tests.support.turns import START

CLOSED, FORBIDDEN = (409, "contest_closed"), (403, "forbidden")
KEY = {"Idempotency-Key": "one-key-for-everything"}


@pytest.fixture
def hold(api):
    teacher = api.sign_up("Teacher")
    return lambda **body: Held(api, teacher, **body)


def erase(api, token):
    api.call("DELETE", "/v1/players/me", None, token).expect(204)


def test_each_entrant_is_dealt_codes_of_their_own_which_nobody_may_choose(api, db, hold):
    contest = hold(games=12)
    dealt = [contest.entrant(name)[1]["game_ids"] for name in ("Ada", "Spare")]
    first, second = ([stored.secret_of(db, each) for each in ids] for ids in dealt)
    assert first != second
    for body in ({"seed": "x"}, {"exhaustive": True}, {"hints": True}, {"secret": "1234"}):
        assert api.post("/v1/contests", body, contest.maker).json["code"] == "invalid_request"
        assert contest.enter(api.new_guest(), **body).json["code"] == "invalid_request"


def test_the_codes_already_seen_rule_out_none_of_those_to_come(db, hold):
    hold(games=300).entrant("Ada")
    codes = [row["secret"] for row in stored.rows(db, "SELECT secret FROM games")]
    assert len(set(codes)) < len(codes)


def test_nothing_shows_a_live_code_to_the_entrant_the_maker_or_a_spare_account(api, db, hold):
    contest = hold()
    (ada, trial), (spare, _) = contest.entrant("Ada"), contest.entrant("Spare")
    live, dropped = trial["game_ids"]
    api.act(dropped, "reveal", ada).expect(200)
    assert api.act(dropped, "restart", ada).json["code"] == "not_restartable"
    assert api.act(live, "restart", ada).json["code"] == "not_restartable"
    assert api.act(live, "hint", ada).json["code"] == "hints_disabled"
    before, path = stored.everything(db), f"/v1/trials/{trial['id']}"
    for token in (ada, spare, contest.maker, None):
        game = api.game(live, token)
        assert (game["secret"], game["salt"], game["contest_id"]) == (
            None,
            None,
            contest.made["id"],
        )
        assert api.get(f"{path}/games", token).json["games"][0]["secret"] is None
        assert api.get(path, token).json["solver_total"] is None
        for tail in ("review", "replay"):
            assert api.get(f"/v1/games/{live}/{tail}", token).json["code"] == "game_not_over"
        if token != ada:
            tries = [api.act(live, action, token) for action in ("reveal", "hint", "restart")]
            tries += [api.guess(live, "1122", token), api.post(f"{path}/finish", None, token)]
            tries += [api.batch(trial["id"], [(live, "1122"), (live, "x")], token)]
            assert {each.status for each in tries} == {403 if token else 401}
    assert stored.everything(db) == before


def test_dropping_games_or_entering_again_betters_no_score(api, db, hold):
    contest = hold(games=3)
    ada, trial = contest.entrant("Ada")
    stored.win(api, db, trial["game_ids"][0], 2, ada)
    seen = [contest.read(ada)["you"]]
    api.act(trial["game_ids"][1], "reveal", ada).expect(200)
    seen.append(contest.read(ada)["you"])
    api.post(f"/v1/trials/{trial['id']}/finish", None, ada).expect(200)
    assert contest.enter(ada).expect(200)["id"] == trial["id"]
    seen.append(contest.read(ada)["you"])
    assert [(you["score"], you["playing"]) for you in seen] == [(8, 2), (8, 1), (8, 0)]
    assert contest.read()["entrants"] == 1


def test_a_ticket_admits_one_player_even_after_they_are_erased(api, hold):
    contest, other = hold(tickets=2), hold(tickets=1)
    first, second = contest.made["tickets"]
    ada, trial = contest.entrant("Ada", ticket=f" {second.upper()} ")
    assert contest.enter(ada, ticket=first).expect(200)["id"] == trial["id"]
    erase(api, ada)
    again = api.sign_up("Ada")
    for ticket in (second, second.upper(), other.made["tickets"][0], "", None, "\0", "\ud800"):
        assert contest.enter(again, ticket=ticket).refusal == FORBIDDEN
    contest.enter(again, ticket=first).expect(201)
    lines = {(each["ticket"], each["name"], each["playing"]) for each in contest.read()["entries"]}
    assert lines == {(1, "Ada", 2), (2, None, 0)}


def test_tickets_are_shown_again_only_under_their_key_and_never_stored_in_the_clear(api, db):
    teacher, pupil = api.sign_up("Teacher"), api.sign_up("Pupil")
    made, again, theirs = (
        api.post("/v1/contests", {"tickets": 3}, token, headers=KEY).expect(201)
        for token in (teacher, teacher, pupil)
    )
    assert (again["id"], again["tickets"]) == (made["id"], made["tickets"])
    assert len({*made["tickets"], *theirs["tickets"]}) == 6
    assert api.get(f"/v1/contests/{made['id']}", teacher).json["tickets"] is None
    path, body = f"/v1/contests/{made['id']}/entries", {"ticket": made["tickets"][0]}
    key = {"Idempotency-Key": "the-key-of-an-entry"}
    assert len({api.post(path, body, pupil, headers=key).expect(201)["id"] for _ in "12"}) == 1
    everything = str(stored.everything(db))
    assert not any(ticket in everything for ticket in made["tickets"])


def test_one_key_excuses_no_new_mistake(api, hold):
    contest = hold(max_refusals=3)
    ada, trial = contest.entrant("Ada")
    alone, batched = trial["game_ids"]
    for guess in ("1", "12", "123"):
        api.post(f"/v1/games/{alone}/guesses", {"guess": guess}, ada, headers=KEY)
        batch = {"guesses": [{"game_id": batched, "guess": guess}]}
        api.post(f"/v1/trials/{trial['id']}/guesses", batch, ada, headers=KEY).expect(200)
    you = contest.read(ada)["you"]
    assert (you["refusals"], you["playing"], you["score"]) == (6, 0, 11)


@pytest.mark.parametrize("by", ["the clock", "its maker"])
def test_from_the_closing_moment_no_guess_counts(api, db, hold, set_clock, by):
    set_clock(START)
    contest = hold(hours=1)
    ada, trial = contest.entrant("Ada")
    in_time, late = trial["game_ids"]
    set_clock(START + timedelta(hours=1, microseconds=-1))
    path, win = f"/v1/games/{in_time}/guesses", {"guess": stored.secret_of(db, in_time)}
    api.post(path, win, ada, headers=KEY).expect(201)
    if by == "the clock":
        set_clock(START + timedelta(hours=1))
        assert api.guess(late, "1122", ada).refusal == CLOSED  # This saves the close.
    else:
        assert contest.close() == contest.close()
        set_clock(START)
    spare, before = api.new_guest(), stored.everything(db)
    for guess in (stored.secret_of(db, late), "bad"):
        assert api.guess(late, guess, ada).refusal == CLOSED
        assert api.batch(trial["id"], [(late, guess)], ada).refusal == CLOSED
    assert api.post(path, win, ada, headers=KEY).json["code"] == "duplicate_guess"
    assert contest.enter(spare).refusal == CLOSED
    assert contest.enter(ada).status == 200
    assert stored.everything(db) == before
    api.act(late, "reveal", ada).expect(200)
    final = contest.read(ada)
    assert (final["open"], final["you"]["score"]) == (False, 6)


def test_only_a_player_makes_or_enters_and_only_the_maker_closes(api, hold):
    contest = hold()
    seat = api.new_match()[1][1]
    for path in ("/v1/contests", f"{contest.path}/entries", f"{contest.path}/close"):
        assert [api.post(path, None, token).status for token in (None, seat)] == [401, 403]
    assert api.post(f"{contest.path}/close", None, api.new_guest()).refusal == FORBIDDEN
    assert contest.read()["open"]
    for missing in ("missing", "%00"):
        assert api.get(f"/v1/contests/{missing}").status == 404
        assert api.post(f"/v1/contests/{missing}/entries", None, contest.maker).status == 404


def test_a_full_contest_takes_no_entrant_and_plays_on(api, db, hold, monkeypatch):
    monkeypatch.setattr(engine, "MAX_ENTRANTS", 1)
    contest = hold(games=1)
    ada, trial = contest.entrant("Ada")
    assert contest.enter(api.new_guest()).refusal == CLOSED
    stored.win(api, db, trial["game_ids"][0], 1, ada)
    you = contest.read(ada)["you"]
    assert (you["score"], you["standard_error"]) == (1, None)


def test_ties_share_a_rank_across_pages_and_you_is_on_every_page(api, db, hold):
    contest, tokens = hold(games=1, rank_by="score"), {}
    for name, guesses in zip("ABCDE", (3, 2, 1, 2, 2), strict=True):
        tokens[name], trial = contest.entrant(name)
        stored.win(api, db, trial["game_ids"][0], guesses, tokens[name])
    pages = [contest.read(tokens["A"], "?limit=2")]
    while cursor := pages[-1]["next_cursor"]:
        pages.append(contest.read(tokens["A"], f"?limit=2&cursor={cursor}"))
    lines = [line for page in pages for line in page["entries"]]
    assert [line["rank"] for line in lines] == [1, 2, 2, 2, 5]
    assert [page["you"] for page in pages] == [lines[-1]] * 3
    assert [line["name"] for line in lines if line["you"] or line["trial_id"]] == ["A"]
    assert pages[0]["your_trial_id"] == lines[-1]["trial_id"]
    assert all(line["trial_id"] for line in contest.read(contest.maker)["entries"])
    assert not any(line["trial_id"] for line in contest.read()["entries"])


def test_each_change_to_the_table_ends_a_wait(api, db, hold):
    contest = hold(games=3)
    ada = api.new_guest()
    trial = contest.enter(ada).expect(201)
    first, second, _ = trial["game_ids"]
    for change in (
        lambda: contest.entrant("Bo"),
        lambda: stored.win(api, db, first, 1, ada),
        lambda: api.guess(second, "bad", ada),
        lambda: api.act(second, "reveal", ada),
        lambda: api.post(f"/v1/trials/{trial['id']}/finish", None, ada),
        lambda: erase(api, ada),
        contest.close,
    ):
        version = contest.read()["version"]
        assert contest.read(None, f"?after={version}&wait=0.01")["version"] == version
        change()
        assert contest.read(None, f"?after={version}&wait=1")["version"] > version


def test_a_read_just_after_the_close_includes_a_move_that_got_in_before_it(
    api, db, hold, set_clock, monkeypatch
):
    set_clock(START)
    contest, count_moves, reads = hold(hours=1), queries.count_moves, []
    token, trial = contest.entrant("Ada")
    with ThreadPoolExecutor(1) as pool:

        def count_as_the_contest_runs_out(*arguments):
            set_clock(START + timedelta(hours=1))
            reads.append(pool.submit(contest.read))
            wait(reads, timeout=0.3)
            count_moves(*arguments)

        monkeypatch.setattr(queries, "count_moves", count_as_the_contest_runs_out)
        stored.win(api, db, trial["game_ids"][0], 1, token)
    table = reads[0].result()
    assert (table["open"], table["entries"][0]["won"]) == (False, 1)


def test_a_player_lists_the_contests_that_they_made_or_entered(api, hold, set_clock):
    contests = []
    for minutes in range(3):
        set_clock(START + timedelta(minutes=minutes))
        contests.append(hold())
    ids = [each.made["id"] for each in contests]
    ada, _ = contests[1].entrant("Ada")
    contests[1].enter(teacher := contests[1].maker).expect(201)

    def listed(token):
        return [each["id"] for each in api.get("/v1/players/me/contests", token).json["contests"]]

    assert (listed(teacher), listed(ada)) == (ids[::-1], [ids[1]])


def test_a_ledger_agrees_with_the_contest_its_trials_and_the_views(api, db, hold):
    contest, ledger = hold(games=6, max_refusals=2, rank_by="score"), {}
    for name, rows in (("Ada", 2), ("Bo", 7), ("Cy", 2)):
        token, trial = contest.entrant(name)
        alone, batched, lost, refused, dropped, _ = trial["game_ids"]
        stored.win(api, db, alone, rows, token)
        stored.lose(api, db, lost, token)
        api.act(dropped, "reveal", token).expect(200)
        api.guess(refused, "bad", token)
        code = stored.secret_of(db, batched)
        pairs = [(batched, "x"), (refused, "x"), (batched, code), (batched, code), (refused, "y")]
        api.batch(trial["id"], pairs, token).expect(200)
        counted = [rows, 1, 11, 11, 11, 11]
        ledger[trial["id"]] = {
            "rank": 1 if rows == 2 else 3,
            "score": statistics.mean(counted),
            "standard_error": statistics.stdev(counted) / sqrt(6),
            "won": 2,
            "playing": 1,
            "refusals": 3,
        }
    trials = [api.get(f"/v1/trials/{each}").json for each in ledger]
    for lines, key, lacks in (
        (contest.read(contest.maker)["entries"], "trial_id", ()),
        (stored.rows(db, "SELECT * FROM contest_standings"), "trial_id", ()),
        (stored.rows(db, "SELECT * FROM trial_summary"), "id", ("rank", "standard_error")),
        (trials, "id", ("rank",)),
    ):
        assert {line[key] for line in lines} == ledger.keys()
        for line in lines:
            wanted = {name: value for name, value in ledger[line[key]].items() if name not in lacks}
            assert {name: line[name] for name in wanted} == pytest.approx(wanted, abs=1e-4)


def test_an_erased_maker_leaves_no_name_or_label_and_the_contest_plays_on(api, db, hold):
    contest = hold(label="Week 3")
    ada, trial = contest.entrant("Ada")
    erase(api, contest.maker)
    stored.win(api, db, trial["game_ids"][0], 1, ada)
    shown = contest.read()
    assert (shown["maker"], shown["label"], shown["entries"][0]["score"]) == (None, None, 6)
    assert not any(word in str(stored.everything(db)) for word in ("Week 3", "Teacher"))


def test_prune_leaves_entries_alone(api, db, database_url, hold, set_clock):
    set_clock(START)
    contest = hold()
    contest.enter(api.new_guest()).expect(201)
    api.guess(api.new_game(), "bad")
    api.guess(api.new_trial(games=1)["game_ids"][0], "bad")
    set_clock(START + timedelta(days=400))
    before, env = contest.read(), {"CODEBREAKER_DATABASE_URL": database_url}
    run = CliRunner().invoke(main, "prune --older-than 30d --trials --guests --yes", env=env)
    assert run.exit_code == 0, run.output
    assert contest.read() == before
    left = stored.everything(db)
    assert (len(left["games"]), left["refusals"]) == (2, [])


@pytest.mark.parametrize("by", ["the clock", "its maker"])
def test_no_figure_of_a_closed_table_changes(api, db, hold, set_clock, by):
    def figures():
        entries = [entry | {"name": None} for entry in contest.read()["entries"]]
        return entries, stored.rows(db, "SELECT * FROM entries ORDER BY trial_id")

    set_clock(START)
    contest = hold(hours=1)
    (ada, trial), (bo, _) = contest.entrant("Ada"), contest.entrant("Bo")
    if by == "the clock":
        set_clock(START + timedelta(hours=1))
    else:
        contest.close()
    final = figures()
    for change in (
        lambda: api.act(trial["game_ids"][0], "reveal", ada).expect(200),
        lambda: api.post(f"/v1/trials/{trial['id']}/finish", None, ada).expect(200),
        lambda: erase(api, bo),
    ):
        change()
        assert figures() == final
    assert not stored.rows(db, "SELECT id FROM games WHERE status = 'playing'")


def test_a_list_of_contests_pages_through_equal_times_and_shows_each_rank(api, db, hold, set_clock):
    set_clock(START)
    contests, ada, bo = [hold(games=1) for _ in range(3)], api.new_guest(), api.new_guest()
    for contest in contests:
        contest.enter(ada).expect(201)
    stored.win(api, db, contests[1].enter(bo).expect(201)["game_ids"][0], 1, bo)
    listed, cursor = [], ""
    while cursor is not None:
        page = api.get(f"/v1/players/me/contests?limit=2&cursor={cursor}", ada).expect(200)
        listed, cursor = listed + page["contests"], page["next_cursor"]
    ranks = zip((each.made["id"] for each in contests), (1, 2, 1), strict=True)
    assert [(each["id"], each["you"]["rank"]) for each in listed] == sorted(ranks, reverse=True)


@pytest.mark.parametrize("listed", ["contests", "trials"])
def test_a_list_takes_as_many_statements_for_five_as_for_one(statements, api, hold, listed):
    ada, counts = api.new_guest(), []
    for _ in range(5):
        hold(games=1).enter(ada).expect(201)
        statements.clear()
        api.get(f"/v1/players/me/{listed}", ada).expect(200)
        counts.append(len(statements))
    assert counts[0] == counts[-1] > 0
