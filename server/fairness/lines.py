"""Letting each address have only a few calls at work at once. Its others wait their turn."""

import threading
from collections import Counter

from server.engine.refusals import RateLimited

QUEUE = 128
"""How many calls of one address may wait in a line. Each holds one of the worker's threads."""
QUEUE_SECONDS = 20


class Lines:
    """A line for each address that has a call under way."""

    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._guard = threading.Lock()
        self._turns: dict[str, threading.Semaphore] = {}
        self.lengths: Counter[str] = Counter()

    def enter(self, address: str, *, refusable: bool = True) -> None:
        """Wait for a turn. Raise `RateLimited` if the line is too long, or too slow."""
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
