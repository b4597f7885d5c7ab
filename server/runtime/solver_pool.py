"""The threads on which the solver runs, and the short queue for them.

Having few bounds a worker's memory and leaves play the CPU. A bound on request threads would not
do: the C library keeps each thread's peak memory for that thread.
"""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from typing import ParamSpec, Protocol, TypeVar

from server.engine.refusals import Unavailable
from server.runtime import cores
from server.services import shares

AT_ONCE = 2
QUEUE = 30
QUEUE_TIMEOUT = 3.0
"""Seconds that a call may wait for its turn."""

P = ParamSpec("P")
T = TypeVar("T")


class Runner(Protocol):
    def __call__(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T: ...


# NumPy works without the interpreter lock, so these threads are not kept on their worker's core.
_threads = ThreadPoolExecutor(AT_ONCE, "solver", initializer=cores.run_on)
_places = threading.BoundedSemaphore(AT_ONCE + QUEUE)
_slow_places = threading.BoundedSemaphore(QUEUE)
_slow_threads = threading.BoundedSemaphore(AT_ONCE - 1)


def busy() -> Unavailable:
    return Unavailable("The solver is busy. Try again shortly; play is not held up.", 2)


def in_turn(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run quick work on a solver thread, or raise `Unavailable` if none comes free."""
    with shares.one_at_a_time("solver calls"), _held(_places, 0):
        return _run(partial(work, *args, **kwargs))


def in_slow_turn(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run work that may take seconds. It always leaves one thread to quick work."""
    with (
        shares.one_at_a_time("slow solver calls"),
        _held(_slow_places, 0),
        _held(_slow_threads, QUEUE_TIMEOUT),
    ):
        return _run(partial(work, *args, **kwargs))


@contextmanager
def _held(semaphore: threading.Semaphore, timeout: float) -> Iterator[None]:
    if not semaphore.acquire(timeout=timeout):
        raise busy()
    try:
        yield
    finally:
        semaphore.release()


def _run(work: Callable[[], T]) -> T:
    call = _threads.submit(work)
    # Only a call that has not started can be cancelled.
    if wait([call], QUEUE_TIMEOUT).not_done and call.cancel():
        raise busy()
    return call.result()
