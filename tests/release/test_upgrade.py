"""Migrating a release's database keeps its rows, its views, and what an admin added."""

import uuid
from contextlib import closing

import pytest

from server.store.database import Database
from server.store.migrate import migrate
from tests.release import contents
from tests.release.frozen import connect
from tests.support.marks import on_postgres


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
    before = contents.rows(old_url, views)
    assert {bool(rows) for rows in before.values()} == {True}
    upgrade(old_url)
    today = contents.columns(old_url, "view")
    assert {name: today.get(name, [])[: len(columns)] for name, columns in views.items()} == views
    assert contents.rows(old_url, views) == before


def test_an_admins_own_views_on_ours_survive(old_url):
    ours = contents.columns(old_url, "view")
    with connect(old_url) as admin:
        for name in ours:
            admin.execute(f"CREATE VIEW my_{name} AS SELECT * FROM {name}")
    own = {f"my_{name}": columns for name, columns in ours.items()}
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
