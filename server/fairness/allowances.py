"""Token buckets that limit how much CPU time or storage each IP address may use.

A request is charged after its work is done, so an address can overdraw its allowance. The address
is then in debt, and must wait until the steady refill has paid off that debt.
"""

import math
import threading
import time
from collections import OrderedDict


class Allowances:
    """Limits how much of a resource, such as CPU seconds or stored bytes, each IP address uses.

    Each address has a token bucket that holds `size` units, and that refills from empty in `window`
    seconds.
    """

    def __init__(self, size: float, window: float) -> None:
        self.size, self.window = size, window
        self._lock = threading.Lock()
        # When each address's allowance will be full again. The one charged longest ago is first.
        self._full_at: OrderedDict[str, float] = OrderedDict()

    def pause_for(self, address: str) -> int:
        """Return the seconds that an IP address must wait because it overused the resource.

        The result is 0 if the address is within its limit.
        """
        full_at = self._full_at.get(address)
        return 0 if full_at is None else self._pause(full_at - time.monotonic())

    def charge(self, address: str, amount: float) -> None:
        """Subtract the cost of one request from an address's allowance.

        The allowance may go below zero, and the address must then wait for it to refill. That wait
        is capped at `window` seconds, however large the cost was.
        """
        if amount <= 0:
            return
        with self._lock:
            now = time.monotonic()
            while self._full_at and next(iter(self._full_at.values())) <= now:
                self._full_at.popitem(last=False)
            full_at = max(now, self._full_at.get(address, now)) + self._seconds_to_refill(amount)
            self._full_at[address] = min(full_at, now + 2 * self.window)
            self._full_at.move_to_end(address)

    def _seconds_to_refill(self, amount: float) -> float:
        return amount / self.size * self.window

    def _pause(self, seconds_until_full: float) -> int:
        return max(0, math.ceil(seconds_until_full - self.window))
