"""No request or background pass may cost more as the tables, or one player's history, grow.

Each case runs on two SQLite databases, one with ten times as much of everything as the other. It
fails if the larger takes more statements, or more steps of SQLite's virtual machine.

To cover a new route, add a line to `test_requests.py`, or for a list to `test_lists.py`. If it
reads a new kind of row, make that row pile up in `world.py`.
"""

import logging
import secrets
from contextlib import ExitStack, closing, contextmanager
from random import Random

import pytest

from server import clock
from server.engine.match import ratings
from tests.growth.meter import Meter
from tests.growth.sites import LARGE, SMALL, Clock, Site


@pytest.fixture(scope="session")
def filled_sites(shared_app, sqlite_template, tmp_path_factory):
    """Fill both databases once. Gives the sites, and what they share."""
    parts = Meter(), Clock(), Random(0)
    with ExitStack() as stack:
        with _controlled(*parts):
            sites = [
                Site(shared_app, sqlite_template, tmp_path_factory.mktemp("growth"), size, *parts)
                for size in (SMALL, LARGE)
            ]
        yield [stack.enter_context(closing(site)) for site in sites], parts


@pytest.fixture
def sites(filled_sites, caplog):
    """The small site and the large one."""
    both, parts = filled_sites
    with _controlled(*parts):
        yield both
    # The scheduler logs a failure and goes on, which would look like very little work.
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]


@contextmanager
def _controlled(meter, fake_clock, random):
    """Measure new connections, and make the time, the ids and the codes the same on every run."""
    with pytest.MonkeyPatch.context() as patch, meter.installed():
        patch.setattr(clock, "now", fake_clock)
        patch.setattr(secrets, "token_bytes", random.randbytes)
        patch.setattr(secrets, "randbits", random.getrandbits)
        patch.setattr(secrets, "randbelow", random.randrange)
        # One duel then puts a player on the board, which makes the filling much shorter.
        patch.setattr(ratings, "PROVISIONAL_MATCHES", 1)
        yield
