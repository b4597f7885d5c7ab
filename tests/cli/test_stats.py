import csv
import io
import json
from collections import Counter

import pytest
from rich.cells import cell_len

from tests.support import stored
from tests.support.marks import on_sqlite
from tests.support.mix import play_mix


def test_the_figures_are_the_views_and_the_filters_narrow_them(
    cli, api, db, database_url, set_clock
):
    ledger, _ = play_mix(api, db, set_clock)

    def stats(*filters):
        return json.loads(cli(database_url, "stats", "--format", "json", *filters).stdout)

    whole = stats()
    view = stored.rows(db, "SELECT * FROM variant_stats ORDER BY variant, mode")
    assert whole["variants"] == [pytest.approx(row) for row in view]
    bars = "SELECT variant, mode, guesses, games FROM guess_distribution ORDER BY 1, 2, 3"
    assert whole["histogram"] == stored.rows(db, bars)
    for filters, wanted in [
        (
            ("--variant", "SUPER", "--mode", "solo"),
            lambda g: (g.variant, g.mode) == ("super", "solo"),
        ),
        (("--mode", "solo", "--mode", "daily"), lambda g: g.mode != "trial"),
        (("--variant", "super", "--variant", "classic"), lambda g: True),
        (("--date", "2020-03-02"), lambda g: g.began.day == 2),
        (("--since", "2020-03-02"), lambda g: g.began.day >= 2),
        (("--until", "2020-03-01"), lambda g: g.began.day == 1),
    ]:
        narrowed, games = stats(*filters), list(filter(wanted, ledger))
        assert sum(row["games"] for row in narrowed["variants"]) == len(games) > 0
        assert sum(row["games"] for row in narrowed["players"]) == sum(
            bool(g.player) for g in games
        )


NAMES = ["=1+1", "+1", "-1", "@SUM(A1)", "＝2+2", "a;=1+1", "[red]x[/]", ":smile:", "名" * 32]


@pytest.fixture
def named(api, db):
    for name in NAMES:
        token = api.sign_up(name)
        stored.win(api, db, api.new_game(token), 3, token)


@on_sqlite
@pytest.mark.usefixtures("named")
def test_a_name_that_is_a_formula_stays_text_in_csv(cli, database_url):
    text = cli(database_url, "stats", "--format", "csv").stdout
    names = {
        row["player_name"] for row in csv.DictReader(io.StringIO(text)) if row["table"] == "players"
    }
    assert names == {f"'{name}" for name in NAMES[:5]} | set(NAMES[5:])
    assert '"a;=1+1"' in text


@on_sqlite
@pytest.mark.usefixtures("named")
def test_no_name_sends_markup_or_escapes_to_the_terminal(cli, db, database_url):
    with db.write() as tx:
        tx.exec_driver_sql("UPDATE players SET name = 'x\x1b]0;t\x07\x9b' WHERE name = '+1'")
    shown = cli(database_url, "stats").stdout
    assert all(text in shown for text in ("[red]x[/]", ":smile:", "Guesses to win", "███", "100%"))
    assert shown.count("名") == 32
    assert max(map(cell_len, shown.splitlines())) <= 80
    for form in ("table", "json", "csv"):
        assert not set(cli(database_url, "stats", "--format", form).stdout) & set("\x1b\x07\x9b")


def test_an_empty_database_gets_a_plain_message(cli, database_url, empty_url):
    for url in (database_url, empty_url):
        assert cli(url, "stats").stdout.startswith("No games")
        as_json = cli(url, "stats", "--format", "json")
        assert (as_json.exit_code, json.loads(as_json.stdout)["variants"]) == (0, [])


@pytest.mark.parametrize(
    "command", [["stats"], ["backup", "copy.db"], ["prune", "--older-than", "1d", "--yes"]]
)
def test_a_missing_database_is_named_and_not_created(cli, tmp_path, command):
    assert "codebreaker.db" in cli(None, *command).output
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "filters",
    [
        ["--date", "01/02/2024"],
        ["--date", "2026-W52-5"],
        ["--variant", "mega"],
        ["--since", "today", "--until", "2020-01-01"],
    ],
)
def test_a_bad_filter_is_refused_by_name(cli, filters):
    run = cli(None, "stats", *filters)
    assert (run.exit_code, filters[0] in run.stderr) == (2, True)


def check_mixed_tables(tables, games):
    assert games
    for table, key, of in [
        ("days", "day", lambda game: str(game.began.date())),
        ("clients", "client", lambda game: game.client),
        ("top_players", "player_name", lambda game: game.player),
    ]:
        counted = Counter(filter(None, map(of, games)))
        assert sorted((row[key], row["games"]) for row in tables[table]) == sorted(counted.items())


def test_days_clients_and_top_players_add_up_and_count_trials_only_when_asked(
    cli, api, db, database_url, set_clock
):
    ledger, _ = play_mix(api, db, set_clock, games=40)
    for filters, of_trials in [([], False), (["--mode", "trial"], True)]:
        tables = json.loads(cli(database_url, "stats", "--format", "json", *filters).stdout)
        check_mixed_tables(tables, [each for each in ledger if (each.mode == "trial") == of_trials])
    shown = cli(database_url, "stats").stdout
    assert (shown.count("robot"), "[red]bot" in shown, "2020-03-02" in shown) == (1, True, True)
    sheet = cli(database_url, "stats", "--format", "csv").stdout
    assert '"\'=cmd"' in sheet
    assert '"guesses","player_name","bot","player_id"' in sheet.splitlines()[0]


def test_a_day_counts_named_players_and_guests_apart(cli, api, db, database_url, set_clock):
    set_clock("2030-05-01T08:00Z")
    for token in [*map(api.sign_up, "abc"), *(api.new_guest() for _ in range(4)), None]:
        api.new_game(token), api.new_game(token)
    counts = {"players": 3, "guests": 4}
    assert stored.rows(db, "SELECT players, guests FROM daily_activity") == [counts]
    [day] = json.loads(cli(database_url, "stats", "--format", "json").stdout)["days"]
    assert counts.items() <= day.items()
    lines = [line.split() for line in cli(database_url, "stats").stdout.splitlines()]
    assert ["2030-05-01", "3", "4", "16"] in [line[:4] for line in lines]
    header = cli(database_url, "stats", "--format", "csv").stdout.splitlines()[0]
    assert header.endswith('"players","client","code","refusals","guests"')


def test_contest_entries_count_in_days_and_among_players(cli, api, database_url):
    token = api.sign_up("entrant")
    contest_id = api.post("/v1/contests", {"games": 3}, token).expect(201)["id"]
    api.post(f"/v1/contests/{contest_id}/entries", {}, token).expect(201)
    api.new_trial(token, games=5)
    tables = json.loads(cli(database_url, "stats", "--format", "json").stdout)
    for name in ("days", "clients", "top_players"):
        assert [row["games"] for row in tables[name]] == [3]
    listed = json.loads(cli(database_url, "players", "list", "--format", "json").stdout)
    [player] = listed["players"]
    assert (player["games"], player["trials"], player["matches"]) == (3, 1, 0)
    assert player["last_played_at"]
