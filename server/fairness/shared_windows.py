"""Rate-limit counters in Redis or Valkey, shared by all workers."""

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

from server.fairness.allowances import Allowances
from server.fairness.windows import Excess, MemoryWindows, RateStatus

STORE_RETRY_SECONDS = 2
"""After Redis fails, how long a worker keeps rate-limit counts in memory before it retries."""

# With no timeout, or with retries, a silent store would hold up every request.
_IMPATIENT = {
    "socket_timeout": 0.25,
    "socket_connect_timeout": 0.25,
    "retry": Retry(NoBackoff(), 0),
}
_STORE_ERRORS = (RedisError, RedisClusterException)

# `Allowances.charge` as one atomic step. The key expires when the allowance is full again, so its
# time to live is the whole state. The arguments are milliseconds: the charge, and the cap.
_CHARGE = """
local until_full = math.max(0, redis.call('PTTL', KEYS[1])) + ARGV[1]
redis.call('SET', KEYS[1], '', 'PX', math.min(until_full, tonumber(ARGV[2])))
"""

T = TypeVar("T")

log = logging.getLogger(__name__)


class SharedWindows(MemoryWindows):
    """Rate-limit counters in the Redis at `url`. Falls back to memory while Redis is down."""

    def __init__(self, url: str) -> None:
        super().__init__()
        # Creating a cluster client connects at once. If that fails, a later request retries.
        self._shared = cache(partial(_open_store, url))
        with suppress(*_STORE_ERRORS):
            self._shared()
        self._failed_at: float | None = None

    def hit(self, rates: Sequence[RateLimitItem], key: str) -> Excess | None:
        return self.ask(self._hit_shared, super().hit, rates, key)

    def standing(self, rate: RateLimitItem, key: str) -> RateStatus:
        return self.ask(self._standing_shared, super().standing, rate, key)

    def allowances(self, name: str, size: float, window: float) -> Allowances:
        return SharedAllowances(self, name, size, window)

    def connection(self) -> Any:
        """Return the redis-py client for the Redis that holds the rate-limit counters."""
        storage: Any = self._shared().storage
        return storage.get_connection()

    def ask(self, store: Callable[..., T], memory: Callable[..., T], *question: Any) -> T:
        """Run a rate-limit operation in Redis or, while Redis is down, in this worker's memory.

        `store` and `memory` are the two functions that do so, and `question` is their arguments.
        """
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

    def _standing_shared(self, rate: RateLimitItem, key: str) -> RateStatus:
        reset, remaining = self._shared().get_window_stats(rate, key)
        return RateStatus(rate.amount, remaining, math.ceil(reset))

    def _hit_shared(self, rates: Sequence[RateLimitItem], key: str) -> Excess | None:
        shared = self._shared()
        # Test the other rates before counting anything. `hit` itself tests the first rate.
        full = [rate for rate in rates[1:] if not shared.test(rate, key)]
        rate = next(iter(full or (it for it in rates if not shared.hit(it, key))), None)
        if rate is None:
            return None
        wait = shared.get_window_stats(rate, key).reset_time - time.time()
        return Excess(rate, min(max(1, math.ceil(wait)), rate.get_expiry()))


class SharedAllowances(Allowances):
    """Per-IP-address limits on a resource, such as stored bytes, that all workers share in Redis.

    `windows` is the request rate counter, whose Redis connection this class borrows. While Redis is
    down, each worker tracks the usage in its own memory.
    """

    def __init__(self, windows: SharedWindows, name: str, size: float, window: float) -> None:
        super().__init__(size, window)
        self._windows, self._prefix = windows, f"LIMITS:ALLOWANCE/{name}/"

    def pause_for(self, address: str) -> int:
        return self._windows.ask(self._pause_shared, super().pause_for, address)

    def charge(self, address: str, amount: float) -> None:
        if amount > 0:
            self._windows.ask(self._charge_shared, super().charge, address, amount)

    def _pause_shared(self, address: str) -> int:
        return self._pause(self._windows.connection().pttl(self._prefix + address) / 1000)

    def _charge_shared(self, address: str, amount: float) -> None:
        added, most = (
            math.ceil(1000 * s) for s in (self._seconds_to_refill(amount), 2 * self.window)
        )
        self._windows.connection().eval(_CHARGE, 1, self._prefix + address, added, most)


def _open_store(url: str) -> MovingWindowRateLimiter:
    # For a valkey scheme `limits` wants a second client package. redis-py speaks to both servers.
    url = re.sub("^valkey", "redis", url)
    # More connections than a worker has threads. Past its default of 100, redis-py refuses.
    options: dict[str, Any] = {**_IMPATIENT, "max_connections": 1000}
    if url.startswith("redis+sentinel:"):
        options["sentinel_kwargs"] = _IMPATIENT
    return MovingWindowRateLimiter(storage_from_string(url, **options))
