"""Limit how many requests from one IP address run at once. Further requests wait in a queue."""

import threading
from collections import Counter

from server.engine.refusals import RateLimited

QUEUE = 128
"""How many requests from one address may queue. Each occupies one of the worker's threads."""
QUEUE_SECONDS = 20


class Lines:
    """Lets each IP address run `at_once` requests at the same time, and queues its others."""

    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._guard = threading.Lock()
        self._turns: dict[str, threading.Semaphore] = {}
        self.lengths: Counter[str] = Counter()

    def enter(self, address: str, *, refusable: bool = True) -> None:
        """Wait until the address may run another request.

        Raise `RateLimited` if the address's queue is full or the wait is too long. With
        `refusable=False`, wait for as long as it takes instead.
        """
        with self._guard:
            if address not in self._turns:
                self._turns[address] = threading.Semaphore(self._at_once)
            self.lengths[address] += 1
            turns, is_full = self._turns[address], self.lengths[address] > self._at_once + QUEUE
        if not refusable:
            turns.acquire()
        elif is_full or not turns.acquire(timeout=QUEUE_SECONDS):
            self._step_out(address)
            raise RateLimited("This address has too many calls under way. Send fewer at once.", 2)

    def leave(self, address: str) -> None:
        self._turns[address].release()
        self._step_out(address)

    def _step_out(self, address: str) -> None:
        with self._guard:
            self.lengths[address] -= 1
            if not self.lengths[address]:
                del self.lengths[address], self._turns[address]
