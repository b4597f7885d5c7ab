"""Large changes, made a batch at a time so that play goes on beside them."""

import time
from collections.abc import Iterator, Sequence

PAUSE_SECONDS = 0.01
"""After each batch, so that players who queued behind it go before the next."""


def in_batches(ids: Sequence[str], size: int) -> Iterator[Sequence[str]]:
    for start in range(0, len(ids), size):
        yield ids[start : start + size]
        time.sleep(PAUSE_SECONDS)
