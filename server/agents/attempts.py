"""Remembers requests that got no answer, so that the agent can repeat them safely.

When a tool call is cancelled or the server fails, the server may still have made the change. If the
agent then repeats the call, reusing the first idempotency key tells the server that it is a retry.
"""

import json
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from server.agents.client import ApiError, Json

MAX_REMEMBERED = 1000


class SentRequest(NamedTuple):
    """A request's idempotency key, and its game's number of guesses when it was first sent."""

    key: str
    rows_before: int


class Attempts:
    """Keeps the idempotency keys of API requests that got no reply, so a retry can reuse one."""

    def __init__(self) -> None:
        self._unanswered: dict[tuple[str, str], SentRequest] = {}

    @contextmanager
    def start(self, path: str, body: Json, rows_before: int = 0) -> Iterator[SentRequest]:
        """Yield this request's unanswered attempt if there is one, or else a new attempt.

        An attempt is stored only once it has failed, so two equal calls that run at the same time
        get different keys.
        """
        request = path, json.dumps(body)
        attempt = self._unanswered.pop(request, SentRequest(str(uuid.uuid4()), rows_before))
        try:
            yield attempt
        except BaseException as error:  # A cancellation is not an `Exception`.
            if not isinstance(error, ApiError) or error.temporary:
                self._unanswered[request] = attempt
                if len(self._unanswered) > MAX_REMEMBERED:
                    del self._unanswered[next(iter(self._unanswered))]
            raise
