"""The one rule that keeps a client from stalling the rest. No route has a price.

1. A call counts 1 against its address's rate.
2. An address has only a few calls at work at once, and one on the solver's threads.
3. The work of a call is measured, and charged afterwards to its address's allowance of time.
4. The rows that a call inserts are measured, and charged to its address's allowance of storage.
5. Taking a name also has a quota by the hour.

A move in a game has a line of its own, since a clock may be running. It is never refused for time,
nor for what the address's other calls have stored.
"""

import hashlib
import secrets
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Protocol

import limits

from server.engine.refusals import RateLimited
from server.fairness.addresses import client_of
from server.fairness.allowances import Allowances
from server.fairness.lines import Lines
from server.fairness.windows import MemoryWindows, RateStatus
from server.settings import DEFAULT_RATE_LIMIT, Settings

QUOTAS = {"names": limits.parse("2000/hour")}
AT_ONCE = 2
"""An address's calls at work in a worker, for each 50 calls a second that its rate allows."""
FREE_SECONDS = 0.01
"""The work that a call may do for nothing. The allowance is as much again for each call allowed."""
STORAGE_BYTES = 250_000_000
"""What an address may store at once, for each 50 calls a second."""
STORAGE_REFILL_SECONDS = 6000
"""How long that allowance takes to refill, which by default is 150 MB an hour."""

_NEVER_REFUSED_STORAGE = ("GET", "HEAD", "OPTIONS", "DELETE")
"""Reads store nothing, and a player can always erase themselves."""

_SALT = secrets.token_bytes(16)


class StorageMeter(Protocol):
    """Counts the `bytes` that a call stores. If it has a `refusal`, it raises that instead."""

    bytes: int
    refusal: Exception | None


class Limiter:
    """A worker's limits on all addresses."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._rates = limits.parse_many(settings.rate_limit or DEFAULT_RATE_LIMIT)
        rate = max(self._rates, key=lambda each: each.get_expiry())
        scale = max(1, rate.amount / rate.get_expiry() / 50)
        at_once, storage = AT_ONCE * int(scale), STORAGE_BYTES * scale
        self.moves, self.others, self.solver = Lines(at_once), Lines(at_once), Lines(1)
        self.time = Allowances(rate.amount * FREE_SECONDS, rate.get_expiry())
        self.windows = _windows_in(settings.rate_limit_storage)
        self.storage = self.windows.allowances("storage", storage, STORAGE_REFILL_SECONDS)
        # Moves are charged to both, and refused only by this one, which refills at the same rate.
        self.move_storage = self.windows.allowances(
            "move-storage", storage / 4, STORAGE_REFILL_SECONDS / 4
        )

    def client_of(self, environ: Mapping[str, str]) -> str | None:
        """Name the address that a request comes from, or return None if the limits spare it."""
        return client_of(environ, self._settings) if self._settings.rate_limit else None

    def rate_status_of(self, address: str) -> RateStatus:
        """Say how much an address has left, of the rate that it is nearest to."""
        standings = (self.windows.standing(rate, f"v1/{address}") for rate in self._rates)
        return min(standings, key=lambda each: (each.remaining, -each.reset))

    def admit(
        self,
        address: str,
        method: str,
        is_move: bool,
        clock: Callable[[], float],
        meter: StorageMeter,
    ) -> None:
        """Let this thread's request begin, in its turn, or raise `RateLimited`.

        `clock` tells how many seconds this thread has worked, and `meter` what it has stored.
        `release` must follow either way. An address that has stored too much is refused later, by
        the meter, and only if the request tries to store more.
        """
        if not is_move and (pause := self.time.pause_for(address)):
            raise over_limit(address, "its share of the server's time", pause)
        line = self.moves if is_move else self.others
        line.enter(address)
        _current.set(_Call(self, address, line, clock, clock(), meter, is_move))
        if excess := self.windows.hit(self._rates, f"v1/{address}"):
            raise over_limit(address, f"its limit of {excess.rate}", excess.seconds)
        # This comes after the line, so that a call that queued sees what those before it stored.
        storage = self.move_storage if is_move else self.storage
        if method not in _NEVER_REFUSED_STORAGE and (pause := storage.pause_for(address)):
            meter.refusal = over_limit(address, "its share of the server's storage", pause)


@dataclass(slots=True)
class _Call:
    limiter: Limiter
    address: str
    line: Lines
    clock: Callable[[], float]
    began: float
    meter: StorageMeter
    is_move: bool

    def charge_time(self, seconds: float) -> None:
        self.limiter.time.charge(self.address, seconds - FREE_SECONDS)

    def charge_storage(self) -> None:
        self.limiter.storage.charge(self.address, self.meter.bytes)
        if self.is_move:
            self.limiter.move_storage.charge(self.address, self.meter.bytes)


_current: ContextVar[_Call | None] = ContextVar("call", default=None)
"""The call that this thread is serving, unless the limits spare it."""


def release() -> None:
    """End this thread's call: charge its time and its storage, and give up its turn."""
    if call := _current.get():
        _current.set(None)
        call.charge_time(call.clock() - call.began)
        call.charge_storage()
        call.line.leave(call.address)


def take(quota: str) -> None:
    """Take from one of the caller's `QUOTAS`, or raise `RateLimited`."""
    call, rate = _current.get(), QUOTAS[quota]
    if call and (excess := call.limiter.windows.hit([rate], f"{quota}/{call.address}")):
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
    """Wait for the caller's turn at the solver. Yield a function that charges its time."""
    if (call := _current.get()) is None:
        yield lambda _: None
        return
    with waiting():
        call.limiter.solver.enter(call.address)
        try:
            yield call.charge_time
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
