import csv
import io
import json

import pytest

from server.services import erasure
from server.store.queries import erasures
from tests.support import stored

ME = "/v1/players/me"


@pytest.fixture
def players(cli, database_url):
    return lambda *arguments: cli(database_url, "players", *arguments)


@pytest.fixture
def tokens(api, db):
    """Three players, ranked in this order on both boards."""
    tokens = {name: api.sign_up(name) for name in ("Rude", "Bo", "Cy")}
    for guesses, token in enumerate(tokens.values(), start=1):
        for daily in (False, True):
            stored.win(api, db, api.new_game(token, daily=daily), guesses, token)
    return tokens


def boards(api):
    both = (api.get(f"/v1/leaderboards/classic{query}").json for query in ("", "?date=today"))
    return [[(each["rank"], each["name"]) for each in board["entries"]] for board in both]


def test_after_a_rename_every_board_has_the_new_name(api, players, tokens):
    assert players("rename", " RUDE", "Player one").exit_code == 0
    assert boards(api) == [[(1, "Player one"), (2, "Bo"), (3, "Cy")]] * 2
    assert "taken" in players("rename", "bo", "cy").stderr
    assert players("rename", "bo", "\x1b[2J").exit_code == 2


def test_erase_only_reports_until_told_yes_and_then_leaves_no_gap(api, players, tokens):
    player_id = api.get(ME, tokens["Rude"]).json["id"]
    assert players("erase", player_id).stdout.startswith("Would erase Rude")
    assert api.get(ME, tokens["Rude"]).status == 200
    assert players("erase", player_id, "--yes").exit_code == 0
    assert boards(api) == [[(1, "Bo"), (2, "Cy")]] * 2
    assert (api.get(ME, tokens["Rude"]).status, players("erase", player_id).exit_code) == (401, 1)


def test_erase_returns_only_when_every_batch_is_done(api, db, players, monkeypatch):
    monkeypatch.setattr(erasures, "ROWS_AT_ONCE", 1)
    monkeypatch.setattr(erasure, "BATCHES_IN_A_REQUEST", 1)
    trial = api.new_trial(api.sign_up("Busy"), games=3)
    assert players("erase", "Busy", "--yes").exit_code == 0
    assert api.get(f"/v1/trials/{trial['id']}").json["resigned"] == 3
    assert stored.rows(db, "SELECT * FROM erasures") == []


def test_after_a_new_token_only_the_new_one_works(api, players):
    old, other = api.sign_up("Ada"), api.sign_up("Bo")
    [new] = players("new-token", "ada").stdout.split()
    assert [api.get(ME, token).json.get("name") for token in (old, new, other)] == [
        None,
        "Ada",
        "Bo",
    ]


@pytest.mark.parametrize("command", ["rename {} x", "new-token {}", "erase {} --yes"])
@pytest.mark.parametrize("who", ["nobody", "a\x1b\udcff"], ids=ascii)
def test_an_unknown_player_is_one_line(players, command, who):
    run = players(*command.format(who).split())
    [line] = run.output.splitlines()
    assert (run.exit_code, "No player" in line, "\x1b" in line) == (1, True, False)


def test_the_list_has_each_player_once_and_a_search_is_for_plain_text(api, db, players):
    for name in ("=Élan", "100%", "[red]x"):
        api.sign_up(name)
    api.new_game(api.new_guest())
    api.call("DELETE", ME, token=api.sign_up("gone"))

    def found(*options):
        return json.loads(players("list", "--format", "json", *options).stdout)["players"]

    assert [(row["guest"], row["games"]) for row in found()] == [(False, 0)] * 3 + [(True, 1)]
    assert [
        [row["player_name"] for row in found("--search", text)] for text in ("éLA", "%", "_")
    ] == [["=Élan"], ["100%"], []]
    assert len(found("--search", "guest")) == 1
    assert (
        next(csv.DictReader(io.StringIO(players("list", "--format", "csv").stdout)))["player_name"]
        == "'=Élan"
    )
    assert all(text in players("list").stdout for text in ("[red]x", found()[0]["player_id"]))


def test_a_missing_database_is_named_and_not_created(cli, tmp_path):
    for command in (["list"], ["new-token", "Ada"]):
        assert "codebreaker.db" in cli(None, "players", *command).output
    assert list(tmp_path.iterdir()) == []
