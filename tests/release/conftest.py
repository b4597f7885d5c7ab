"""Runs a test once for each frozen release."""

import shutil
from contextlib import ExitStack, closing
from functools import cache
from unittest.mock import patch

import pytest

from server import clock
from server.store.database import Database
from server.store.migrate import migrate
from tests.release import contents, frozen
from tests.support import postgres


@pytest.fixture(params=frozen.versions())
def release(request):
    return frozen.Release(request.param)


@pytest.fixture
def old_url(release, backend, empty_url):
    """A database as the release left it, not yet migrated."""
    release.restore(backend, empty_url)
    return empty_url


@pytest.fixture(scope="session")
def upgraded(request, tmp_path_factory):
    """Gives a release's database, migrated just after its last move, and that moment."""
    with ExitStack() as stack:

        @cache
        def make(version, backend):
            if backend == "sqlite":
                url = f"sqlite:///{tmp_path_factory.mktemp('upgraded') / 'games.db'}"
            else:
                admin_url = request.getfixturevalue("postgres_url")
                url = stack.enter_context(postgres.new_database(admin_url))
            frozen.Release(version).restore(backend, url)
            moment = contents.just_after_play(url)
            with patch.object(clock, "now", lambda: moment), closing(Database(url)) as db:
                migrate(db)
            return url, moment

        yield make


@pytest.fixture
def upgraded_url(upgraded, release, backend, set_clock, request, tmp_path):
    """A copy of the release's migrated database. The clock stays just after its last move."""
    original, moment = upgraded(release.folder.name, backend)
    set_clock(moment)
    if backend == "sqlite":
        yield f"sqlite:///{shutil.copy(original.removeprefix('sqlite:///'), tmp_path)}"
    else:
        with postgres.new_database(request.getfixturevalue("postgres_url"), original) as url:
            yield url


@pytest.fixture
def tokens(release, backend):
    return release.read(f"{backend}-tokens")
