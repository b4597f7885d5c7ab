"""The threads on which the solver runs, and the short queue for them.

Having few bounds a worker's memory and leaves play the CPU. A bound on request threads would not
do: the C library keeps each thread's peak memory for that thread.
"""

import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from typing import ParamSpec, TypeVar

from server import cores
from server.engine.refusals import Unavailable

AT_ONCE = 2
QUEUE = 30
QUEUE_TIMEOUT = 3.0
"""Seconds that a call may wait for its turn."""

P = ParamSpec("P")
T = TypeVar("T")

# NumPy works without the interpreter lock, so these threads are not kept on their worker's core.
_threads = ThreadPoolExecutor(AT_ONCE, "solver", initializer=cores.run_on)
_places = threading.BoundedSemaphore(AT_ONCE + QUEUE)


def busy() -> Unavailable:
    return Unavailable("The solver is busy. Try again shortly; play is not held up.", 2)


def in_turn(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    if not _places.acquire(blocking=False):
        raise busy()
    try:
        call = _threads.submit(work, *args, **kwargs)
        # Only a call that has not started can be cancelled.
        if wait([call], QUEUE_TIMEOUT).not_done and call.cancel():
            raise busy()
        return call.result()
    finally:
        _places.release()
