"""Rate limiting by IP address. The same limits apply to every route.

1. Each request counts once against the address's request rate.
2. Only a few of an address's requests run at once, and only one of them may use the solver. The
   rest wait in a queue.
3. A request's processing time is measured, and charged afterwards to the address's time allowance.
4. The bytes that a request adds to the database are measured, and charged to the address's storage
   allowance.
5. An address may register only a limited number of player names an hour.
6. Only a few of an address's downloads are in progress at once. The rest queue.

Moves in a game have a separate queue, because a turn clock may be running. A move is never refused
because of the time allowance, or because of what the address's other requests have stored.
"""

import hashlib
import secrets
from collections.abc import Callable, Generator, Iterator, Mapping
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
"""How many requests one IP address may run at the same time in one worker process.

This is the number for a rate limit of up to 50 requests a second. It is multiplied for a higher
one.
"""
FREE_SECONDS = 0.01
"""The seconds of processing that each request may use free of charge.

Any more time is charged to the IP address's time allowance. This constant also sets the size of
that allowance: it is multiplied by the number of requests that the rate limit allows in one period.
"""
STORAGE_BYTES = 250_000_000
"""How many bytes one IP address may add to the database in a burst, before it must wait.

This is the number for a rate limit of up to 50 requests a second. It grows in proportion to a
higher one.
"""
STORAGE_REFILL_SECONDS = 6000
"""How long an IP address's allowance of database bytes takes to refill from empty.

With the default rate limit, the allowance refills at 150 MB an hour.
"""

_NEVER_REFUSED_STORAGE = ("GET", "HEAD", "OPTIONS", "DELETE")
"""The HTTP methods that still work when an address is over its storage limit.

Reads store nothing, and DELETE must work so that a player can always delete their account.
"""

_SALT = secrets.token_bytes(16)


class StorageMeter(Protocol):
    """Counts the `bytes` that one request inserts into the database.

    If the request's IP address is over its storage limit, `refusal` is set to the error that an
    insert must raise.
    """

    bytes: int
    refusal: Exception | None


class Limiter:
    """Holds one worker process's rate limits, queues and allowances for every client address."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._rates = limits.parse_many(settings.rate_limit or DEFAULT_RATE_LIMIT)
        rate = max(self._rates, key=lambda each: each.get_expiry())
        scale = max(1, rate.amount / rate.get_expiry() / 50)
        at_once, storage = AT_ONCE * int(scale), STORAGE_BYTES * scale
        self.moves, self.others, self.solver = Lines(at_once), Lines(at_once), Lines(1)
        self.downloads = Lines(at_once)
        self.time = Allowances(rate.amount * FREE_SECONDS, rate.get_expiry())
        self.windows = _windows_in(settings.rate_limit_storage)
        self.storage = self.windows.allowances("storage", storage, STORAGE_REFILL_SECONDS)
        # A move is charged to both storage allowances, but only `move_storage` can refuse it.
        self.move_storage = self.windows.allowances(
            "move-storage", storage / 4, STORAGE_REFILL_SECONDS / 4
        )

    def client_of(self, environ: Mapping[str, str]) -> str | None:
        """Return the address that a request is rate limited under, or None if it is exempt."""
        return client_of(environ, self._settings) if self._settings.rate_limit else None

    def rate_status_of(self, address: str) -> RateStatus:
        """Return the status of the rate limit under which `address` has fewest requests left."""
        standings = (self.windows.standing(rate, f"v1/{address}") for rate in self._rates)
        return min(standings, key=lambda each: (each.remaining, -each.reset))

    def check_time(self, address: str) -> None:
        """Raise `RateLimited` if the address has used up its time allowance."""
        if pause := self.time.pause_for(address):
            raise over_limit(address, "its share of the server's time", pause)

    def admit(
        self,
        address: str,
        method: str,
        is_move: bool,
        clock: Callable[[], float],
        meter: StorageMeter,
    ) -> None:
        """Wait until this thread's request may run, or raise `RateLimited`.

        `clock` is a function that returns this thread's processing time in seconds, and `meter`
        counts the bytes that the request adds to the database. Always call `release` afterwards,
        even if this method raises. An IP address that is over its storage limit is rejected later,
        by `meter`, and only if the request tries to store more.
        """
        if not is_move:
            self.check_time(address)
        line = self.moves if is_move else self.others
        line.enter(address)
        _current.set(_Call(self, address, line, clock, clock(), meter, is_move))
        if excess := self.windows.hit(self._rates, f"v1/{address}"):
            raise over_limit(address, f"its limit of {excess.rate}", excess.seconds)
        # Check storage after queueing, so that what the requests ahead stored is counted.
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

    @contextmanager
    def resumed(self) -> Iterator[None]:
        """Do more work after `release`: take a concurrency slot again, and charge the time."""
        self.line.enter(self.address, refusable=False)
        began = self.clock()
        try:
            yield
        finally:
            self.limiter.time.charge(self.address, self.clock() - began)
            self.line.leave(self.address)

    def charge_storage(self) -> None:
        self.limiter.storage.charge(self.address, self.meter.bytes)
        if self.is_move:
            self.limiter.move_storage.charge(self.address, self.meter.bytes)


_current: ContextVar[_Call | None] = ContextVar("call", default=None)
"""The request that this thread is serving, or None if it is exempt from rate limits."""


def release() -> None:
    """Finish the current request: charge its time and storage, and free its concurrency slot."""
    if call := _current.get():
        _current.set(None)
        call.charge_time(call.clock() - call.began)
        call.charge_storage()
        call.line.leave(call.address)


def take(quota: str) -> None:
    """Count one action against the client's hourly limit for it, or raise `RateLimited`.

    `quota` is a key of `QUOTAS`, such as "names" for registering a player name.
    """
    call, rate = _current.get(), QUOTAS[quota]
    if call and (excess := call.limiter.windows.hit([rate], f"{quota}/{call.address}")):
        limit = f"its limit of {rate.amount:,} {quota} an hour"
        raise over_limit(call.address, limit, excess.seconds)


@contextmanager
def waiting() -> Iterator[None]:
    """Free the request's concurrency slot while it waits, so the client's other requests run."""
    if call := _current.get():
        call.line.leave(call.address)
    try:
        yield
    finally:
        if call:
            call.line.enter(call.address, refusable=False)


@contextmanager
def solver_turn() -> Iterator[Callable[[float], None]]:
    """Run the `with` block once no other request from this IP address is using the solver.

    Yield a function that charges a number of CPU seconds to the address's time allowance.
    """
    if (call := _current.get()) is None:
        yield lambda _: None
        return
    with waiting():
        call.limiter.solver.enter(call.address)
        try:
            yield call.charge_time
        finally:
            call.limiter.solver.leave(call.address)


def downloading(chunks: Iterator[bytes]) -> Generator[bytes, None, None]:
    """Yield the chunks of a streamed response, and apply the client's limits to producing them.

    Take the first chunk during the request, and the others after `release`. A concurrency slot is
    held only while a chunk is produced, so a slow download does not block the client's other
    requests. A download that has begun is never cut short, but all its time is charged.
    """
    if (call := _current.get()) is None:
        yield from chunks
        return
    with waiting():
        call.limiter.downloads.enter(call.address)
    try:
        # The downloads that were ahead in the queue may have used up the allowance.
        call.limiter.check_time(call.address)
        chunk = next(chunks, None)
        while chunk is not None:
            yield chunk
            with call.resumed():
                chunk = next(chunks, None)
    finally:
        call.limiter.downloads.leave(call.address)


def caller_tag() -> str | None:
    """Return a salted hash of the client's address, or None if it is exempt from rate limits."""
    if (call := _current.get()) is None:
        return None
    return hashlib.blake2s(call.address.encode(), key=_SALT, digest_size=8).hexdigest()


def over_limit(address: str, limit: str, seconds: int) -> RateLimited:
    # The message names the address, so that an operator can check CODEBREAKER_TRUSTED_PROXIES.
    detail = f"This address ({address}) is over {limit}. Try again in {seconds} s."
    return RateLimited(detail, seconds)


def _windows_in(storage: str) -> MemoryWindows:
    if storage == "memory://":
        return MemoryWindows()
    from server.fairness.shared_windows import SharedWindows  # Late, as Redis is slow to import.

    return SharedWindows(storage)
