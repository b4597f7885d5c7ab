"""The one rule that keeps a client from stalling the rest. No route has a price.

1. A call counts 1 against its address's rate.
2. An address has only a few calls at work at once, and one on the solver's threads.
3. The work of a call is measured, and drawn afterwards from its address's allowance of time.
4. What fills the disk or takes a name also has a quota by the hour.

A move in a game has a line of its own and is never refused for time, since a clock may be running.
"""

import hashlib
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

import limits

from server.engine.refusals import RateLimited
from server.fairness.addresses import client_of
from server.fairness.allowances import Allowances
from server.fairness.lines import Lines
from server.fairness.windows import MemoryWindows, Standing
from server.settings import DEFAULT_RATE_LIMIT, Settings

QUOTAS = {"trial games": limits.parse("100000/hour"), "names": limits.parse("2000/hour")}
AT_ONCE = 2
"""An address's calls at work in a worker, for each 50 calls a second that its rate allows."""

_SALT = secrets.token_bytes(16)


class Limiter:
    """A worker's limits on all addresses."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._rates = limits.parse_many(settings.rate_limit or DEFAULT_RATE_LIMIT)
        rate = max(self._rates, key=lambda each: each.get_expiry())
        at_once = AT_ONCE * max(1, rate.amount // rate.get_expiry() // 50)
        self.moves, self.others, self.solver = Lines(at_once), Lines(at_once), Lines(1)
        self.allowances = Allowances(rate)
        self.windows = _windows_in(settings.rate_limit_storage)

    def client_of(self, environ: Mapping[str, str]) -> str | None:
        """Name the address that a request comes from, or return None if the limits spare it."""
        return client_of(environ, self._settings) if self._settings.rate_limit else None

    def standing_of(self, address: str) -> Standing:
        """Say how much an address has left, of the rate that it is nearest to."""
        standings = (self.windows.standing(rate, f"v1/{address}") for rate in self._rates)
        return min(standings, key=lambda each: (each.remaining, -each.reset))

    def admit(self, address: str, clock: Callable[[], float], is_move: bool) -> None:
        """Let this thread's request begin, in its turn, or raise `RateLimited`.

        `clock` tells how many seconds this thread has worked. `release` must follow either way.
        """
        if not is_move and (pause := self.allowances.pause_for(address)):
            raise over_limit(address, "its share of the server's time", pause)
        line = self.moves if is_move else self.others
        line.enter(address)
        _current.set(_Call(self, address, line, clock, clock()))
        if excess := self.windows.hit(self._rates, f"v1/{address}"):
            raise over_limit(address, f"its limit of {excess.rate}", excess.seconds)


@dataclass(slots=True)
class _Call:
    limiter: Limiter
    address: str
    line: Lines
    clock: Callable[[], float]
    began: float


_current: ContextVar[_Call | None] = ContextVar("call", default=None)
"""The call that this thread is serving, unless the limits spare it."""


def release() -> None:
    """End this thread's call: give up its turn, and draw its work."""
    if call := _current.get():
        _current.set(None)
        call.limiter.allowances.draw(call.address, call.clock() - call.began)
        call.line.leave(call.address)


def take(quota: str, count: int = 1) -> None:
    """Take from one of the caller's `QUOTAS`, or raise `RateLimited`."""
    call, rate = _current.get(), QUOTAS[quota]
    if call and (excess := call.limiter.windows.hit([rate], f"{quota}/{call.address}", count)):
        limit = f"its limit of {rate.amount:,} {quota} an hour"
        raise over_limit(call.address, limit, excess.seconds)


@contextmanager
def waiting() -> Iterator[None]:
    """Lend the caller's turn to their other calls, while this one only waits."""
    if call := _current.get():
        call.line.leave(call.address)
    try:
        yield
    finally:
        if call:
            call.line.enter(call.address, refusable=False)


@contextmanager
def solver_turn() -> Iterator[Callable[[float], None]]:
    """Wait for the caller's turn at the solver. Yield a function that draws the solver's time."""
    if (call := _current.get()) is None:
        yield lambda _: None
        return
    with waiting():
        call.limiter.solver.enter(call.address)
        try:
            yield lambda seconds: call.limiter.allowances.draw(call.address, seconds)
        finally:
            call.limiter.solver.leave(call.address)


def caller_tag() -> str | None:
    """Return a tag that tells the caller from others, and cannot be traced to their address."""
    if (call := _current.get()) is None:
        return None
    return hashlib.blake2s(call.address.encode(), key=_SALT, digest_size=8).hexdigest()


def over_limit(address: str, limit: str, seconds: int) -> RateLimited:
    # An operator checks the count of trusted proxies by the address that this names.
    detail = f"This address ({address}) is over {limit}. Try again in {seconds} s."
    return RateLimited(detail, seconds)


def _windows_in(storage: str) -> MemoryWindows:
    if storage == "memory://":
        return MemoryWindows()
    from server.fairness.shared_windows import SharedWindows  # Late, as Redis is slow to import.

    return SharedWindows(storage)
