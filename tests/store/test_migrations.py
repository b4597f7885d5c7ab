from contextlib import closing
from datetime import UTC, date, datetime, timedelta

import pytest
import sqlalchemy as sa
from alembic import command

from server.store.backends.urls import UnusableDatabase
from server.store.database import Database
from server.store.migrate import alembic_config, migrate, revisions
from server.store.models import metadata
from tests.support import stored
from tests.support.marks import on_postgres, on_sqlite


def test_the_models_match_the_migrations(db):
    with db.engine.connect() as connection:
        command.check(alembic_config(connection))


def unchecked_by_alembic(db):
    inspector = sa.inspect(db.engine)
    return {
        table: (
            sorted(
                (each["name"], each["sqltext"]) for each in inspector.get_check_constraints(table)
            ),
            sorted(
                (each["name"], [str(value) for value in each["dialect_options"].values()])
                for each in inspector.get_indexes(table)
                if "dialect_options" in each
            ),
        )
        for table in metadata.tables
    }


def test_checks_and_partial_indexes_match_too(db, empty_url):
    with closing(Database(empty_url)) as from_models:
        metadata.create_all(from_models.engine)
        assert unchecked_by_alembic(db) == unchecked_by_alembic(from_models)


def test_migrating_again_changes_nothing(db):
    assert migrate(db) is False


WHEN = datetime(2026, 1, 2, 3, 4, 5, 678, tzinfo=UTC)
RULES = {
    "variant": "classic",
    "pegs": 4,
    "colors": 6,
    "max_guesses": 10,
    "distinct_guesses": False,
    "blanks": "forbidden",
    "palette": "classic",
    "created_at": WHEN,
}
GAME = RULES | {
    "mode": "solo",
    "secret": "1,2,3,4",
    "salt": "00",
    "secret_source": "random",
    "status": "playing",
    "guesses_used": 1,
    "ranked": True,
    "version": 2,
    "updated_at": WHEN,
}
GUESS = {"number": 1, "guess": "1,1,2,2", "black": 1, "white": 1, "created_at": WHEN}
MATCH = RULES | {
    "seats": 2,
    "scoring": "points",
    "status": "playing",
    "version": 4,
    "updated_at": WHEN,
}
CHALLENGE = RULES | {
    "secret": "1,2,3,4",
    "secret_source": "random",
    "entrants": 1,
    "version": 2,
    "closes_at": WHEN,
}
CHALLENGE_WIN = {"guesses_used": 1, "seconds": 1.5, "created_at": WHEN}
DAILY_RESULT = {
    "variant": "easy",
    "bot": False,
    "listed": False,
    "status": "won",
    "guesses_used": 3,
    "finished_at": WHEN,
}
DAILY_COUNT = {"bot": False, "status": "won", "guesses_used": 3, "tries": 1}
RECORD = {"max_copies": 0, "leading_zero": True, "consistent_guesses": False}
RECORD |= {"won_in": 4, "games": 1}
STREAK = {"first_date": date(2026, 1, 2), "last_date": date(2026, 1, 2)}
RATING = {"bot": True, "listed": False, "mu": 27.6, "sigma": 8.1, "rating": 1658}
RATING |= {"won": 1, "drawn": 0, "lost": 0}
CONTEST = RULES | {"games": 1, "entrants": 1, "version": 2, "closes_at": WHEN}
CONTEST |= {"needs_ticket": True, "closed": False}
SUMS = {"games": 1, "total": 11, "squares": 121, "won": 0, "playing": 1, "refusals": 1}
ADJUSTED = {"adjusted_total": 11 * 10**9, "adjusted_squares": 121 * 10**9, "rank_key": 110_000}
LATER = {"opens_at": WHEN, "opened": False}
TICKET = {"hash": "h", "number": 1, "name": "名", "used": True, "voided_attempt": 1}
VOIDED = {"exhaustive": False, "voided_attempt": 1}
MEMBER = {"kind": "contest", "created_at": WHEN}
REFUSAL = {"number": 1, "after_row": 0, "code": "wrong_length", "text": "名", "created_at": WHEN}

# What each revision made room for. A new revision needs an entry here.
ROWS_SINCE = {
    "0001": [
        (
            "games",
            GAME | {"id": "a", "status": "resigned", "finished_at": WHEN, "first_hint_after": 0},
        ),
        ("games", GAME | {"id": "b", "restarted_from": "a"}),
        ("guesses", GUESS | {"game_id": "a"}),
        ("guesses", GUESS | {"game_id": "b"}),
    ],
    "0002": [
        ("players", {"id": "p", "name": "名", "name_key": "名", "bot": True, "created_at": WHEN}),
        ("tokens", {"hash": "h", "player_id": "p"}),
        ("dailies", {"date": date(2026, 1, 2), "variant": "classic", "secret": "1,2,3,4"}),
        (
            "standings",
            {
                "player_id": "p",
                "variant": "easy",
                "bot": True,
                "wins": 1,
                "total_guesses": 4,
                "best": 4,
            },
        ),
        (
            "games",
            GAME | {"id": "c", "mode": "daily", "player_id": "p", "daily_date": date(2026, 1, 2)},
        ),
        ("guesses", GUESS | {"game_id": "c"}),
    ],
    "0003": [
        ("matches", MATCH | {"id": "m"}),
        ("seats", {"match_id": "m", "seat": 1, "name": "Player 1"}),
        ("tokens", {"hash": "i", "match_id": "m", "seat": 1}),
        (
            "games",
            GAME | {"id": "d", "mode": "match", "match_id": "m", "round_number": 1, "seats": 2},
        ),
        ("guesses", GUESS | {"game_id": "d", "seat": 2}),
    ],
    "0004": [
        ("trials", RULES | {"id": "t", "label": "x", "exhaustive": False, "player_id": "p"}),
        ("games", GAME | {"id": "e", "mode": "trial", "trial_id": "t", "trial_position": 1}),
        ("guesses", GUESS | {"game_id": "e"}),
    ],
    "0005": [],
    "0006": [
        (
            "players",
            {"id": "q", "name": "Guest 1", "bot": False, "guest": True, "created_at": WHEN},
        ),
        ("challenges", CHALLENGE | {"id": "x", "maker_id": "q"}),
        ("games", GAME | {"id": "f", "mode": "challenge", "challenge_id": "x", "player_id": "q"}),
        ("daily_results", DAILY_RESULT | {"player_id": "q", "date": date(2026, 1, 2)}),
    ],
    "0007": [],
    "0008": [
        (
            "matches",
            MATCH
            | {"id": "n", "turn_seconds": 5, "hints": False, "ending": "forfeit", "ended_by": 1},
        ),
        ("seats", {"match_id": "n", "seat": 1, "name": "x", "player_id": "q", "forfeited": True}),
        ("seats", {"match_id": "n", "seat": 2, "name": "y", "computer": "best"}),
    ],
    "0009": [("trials", RULES | {"id": "u", "exhaustive": False, "hints": False})],
    "0010": [("games", GAME | {"id": "g", "client": "curl"})],
    "0011": [
        ("matches", MATCH | {"id": "o", "one_device": True, "winners": "1 2"}),
        ("seats", {"match_id": "o", "seat": 1, "name": "x", "forfeited_at": WHEN}),
        ("heartbeat", {"id": 1, "served_at": WHEN}),
    ],
    "0012": [("challenge_wins", CHALLENGE_WIN | {"game_id": "f", "challenge_id": "x"})],
    "0013": [("replies", {"key_hash": "k", "sealed": "s", "created_at": WHEN})],
    "0014": [("games", GAME | {"id": "h", "leading_zero": False, "consistent_guesses": True})],
    "0015": [
        ("matches", MATCH | {"id": "r", "format": "duel", "paired": True, "rematch_of": "m"}),
        ("seats", {"match_id": "r", "seat": 1, "name": "x", "rating": 1658, "rating_change": 158}),
        ("ratings", RATING | {"player_id": "p", "variant": "classic", "rated_at": WHEN}),
    ],
    "0016": [
        ("contests", CONTEST | {"id": "y", "maker_id": "q", "max_refusals": 3}),
        ("tickets", {"contest_id": "y", "hash": "h", "number": 1}),
        ("trials", RULES | {"id": "v", "exhaustive": False, "contest_id": "y", "max_refusals": 3}),
        ("entries", SUMS | {"trial_id": "v", "contest_id": "y", "player_id": "p", "ticket": 1}),
        ("games", GAME | {"id": "i", "contest_id": "y", "refusals": 1}),
        ("guesses", GUESS | {"game_id": "i", "stamp": "s"}),
        ("refusals", REFUSAL | {"game_id": "i", "player_id": "p", "stamp": "s"}),
    ],
    "0017": [
        ("competition_members", MEMBER | {"player_id": "q", "competition_id": "y"}),
        ("erasures", {"player_id": "q", "progress": "", "due_at": WHEN}),
    ],
    "0018": [],
    "0019": [
        ("daily_counts", DAILY_COUNT | {"date": date(2026, 1, 2), "variant": "easy"}),
        ("records", RULES | RECORD | {"player_id": "p", "mode": "solo"}),
        ("streaks", STREAK | {"player_id": "q", "variant": "easy"}),
    ],
    "0020": [
        ("contests", CONTEST | {"id": "z", "maker_id": "q", "rank_by": "adjusted_score"}),
        ("trials", RULES | {"id": "w", "exhaustive": False, "contest_id": "z", "has_luck": True}),
        ("entries", SUMS | ADJUSTED | {"trial_id": "w", "contest_id": "z", "player_id": "p"}),
        ("games", GAME | {"id": "j", "luck": -3_000_000_001}),
    ],
    "0021": [
        ("challenges", CHALLENGE | {"id": "x2", "maker_id": "q", "closed": True}),
        ("contests", CONTEST | LATER | {"id": "z2", "maker_id": "q", "voided": 1}),
        ("tickets", TICKET | {"contest_id": "z2", "named_by": "q", "player_id": "p"}),
        ("trials", RULES | VOIDED | {"id": "w2", "contest_id": "z2", "player_id": "p"}),
        ("trials", RULES | {"id": "w3", "exhaustive": False, "metadata": '{"model": "名"}'}),
        ("entries", SUMS | {"trial_id": "w3", "contest_id": "z2", "player_id": "p", "attempt": 2}),
    ],
    "0022": [
        ("seats", {"match_id": "o", "seat": 2, "name": "y", "forfeit_reason": "left"}),
        ("seats", {"match_id": "r", "seat": 2, "name": "y", "unfilled": True}),
    ],
}


def read_all(db, tables):
    with db.read() as tx:
        return {table.name: sorted(tx.execute(table.select()), key=str) for table in tables}


@pytest.mark.parametrize("revision", revisions())
def test_a_database_filled_at_any_revision_upgrades_with_every_row_intact(
    empty_url, api_with, revision
):
    with closing(Database(empty_url)) as db:
        migrate(db, revision)
        old = sa.MetaData()
        old.reflect(db.engine, only=lambda name, _: name != "alembic_version")
        with db.write() as tx:
            for earlier in revisions()[: revisions().index(revision) + 1]:
                for table, row in ROWS_SINCE[earlier]:
                    tx.execute(old.tables[table].insert(), row)
        before = read_all(db, old.tables.values())
        assert all(before.values())
        migrate(db)
        assert read_all(db, old.tables.values()) == before
    assert api_with(database_url=empty_url).play("b", "1234")["number"] == 2


@pytest.mark.parametrize(
    "statement",
    [
        "INSERT INTO guesses SELECT game_id, 2, guess, 0, 0, created_at, seat, stamp FROM guesses",
        "INSERT INTO guesses SELECT game_id, 1, '6,6', 0, 0, created_at, seat, stamp FROM guesses",
        "UPDATE guesses SET game_id = 'missing'",
        "UPDATE games SET status = 'won'",
        "UPDATE games SET guesses_used = 11",
        *(f"UPDATE games SET mode = '{mode}'" for mode in ("daily", "match", "trial", "challenge")),
    ],
)
def test_the_database_refuses_rows_that_break_a_game(api, db, statement):
    api.play(api.new_game(secret="1234"), "1122")
    with pytest.raises(sa.exc.IntegrityError), db.write() as tx:
        tx.exec_driver_sql(statement)


@on_sqlite
def test_sqlite_syncs_every_commit(db):
    assert stored.rows(db, "PRAGMA synchronous") == [{"synchronous": 2}]
    assert stored.rows(db, "PRAGMA journal_mode") == [{"journal_mode": "wal"}]


def test_ready_means_migrated(empty_url, api_with):
    api = api_with(database_url=empty_url)
    with closing(Database(empty_url)) as db:
        assert (api.get("/healthz").status, api.get("/readyz").status) == (200, 503)
        migrate(db, revisions()[-2])
        assert api.get("/readyz").refusal == (503, "unavailable")
        migrate(db)
        assert api.get("/readyz").status == 200


@on_postgres
def test_a_migration_gives_way_to_a_long_reader_rather_than_block_all_play(empty_url):
    with closing(Database(empty_url)) as db:
        migrate(db, "0003")
        with db.read() as dashboard:
            dashboard.exec_driver_sql("SELECT count(*) FROM games")
            with pytest.raises(UnusableDatabase, match="another session"):
                migrate(db)
        assert stored.rows(db, "SELECT * FROM alembic_version") == [{"version_num": "0003"}]
        assert migrate(db)


def test_past_daily_boards_stay_as_they_were_and_a_win_that_did_not_count_is_unranked(
    empty_url, api_with
):
    hours = {"in-time": 23.9, "overnight": 24.05}
    with closing(Database(empty_url)) as db:
        migrate(db, "0005")
        old = sa.MetaData()
        old.reflect(db.engine, only=["games", "players"])
        with db.write() as tx:
            for name, after in hours.items():
                finished_at = datetime(2026, 1, 2, tzinfo=UTC) + timedelta(hours=after)
                player = {"id": name, "name": name, "bot": False, "created_at": WHEN}
                game = {"id": name, "player_id": name, "mode": "daily", "daily_date": WHEN.date()}
                tx.execute(old.tables["players"].insert(), player)
                tx.execute(
                    old.tables["games"].insert(),
                    GAME | game | {"status": "won", "finished_at": finished_at},
                )
        migrate(db)
    api = api_with(database_url=empty_url)
    assert [api.game(name)["ranked"] for name in hours] == [True, False]
    board = api.get("/v1/leaderboards/classic?date=2026-01-02").json["entries"]
    assert [entry["name"] for entry in board] == ["in-time"]


def test_a_match_that_ended_before_there_were_endings_is_given_its_own(empty_url, api_with):
    ended = MATCH | {"status": "finished", "finished_at": WHEN, "rounds": 2}
    rounds = {"whole": (2, None), "cut-in-the-last": (2, 2), "stopped": (1, None)}
    with closing(Database(empty_url)) as db:
        migrate(db, "0005")
        old = sa.MetaData()
        old.reflect(db.engine, only=["games", "matches"])
        with db.write() as tx:
            for name, (started, unscored) in rounds.items():
                tx.execute(
                    old.tables["matches"].insert(), ended | {"id": name, "unscored_round": unscored}
                )
                for number in range(1, started + 1):
                    game = {
                        "id": f"{name}{number}",
                        "mode": "match",
                        "match_id": name,
                        "round_number": number,
                    }
                    tx.execute(
                        old.tables["games"].insert(),
                        GAME | game | {"status": "resigned", "finished_at": WHEN},
                    )
        migrate(db)
    api = api_with(database_url=empty_url)
    assert [api.match(name)["ending"] for name in rounds] == [
        "completed",
        "called_off",
        "called_off",
    ]


def test_stored_matches_read_as_rounds_and_know_whose_turn_it_is(empty_url, api_with):
    # For three seats: the rounds started, the guesses in an open one, and who is to move.
    cases = [(0, None, 1), (1, 0, 2), (1, 1, 3), (1, 2, 2), (2, None, 3), (2, 1, 1), (3, None, 1)]
    with closing(Database(empty_url)) as db:
        migrate(db, "0014")
        old = sa.MetaData()
        old.reflect(db.engine, only=["games", "matches", "seats", "players"])
        with db.write() as tx:

            def add(table, row):
                tx.execute(old.tables[table].insert(), row)

            for seat in "123":
                add("players", {"id": seat, "name": seat, "bot": False, "created_at": WHEN})
            for name, (started, guesses, _) in zip("abcdefg", cases, strict=True):
                status = "setting" if guesses is None else "playing"
                add("matches", MATCH | {"id": name, "seats": 3, "status": status})
                for seat in "123":
                    its = {"match_id": name, "seat": int(seat), "name": seat, "player_id": seat}
                    add("seats", its)
                for number in range(1, started + 1):
                    game = GAME | {"id": f"{name}{number}", "mode": "match", "seats": 3}
                    game |= {"match_id": name, "round_number": number}
                    is_open = number == started and guesses is not None
                    ended = {"status": "resigned", "finished_at": WHEN}
                    add("games", game | ({"guesses_used": guesses} if is_open else ended))
        migrate(db)
        turns = stored.rows(db, "SELECT turn_player_id FROM matches ORDER BY id")
    assert [int(row["turn_player_id"]) for row in turns] == [turn for *_, turn in cases]
    shown = map(api_with(database_url=empty_url).match, "abcdefg")
    assert [(each["format"], each["paired"], each["turn"]) for each in shown] == [
        ("rounds", False, turn) for *_, turn in cases
    ]


def test_old_seats_get_the_forfeit_reason_that_is_certain_and_a_mark_if_unfilled(empty_url):
    # The match's clock, its ending and the seats taken, and then what its first seat should get.
    cases = {
        "a": (None, "forfeit", 2, "left", False),
        "b": (60, "forfeit", 2, None, False),
        "c": (60, "called_off", 2, "timed_out", False),
        "d": (60, "called_off", 1, "left", True),
    }
    with closing(Database(empty_url)) as db:
        migrate(db, "0021")
        old = sa.MetaData()
        old.reflect(db.engine, only=["matches", "seats"])
        with db.write() as tx:
            for name, (clock, ending, taken, *_) in cases.items():
                match = {"id": name, "seats": 2, "turn_seconds": clock, "ending": ending}
                ended = {"status": "finished", "ended_by": 1, "finished_at": WHEN}
                tx.execute(old.tables["matches"].insert(), MATCH | match | ended)
                for number in range(1, taken + 1):
                    seat = {"match_id": name, "seat": number, "name": "x", "forfeited": number == 1}
                    tx.execute(old.tables["seats"].insert(), seat | {"match_status": "finished"})
        migrate(db)
        seats = stored.rows(db, "SELECT * FROM seats WHERE seat = 1 ORDER BY match_id")
    assert [(seat["forfeit_reason"], seat["unfilled"]) for seat in seats] == [
        case[3:] for case in cases.values()
    ]
