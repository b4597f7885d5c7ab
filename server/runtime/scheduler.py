"""Doing what falls due in matches: a computer's turn, the end of a seat's time, the heartbeat.

Every worker looks for such work, and claims a few matches for a while so that the others leave them
alone. If it dies, they fall due again. A turn is still played only once, since it is saved on
condition that its match has not changed.
"""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from server import clock
from server.engine.refusals import Unavailable
from server.services import turns
from server.store.database import Database
from server.store.queries import heartbeat, schedule
from server.store.queries.schedule import Work

POLL_SECONDS = 0.2
PAUSE_SECONDS = 2
"""After a failure to look, as when the database is down."""
CLAIM = timedelta(seconds=5)
AT_ONCE = {Work.CLOCK: 50, Work.MOVE: 8, Work.SLOW_MOVE: 1}

log = logging.getLogger(__name__)


def do_all_due(db: Database, work: Work) -> None:
    """Do one kind of work until none of it is due."""
    if work is Work.HEARTBEAT:
        with _logging_failure(), db.write() as tx:
            heartbeat.beat(tx, clock.now)
        return
    while match_ids := _claim(db, work):
        for match_id in match_ids:
            with _logging_failure():
                turns.take_due_turn(db, match_id)


def _claim(db: Database, work: Work) -> list[str]:
    with _logging_failure(), db.write() as tx:
        now = clock.now()
        return schedule.claim(tx, work, now, now + CLAIM, AT_ONCE[work])
    return []


class Scheduler:
    """A thread that looks for due work until the database is closed, and one for each kind."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._started = threading.Lock()
        self._stopped = False
        self._doing: dict[Work, threading.Thread] = {}

    def start(self) -> None:
        """Start looking, unless that has begun. Call it after any fork."""
        if self._started.acquire(blocking=False):
            threading.Thread(target=self._look, name="scheduler", daemon=True).start()

    def stop(self) -> None:
        """Stop looking. A server that takes no more moves must not keep the clocks running."""
        self._stopped = True

    def _look(self) -> None:
        pause = 0.0
        while not (self._db.closed.wait(pause) or self._stopped):
            pause = PAUSE_SECONDS
            with _logging_failure():
                for work in schedule.kinds_due(self._db, clock.now()):
                    self._begin(work)
                pause = POLL_SECONDS

    def _begin(self, work: Work) -> None:
        if work not in self._doing or not self._doing[work].is_alive():
            thread = threading.Thread(target=do_all_due, args=(self._db, work), daemon=True)
            self._doing[work] = thread
            thread.start()


@contextmanager
def _logging_failure() -> Iterator[None]:
    """Let the work go on past a failure. An outage has been logged where it was met."""
    try:
        yield
    except Unavailable:
        pass
    except Exception:
        log.exception("due work failed")
