"""Rate limits by address, and the quota of trial games."""

import ipaddress
import logging
import math
import time
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

import limits
from flask import Flask, current_app, request
from limits.errors import StorageError
from limits.storage import MemoryStorage, storage_from_string
from limits.strategies import MovingWindowRateLimiter

from server.api.context import in_v1
from server.engine.refusals import RateLimited
from server.settings import Settings

TRIAL_GAMES = limits.parse("100000/hour")
STORE_RETRY_SECONDS = 2
"""How long a worker counts in its own memory before it tries a failed store again."""

_EXTENSION = "codebreaker.limits"
# With no timeout, a silent store would hold up every request.
_STORE_OPTIONS = {"socket_timeout": 0.25, "socket_connect_timeout": 0.25, "wrap_exceptions": True}

View = TypeVar("View", bound=Callable[..., object])

log = logging.getLogger(__name__)


def costs(requests: int) -> Callable[[View], View]:
    """Make a route count as several requests against the rate limit."""

    def mark(view: View) -> View:
        vars(view)["cost"] = requests
        return view

    return mark


def rate_limited(limit: object, seconds: int) -> RateLimited:
    detail = f"This address is over its limit of {limit}. Try again in {seconds} s."
    return RateLimited(detail, seconds)


class _Limiter:
    """Counts in moving windows, which unlike fixed ones charge nothing for a refused call."""

    def __init__(self, rate: str, settings: Settings) -> None:
        self._rates = limits.parse_many(rate)
        self._limit_loopback = settings.limit_loopback
        store = storage_from_string(settings.rate_limit_storage, **_STORE_OPTIONS)
        self._shared = MovingWindowRateLimiter(store)
        self._own = MovingWindowRateLimiter(MemoryStorage())
        self._store_failed_at: float | None = None

    def check_request(self) -> None:
        if self.applies():
            view = current_app.view_functions.get(request.endpoint or "")
            for rate in self._rates:
                # Never more than the whole limit, or the call could never be made.
                if pause := self.charge(rate, "v1", min(getattr(view, "cost", 1), rate.amount)):
                    raise rate_limited(rate, pause)

    def applies(self) -> bool:
        return (self._limit_loopback or _client() != "loopback") and in_v1()

    def charge(self, rate: limits.RateLimitItem, what: str, cost: int) -> int:
        """Count `cost` for this address. Return 0, or if it does not fit, the seconds to wait."""
        failed_at = self._store_failed_at
        if failed_at is None or time.monotonic() > failed_at + STORE_RETRY_SECONDS:
            try:
                pause = _hit(self._shared, rate, what, cost)
            except StorageError:
                self._store_failed_at = time.monotonic()
                log.warning("rate-limit storage unreachable: counting in this worker's memory")
            else:
                self._store_failed_at = None
                if failed_at:
                    log.info("rate-limit storage recovered")
                return pause
        return _hit(self._own, rate, what, cost)


def _hit(window: MovingWindowRateLimiter, rate: limits.RateLimitItem, what: str, cost: int) -> int:
    if window.hit(rate, what, _client(), cost=cost):
        return 0
    # The store knows when one request will fit. Only a whole window is sure for a costly call.
    if cost > 1:
        return rate.get_expiry()
    return max(
        1, math.ceil(window.get_window_stats(rate, what, _client()).reset_time - time.time())
    )


def install(app: Flask, settings: Settings) -> None:
    if settings.rate_limit:
        limiter = app.extensions[_EXTENSION] = _Limiter(settings.rate_limit, settings)
        app.before_request(limiter.check_request)


def charge_trial(games: int) -> None:
    limiter = current_app.extensions.get(_EXTENSION)
    if limiter and limiter.applies() and (pause := limiter.charge(TRIAL_GAMES, "trials", games)):
        raise rate_limited(f"{TRIAL_GAMES.amount:,} trial games an hour", pause)


def _client() -> str:
    return _client_at(request.remote_addr or "")


@lru_cache(maxsize=4096)
def _client_at(text: str) -> str:
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return "unknown"
    address = getattr(address, "ipv4_mapped", None) or address
    if address.is_loopback:
        return "loopback"
    if address.version == 6:
        # One subscriber has a whole /64, and could take a new address for every request.
        return str(ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)
