"""Dates that are open around the world, a day's figures, and streaks."""

import random
from datetime import UTC, date, datetime, time, timedelta, timezone

import pytest

from tests.support import stored
from tests.support.marks import on_sqlite
from tests.support.stored import lose, win

DAY = "2030-05-01"
OFFSETS = {"Auckland": 12, "London": 1, "Los Angeles": -7}


def daily(api, token, day=DAY, **more):
    return api.new_game(token, daily=True, date=str(day), **more)


def board(api, token=None, query=""):
    return api.get(f"/v1/leaderboards/classic?date={DAY}&{query}", token).expect(200)


def record(api, token):
    return next(iter(api.get("/v1/players/me/records", token).json["dailies"]), None)


def test_players_around_the_world_get_one_code_at_their_own_midnight_and_share_a_board(
    api, db, set_clock
):
    secrets = set()
    for city, hours in OFFSETS.items():
        set_clock(datetime(2030, 5, 1, tzinfo=timezone(timedelta(hours=hours))).astimezone(UTC))
        token = api.sign_up(city)
        game = api.game(win(api, db, daily(api, token), 3, token))
        assert (game["date"], game["ranked"]) == (DAY, True)
        secrets.add(tuple(game["secret"]))
    assert len(secrets) == 1
    assert [(each["rank"], each["name"]) for each in board(api)["entries"]] == list(
        enumerate(OFFSETS, 1)
    )


@pytest.mark.parametrize(
    ("began", "ended", "ranked"),
    [
        ("05-01T23:50", "05-02T00:03", True),
        ("05-02T11:58", "05-02T11:59:59.999", True),
        ("05-01T23:50", "05-02T12:00", False),
        ("05-02T12:00", "05-02T12:01", False),
    ],
)
def test_a_win_counts_until_its_date_has_closed_everywhere(
    api, db, set_clock, began, ended, ranked
):
    token = api.sign_up("owl")
    set_clock(f"2030-{began}Z")
    game_id = daily(api, token)
    set_clock(f"2030-{ended}Z")
    api.play(game_id, *stored.wrong_guesses(stored.secret_of(db, game_id), 1), token=token)
    assert api.game(game_id)["ranked"] == (began < "05-02T12")
    api.play(game_id, stored.secret_of(db, game_id), token=token)
    assert api.game(game_id)["ranked"] == ranked
    assert (len(board(api)["entries"]), record(api, token)["streak"]) == (ranked, ranked)
    assert api.post("/v1/games", {"daily": True, "date": DAY}, token).expect(200)["id"] == game_id


@on_sqlite
def test_a_date_must_have_begun_somewhere_and_go_with_daily(api, set_clock):
    set_clock("2030-04-30T09:59:59Z")
    for body in (
        {"daily": True, "date": DAY},
        {"daily": True, "date": "2019-12-31"},
        {"date": "today"},
    ):
        assert list(api.post("/v1/games", body).expect(422)["errors"]) == ["date"]
    assert api.get(f"/v1/dailies/classic?date={DAY}").refusal == (422, "invalid_request")
    set_clock("2030-04-30T10:00Z")
    assert api.game(daily(api, None))["ranked"]
    assert not api.game(daily(api, None, "2020-01-01"))["ranked"]


def test_a_days_figures_count_players_ranked_ended_tries(api, db, set_clock):
    set_clock(f"{DAY}T08:00Z")
    named, guest, loser, quitter, leaver, hinted, slow = (
        api.sign_up("a"),
        *(api.new_guest() for _ in range(6)),
    )
    bot = api.sign_up("bot", bot=True)
    for token, guesses in ((named, 3), (guest, 3), (bot, 2), (None, 1)):
        win(api, db, daily(api, token), guesses, token)
    lose(api, db, daily(api, loser), loser)
    api.act(daily(api, quitter), "reveal", quitter)
    api.act(game_id := daily(api, hinted), "hint", hinted)
    win(api, db, game_id, 1, hinted)
    daily(api, leaver), daily(api, slow)
    for token in (leaver, named):
        api.call("DELETE", "/v1/players/me", token=token).expect(204)
    set_clock("2030-05-02T12:00Z")
    api.call("DELETE", "/v1/players/me", token=slow).expect(204)
    assert api.get(f"/v1/dailies/Classic?date={DAY}").expect(200) == {
        "date": DAY,
        "open": False,
        "opens_at": "2030-04-30T10:00:00.000000Z",
        "closes_at": "2030-05-02T12:00:00.000000Z",
        "played": 5,
        "won": 2,
        "lost": 1,
        "resigned": 2,
        "histogram": [{"guesses": 3, "games": 2}],
    }
    assert api.get(f"/v1/dailies/classic?date={DAY}&bots=true").json["played"] == 1
    assert api.get("/v1/dailies/classic").json["open"]
    assert api.get("/v1/dailies/custom").status == 404


def test_you_are_given_wherever_you_stand(api, db, set_clock):
    set_clock(f"{DAY}T08:00Z")
    tokens = {name: api.sign_up(name) for name in "abcd"}
    for token, guesses in zip(tokens.values(), (1, 2, 2, 3), strict=True):
        win(api, db, daily(api, token), guesses, token)
        win(api, db, api.new_game(token), guesses, token)
    for query in (f"date={DAY}", ""):
        pages = [
            api.get(f"/v1/leaderboards/classic?limit=1&{query}", each).json
            for each in tokens.values()
        ]
        assert [(page["you"]["rank"], page["you"]["name"]) for page in pages] == [
            (1, "a"),
            (2, "b"),
            (2, "c"),
            (4, "d"),
        ]
        assert [page["entries"][0]["you"] for page in pages] == [True, False, False, False]
    assert board(api)["you"] is board(api, tokens["a"], "bots=true")["you"] is None


def closed(day, now):
    return now >= datetime.combine(day + timedelta(days=1), time(12), UTC)


def recount(ledger, now):
    """`ledger` says of each date tried whether it is `won`, `open` (it may yet be), or neither."""
    won = {day for day, outcome in ledger.items() if outcome == "won"}

    def run_to(day):
        return next(back for back in range(99) if day - timedelta(days=back) not in won)

    after = max(won, default=date(2020, 1, 1)) + timedelta(days=1)
    alive = not closed(after, now) and ledger.get(after, "open") == "open"
    return {
        "played": sum(outcome not in ("open", "hinted") for outcome in ledger.values()),
        "wins": len(won),
        "streak": run_to(after - timedelta(days=1)) if alive else 0,
        "best_streak": max(map(run_to, won), default=0),
    }


def act_on(api, db, chance, token, day, now, ledger):
    """Start or go on with the try at a date. Return what has become of it."""
    game_id = api.post("/v1/games", {"daily": True, "date": str(day)}, token).json["id"]
    state = ledger.get(day, "hinted" if closed(day, now) else "open")
    action = chance.choice(["win"] * 8 + ["lose", "reveal", "hint", "pause"])
    if state not in ("open", "hinted") or action == "pause":
        return state
    if action in ("hint", "reveal"):
        api.act(game_id, action, token).expect(200)
        return "hinted" if action == "hint" else "ended"
    if action == "lose":
        lose(api, db, game_id, token)
        return "ended"
    win(api, db, game_id, 1, token)
    return "won" if state == "open" and not closed(day, now) else "ended"


@on_sqlite
@pytest.mark.parametrize("seed", range(5))
def test_streaks_agree_with_a_naive_recount(api, db, set_clock, seed):
    chance, token, ledger, streaks = random.Random(seed), api.new_guest(), {}, set()
    now = datetime(2030, 5, 1, tzinfo=UTC)
    for _ in range(60):
        now += timedelta(hours=chance.choice([1, 5, 9, 9, 13, 13, 22, 50]))
        set_clock(now)
        day = (now + timedelta(hours=14)).date() - timedelta(days=chance.choice([0, 0, 1, 1, 2, 3]))
        ledger[day] = act_on(api, db, chance, token, day, now, ledger)
        expected = recount(ledger, now)
        got = record(api, token) or dict.fromkeys(expected, 0)
        assert {name: got[name] for name in expected} == expected
        streaks.add(expected["streak"])
    assert {0, 1, 2} <= streaks


@pytest.mark.parametrize(("hours_ago", "hidden"), [(11.9, True), (36.1, False)])
def test_the_views_hide_a_daily_code_until_its_date_has_closed(api, db, hours_ago, hidden):
    day = (datetime.now(UTC) - timedelta(hours=hours_ago)).date()
    win(api, db, daily(api, None, day), 1)
    shown = stored.rows(db, "SELECT secret, guess FROM game_summary, guess_log")
    assert [value is None for value in shown[0].values()] == [hidden, hidden]
