"""Gives each request an id, and writes one log line for it.

The log shows the route's pattern, such as `/v1/games/<game_id>`, and never the actual path. A path
can contain a game's id, and anyone who knows that id may be able to play the game.
"""

import logging
import random
import re
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from server.api.extensions.headers import Headers
from server.engine.refusals import Refusal
from server.logs import request_id

STREAMED = "codebreaker.streamed"
"""The WSGI environ key that marks a response whose body is produced after its route returns."""

_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
# An incoming `X-Request-Id` is reused only if it looks like a hex id or UUID, so that clients
# cannot put arbitrary text in the log.
_PROXY_ID = re.compile(r"[0-9a-fA-F-]{16,36}")

log = logging.getLogger("server.requests")


class Served(NamedTuple):
    """The facts about a finished request that go into the log and the metrics."""

    method: str
    route: str
    status: int
    seconds: float


class StreamFailed(Exception):
    """Makes the WSGI server drop the connection, so the client can tell that a body is partial."""


class _LoggedStream:
    """A streamed response body that logs its request when it ends, and logs any error in it."""

    def __init__(
        self, body: Iterable[bytes], served: Served, began: float, record: Callable[[Served], None]
    ) -> None:
        self._body, self._served, self._began, self._record = body, served, began, record

    def __iter__(self) -> Iterator[bytes]:
        try:
            yield from self._body
        except Exception as error:
            # It is too late for an error response, but the log and the metrics can show the error.
            log.error("request failed after its response began", exc_info=error)
            status = error.status if isinstance(error, Refusal) else 500
            self._served = self._served._replace(status=status)
            # The WSGI server logs what it catches, and the original message may quote a secret.
            raise StreamFailed from None

    def close(self) -> None:
        if close := getattr(self._body, "close", None):
            close()
        self._record(self._served._replace(seconds=time.perf_counter() - self._began))


def with_request_log(
    app: WSGIApplication, observe: Callable[[Served], None] | None
) -> WSGIApplication:
    """Wrap `app` in middleware that logs each request and adds an `X-Request-Id` header.

    If `observe` is given, it is also called for each request, to record metrics. A request is
    logged when its response begins, or for a streamed response, when that response ends.
    """

    def record(served: Served) -> None:
        log.info("%s %s %d %.4fs", *served)
        if observe:
            observe(served)

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()
        sent = environ.get("HTTP_X_REQUEST_ID", "")
        its_id = sent if _PROXY_ID.fullmatch(sent) else f"{random.getrandbits(64):016x}"
        request_id.set(its_id)
        streaming: list[Served] = []

        def start(status: str, headers: Headers, exc_info: Any = None, /) -> Any:
            served = _served(environ, status, time.perf_counter() - began)
            if STREAMED in environ:
                streaming.append(served)
            else:
                record(served)
            return start_response(status, [*headers, ("X-Request-Id", its_id)], exc_info)

        body = app(environ, start)
        return _LoggedStream(body, streaming[-1], began, record) if streaming else body

    return serve


def _served(environ: WSGIEnvironment, status: str, seconds: float) -> Served:
    method = environ["REQUEST_METHOD"]
    rule = getattr(environ.get("werkzeug.request"), "url_rule", None)
    route = rule.rule if rule else "unmatched"
    return Served(method if method in _METHODS else "OTHER", route, int(status[:3]), seconds)
