"""Runs a test once for each frozen release."""

from contextlib import closing

import pytest

from server.store.database import Database
from server.store.migrate import migrate
from tests.release import contents, frozen


@pytest.fixture(params=frozen.versions())
def release(request):
    return frozen.Release(request.param)


@pytest.fixture
def old_url(release, backend, empty_url):
    """A database as the release left it, not yet migrated."""
    release.restore(backend, empty_url)
    return empty_url


@pytest.fixture
def upgraded_url(old_url, set_clock):
    """The release's database, migrated just after its last move. The clock stays there."""
    set_clock(contents.just_after_play(old_url))
    with closing(Database(old_url)) as db:
        migrate(db)
    return old_url


@pytest.fixture
def tokens(release, backend):
    return release.read(f"{backend}-tokens")
