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
    """What is needed to retry one API request safely.

    `key` is the request's idempotency key. For a guess, `rows_before` is how many guesses the game
    had when the request was first sent.
    """

    key: str
    rows_before: int


class Attempts:
    """Keeps the idempotency keys of API requests that got no reply, so a retry can reuse one."""

    def __init__(self) -> None:
        self._unanswered: dict[tuple[str, str], SentRequest] = {}

    @contextmanager
    def start(self, path: str, body: Json, rows_before: int = 0) -> Iterator[SentRequest]:
        """Yield the idempotency key (in a `SentRequest`) with which to send an API request.

        If an earlier request with the same `path` and `body` got no answer, its key is reused.
        Otherwise the key is new. A key is remembered only once its request has failed, so two
        identical calls that run at the same time get different keys.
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
