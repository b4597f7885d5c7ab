"""Background jobs: computer turns, turn timeouts, the heartbeat, erasures and clean-up.

Every worker polls for due jobs, and claims a few matches for five seconds so that other workers
skip them. If the worker dies, its claims expire. A turn is never played twice, because it is saved
only if the match has not changed since it was read.
"""

import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from server import clock
from server.engine.refusals import Unavailable
from server.runtime import cores
from server.store.database import Database
from server.store.queries import heartbeat, replies, schedule
from server.store.queries.schedule import Work

POLL_SECONDS = 0.2
PAUSE_SECONDS = 2
"""How long to wait after a failed poll, for example when the database is down."""
CLAIM = timedelta(seconds=5)
AT_ONCE = {Work.CLOCK: 50, Work.LAPSE: 50, Work.MOVE: 8, Work.SLOW_MOVE: 1}
REPLIES_AT_ONCE = 500

log = logging.getLogger(__name__)


class Scheduler:
    """Polls for background jobs that are due, and runs each kind of job in its own thread.

    Polling continues until the database is closed. Two functions do the jobs. `take_turn(db,
    match_id)` plays a computer's move or applies a timeout in a match. `erase(db)` continues
    deleting the data of deleted players.
    """

    def __init__(
        self,
        db: Database,
        take_turn: Callable[[Database, str], None],
        erase: Callable[[Database], None],
    ) -> None:
        self._db, self._take_turn, self._erase = db, take_turn, erase
        self._started = threading.Lock()
        self._stopped = False
        self._doing: dict[Work, threading.Thread] = {}

    def start(self) -> None:
        """Start the polling thread, unless already started or stopped. Call this after any fork."""
        if self._started.acquire(blocking=False) and not self._stopped:
            threading.Thread(target=self._look, name="scheduler", daemon=True).start()

    def stop(self) -> None:
        """Stop polling for background jobs, because the server is shutting down.

        This also stops this process's heartbeat. If no other server is running, the shutdown then
        counts as an outage, and players get the time back on their turn clocks.
        """
        self._stopped = True

    def do(self, work: Work) -> None:
        """Run the due background jobs of one kind, such as turn timeouts, and log any failure."""
        with _logging_failure():
            if work is Work.HEARTBEAT:
                with self._db.write() as tx:
                    heartbeat.beat(tx, clock.now)
            elif work is Work.OLD_REPLIES:
                self._remove_old_replies()
            elif work is Work.ERASURE:
                self._erase(self._db)
            else:
                self._take_turns(work)

    def _take_turns(self, work: Work) -> None:
        """Run the match jobs of one kind that are due, such as computer moves or turn timeouts.

        The jobs are taken in rotation by the IP address that created each match, so that an address
        with many matches cannot hold up the others.
        """
        last_client = None
        while True:
            with self._db.write() as tx:
                claimed = schedule.claim(tx, work, clock.now(), CLAIM, AT_ONCE[work], last_client)
            if not claimed:
                return
            last_client = [*claimed.values()][-1]
            for match_id in claimed:
                with _logging_failure():
                    self._take_turn(self._db, match_id)

    def _remove_old_replies(self) -> None:
        """Delete expired idempotency replies in batches, pausing so that other writes can run."""
        removed = REPLIES_AT_ONCE
        while removed == REPLIES_AT_ONCE and not self._db.closed.wait(0.02):
            with self._db.write() as tx:
                removed = replies.remove_old(tx, clock.now(), REPLIES_AT_ONCE)

    def _look(self) -> None:
        pause = 0.0
        while not (self._db.closed.wait(pause) or self._stopped):
            pause = PAUSE_SECONDS
            with _logging_failure():
                for work in schedule.kinds_due(self._db, clock.now()):
                    if work not in self._doing or not self._doing[work].is_alive():
                        self._doing[work] = threading.Thread(None, self._do_apart, args=[work])
                        self._doing[work].start()
                pause = POLL_SECONDS

    def _do_apart(self, work: Work) -> None:
        if work is Work.SLOW_MOVE:
            cores.run_on()  # NumPy releases the GIL, so a slow move may use any core.
        self.do(work)


@contextmanager
def _logging_failure() -> Iterator[None]:
    """Log and suppress any exception. `Unavailable` is only suppressed, as it is logged earlier."""
    try:
        yield
    except Unavailable:
        pass
    except Exception:
        log.exception("due work failed")
