"""`?after=&wait=`, for games and matches alike."""

from collections.abc import Callable
from typing import Any

from server.api.context import resources
from server.api.inputs import Query, QuerySeconds, QueryWhole
from server.services.waiting import MAX_WAIT, T
from server.store.versions import Watchable


class WaitQuery(Query):
    after = QueryWhole(0, 2**31 - 1, "The `version` that you have. The default is the current one.")
    wait = QuerySeconds(
        MAX_WAIT, "Seconds to wait for a `version` above `after`. The default is 0."
    )


def read_after(
    kind: Watchable, read: Callable[[], T], query: dict[str, Any]
) -> tuple[T, dict[str, str]]:
    """The state, and the headers to send with it."""
    room = resources().waiting_room
    state, turned_away = room.read_after(kind, read, query.get("after"), query.get("wait", 0))
    return state, {"Retry-After": "1"} if turned_away else {}
