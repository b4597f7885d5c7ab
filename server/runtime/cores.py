"""Which cores a thread may run on. Where the system will not be told, nothing changes."""

import contextlib
import os
from collections.abc import Iterable

AVAILABLE = sorted(
    os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else range(os.cpu_count() or 1)
)


def run_on(cores: Iterable[int] = AVAILABLE) -> None:
    """For this thread, and those that it starts."""
    if hasattr(os, "sched_setaffinity"):
        with contextlib.suppress(OSError):
            os.sched_setaffinity(0, cores)
