"""Counting what an address has asked for lately, in this worker's memory.

The memory storage of `limits` keeps every key for good, and sweeps them all every 10 ms. This one
forgets a key as soon as its window is empty.
"""

import math
import threading
import time
from collections import OrderedDict, defaultdict, deque
from collections.abc import Sequence
from typing import NamedTuple

from limits import RateLimitItem


class Excess(NamedTuple):
    """The rate that a call would pass, and the seconds until it will fit."""

    rate: RateLimitItem
    seconds: int


class Standing(NamedTuple):
    """How much of a rate is left, and when there will be more, in seconds since the epoch."""

    limit: int
    remaining: int
    reset: int


class MemoryWindows:
    """Moving windows, one for each rate and key."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        # For each rate and key, when each counted request leaves the window. Idlest key first.
        self._ends: dict[RateLimitItem, OrderedDict[str, deque[float]]] = defaultdict(OrderedDict)

    def __len__(self) -> int:
        return sum(map(len, self._ends.values()))

    def hit(self, rates: Sequence[RateLimitItem], key: str, cost: int = 1) -> Excess | None:
        """Count `cost` against every rate. If one has no room for it, count nothing and say so."""
        with self._lock:
            now = time.time()
            windows = [(rate, self._window(rate, key, now)) for rate in rates]
            full = [
                Excess(rate, math.ceil(ends[min(excess, len(ends)) - 1] - now) if ends else 1)
                for rate, ends in windows
                if (excess := len(ends) + cost - rate.amount) > 0
            ]
            for rate, ends in () if full else windows:
                ends.extend([now + rate.get_expiry()] * cost)
                self._ends[rate][key] = ends
                self._ends[rate].move_to_end(key)
            return max(full, key=lambda each: each.seconds, default=None)

    def standing(self, rate: RateLimitItem, key: str) -> Standing:
        with self._lock:
            ends = self._window(rate, key, now := time.time())
            return Standing(
                rate.amount, rate.amount - len(ends), math.ceil(ends[0] if ends else now)
            )

    def _window(self, rate: RateLimitItem, key: str, now: float) -> deque[float]:
        by_key = self._ends[rate]
        while by_key and next(iter(by_key.values()))[-1] <= now:
            by_key.popitem(last=False)
        ends = by_key.get(key) or deque()
        while ends and ends[0] <= now:
            ends.popleft()
        return ends
