"""Migrating a release's database keeps its rows, its views, and what an admin added."""

import uuid
from contextlib import closing

import pytest

from server.store.database import Database
from server.store.migrate import migrate
from tests.release import contents
from tests.release.frozen import connect, only
from tests.support.marks import on_postgres

# These have come to count play in matches, as the changelog says.
RECOUNTED = {"daily_activity": "players", "player_summary": "last_played_at"}


def unchanged(views):
    return {
        name: [each for each in its if each != RECOUNTED.get(name)] for name, its in views.items()
    }


def upgrade(url):
    with closing(Database(url)) as db:
        migrate(db)


def test_every_stored_row_is_intact_in_its_old_columns(old_url):
    tables = contents.columns(old_url, "table")
    before = contents.rows(old_url, tables)
    assert {bool(rows) for rows in before.values()} == {True}
    upgrade(old_url)
    assert contents.rows(old_url, tables) == before


def test_every_view_gives_the_same_rows_with_its_old_columns_first(old_url):
    views = contents.columns(old_url, "view")
    before = contents.rows(old_url, unchanged(views))
    assert {bool(rows) for rows in before.values()} == {True}
    upgrade(old_url)
    today = contents.columns(old_url, "view")
    assert {name: today.get(name, [])[: len(columns)] for name, columns in views.items()} == views
    assert contents.rows(old_url, unchanged(views)) == before


@only("1.1.0")
def test_the_recounted_columns_change_only_for_those_who_played_in_a_match(old_url):
    def read():
        with connect(old_url) as admin:
            last = dict(admin.execute("SELECT player_id, last_played_at FROM player_summary"))
            days = admin.execute("SELECT day, mode, players FROM daily_activity")
            return last | {(day, mode): players for day, mode, players in days}

    before = read()
    upgrade(old_url)
    changed = {key for key, value in read().items() if value != before[key]}
    [seats] = contents.rows(old_url, {"seats": ["player_id"]}).values()
    days = {key for key in before if key[1] == "match"}
    assert days & changed
    assert set() < changed - days <= {player_id for (player_id,) in seats}


def test_an_admins_own_views_on_ours_survive(old_url):
    ours = contents.columns(old_url, "view")
    with connect(old_url) as admin:
        for name in ours:
            admin.execute(f"CREATE VIEW my_{name} AS SELECT * FROM {name}")
    own = {f"my_{name}": columns for name, columns in unchanged(ours).items()}
    before = contents.rows(old_url, own)
    upgrade(old_url)
    assert contents.rows(old_url, own) == before


@pytest.fixture
def role(old_url):
    """A role belongs to the whole server, so it would outlive the test's database."""
    name = f"codebreaker_test_{uuid.uuid4().hex}"
    with connect(old_url) as admin:
        admin.execute(f"CREATE ROLE {name}")
        yield name
        admin.execute(f"DROP OWNED BY {name}")
        admin.execute(f"DROP ROLE {name}")


@on_postgres
def test_a_role_that_was_granted_our_views_can_still_read_them(old_url, role):
    views = contents.columns(old_url, "view")
    with connect(old_url) as admin:
        admin.execute(f"GRANT SELECT ON {', '.join(views)} TO {role}")
    upgrade(old_url)
    with connect(old_url) as dashboard:
        dashboard.execute(f"SET ROLE {role}")
        for name in views:
            assert dashboard.execute(f"SELECT * FROM {name}").fetchone(), name
