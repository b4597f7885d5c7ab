"""A contest's standings as CSV, from the route and from `codebreaker stats --contest`."""

import json
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from server.cli.main import main
from server.services import exports
from server.store.queries import exports as queries
from tests.support import sheets, stored
from tests.support.marks import on_sqlite

NAMES = ["=1+1", 'Zoë, "Z"', "山田", "007"]
WRITTEN = ["'=1+1", 'Zoë, "Z"', "山田", "'007"]
METADATA = {"model": "=cmd", "seed": "007", 'a,"b"': "山田\\"}
PRIVATE = ("ticket_name", "trial_id", "label", "metadata")
FIGURES = ("rank", "ticket", "attempt", "adjusted_score", "adjusted_error", "score")
FIGURES += ("standard_error", "won", "playing", "refusals")


@pytest.fixture
def contest(api, db, monkeypatch):
    """Four entrants, who rank in the order of `NAMES`. Their tickets have the names in reverse."""
    monkeypatch.setattr(exports, "ENTRIES_AT_ONCE", 3)
    maker, tokens = api.sign_up("Teacher"), [api.sign_up(name) for name in NAMES]
    order = {"games": 3, "label": "[red]Week 3", "ticket_names": NAMES[::-1], "rank_by": "score"}
    made = api.post("/v1/contests", order, maker).expect(201)
    path, trials = f"/v1/contests/{made['id']}", []
    for guesses, (token, ticket) in enumerate(zip(tokens, made["tickets"], strict=True), start=1):
        entry = {"ticket": ticket, "label": "1/2", "metadata": METADATA}
        trials.append(api.post(f"{path}/entries", entry, token).expect(201))
        api.guess(trials[-1]["game_ids"][0], "typo", token).expect(422)
        stored.win(api, db, trials[-1]["game_ids"][0], guesses, token)
    found = {"id": made["id"], "path": path, "csv": f"{path}/standings.csv"}
    return SimpleNamespace(**found, maker=maker, tokens=tokens, trials=trials)


@pytest.fixture
def stats(database_url):
    env = {"CODEBREAKER_DATABASE_URL": database_url}
    return lambda *words: CliRunner().invoke(main, ["stats", *words], env=env)


def test_the_makers_file_agrees_with_the_json_and_the_view_and_keeps_text(api, db, contest):
    lines = sheets.download(api, contest.csv, contest.maker)
    entries = api.get(contest.path, contest.maker).json["entries"]
    viewed = stored.rows(db, "SELECT * FROM contest_standings ORDER BY rank")
    for line, entry, row in zip(lines, entries, viewed, strict=True):
        assert line["trial_id"] == entry["trial_id"] == row["trial_id"]
        figures = [line[name] for name in FIGURES]
        assert figures == [entry[name] for name in FIGURES]
        assert figures == pytest.approx([row[name] for name in FIGURES], abs=0.0001)
        assert (line["label"], json.loads(line["metadata"])) == ("'1/2", METADATA)
    assert [line["name"] for line in lines] == WRITTEN
    assert [line["ticket_name"] for line in lines] == WRITTEN[::-1]


def test_an_entrant_sees_private_columns_only_on_their_own_line_and_a_stranger_on_none(
    api, contest
):
    whole = sheets.download(api, contest.csv, contest.maker)
    public = [line | dict.fromkeys(PRIVATE) for line in whole]
    for stranger in (None, api.sign_up("Stranger"), api.new_match()[1][1]):
        assert sheets.download(api, contest.csv, stranger) == public
    own = sheets.download(api, contest.csv, contest.tokens[1])
    assert own == [public[0], whole[1], *public[2:]]


def test_the_file_leaves_out_a_voided_entry_and_all_that_an_erased_player_wrote(api, contest):
    void = f"{contest.path}/entries/{contest.trials[0]['id']}/void"
    api.post(void, token=contest.maker).expect(200)
    api.call("DELETE", "/v1/players/me", token=contest.tokens[1]).expect(204)
    erased, *others = sheets.download(api, contest.csv, contest.maker)
    assert [erased[name] for name in ("name", "ticket_name", "label", "metadata")] == [None] * 4
    assert [line["name"] for line in others] == WRITTEN[2:]


def test_the_file_is_as_of_one_moment(api, db, contest, monkeypatch):
    before, read_notes = api.get(contest.csv, contest.maker).text, queries.notes_by_trial

    def change_and_read_notes(*arguments):
        with db.write() as tx:
            tx.exec_driver_sql("UPDATE trials SET label = 'later'")
            tx.exec_driver_sql("UPDATE entries SET rank_key = -rank_key")
        return read_notes(*arguments)

    monkeypatch.setattr(queries, "notes_by_trial", change_and_read_notes)
    assert api.get(contest.csv, contest.maker).text == before


@on_sqlite
def test_a_contest_with_no_entry_has_only_a_header(api):
    contest_id = api.post("/v1/contests", {}, api.new_guest()).json["id"]
    frame = sheets.frame(api.get(f"/v1/contests/{contest_id}/standings.csv").text)
    assert (len(frame), list(frame)[:2]) == (0, ["rank", "name"])


def test_stats_prints_the_makers_standings_in_each_format(api, contest, stats):
    as_csv = stats("--contest", contest.id, "--format", "csv").stdout_bytes
    assert as_csv == api.get(contest.csv, contest.maker).text.encode()
    rows = json.loads(stats("--contest", contest.id, "--format", "json").stdout)["standings"]
    entries = api.get(contest.path, contest.maker).json["entries"]
    for row, entry in zip(rows, entries, strict=True):
        shared = {name: entry[name] for name in (*FIGURES, "name", "ticket_name", "trial_id")}
        assert row == shared | {"label": "1/2", "metadata": METADATA}
    table = stats("--contest", contest.id).stdout
    assert "[red]Week 3" in table
    best = ["1", "=1+1", "1", "007", "1", f"{entries[0]['score']:.4f}"]
    assert best in [line.split()[:6] for line in table.splitlines()]


@pytest.mark.parametrize("contest_id", ["a" * 22, "", "x\0'"])
def test_stats_says_when_a_contest_has_no_entries_or_does_not_exist(stats, contest_id):
    run = stats("--contest", contest_id, "--format", "json")
    assert (json.loads(run.stdout), run.stderr[:10]) == ({"standings": []}, "No entries")


@on_sqlite
def test_stats_refuses_a_filter_with_a_contest(stats):
    run = stats("--contest", "a" * 22, "--mode", "solo")
    assert (run.exit_code, "--contest" in run.stderr) == (2, True)
