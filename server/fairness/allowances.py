"""The time that an address may make a worker work, which is drawn afterwards and refills."""

import math
import threading
import time
from collections import OrderedDict

from limits import RateLimitItem

FREE_SECONDS = 0.01
"""The work that a call may do for nothing. The allowance is as much again for each call allowed."""


class Allowances:
    """With a rate of 3,000 a minute, each address has 30 s, which refill over a minute."""

    def __init__(self, rate: RateLimitItem) -> None:
        self._window, self._size = rate.get_expiry(), rate.amount * FREE_SECONDS
        self._lock = threading.Lock()
        self._whole_at: OrderedDict[str, float] = OrderedDict()

    def pause_for(self, address: str) -> int:
        """Return the seconds until an address has time left again, or 0 if it has some now."""
        return max(0, math.ceil(self._whole_at.get(address, 0) - self._window - time.time()))

    def draw(self, address: str, seconds: float) -> None:
        """Draw the work of one call. No call shuts its address out for longer than a window."""
        if seconds <= FREE_SECONDS:
            return
        with self._lock:
            now = time.time()
            while self._whole_at and next(iter(self._whole_at.values())) <= now:
                self._whole_at.popitem(last=False)
            refill = (seconds - FREE_SECONDS) / self._size * self._window
            whole_at = max(now, self._whole_at.get(address, 0)) + refill
            self._whole_at[address] = min(whole_at, now + 2 * self._window)
            self._whole_at.move_to_end(address)
