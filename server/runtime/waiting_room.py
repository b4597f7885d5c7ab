"""Long polling: holds a request open until the resource that it asks for changes.

The resource is a game, a match, a competition's standings, or the list of matches in which it is a
player's turn.

One thread in each process polls the database for the versions of everything that clients are
waiting on. That thread sees changes made by any worker, and many waiting clients share each query.
"""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Protocol, TypeVar

from server import clock
from server.engine.refusals import Unavailable
from server.fairness import limiter
from server.store.database import Database
from server.store.queries.versions import Watchable, versions

MAX_WAIT = 25
MAX_WAITERS = 512
"""The most long-polling requests that may wait at once in one worker process.

Each waiting request occupies a thread, so a worker needs more threads than this to serve other
requests too.
"""
SHARES = 4
"""One IP address may hold at most 1/SHARES of a process's slots for long-polling requests."""
POLL_SECONDS = 0.06
HANG_UP_SECONDS = 1
"""How often a waiting request checks whether its client has disconnected."""

log = logging.getLogger(__name__)


class Versioned(Protocol):
    @property
    def id(self) -> str: ...
    @property
    def version(self) -> int: ...


T = TypeVar("T", bound=Versioned)


@dataclass(eq=False)
class _Waiter:
    kind: Watchable
    id: str
    after: int
    client: str | None = field(default_factory=limiter.caller_tag)
    woken: threading.Event = field(default_factory=threading.Event)

    def is_over_at(self, version: int) -> bool:
        """Return whether a resource at `version` has changed, so that this long poll can end.

        Most versions only increase. The version of a player's list of pending turns is a checksum,
        so any different value counts as a change.
        """
        return version != self.after if self.kind == "turns" else version > self.after

    def wait(self, seconds: float, has_hung_up: Callable[[], bool]) -> None:
        deadline = time.monotonic() + seconds
        while (left := deadline - time.monotonic()) > 0:
            if self.woken.wait(min(left, HANG_UP_SECONDS)) or has_hung_up():
                return


class WaitingRoom:
    def __init__(self, db: Database, capacity: int = MAX_WAITERS) -> None:
        self._db = db
        self.capacity = capacity
        self._lock = threading.Lock()
        self._waiters: set[_Waiter] = set()
        self._polling = False
        self.on_count: Callable[[int], None] = lambda _: None

    def __len__(self) -> int:
        return len(self._waiters)

    def read_after(
        self,
        kind: Watchable,
        read: Callable[[], T],
        after: int | None,
        seconds: float,
        has_hung_up: Callable[[], bool] = bool,
    ) -> tuple[T, bool]:
        """Long-poll: wait up to `seconds` for a resource's version to pass `after`.

        `read` is a function that loads the resource, such as a game. If `after` is None, wait for
        its next change.

        Return the resource and a flag. The flag is true if too many clients were waiting or the
        server is stopping, in which case the client should pause before it polls again.
        """
        state = read()
        waiter = _Waiter(kind, state.id, state.version if after is None else after)
        if not seconds or waiter.is_over_at(state.version):
            return state, False
        if not self._enter(waiter):
            return state, True
        try:
            with limiter.waiting():
                waiter.wait(seconds, has_hung_up)
        finally:
            with self._lock:
                self._waiters.remove(waiter)
                self.on_count(len(self))
        return read(), self.capacity == 0

    def close(self) -> None:
        """Wake every waiting request and refuse new waits, because the server is stopping."""
        with self._lock:
            self.capacity = 0
            for waiter in self._waiters:
                waiter.woken.set()

    def _enter(self, waiter: _Waiter) -> bool:
        with self._lock:
            its_own = waiter.client and sum(w.client == waiter.client for w in self._waiters)
            if len(self) >= self.capacity or (its_own and its_own >= self.capacity // SHARES):
                return False
            if not self._polling:
                threading.Thread(target=self._poll, name="waiting-room", daemon=True).start()
                self._polling = True
            self._waiters.add(waiter)
            self.on_count(len(self))
        return True

    def _poll(self) -> None:
        while waiters := self._after_a_pause():
            try:
                self._wake_changed(waiters)
            except Exception as error:
                # An outage is logged where it is met. Either way, waiters keep waiting.
                if not isinstance(error, Unavailable):
                    log.exception("polling for changes failed")
                time.sleep(1)

    def _after_a_pause(self) -> list[_Waiter]:
        time.sleep(POLL_SECONDS)
        with self._lock:
            self._polling = bool(self._waiters)
            return list(self._waiters)

    def _wake_changed(self, waiters: list[_Waiter]) -> None:
        with self._db.read() as tx:
            current = {
                kind: versions(
                    tx, kind, list({w.id for w in waiters if w.kind == kind}), clock.now()
                )
                for kind in {waiter.kind for waiter in waiters}
            }
        for waiter in waiters:
            version = current[waiter.kind].get(waiter.id)
            if version is None or waiter.is_over_at(version):
                waiter.woken.set()
