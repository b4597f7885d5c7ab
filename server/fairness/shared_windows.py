"""Counting what an address has asked for in Redis or Valkey, so that all workers share a count."""

import logging
import math
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any, TypeVar

from limits import RateLimitItem
from limits.storage import storage_from_string
from limits.strategies import MovingWindowRateLimiter
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException, RedisError
from redis.retry import Retry

from server.fairness.windows import Excess, MemoryWindows, Standing

STORE_RETRY_SECONDS = 2
"""How long a worker counts in its own memory before it tries a failed store again."""

# With no timeout, or with retries, a silent store would hold up every request.
_IMPATIENT = {
    "socket_timeout": 0.25,
    "socket_connect_timeout": 0.25,
    "retry": Retry(NoBackoff(), 0),
}
_STORE_ERRORS = (RedisError, RedisClusterException)

T = TypeVar("T")

log = logging.getLogger(__name__)


class SharedWindows(MemoryWindows):
    """Counts in the store at `url`, and in memory while that is down."""

    def __init__(self, url: str) -> None:
        super().__init__()
        # A cluster's client connects as it is made, so making it may have to wait for a request.
        self._shared = cache(partial(_open_store, url))
        with suppress(*_STORE_ERRORS):
            self._shared()
        self._failed_at: float | None = None

    def hit(self, rates: Sequence[RateLimitItem], key: str, cost: int = 1) -> Excess | None:
        return self._ask(self._hit_shared, super().hit, rates, key, cost)

    def standing(self, rate: RateLimitItem, key: str) -> Standing:
        return self._ask(self._standing_shared, super().standing, rate, key)

    def _ask(self, store: Callable[..., T], memory: Callable[..., T], *question: Any) -> T:
        failed_at = self._failed_at
        if failed_at and time.monotonic() < failed_at + STORE_RETRY_SECONDS:
            return memory(*question)
        try:
            answer = store(*question)
        except _STORE_ERRORS:
            self._failed_at = time.monotonic()
            log.warning("rate-limit storage unreachable: counting in this worker's memory")
            return memory(*question)
        if failed_at:
            self._failed_at = None
            log.info("rate-limit storage recovered")
        return answer

    def _standing_shared(self, rate: RateLimitItem, key: str) -> Standing:
        reset, remaining = self._shared().get_window_stats(rate, key)
        return Standing(rate.amount, remaining, math.ceil(reset))

    def _hit_shared(self, rates: Sequence[RateLimitItem], key: str, cost: int) -> Excess | None:
        shared = self._shared()
        # The first rate's hit is its own test. The others are tested before anything is counted.
        full = [rate for rate in rates[1:] if not shared.test(rate, key, cost=cost)]
        rate = next(iter(full or (it for it in rates if not shared.hit(it, key, cost=cost))), None)
        if rate is None:
            return None
        # The store knows when one request will fit. Only a whole window is sure for more.
        wait = shared.get_window_stats(rate, key).reset_time - time.time()
        return Excess(rate, max(1, math.ceil(wait)) if cost == 1 else rate.get_expiry())


def _open_store(url: str) -> MovingWindowRateLimiter:
    # For a valkey scheme `limits` wants a second client package. redis-py speaks to both servers.
    url = re.sub("^valkey", "redis", url)
    # More connections than a worker has threads. Past its default of 100, redis-py refuses.
    options: dict[str, Any] = {**_IMPATIENT, "max_connections": 1000}
    if url.startswith("redis+sentinel:"):
        options["sentinel_kwargs"] = _IMPATIENT
    return MovingWindowRateLimiter(storage_from_string(url, **options))
