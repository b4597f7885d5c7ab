"""Runs a test once for each frozen release."""

import pytest

from tests.release import frozen


@pytest.fixture(params=frozen.versions())
def release(request):
    return frozen.Release(request.param)


@pytest.fixture
def old_url(release, backend, empty_url):
    """A database as the release left it, not yet migrated."""
    release.restore(backend, empty_url)
    return empty_url
