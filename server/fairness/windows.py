"""Moving windows that count requests, in this worker's memory or in a shared store.

Unlike a fixed window, a moving one charges nothing for a call that it refuses. `hit` returns 0 if
the cost fits, and otherwise the seconds to wait.
"""

import logging
import math
import re
import threading
import time
from collections import OrderedDict, defaultdict, deque
from contextlib import suppress
from functools import cache, partial
from typing import Any

from limits import RateLimitItem
from limits.storage import storage_from_string
from limits.strategies import MovingWindowRateLimiter
from redis.backoff import NoBackoff
from redis.exceptions import RedisClusterException, RedisError
from redis.retry import Retry

STORE_RETRY_SECONDS = 2
"""How long a worker counts in its own memory before it tries a failed store again."""

# With no timeout, or with retries, a silent store would hold up every request.
_IMPATIENT = {
    "socket_timeout": 0.25,
    "socket_connect_timeout": 0.25,
    "retry": Retry(NoBackoff(), 0),
}
_STORE_ERRORS = (RedisError, RedisClusterException)

log = logging.getLogger(__name__)


class MemoryWindows:
    """Forgets a key as soon as its window is empty, and never walks over the others.

    The memory storage of `limits` keeps every key for good, and sweeps them all every 10 ms.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        # For each rate and key, when each counted request leaves the window. Idlest key first.
        self._ends: dict[RateLimitItem, OrderedDict[str, deque[float]]] = defaultdict(OrderedDict)

    def __len__(self) -> int:
        return sum(map(len, self._ends.values()))

    def hit(self, rate: RateLimitItem, key: str, cost: int) -> int:
        with self._lock:
            now, by_key = time.time(), self._ends[rate]
            while by_key and next(iter(by_key.values()))[-1] <= now:
                by_key.popitem(last=False)
            ends = by_key.get(key) or deque()
            while ends and ends[0] <= now:
                ends.popleft()
            if (excess := len(ends) + cost - rate.amount) > 0:
                return (
                    math.ceil(ends[excess - 1] - now) if excess <= len(ends) else rate.get_expiry()
                )
            ends.extend([now + rate.get_expiry()] * cost)
            by_key[key] = ends
            by_key.move_to_end(key)
            return 0


class SharedWindows:
    """Counts in Redis or Valkey, and in memory while that is down."""

    def __init__(self, url: str) -> None:
        # A cluster's client connects as it is made, so making it may have to wait for a request.
        self._shared = cache(partial(_open_store, url))
        with suppress(*_STORE_ERRORS):
            self._shared()
        self._own = MemoryWindows()
        self._failed_at: float | None = None

    def hit(self, rate: RateLimitItem, key: str, cost: int) -> int:
        failed_at = self._failed_at
        if failed_at and time.monotonic() < failed_at + STORE_RETRY_SECONDS:
            return self._own.hit(rate, key, cost)
        try:
            pause = self._hit_shared(rate, key, cost)
        except _STORE_ERRORS:
            self._failed_at = time.monotonic()
            log.warning("rate-limit storage unreachable: counting in this worker's memory")
            return self._own.hit(rate, key, cost)
        if failed_at:
            self._failed_at = None
            log.info("rate-limit storage recovered")
        return pause

    def _hit_shared(self, rate: RateLimitItem, key: str, cost: int) -> int:
        shared = self._shared()
        if shared.hit(rate, key, cost=cost):
            return 0
        # The store knows when one request will fit. Only a whole window is sure for a costly call.
        if cost > 1:
            return rate.get_expiry()
        return max(1, math.ceil(shared.get_window_stats(rate, key).reset_time - time.time()))


def _open_store(url: str) -> MovingWindowRateLimiter:
    # For a valkey scheme `limits` wants a second client package. redis-py speaks to both servers.
    url = re.sub("^valkey", "redis", url)
    # More connections than a worker has threads. Past its default of 100, redis-py refuses.
    options: dict[str, Any] = {**_IMPATIENT, "max_connections": 1000}
    if url.startswith("redis+sentinel:"):
        options["sentinel_kwargs"] = _IMPATIENT
    return MovingWindowRateLimiter(storage_from_string(url, **options))
