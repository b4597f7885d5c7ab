from collections import Counter, defaultdict
from statistics import mean

import pytest

from tests.support import stored
from tests.support.mix import PLAYERS, play_mix


def mean_guesses(games):
    won = [len(game.guesses) for game in games if game.status == "won"]
    return pytest.approx(mean(won)) if won else None


def figures(games):
    statuses = Counter(game.status for game in games)
    ended = [game for game in games if game.status != "playing"]
    hinted = [game for game in ended if game.first_hint_after is not None]
    return {
        "games": len(games),
        **{status: statuses[status] for status in ("playing", "won", "lost", "resigned")},
        "win_rate": pytest.approx(statuses["won"] / len(ended)) if ended else None,
        "hint_rate": pytest.approx(len(hinted) / len(ended)) if ended else None,
        "mean_guesses": mean_guesses(games),
        "ranked_mean_guesses": mean_guesses([game for game in games if game.ranked]),
        "ranked_games": sum(game.ranked for game in games),
        "ranked_wins": sum(game.ranked and game.status == "won" for game in games),
        "guesses": sum(len(game.guesses) for game in games),
        "guest": False,
        "guests": 0,
        "players": len({game.player for game in games} - {None}),
    }


def grouped(games, key):
    groups = defaultdict(list)
    for game in games:
        groups[key(game)].append(game)
    return groups


def check_view(db, view, keys, groups, unchecked=()):
    rows = {
        tuple(str(row.pop(key)) for key in keys): row
        for row in stored.rows(db, f"SELECT * FROM {view}")
    }
    assert rows.keys() == groups.keys()
    for key, row in rows.items():
        expected = figures(groups[key])
        assert row == {name: row[name] if name in unchecked else expected[name] for name in row}, (
            key
        )


def check_aggregates(db, ledger):
    kind = ("variant", "mode")
    check_view(db, "variant_stats", kind, grouped(ledger, lambda g: (g.variant, g.mode)))
    won = [game for game in ledger if game.status == "won"]
    by_rows = grouped(won, lambda g: (g.variant, g.mode, str(len(g.guesses))))
    check_view(db, "guess_distribution", (*kind, "guesses"), by_rows)
    openings = grouped(
        [g for g in ledger if g.guesses], lambda g: (g.variant, g.mode, g.guesses[0])
    )
    check_view(db, "opening_guesses", (*kind, "guess"), openings)
    check_view(
        db,
        "daily_activity",
        ("day", "mode"),
        grouped(ledger, lambda g: (str(g.began.date()), g.mode)),
    )
    by_player = grouped([g for g in ledger if g.player], lambda g: (g.player, g.mode))
    check_view(
        db,
        "player_stats",
        ("player_name", "mode"),
        by_player,
        ("player_id", "bot", "last_played_at"),
    )


def check_admins_views(db, ledger):
    check_view(
        db, "client_stats", ("client", "mode"), grouped(ledger, lambda g: (g.client, g.mode))
    )
    dailies = grouped(
        [g for g in ledger if g.mode == "daily"], lambda g: (str(g.began.date()), g.variant)
    )
    check_view(db, "daily_stats", ("date", "variant"), dailies)
    by_player = grouped(
        [g for g in ledger if g.player and g.mode != "trial"], lambda g: (g.player,)
    )
    by_player["idle",] = []
    unchecked = ("player_id", "bot", "created_at", "deleted_at", "last_played_at", "matches")
    unchecked += ("trials", "contest_games", "contest_won")
    check_view(db, "player_summary", ("player_name",), by_player, unchecked)
    hinted = sum(g.mode == "trial" and g.first_hint_after is not None for g in ledger)
    assert sum(row["hinted"] for row in stored.rows(db, "SELECT * FROM trial_summary")) == hinted


def check_games(db, ledger):
    summaries = {row["id"]: row for row in stored.rows(db, "SELECT * FROM game_summary")}
    log = grouped(
        stored.rows(db, "SELECT * FROM guess_log ORDER BY number"), lambda row: row["game_id"]
    )
    for game in ledger:
        live = game.status == "playing"
        assert summaries[game.id] == summaries[game.id] | {
            "variant": game.variant,
            "mode": game.mode,
            "status": game.status,
            "player_name": game.player,
            "bot": PLAYERS.get(game.player),
            "ranked": game.ranked,
            "client": game.client,
            "guesses_used": len(game.guesses),
            "first_hint_after": game.first_hint_after,
            "restarted_from": game.restarted_from,
            "seconds_taken": None if live else 90,
            "secret": None if live else game.secret,
        }
        assert [row["guess"] for row in log[game.id]] == game.guesses


def check_records(api, db, ledger, tokens):
    solo = grouped(
        [g for g in ledger if g.player and g.mode == "solo" and g.status != "playing"],
        lambda g: (g.player, g.variant),
    )
    recount = {}
    for (name, variant), games in solo.items():
        wins = [len(game.guesses) for game in games if game.ranked and game.status == "won"]
        setups = api.get("/v1/players/me/records", tokens[name]).json["setups"]
        [record] = [setup for setup in setups if setup["variant"] == variant]
        assert (record["played"], record["wins"], record["best"]) == (
            len(games),
            len(wins),
            min(wins, default=None),
        )
        if wins:
            recount[name, variant] = (len(wins), sum(wins), min(wins))
    totals = stored.rows(db, "SELECT * FROM standings JOIN players ON id = player_id")
    assert {
        (t["name"], t["variant"]): (t["wins"], t["total_guesses"], t["best"]) for t in totals
    } == recount


def test_views_records_and_stored_totals_agree_with_a_ledger_kept_apart(api, db, set_clock):
    ledger, tokens = play_mix(api, db, set_clock)
    assert {game.status for game in ledger} == {"won", "lost", "resigned", "playing"}
    assert any(game.restarted_from for game in ledger)
    check_aggregates(db, ledger)
    api.sign_up("idle")
    check_admins_views(db, ledger)
    check_games(db, ledger)
    check_records(api, db, ledger, tokens)


def test_no_view_shows_a_hash_a_salt_a_live_secret_or_todays_daily_code(api, db):
    token = api.sign_up("player")
    match_id, seats = api.new_match(variant="extreme")
    api.new_round(match_id, seats[1])
    api.new_game(token, variant="extreme", seed="a telling seed")
    daily = stored.win(api, db, api.new_game(token, variant="extreme", daily=True), 1, token)
    stored.win(api, db, api.act(daily, "restart", token).json["id"], 1, token)
    tables, shown = stored.everything(db), str(stored.views(db))
    hidden = [game[column] for game in tables["games"] for column in ("secret", "salt")]
    for text in (*hidden, *(row["hash"] for row in tables["tokens"]), "a telling seed"):
        assert text not in shown
    assert daily in shown


def test_a_contest_entry_counts_as_activity_and_a_private_trial_is_counted_apart(api, db):
    maker, entrant, tester = (api.sign_up(name) for name in ("maker", "entrant", "tester"))
    contest_id = api.post("/v1/contests", {"games": 3}, maker).expect(201)["id"]
    entry = api.post(f"/v1/contests/{contest_id}/entries", {}, entrant).expect(201)
    game_id = stored.win(api, db, entry["game_ids"][0], 2, entrant)
    api.new_trial(tester, games=5)
    [won] = stored.rows(db, "SELECT updated_at FROM game_summary WHERE id = :id", id=game_id)
    columns = "player_name, contest_games, contest_won, last_played_at, trials"
    rows = stored.rows(db, f"SELECT {columns} FROM player_summary ORDER BY player_name")
    assert [tuple(row.values()) for row in rows] == [
        ("entrant", 3, 1, won["updated_at"], 0),
        ("maker", 0, 0, None, 0),
        ("tester", 0, 0, None, 1),
    ]


def test_a_challenge_is_summed_up_even_with_no_entrant(api, db):
    maker, guests = api.sign_up("Ada"), [api.new_guest() for _ in range(3)]
    played, _ = (api.new_challenge(maker, label=label)["id"] for label in ("played", "unplayed"))
    games = [api.enter(played, token).json["id"] for token in guests]
    stored.win(api, db, games[0], 3, guests[0])
    stored.lose(api, db, games[1], guests[1])
    columns = "player_name, games, playing, won, lost, win_rate, mean_guesses"
    rows = stored.rows(db, f"SELECT {columns} FROM challenge_summary ORDER BY label")
    assert [tuple(row.values()) for row in rows] == [
        ("Ada", 3, 1, 1, 1, 0.5, 3),
        ("Ada", 0, 0, 0, 0, None, None),
    ]


@pytest.mark.parametrize(
    ("headers", "client"),
    [
        ({"Origin": "https://game.example", "User-Agent": "Mozilla/5.0"}, "https://game.example"),
        ({"User-Agent": "curl/8.5.0"}, "curl"),
        ({"User-Agent": "a\x1b\xe9" + "b" * 99}, "a" + "b" * 63),
        ({"User-Agent": ""}, None),
    ],
)
def test_each_game_stores_the_client_that_asked_for_it(api, db, headers, client):
    token, (match_id, seats) = api.new_guest(), api.new_match()
    challenge_id = api.new_challenge(token)["id"]
    api.post(f"/v1/challenges/{challenge_id}/games", token=token, headers=headers).expect(201)
    api.post(f"/v1/matches/{match_id}/rounds", token=seats[1], headers=headers).expect(201)
    api.post("/v1/games", headers=headers).expect(201)
    assert stored.rows(db, "SELECT client FROM game_summary") == [{"client": client}] * 3
