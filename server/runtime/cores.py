"""CPU affinity for threads. On a system that does not support it, such as macOS, a no-op."""

import contextlib
import os
from collections.abc import Iterable

AVAILABLE = sorted(
    os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else range(os.cpu_count() or 1)
)


def run_on(cores: Iterable[int] = AVAILABLE) -> None:
    """Restrict the current thread, and any thread that it starts later, to the given CPU cores."""
    if hasattr(os, "sched_setaffinity"):
        with contextlib.suppress(OSError):
            os.sched_setaffinity(0, cores)
