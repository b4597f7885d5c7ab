"""A small thread pool that runs the solver, with a short queue.

Using few threads limits a worker's memory and leaves CPU time for games. Running the solver on
request threads under a semaphore would not limit memory, because the C allocator keeps each
thread's peak memory reserved for that thread.
"""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager, nullcontext
from typing import TypeVar

from server.engine.refusals import Unavailable
from server.fairness import limiter
from server.runtime import cores

AT_ONCE = 2
QUEUE = 30
QUEUE_TIMEOUT = 3.0
"""The most seconds that a request may wait for a free solver thread."""

T = TypeVar("T")

# NumPy works without the interpreter lock, so these threads are not kept on their worker's core.
_threads = ThreadPoolExecutor(AT_ONCE, "solver", initializer=cores.run_on)
_places = threading.BoundedSemaphore(AT_ONCE + QUEUE)
_slow_places = threading.BoundedSemaphore(QUEUE)
_slow_threads = threading.BoundedSemaphore(AT_ONCE - 1)


def busy() -> Unavailable:
    return Unavailable("The solver is busy. Try again shortly; play is not held up.", 2)


def run(work: Callable[[], T], *, slow: bool = False) -> T:
    """Call the function `work` on a solver thread, and return its result.

    Raise `Unavailable` if the queue is full, or if no thread becomes free in time. Pass `slow=True`
    for a call that may take seconds. Slow calls may not occupy every thread, so that one is always
    left for fast calls.
    """
    with (
        limiter.solver_turn() as charge,
        _held(_slow_places if slow else _places, 0),
        _held(_slow_threads, QUEUE_TIMEOUT) if slow else nullcontext(),
    ):
        call = _threads.submit(_timed, work, charge)
        # Only a call that has not started can be cancelled.
        if wait([call], QUEUE_TIMEOUT).not_done and call.cancel():
            raise busy()
        return call.result()


@contextmanager
def _held(semaphore: threading.Semaphore, timeout: float) -> Iterator[None]:
    if not semaphore.acquire(timeout=timeout):
        raise busy()
    try:
        yield
    finally:
        semaphore.release()


def _timed(work: Callable[[], T], charge: Callable[[float], None]) -> T:
    began = time.thread_time()
    try:
        return work()
    finally:
        charge(time.thread_time() - began)
