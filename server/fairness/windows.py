"""Moving-window rate-limit counters, kept in this worker's memory.

The memory storage of the `limits` package never drops a key, and scans all keys every 10 ms. This
module drops a key once its window is empty. It uses the monotonic clock, so changing the system
time does not affect the counts.
"""

import math
import threading
import time
from collections import OrderedDict, defaultdict, deque
from collections.abc import Sequence
from typing import NamedTuple

from limits import RateLimitItem

from server.fairness.allowances import Allowances


class Excess(NamedTuple):
    """The rate limit that a request would exceed, and the seconds to wait before retrying."""

    rate: RateLimitItem
    seconds: int


class RateStatus(NamedTuple):
    """A rate limit's size, the requests remaining, and the Unix time when more are allowed."""

    limit: int
    remaining: int
    reset: int


class MemoryWindows:
    """Counts recent requests in memory, with a moving window for each rate limit and key."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        # For each rate and key, when each counted request leaves the window. Idlest key first.
        self._ends: dict[RateLimitItem, OrderedDict[str, deque[float]]] = defaultdict(OrderedDict)

    def __len__(self) -> int:
        return sum(map(len, self._ends.values()))

    def hit(self, rates: Sequence[RateLimitItem], key: str) -> Excess | None:
        """Count a request against every rate limit in `rates`, and return None.

        If a limit is already reached, count nothing, and return the limit with the longest wait.
        """
        with self._lock:
            now = time.monotonic()
            windows = [(rate, self._window(rate, key, now)) for rate in rates]
            full = [
                Excess(rate, math.ceil(ends[0] - now))
                for rate, ends in windows
                if len(ends) >= rate.amount
            ]
            for rate, ends in () if full else windows:
                ends.append(now + rate.get_expiry())
                self._ends[rate][key] = ends
                self._ends[rate].move_to_end(key)
            return max(full, key=lambda each: each.seconds, default=None)

    def standing(self, rate: RateLimitItem, key: str) -> RateStatus:
        with self._lock:
            ends = self._window(rate, key, now := time.monotonic())
            reset = time.time() + (ends[0] - now if ends else 0)
            return RateStatus(rate.amount, rate.amount - len(ends), math.ceil(reset))

    def allowances(self, name: str, size: float, window: float) -> Allowances:
        """Create an in-memory limit on how much of a resource each IP address may use.

        An address may use `size` units, which refill in `window` seconds. Only the Redis subclass
        uses `name`, as a prefix for its keys.
        """
        return Allowances(size, window)

    def _window(self, rate: RateLimitItem, key: str, now: float) -> deque[float]:
        by_key = self._ends[rate]
        while by_key and next(iter(by_key.values()))[-1] <= now:
            by_key.popitem(last=False)
        ends = by_key.get(key) or deque()
        while ends and ends[0] <= now:
            ends.popleft()
        return ends
