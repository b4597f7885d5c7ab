"""`codebreaker copy`, with the database, the server and the command each in another time zone."""

import sqlite3
from contextlib import ExitStack, closing
from datetime import UTC, datetime, timedelta

import pytest
import sqlalchemy as sa

from server import clock
from server.services import erasure
from server.services.access import Caller
from server.store.database import Database
from server.store.maintenance import copying
from server.store.models import metadata
from server.store.queries import heartbeat
from tests.support import duels, ledgers, postgres, stored
from tests.support.marks import needs, on_postgres, on_sqlite
from tests.support.mix import play_mix
from tests.support.pgbouncer import pgbouncer
from tests.support.servers import Server, run_command


@pytest.fixture
def far_postgres(postgres_url):
    with postgres.new_database(postgres_url) as url:
        postgres.ask(
            url, f"ALTER DATABASE {sa.make_url(url).database} SET timezone = 'Asia/Kathmandu'"
        )
        yield url


def fill(api, db, set_clock):
    """Make every kind of row. Return what to read, with its tokens, and games that can go on."""
    ledger, tokens = play_mix(api, db, set_clock, games=25)
    set_clock(datetime.now(UTC))
    token, guest = tokens["=1+1"], api.new_guest()
    stored.win(api, db, api.new_game(token, daily=True), 2, token)
    stored.win(api, db, api.new_game(token), 2, token)
    challenge_id = api.new_challenge(token, label="名\\t'")["id"]
    stored.win(api, db, api.enter(challenge_id, token).json["id"], 2, token)
    match_id, seats = api.new_match(turn_seconds=600)
    order = {"games": 3, "ticket_names": ["\\N", "山田"], "max_refusals": 2, "label": "名"}
    contest = api.post("/v1/contests", order, token).expect(201)
    its_path = f"/v1/contests/{contest['id']}"
    api.post(f"{its_path}/entries", {"ticket": contest["tickets"][1]}, guest).expect(201)
    ticket = {"ticket": api.post(f"{its_path}/tickets/2/reissue", None, token).json["ticket"]}
    tomorrow = {"opens_at": (clock.now() + timedelta(days=1)).isoformat()}
    later_id = api.post("/v1/contests", tomorrow, token).expect(201)["id"]
    entry = api.post(f"/v1/contests/{contest['id']}/entries", ticket, guest).expect(201)
    stored.win(api, db, entry["game_ids"][0], 2, guest)
    api.batch(entry["id"], [(entry["game_ids"][1], text) for text in ("\\N", "名\0")], guest)
    in_play = {
        entry["game_ids"][2]: guest,
        api.enter(challenge_id, guest).json["id"]: guest,
        api.new_round(match_id, seats[1]): seats[2],
        api.new_trial(token, games=2, label="\\N")["game_ids"][0]: token,
    }
    duel_id = duels.rated(api, token, guest)["id"]
    rematch_id = duels.ask(api, duel_id, "rematch", token).expect(201)["match_id"]
    api.post("/v1/pairings", {"turn_seconds": 86400}, guest).expect(201)
    duelling, its_seats = api.new_match(format="duel")
    duels.set_codes(api, duelling, its_seats)
    paths = [f"games/{game.id}" for game in ledger]
    paths += [f"matches/{each}" for each in (duel_id, rematch_id, duelling)] + ["ratings/classic"]
    paths += [f"challenges/{challenge_id}", f"matches/{match_id}", "dailies/classic"]
    paths += [f"contests/{contest['id']}", f"trials/{entry['id']}", "players/me/contests"]
    paths += [f"contests/{contest['id']}/tickets", f"contests/{later_id}"]
    paths += [f"leaderboards/classic{query}" for query in ("", "?date=today")]
    paths += [f"players/me{tail}" for tail in ("", "/records", "/games", "/trials", "/challenges")]
    api.post("/v1/games", headers={"Idempotency-Key": "a-key-to-be-copied"})
    leaver = api.get("/v1/players/me", api.new_guest()).json["id"]
    with db.write() as tx:
        erasure.begin(tx, Caller(leaver))
        heartbeat.beat(tx, clock.now)
    assert all(stored.everything(db).values())
    readers = {f"games/{game_id}": its_token for game_id, its_token in in_play.items()}
    return dict.fromkeys(paths, token) | readers, in_play


def plain(value):
    """Leave out what the two databases spell differently."""
    if isinstance(value, datetime):
        return f"{value.astimezone(UTC):%Y-%m-%d %H:%M:%S.%f}"
    return round(float(value), 6) if isinstance(value, int | float) else value and str(value)


def all_views(db):
    return {
        view: sorted(([*map(plain, row.values())] for row in rows), key=str)
        for view, rows in stored.views(db).items()
    }


@on_sqlite
def test_a_copy_to_postgres_and_back_gives_the_same_views_and_replies_and_plays_on(
    api, db, database_url, far_postgres, api_with, set_clock, tmp_path
):
    readers, in_play = fill(api, db, set_clock)
    replies = [api.get(f"/v1/{path}", token).expect(200) for path, token in readers.items()]
    views = all_views(db)
    db.close()
    back = f"sqlite:///{tmp_path / 'back.db'}"
    for source, target in ((database_url, far_postgres), (far_postgres, back)):
        run = run_command(
            "copy", target, database_url=source, TZ="America/St_Johns", PGTZ="Asia/Tokyo"
        )
        assert (run.returncode, "guesses" in run.stderr, "Copied" in run.stdout) == (0, True, True)
    with closing(Database(back)) as again:
        assert stored.everything(again) == stored.everything(db)
    for url in (far_postgres, back):
        copied = api_with(database_url=url)
        assert [copied.get(f"/v1/{path}", token).json for path, token in readers.items()] == replies
        with closing(Database(url)) as its_db:
            assert all_views(its_db) == views
            [contest] = stored.rows(its_db, "SELECT id FROM contests WHERE entrants > 0")
            maker = readers[f"contests/{contest['id']}"]
            ledgers.check_contest(copied, its_db, contest["id"], maker)
            for game_id, its_token in in_play.items():
                stored.win(copied, its_db, game_id, 2, its_token)


@on_sqlite
def test_a_backup_holds_every_kind_of_row(cli, api, db, database_url, set_clock):
    fill(api, db, set_clock)
    assert cli(database_url, "backup", "copy.db").exit_code == 0
    with closing(Database("sqlite:///copy.db")) as backup:
        assert stored.everything(backup) == stored.everything(db)


def test_a_live_copy_is_of_one_moment_while_play_goes_on(api, db, empty_url):
    api.play(api.new_game(secret="6666"), "1122")

    def play_meanwhile(_table, _count, batches):
        api.play(api.new_game(secret="6666"), "1122")
        return batches

    with closing(Database(empty_url)) as target:
        counts = copying.copy(db, target, play_meanwhile, live=True)
        assert (counts["games"], counts["guesses"]) == (1, 1)
        stored.check_games_agree_with_their_rows(target)
    assert len(stored.everything(db)["games"]) == 1 + len(metadata.tables)


def test_a_copy_needs_the_live_flag_while_a_server_runs_even_an_idle_one(
    cli, database_url, empty_url
):
    with Server(database_url, workers=1):
        run = cli(database_url, "copy", empty_url)
        [line] = run.output.splitlines()
        assert (run.exit_code, "a server" in line, "--live" in line) == (1, True, True)
        assert cli(database_url, "copy", "--live", "sqlite:///rehearsal.db").exit_code == 0
    assert cli(database_url, "copy", empty_url).exit_code == 0


@on_postgres
@needs("pgbouncer")
def test_behind_a_pooler_a_copy_tells_a_server_from_the_sessions_that_it_left(cli, database_url):
    with pgbouncer(database_url, size=3) as url:
        with Server(url, workers=1):
            assert "a server" in cli(url, "copy", "sqlite:///copy.db").stderr
        assert cli(url, "copy", "sqlite:///copy.db").exit_code == 0


@pytest.mark.parametrize(
    "change",
    [
        "INSERT INTO replies SELECT 'key', 'sealed', created_at FROM games",
        "UPDATE games SET client = 'another'",
        "DELETE FROM guesses",
    ],
)
def test_a_copy_of_a_source_that_changes_meanwhile_is_not_kept(api, db, empty_url, change):
    api.play(api.new_game(secret="6666"), "1122")
    db.close()

    def change_meanwhile(table, _count, batches):
        if table == "guesses":
            with closing(Database(db.url.render_as_string(False))) as other, other.write() as tx:
                tx.exec_driver_sql(change)
        return batches

    with closing(Database(empty_url)) as target:
        with pytest.raises(copying.UnusableDatabase, match="changed during the copy"):
            copying.copy(db, target, change_meanwhile)
        assert sa.inspect(target.engine).get_table_names() == []


def test_a_copy_is_not_kept_if_a_server_starts_meanwhile(db, database_url, empty_url):
    with ExitStack() as stack:

        def start_a_server(table, _count, batches):
            if table == "guesses":
                stack.enter_context(Server(database_url, workers=1))
            return batches

        target = stack.enter_context(closing(Database(empty_url)))
        with pytest.raises(copying.UnusableDatabase, match="a server"):
            copying.copy(db, target, start_a_server)
        assert sa.inspect(target.engine).get_table_names() == []


def interrupt(table, _count, batches):
    yield from batches
    if table == "guesses":
        raise KeyboardInterrupt


def lose_rows(table, _count, batches):
    return [] if table == "guesses" else batches


@pytest.mark.parametrize(
    ("trouble", "error"), [(interrupt, KeyboardInterrupt), (lose_rows, copying.UnusableDatabase)]
)
def test_a_copy_that_is_cut_short_or_miscounts_leaves_nothing_and_can_be_run_again(
    cli, api, db, database_url, empty_url, trouble, error
):
    api.play(api.new_game(secret="6666"), "1122")
    db.close()
    with closing(Database(empty_url)) as target:
        with pytest.raises(error):
            copying.copy(db, target, trouble)
        assert sa.inspect(target.engine).get_table_names() == []
        assert cli(database_url, "copy", empty_url).exit_code == 0
        assert stored.everything(target) == stored.everything(db)


def test_a_target_that_holds_data_is_refused_in_one_line(cli, api, db, database_url, empty_url):
    api.new_game()
    db.close()
    assert cli(database_url, "copy", empty_url).exit_code == 0
    before = stored.everything(db)
    for target, says in (
        (empty_url, "holds data"),
        (database_url, "holds data"),
        ("games.db", "must look like"),
    ):
        run = cli(database_url, "copy", target)
        [line] = run.output.splitlines()
        assert (run.exit_code, says in line, "CODEBREAKER" in line) == (1, True, False)
    assert stored.everything(db) == before


@on_sqlite
@pytest.mark.parametrize(
    ("edit", "says"),
    [
        ("UPDATE games SET created_at = 'noon'", "Cannot read games"),
        ("DELETE FROM players", "missing one of players"),
    ],
)
def test_a_source_that_was_edited_by_hand_is_named_in_the_last_line(
    cli, api, db, database_url, empty_url, edit, says
):
    api.new_game(api.sign_up("Ada"))
    db.close()
    with closing(sqlite3.connect(db.file)) as by_hand, by_hand:
        by_hand.execute(edit)
    run = cli(database_url, "copy", empty_url)
    line = run.stderr.splitlines()[-1]
    assert (run.exit_code, says in line, db.name in line) == (1, True, True)
