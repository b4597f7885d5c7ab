"""`backup` and `prune`."""

from contextlib import closing

import pytest

from server.services.admin import pruning
from server.store.database import Database
from server.store.maintenance import backup
from tests.support import stored
from tests.support.load import Load
from tests.support.marks import on_postgres, on_sqlite


@on_sqlite
def test_a_backup_of_a_live_database_is_whole_and_playable(cli, server, database_url, api_with):
    with Load(server.url) as load:
        load.await_more(200)
        confirmed_before = list(load.confirmed)
        assert cli(database_url, "backup", "copy.db").exit_code == 0
    load.confirmed = confirmed_before
    with closing(Database("sqlite:///copy.db")) as copy:
        load.check_nothing_is_lost(copy)
    assert api_with(database_url="sqlite:///copy.db").game(confirmed_before[0][0])["guesses"]


@on_sqlite
def test_a_backup_never_overwrites_a_file(cli, database_url, tmp_path):
    (tmp_path / "precious").write_text("keep me")
    (tmp_path / "link").symlink_to(tmp_path / "nowhere")
    for name in ("precious", "link", "games.db"):
        run = cli(database_url, "backup", name)
        assert (run.exit_code, "exists" in run.stderr) == (1, True)
    assert (tmp_path / "precious").read_text() == "keep me"


def test_a_backup_that_fails_leaves_no_file(cli, tmp_path):
    (tmp_path / "broken.db").write_text("not a database " * 100)
    assert cli("sqlite:///broken.db", "backup", "copy.db").exit_code == 1
    assert [file.name for file in tmp_path.iterdir()] == ["broken.db"]


@on_sqlite
def test_a_backup_has_its_name_only_once_whole_and_yields_to_a_file_made_meanwhile(
    cli, database_url, tmp_path, monkeypatch
):
    publish = backup._publish

    def race(partial, target):
        assert not target.exists()
        target.write_text("keep me")
        publish(partial, target)

    monkeypatch.setattr(backup, "_publish", race)
    assert cli(database_url, "backup", "copy.db").exit_code == 1
    assert (tmp_path / "copy.db").read_text() == "keep me"


@on_postgres
def test_a_backup_of_postgres_points_to_pg_dump(cli, database_url):
    run = cli(database_url, "backup", "copy.db")
    assert (run.exit_code, "pg_dump" in run.stderr) == (1, True)


def ids_in(db):
    tables = stored.everything(db)
    return {row["id"] for table in ("games", "matches", "trials") for row in tables[table]}


def test_prune_takes_only_what_is_unfinished_unchanged_and_not_a_players_own(
    cli, api, db, database_url, set_clock
):
    set_clock("2030-01-01T00:00Z")
    token = api.sign_up("keeper")
    abandoned, revisited = api.new_game(secret="6666"), api.new_game()
    api.play(abandoned, "1122")
    api.new_game(token), api.new_game(token, daily=True), api.act(api.new_game(), "reveal")
    (idle, idle_seats), (busy, busy_seats), (done, done_seats) = (api.new_match() for _ in range(3))
    idle_round, busy_round = api.new_round(idle, idle_seats[1]), api.new_round(busy, busy_seats[1])
    api.post(f"/v1/matches/{done}/finish", token=done_seats[1])
    idle_trial, busy_trial, done_trial = (api.new_trial(games=games) for games in (3, 3, 1))
    api.act(done_trial["game_ids"][0], "reveal")
    stale = {
        abandoned,
        api.new_game(daily=True),
        idle,
        idle_round,
        idle_trial["id"],
        *idle_trial["game_ids"],
    }
    set_clock("2030-01-20T00:00Z")
    api.play(revisited, "1122"), api.play(busy_round, "1122", token=busy_seats[2])
    api.act(busy_trial["game_ids"][0], "reveal")
    set_clock("2030-02-01T00:00Z")
    before = ids_in(db)

    def prune(*flags):
        return cli(database_url, "prune", "--older-than", "30d", *flags).stdout

    assert prune().startswith("Would remove games: 2, matches: 1, trials: 1.")
    assert "will leave the statistics: daily 1, match 1, solo 1, trial 3." in prune()
    assert ids_in(db) == before
    assert prune("--yes") == "Removed games: 2, matches: 1, trials: 1.\n"
    assert before - ids_in(db) == stale
    assert api.get("/v1/variants", idle_seats[1]).status == 401
    assert prune("--trials", "--yes") == "Removed games: 0, matches: 0, trials: 1.\n"
    assert before - ids_in(db) == stale | {done_trial["id"], *done_trial["game_ids"]}


def test_a_game_played_after_prune_listed_it_is_kept(
    cli, api, db, database_url, set_clock, monkeypatch
):
    set_clock("2030-01-01T00:00Z")
    game_id = api.new_game(secret="6666")
    set_clock("2030-03-01T00:00Z")
    in_batches = pruning.in_batches

    def play_first(*arguments):
        api.guess(game_id, "1122")
        return in_batches(*arguments)

    monkeypatch.setattr(pruning, "in_batches", play_first)
    cli(database_url, "prune", "--older-than", "4 weeks", "--yes")
    assert ids_in(db) == {game_id}


@pytest.mark.parametrize("age", ["30", "-1d", "1.5d", "3 months", "3M", "soon"])
def test_an_unclear_age_is_refused(cli, age):
    run = cli(None, "prune", "--older-than", age, "--yes")
    assert (run.exit_code, "30d" in run.stderr) == (2, True)


@on_postgres
@pytest.mark.parametrize("command", ["prune --older-than 1d", "stats"])
def test_a_role_without_the_rights_is_told_so_in_one_line(cli, db, database_url, command):
    with db.write() as tx:
        tx.exec_driver_sql("GRANT SELECT ON alembic_version TO pg_monitor")
    stored.set_default(db, "role", "pg_monitor")
    run = cli(database_url, *command.split())
    [line] = run.output.splitlines()
    assert (run.exit_code, "permission denied" in line) == (1, True)


def test_prune_ends_and_keeps_a_match_with_a_score_and_leaves_a_running_clock_alone(
    cli, api, database_url, set_clock
):
    set_clock("2030-01-01T00:00Z")
    (scored, seats), (timed, timed_seats) = api.new_match(), api.new_match(turn_seconds=604_800)
    api.play(api.new_round(scored, seats[1], "1234"), "1234", token=seats[2])
    open_round = api.new_round(scored, seats[2])
    api.new_round(timed, timed_seats[1])
    set_clock("2030-01-03T00:00Z")
    report = cli(database_url, "prune", "--older-than", "1d").stdout
    assert "matches: 0" in report
    assert "Would end and keep matches that have a scored round: 1." in report
    assert api.match(scored)["status"] == "playing"
    cli(database_url, "prune", "--older-than", "1d", "--yes")
    ended = api.match(scored)
    assert (ended["ending"], ended["ended_by"], ended["winners"]) == ("abandoned", None, [2])
    assert (api.game(open_round)["status"], api.match(timed)["status"]) == ("resigned", "playing")


def test_prune_erases_only_guests_with_no_play_for_that_long_and_only_if_asked(
    cli, api, database_url, set_clock
):
    set_clock("2030-01-01T00:00Z")
    idle, playing, seated, hosting = (api.new_guest() for _ in range(4))
    named, its_game, later_game = api.sign_up("Ada"), api.new_game(idle), api.new_game(playing)
    api.new_challenge(hosting, hours=720)
    set_clock("2030-01-20T00:00Z")
    api.play(later_game, "1122", token=playing)
    api.post(f"/v1/matches/{api.post('/v1/matches').json['id']}/seats", {"as_me": True}, seated)
    tokens = (idle, playing, seated, hosting, named, api.new_guest())
    set_clock("2030-02-01T00:00Z")

    def prune(*flags):
        printed = cli(database_url, "prune", "--older-than", "30d", *flags).stdout
        return printed, [api.get("/v1/players/me", token).status for token in tokens]

    assert prune("--yes")[1] == prune("--guests")[1] == [200] * 6
    assert "Would erase guests: 1." in prune("--guests")[0]
    assert prune("--guests", "--yes")[1] == [401] + [200] * 5
    assert api.game(its_game)["status"] == "resigned"
