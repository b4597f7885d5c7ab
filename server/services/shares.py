"""Keeping one client to its share of a worker, so that it cannot stall the others.

The API names the client of each request. One that the rate limit spares has no name, and no share.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import NamedTuple

from server.engine.refusals import RateLimited

BULK = "bulk calls"
"""The kind of call that may read or write thousands of rows."""
QUEUE = 32
"""How many calls of one kind a client may have under way in a worker."""
QUEUE_TIMEOUT = 10


class Client(NamedTuple):
    address: str
    charge: Callable[[int], None]
    """Counts more requests against its rate limit, or raises `RateLimited`."""


client: ContextVar[Client | None] = ContextVar("client", default=None)


@dataclass
class _Line:
    turn: threading.Lock = field(default_factory=threading.Lock)
    length: int = 0


_guard = threading.Lock()
_lines: dict[tuple[str, str], _Line] = {}


def address() -> str | None:
    named = client.get()
    return named.address if named else None


def charge(requests: int) -> None:
    """Charge the client for work far above the usual. Call this before doing that work."""
    if requests > 0 and (named := client.get()):
        named.charge(requests)


@contextmanager
def one_at_a_time(kind: str) -> Iterator[None]:
    """Run the block after the client's other calls of this `kind`. It is also a decorator."""
    if (asking := address()) is None:
        yield
        return
    with _place_in_line((asking, kind)) as line:
        if line.length > QUEUE or not line.turn.acquire(timeout=QUEUE_TIMEOUT):
            why = f"This address has too many {kind} under way. Send them one at a time."
            raise RateLimited(why, 2)
        try:
            yield
        finally:
            line.turn.release()


@contextmanager
def _place_in_line(key: tuple[str, str]) -> Iterator[_Line]:
    with _guard:
        line = _lines.setdefault(key, _Line())
        line.length += 1
    try:
        yield line
    finally:
        with _guard:
            line.length -= 1
            if not line.length:
                del _lines[key]
