"""Records, leaderboards and the daily code."""

from tests.support import stored
from tests.support.stored import lose, win

RECORDS = "/v1/players/me/records"
FIGURES = ("rank", "name", "wins", "best", "mean")


def board(api, query="", limit=100):
    entries, cursor = [], ""
    while cursor is not None:
        page = api.get(f"/v1/leaderboards/Classic?limit={limit}&cursor={cursor}&{query}").expect(
            200
        )
        entries += [tuple(entry[name] for name in FIGURES) for entry in page["entries"]]
        cursor = page["next_cursor"]
    return entries


def test_records_count_ended_solo_games_and_ranked_wins_by_the_same_rules(api, db):
    token = api.sign_up("keen")
    win(api, db, api.new_game(token), 3, token)
    win(api, db, api.new_game(token, rules={"palette": "symbols"}), 3, token)
    win(api, db, api.new_game(token), 6, token)
    win(api, db, api.new_game(token, seed=1), 1, token)
    lose(api, db, api.new_game(token), token)
    api.new_game(token)
    win(api, db, api.new_game(token, rules={"max_guesses": 8}), 2, token)
    win(api, db, api.new_game(token, rules={"max_guesses": 8}), 5, token)
    api.act(api.new_game(token, variant="easy"), "reveal", token)
    records = api.get(RECORDS, token).expect(200)
    figures = [
        (
            each["variant"],
            each["played"],
            each["wins"],
            each["best"],
            each["mean"],
            each["histogram"],
        )
        for each in records["setups"]
    ]
    assert figures == [
        ("classic", 5, 3, 3, 4.0, [{"guesses": 3, "games": 2}, {"guesses": 6, "games": 1}]),
        ("custom", 2, 2, 2, 3.5, [{"guesses": 2, "games": 1}, {"guesses": 5, "games": 1}]),
        ("easy", 1, 0, None, None, []),
    ]
    assert records["wins"] == 5
    assert records["setups"][2]["rules"]["palette"] == "levels"
    assert board(api) == [(1, "keen", 3, 3, 4.0)]


def test_no_helped_win_reaches_a_best_or_a_board_and_no_daily_an_all_time_figure(api, db):
    token = api.sign_up("helped")
    hinted = api.new_game(token)
    api.act(hinted, "hint", token)
    revealed = api.new_game(token)
    api.act(revealed, "reveal", token)
    for game_id in (
        hinted,
        api.act(revealed, "restart", token).json["id"],
        api.new_game(token, seed=1),
        api.new_game(token, secret="1234"),
        api.new_game(token, daily=True),
        *api.new_trial(token, games=1)["game_ids"],
    ):
        win(api, db, game_id, 1, token)
    [setup] = api.get(RECORDS, token).json["setups"]
    assert (setup["played"], setup["wins"], setup["best"]) == (5, 0, None)
    assert board(api) == []


def test_a_board_ranks_by_wins_then_mean_with_shared_ranks_on_every_page(api, db):
    wins = {"a": [5, 4], "b": [3, 6], "c": [2, 7], "d": [5, 5], "e": [1], "f": [1], "g": [9, 9, 9]}
    for name, games in wins.items():
        token = api.sign_up(name)
        for guesses in games:
            win(api, db, api.new_game(token), guesses, token)
    bot = api.sign_up("bot", bot=True)
    win(api, db, api.new_game(bot), 4, bot)
    whole = board(api)
    assert [entry[0] for entry in whole] == [1, 2, 2, 2, 5, 6, 6]
    assert sorted(whole) == [
        (1, "g", 3, 9, 9.0),
        (2, "a", 2, 4, 4.5),
        (2, "b", 2, 3, 4.5),
        (2, "c", 2, 2, 4.5),
        (5, "d", 2, 5, 5.0),
        (6, "e", 1, 1, 1.0),
        (6, "f", 1, 1, 1.0),
    ]
    for limit in (1, 2, 3, 7):
        assert board(api, limit=limit) == whole
    assert board(api, "bots=true") == [(1, "bot", 1, 4, 4.0)]
    assert api.get("/v1/leaderboards/custom").refusal == (404, "not_found")


def test_everyone_gets_the_same_daily_code_and_a_player_one_try(api, db, set_clock):
    set_clock("2030-05-01T23:59:59.999999Z")
    token = api.sign_up("daily")
    first = api.post("/v1/games", {"daily": True}, token).expect(201)
    assert (first["mode"], first["date"], first["ranked"]) == ("daily", "2030-05-01", True)
    api.act(first["id"], "reveal", token)
    again = api.post("/v1/games", {"daily": True, "rules": {"palette": "symbols"}}, token).expect(
        200
    )
    assert (again["id"], again["status"]) == (first["id"], "resigned")
    anonymous = {api.new_game(daily=True), api.new_game(daily=True)}
    assert len(anonymous) == 2
    assert len({stored.secret_of(db, game_id) for game_id in (first["id"], *anonymous)}) == 1
    assert api.post("/v1/games", {"daily": True, "variant": "hard"}, token).status == 201
    assert api.post("/v1/games", {"daily": True, "rules": {"pegs": 5}}).refusal == (
        422,
        "invalid_rules",
    )


def test_the_daily_code_changes_at_midnight_utc(api, db, set_clock):
    token, secrets = api.sign_up("night owl"), []
    for moment in ("2030-05-01T23:59:59Z", "2030-05-02T00:00:00Z", "2030-05-03T00:00:00Z"):
        set_clock(moment)
        game_id = api.new_game(token, daily=True, variant="extreme")
        assert api.game(game_id)["date"] == moment[:10]
        secrets.append(stored.secret_of(db, game_id))
    assert [
        row["secret"] for row in stored.rows(db, "SELECT * FROM dailies ORDER BY date")
    ] == secrets


def test_a_daily_board_ranks_that_days_unhelped_wins_by_guesses_then_time(api, db, set_clock):
    finishes = {
        "late": (2, "05-01T20:00"),
        "early": (2, "05-01T09:00"),
        "twin": (2, "05-01T09:00"),
        "quick": (1, "05-01T23:59"),
        "too late": (1, "05-02T12:00"),
        "hinted": (1, "05-01T09:00"),
    }
    for name, (guesses, moment) in finishes.items():
        set_clock("2030-05-01T08:00Z")
        token = api.sign_up(name)
        game_id = api.new_game(token, daily=True)
        if name == "hinted":
            api.act(game_id, "hint", token)
        set_clock(f"2030-{moment}Z")
        win(api, db, game_id, guesses, token)
    win(api, db, api.new_game(daily=True), 1)
    ranks = [entry[:2] for entry in board(api, "date=today", limit=2)]
    assert sorted(ranks) == [(1, "quick"), (2, "early"), (2, "twin"), (4, "late")]
    assert board(api, "date=2030-05-02") == board(api, "date=today&bots=true") == []
