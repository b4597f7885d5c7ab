"""`backup` and `prune`."""

from contextlib import closing
from datetime import timedelta

import pytest

from server.services.admin import pruning
from server.store.database import Database
from server.store.maintenance import backup
from server.store.maintenance import pruning as pruning_queries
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


def test_a_trial_with_an_owner_or_a_label_is_pruned_only_with_the_trials_flag(
    cli, api, db, database_url, set_clock
):
    set_clock("2030-01-01T00:00Z")
    for token in (api.sign_up("Ada"), api.new_guest()):
        api.new_trial(token, games=2)
    api.new_trial(games=2, label="Version 7")
    api.new_trial(games=2, metadata={"model": "small"})
    set_clock("2030-03-01T00:00Z")
    before = ids_in(db)
    cli(database_url, "prune", "--older-than", "30d", "--yes")
    assert (len(before), ids_in(db)) == (12, before)
    cli(database_url, "prune", "--older-than", "30d", "--trials", "--yes")
    assert ids_in(db) == set()


def test_prune_ends_and_keeps_a_players_match_once_a_round_has_begun(
    cli, api, db, database_url, set_clock
):
    set_clock("2030-01-01T00:00Z")
    ada = api.sign_up("Ada")

    def match_with_ada():
        match_id = api.post("/v1/matches").json["id"]
        api.post(f"/v1/matches/{match_id}/seats", {"as_me": True}, ada).expect(201)
        api.post(f"/v1/matches/{match_id}/seats").expect(201)
        return match_id

    begun = match_with_ada()
    kept = {begun, api.new_round(begun, ada)}
    match_with_ada()
    set_clock("2030-03-01T00:00Z")
    printed = cli(database_url, "prune", "--older-than", "30d", "--yes").stdout
    assert "Ended and kept matches that a player has begun: 1." in printed
    assert (ids_in(db), api.match(begun)["ending"]) == (kept, "abandoned")


def test_prune_removes_unused_tickets_and_empty_competitions_once_closed_for_that_long(
    cli, api, db, database_url, set_clock
):
    set_clock("2030-01-01T00:00Z")
    maker, guest = api.sign_up("Ada"), api.new_guest()

    def contest():
        return api.post("/v1/contests", {"games": 1, "tickets": 3, "hours": 1}, maker).expect(201)

    entered, tried = contest(), api.new_challenge(maker, hours=1)
    ticket = {"ticket": entered["tickets"][1]}
    api.post(f"/v1/contests/{entered['id']}/entries", ticket, guest).expect(201)
    api.enter(tried["id"], guest).expect(201)
    contest(), api.new_challenge(maker, hours=1)
    set_clock("2030-01-20T00:00Z")
    recent_contest, recent_challenge = contest(), api.new_challenge(maker, hours=1)
    set_clock("2030-02-02T00:00Z")
    shown = api.get(f"/v1/contests/{entered['id']}", guest).json  # This read saves the close.
    before = stored.everything(db)
    counts = "unused tickets: 5, empty contests: 1, empty challenges: 1.\n"

    def prune(*flags):
        return cli(database_url, "prune", "--older-than", "30d", *flags).stdout

    assert prune().endswith(f"Would also remove {counts}")
    assert stored.everything(db) == before
    assert prune("--yes").endswith(f"Also removed {counts}")
    left = stored.everything(db)
    kept = {each["id"] for each in (entered, tried, recent_contest, recent_challenge)}
    assert {row["id"] for row in left["contests"] + left["challenges"]} == kept
    assert {row["competition_id"] for row in left["competition_members"]} == kept
    assert {(row["contest_id"], row["number"]) for row in left["tickets"]} == {
        (entered["id"], 2),
        *((recent_contest["id"], number) for number in (1, 2, 3)),
    }
    assert api.get(f"/v1/contests/{entered['id']}", guest).json == shown


def test_a_trial_is_pruned_in_batches_and_the_next_run_finishes_an_interrupted_one(
    api, db, set_clock, monkeypatch
):
    set_clock("2030-01-01T00:00Z")
    trial = api.new_trial(games=5)
    for game_id in trial["game_ids"][1:]:
        api.act(game_id, "reveal")
    set_clock("2030-03-01T00:00Z")
    monkeypatch.setattr(pruning_queries, "GAMES_AT_ONCE", 2)

    def interrupt(_seconds):
        if len(stored.everything(db)["games"]) < 5:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr("time.sleep", interrupt)
        with pytest.raises(KeyboardInterrupt):
            pruning.prune(db, timedelta(days=30), all_trials=False, dry_run=False)
    assert len(api.get(f"/v1/trials/{trial['id']}").expect(200)["game_ids"]) == 3
    pruning.prune(db, timedelta(days=30), all_trials=False, dry_run=False)
    assert ids_in(db) == set()


def test_prune_examines_each_row_once_a_page_at_a_time(api, db, set_clock, monkeypatch):
    set_clock("2030-01-01T00:00Z")
    token = api.sign_up("Ada")
    # The second page has nothing to prune.
    owners = [None, *[token] * 40, None]
    trial_ids = []
    for second, owner in enumerate(owners):
        set_clock(f"2030-01-01T00:00:{second:02}Z")
        trial_ids.append(api.new_trial(owner, games=1)["id"])
    set_clock("2030-03-01T00:00Z")
    pages, next_page = [], pruning_queries.next_page

    def note_page(tx, kind, after):
        page = next_page(tx, kind, after)
        if kind.table.name == "trials":
            pages.append(page)
        return page

    monkeypatch.setattr(pruning_queries, "next_page", note_page)
    pruned = pruning.prune(db, timedelta(days=30), all_trials=False, dry_run=False)
    assert pages == [trial_ids[:20], trial_ids[20:40], trial_ids[40:], []]
    assert pruned.things["trials"] == 2


def test_a_guest_who_plays_after_prune_listed_them_is_kept(api, db, set_clock, monkeypatch):
    set_clock("2030-01-01T00:00Z")
    guest = api.new_guest()
    set_clock("2030-03-01T00:00Z")
    in_batches = pruning.in_batches

    def play_first(*arguments):
        api.new_game(guest)
        return in_batches(*arguments)

    monkeypatch.setattr(pruning, "in_batches", play_first)
    assert pruning.erase_idle_guests(db, timedelta(days=30), dry_run=True) == 1
    assert pruning.erase_idle_guests(db, timedelta(days=30), dry_run=False) == 0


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
