"""When contests and challenges open and close, and who is told."""

import time
from concurrent.futures import ThreadPoolExecutor, wait
from datetime import datetime, timedelta

import pytest

from server.api import context
from server.store.queries.competitions import CompetitionStore
from tests.support import stored
from tests.support.contests import Held
from tests.support.marks import on_sqlite

NOW = datetime.fromisoformat("2030-03-04T08:00:00Z")
CLOSED = (409, "contest_closed")


def at(**offset):
    return (NOW + timedelta(**offset)).isoformat(timespec="microseconds").replace("+00:00", "Z")


@pytest.fixture
def hold(api, set_clock):
    set_clock(NOW)
    teacher = api.sign_up("Teacher")
    return lambda **body: Held(api, teacher, **body)


@pytest.mark.parametrize(
    "typed",
    [
        "2030-03-04T09:00:00Z",
        "2030-03-04t09:00:00.000000000z",
        "2030-03-04T14:45:00+05:45",
        "2030-03-03T21:00:00-12:00",
        " 2030-03-04 10:00:00+01:00 ",
        "2030-03-04T10:00+0100",
    ],
)
def test_a_time_may_have_any_offset(hold, typed):
    contest = hold(opens_at=typed, hours=2)
    for shown in (contest.made, contest.read()):
        assert (shown["opens_at"], shown["closes_at"]) == (at(hours=1), at(hours=3))


@on_sqlite
@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ({"opens_at": "2030-03-04T09:00:00"}, "opens_at", "no time zone"),
        ({"closes_at": "2030-03-04 09:00"}, "closes_at", "no time zone"),
        ({"closes_at": "2030-03-05"}, "closes_at", "date and time with an offset"),
        ({"closes_at": "2030-03-04T09:00:00 01:00"}, "closes_at", "%2B"),
        ({"closes_at": 1900000000}, "closes_at", "text"),
        ({"closes_at": "2030-02-30T09:00:00Z"}, "closes_at", "exists"),
        ({"closes_at": "9999-12-31T23:59:59-12:00"}, "closes_at", "exists"),
        ({"closes_at": at(minutes=-1)}, "closes_at", "in the past"),
        ({"opens_at": at(hours=2), "closes_at": at(hours=1)}, "closes_at", "before opens_at"),
        ({"opens_at": at(hours=1), "closes_at": at(seconds=3659)}, "closes_at", "1 minute"),
        ({"opens_at": at(hours=1), "closes_at": at(hours=721, seconds=1)}, "closes_at", "720"),
        ({"opens_at": at(hours=720, seconds=1)}, "opens_at", "within 720 hours"),
        ({"opens_at": "9999-12-31T23:59:59Z"}, "opens_at", "within 720 hours"),
    ],
)
def test_a_bad_time_gets_an_error_that_names_the_cause(api, hold, body, field, cause):
    contest = hold(opens_at=at(minutes=5))
    for reply in (api.post("/v1/contests", body, contest.maker), contest.change(**body)):
        [(name, [why])] = reply.expect(422)["errors"].items()
        assert (name, cause in why) == (field, True), why
    assert contest.read(contest.maker) == contest.made


@on_sqlite
def test_a_contest_takes_hours_or_a_closing_time_up_to_the_limits(api, hold):
    maker = hold(closes_at=at(minutes=1)).maker
    hold(opens_at=at(hours=720), closes_at=at(hours=1440))
    both = api.post("/v1/contests", {"hours": 1, "closes_at": at(hours=1)}, maker)
    assert both.expect(422)["errors"].keys() == {"hours", "closes_at"}
    late = hold(opens_at=at(minutes=-5), hours=1).made
    assert (late["open"], late["opens_at"], late["closes_at"]) == (True, at(), at(hours=1))


@on_sqlite
def test_a_close_one_minute_from_now_is_accepted_although_the_request_took_time(api, hold):
    contest = hold(closes_at=at(seconds=50))
    assert (contest.made["opens_at"], contest.made["closes_at"]) == (at(), at(minutes=1))
    refused = api.post("/v1/contests", {"closes_at": at(seconds=49)}, contest.maker).expect(422)
    assert "1 minute" in refused["errors"]["closes_at"][0]


def test_nobody_enters_before_the_opening(api, db, hold, set_clock):
    contest, ada = hold(opens_at=at(seconds=89.5)), api.new_guest()

    def state():
        return tuple(contest.read(ada)[name] for name in ("open", "closed", "may_enter"))

    early = contest.enter(ada)
    assert (early.refusal, early.headers["Retry-After"]) == ((409, "contest_not_open"), "90")
    assert (state(), stored.rows(db, "SELECT id FROM games")) == ((False, False, False), [])
    set_clock(at(seconds=89.5))
    assert state() == (True, False, True)
    contest.enter(ada).expect(201)
    assert state() == (True, False, False)


def test_an_extension_lets_play_go_on(api, hold, set_clock):
    contest = hold(closes_at=at(minutes=45), label="Week 3")
    ada, trial = contest.entrant("Ada")
    set_clock(at(minutes=44))
    version, extended = contest.read()["version"], contest.change(closes_at=at(hours=1)).expect(200)
    assert (extended["label"], extended["version"]) == ("Week 3", version + 1)
    assert contest.change(closes_at=at(hours=1)).json == contest.change().json == extended
    set_clock(at(minutes=59))
    api.play(trial["game_ids"][0], "1122", token=ada)
    assert contest.change(label="Week 4").expect(200)["label"] == "Week 4"


def test_the_opening_time_can_change_only_until_the_contest_opens(api, hold, set_clock):
    contest = hold(opens_at=at(hours=1))
    assert contest.change(opens_at=at(hours=2)).expect(200)["opens_at"] == at(hours=2)
    assert contest.change(opens_at=at(hours=-1)).expect(200)["open"]
    set_clock(at(minutes=1))
    assert contest.change(opens_at=at(hours=-1)).expect(200)["opens_at"] == at()
    assert "opened at" in contest.change(opens_at=at(hours=1)).expect(422)["errors"]["opens_at"][0]


@on_sqlite
def test_an_opening_that_does_not_fit_the_close_is_told_to_move_the_close_too(hold):
    contest = hold(opens_at=at(hours=1), hours=1)
    [(field, [why])] = contest.change(opens_at=at(hours=24)).expect(422)["errors"].items()
    assert field == "opens_at"
    assert why.endswith("at 2030-03-04T10:00:00Z. To move the close too, send closes_at.")
    assert contest.change(opens_at=at(minutes=119)).expect(200)["closes_at"] == at(hours=2)


def test_a_contest_that_is_closed_before_its_opening_never_opens(api, hold, set_clock):
    contest = hold(opens_at=at(hours=1))
    closed = contest.close()
    assert (closed["closed"], closed["opens_at"], closed["closes_at"]) == (True, at(), at())
    set_clock(at(hours=1))
    assert contest.read(contest.maker) == closed
    assert contest.enter(api.new_guest()).refusal == CLOSED


@pytest.mark.parametrize("way", ["read", "list", "enter", "guess", "reveal", "finish", "extend"])
def test_a_contest_seen_closed_stays_closed_on_a_node_whose_clock_is_behind(
    api, hold, set_clock, way
):
    contest = hold(hours=1)
    ada, trial = contest.entrant("Ada")
    set_clock(at(hours=1))
    {
        "read": contest.read,
        "list": lambda: api.get("/v1/players/me/contests", ada).expect(200),
        "enter": lambda: contest.enter(api.new_guest()).expect(409),
        "guess": lambda: api.guess(trial["game_ids"][0], "1122", ada).expect(409),
        "reveal": lambda: api.act(trial["game_ids"][0], "reveal", ada).expect(200),
        "finish": lambda: api.post(f"/v1/trials/{trial['id']}/finish", None, ada).expect(200),
        "extend": lambda: contest.change(closes_at=at(hours=2)).expect(409),
    }[way]()
    set_clock(at(minutes=59))
    assert contest.change(closes_at=at(hours=2)).refusal == CLOSED
    assert contest.read()["closed"]


@pytest.mark.parametrize("route", ["entries", "tickets", "tickets/1/reissue"])
def test_a_close_that_refused_a_request_with_a_key_is_saved(api, hold, set_clock, route):
    contest, key = hold(hours=1, tickets=1), {"Idempotency-Key": "k" * 16}
    set_clock(at(hours=1))
    body = {"tickets": 1} if route == "tickets" else None
    assert api.post(f"{contest.path}/{route}", body, contest.maker, headers=key).refusal == CLOSED
    set_clock(at(minutes=59))
    assert contest.change(closes_at=at(hours=2)).status == 409


def test_a_read_at_the_closing_moment_waits_for_an_extension_that_was_in_time(
    hold, set_clock, monkeypatch
):
    contest, update, reads = hold(hours=1), CompetitionStore.update, []
    with ThreadPoolExecutor(1) as pool:

        def update_as_the_contest_runs_out(*arguments, **values):
            set_clock(at(hours=1))
            reads.append(pool.submit(contest.read))
            wait(reads, timeout=0.3)
            update(*arguments, **values)

        monkeypatch.setattr(CompetitionStore, "update", update_as_the_contest_runs_out)
        contest.change(closes_at=at(hours=2)).expect(200)
    assert reads[0].result()["open"]


@pytest.mark.parametrize(
    ("kind", "body", "is_open"),
    [
        ("contests", {"opens_at": at(hours=1)}, True),
        ("contests", {"hours": 1}, False),
        ("challenges", {"hours": 1}, False),
    ],
)
def test_a_wait_ends_at_the_opening_and_at_the_close(api, set_clock, kind, body, is_open):
    set_clock(NOW)
    path = api.post(f"/v1/{kind}", body, api.new_guest()).headers["Location"]
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(api.get, f"{path}?after=1&wait=20")
        while not len(context.resources(api.app).waiting_room) and not waiting.done():
            time.sleep(0.01)
        assert not wait([waiting], timeout=0.15).done
        set_clock(at(hours=1))
        seen = waiting.result(timeout=10).expect(200)
    assert (seen["open"], seen["version"]) == (is_open, 2)
    assert api.get(f"{path}?after=2&wait=0.1").json == seen


def test_only_its_maker_closes_a_challenge_and_a_later_win_has_no_rank(api):
    maker, ada = api.new_guest(), api.new_guest()
    challenge_id = api.new_challenge(maker, secret="2114")["id"]
    path, game_id = f"/v1/challenges/{challenge_id}", api.enter(challenge_id, ada).json["id"]
    assert [api.post(f"{path}/close", None, token).status for token in (None, ada)] == [401, 403]
    assert api.get(f"/v1/games/{game_id}").status == 403
    closed = api.post(f"{path}/close", None, maker).expect(200)
    assert (closed["open"], closed["yours"], closed["version"]) == (False, True, 3)
    assert api.post(f"{path}/close", None, maker).json == closed
    assert api.enter(challenge_id, api.new_guest()).refusal == (409, "challenge_closed")
    api.play(game_id, "2114", token=ada)
    assert api.get(path, ada).json["you"]["rank"] is None
    assert api.game(game_id)["status"] == "won"


def test_a_challenges_pages_add_up_to_its_whole_table(api, db):
    challenge_id = api.new_challenge(api.new_guest())["id"]
    for guesses in (2, 0, 1, 0, 3):
        game_id = api.enter(challenge_id, token := api.new_guest()).json["id"]
        if guesses:
            stored.win(api, db, game_id, guesses, token)
    path, lines, cursor = f"/v1/challenges/{challenge_id}", [], ""
    while cursor is not None:
        page = api.get(f"{path}?limit=2&cursor={cursor}").expect(200)
        lines, cursor = lines + page["entries"], page["next_cursor"]
    assert lines == api.get(path).json["entries"]
    assert [line["rank"] for line in lines] == [1, 2, 3, None, None]


@on_sqlite
@pytest.mark.parametrize("kind", ["contests", "challenges"])
def test_a_page_of_a_table_holds_up_to_a_thousand_entries(api, kind):
    path = api.post(f"/v1/{kind}", None, api.new_guest()).headers["Location"]
    assert [api.get(f"{path}?limit={limit}").status for limit in (1000, 1001)] == [200, 422]
