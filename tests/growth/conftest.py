"""No request or background pass may cost more as the tables, or one player's history, grow.

Each case runs on two SQLite databases, one with ten times as much of everything as the other. It
fails if the larger takes more statements, or more steps of SQLite's virtual machine.

To cover a new route, add a line to `test_requests.py`, or for a list to `test_lists.py`. If it
reads a new kind of row, make that row pile up in `world.py`.
"""

import fcntl
import logging
import os
import secrets
from contextlib import ExitStack, closing, contextmanager
from random import Random

import pytest

from server import clock
from server.engine.match import ratings
from tests.growth.meter import Meter
from tests.growth.sites import LARGE, SMALL, Clock, Site, fill, is_filled


@pytest.fixture(scope="session")
def filled_folders(shared_app, sqlite_template, tmp_path_factory):
    """The folders of the two filled databases. One xdist worker fills them for all the others."""
    root = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        root = root.parent
    folders = {size: root / f"growth-{size}" for size in (SMALL, LARGE)}
    fake_clock = Clock()
    with (root / "growth.lock").open("w") as lock, _repeatable(fake_clock, Random(0)):
        fcntl.flock(lock, fcntl.LOCK_EX)
        for size, folder in folders.items():
            if not is_filled(folder):
                fill(shared_app, sqlite_template, folder, size, fake_clock)
    return list(folders.values())


@pytest.fixture(scope="session")
def filled_sites(shared_app, filled_folders, tmp_path_factory):
    """Gives this worker's two sites, and the meter, clock and random numbers that they share."""
    parts = Meter(), Clock(), Random(0)
    with ExitStack() as stack:
        sites = [
            Site(shared_app, folder, tmp_path_factory.mktemp("site"), *parts)
            for folder in filled_folders
        ]
        yield [stack.enter_context(closing(site)) for site in sites], parts


@pytest.fixture
def sites(filled_sites, caplog):
    """The small site and the large one."""
    both, (meter, *sources) = filled_sites
    with meter.installed(), _repeatable(*sources):
        yield both
    # The scheduler logs a failure and goes on, which would look like very little work.
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]


@contextmanager
def _repeatable(fake_clock, random):
    """Make the time, the ids and the codes the same on every run."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(clock, "now", fake_clock)
        patch.setattr(secrets, "token_bytes", random.randbytes)
        patch.setattr(secrets, "randbits", random.getrandbits)
        patch.setattr(secrets, "randbelow", random.randrange)
        # One duel then puts a player on the board, which makes the filling much shorter.
        patch.setattr(ratings, "PROVISIONAL_MATCHES", 1)
        yield
