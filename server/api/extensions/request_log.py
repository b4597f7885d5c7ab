"""Gives each request an id, and writes one log line for it.

The log shows the route's pattern, such as `/v1/games/<game_id>`, and never the actual path. A path
can contain a game's id, and anyone who knows that id may be able to play the game.
"""

import logging
import random
import re
import time
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from server.api.extensions.headers import Headers
from server.logs import request_id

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


def with_request_log(
    app: WSGIApplication, observe: Callable[[Served], None] | None
) -> WSGIApplication:
    """Wrap `app` in middleware that logs each request and adds an `X-Request-Id` header.

    If `observe` is given, it is also called for each request, to record metrics.
    """

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()
        sent = environ.get("HTTP_X_REQUEST_ID", "")
        its_id = sent if _PROXY_ID.fullmatch(sent) else f"{random.getrandbits(64):016x}"
        request_id.set(its_id)

        def start(status: str, headers: Headers, exc_info: Any = None, /) -> Any:
            served = _served(environ, status, time.perf_counter() - began)
            log.info("%s %s %d %.4fs", *served)
            if observe:
                observe(served)
            return start_response(status, [*headers, ("X-Request-Id", its_id)], exc_info)

        return app(environ, start)

    return serve


def _served(environ: WSGIEnvironment, status: str, seconds: float) -> Served:
    method = environ["REQUEST_METHOD"]
    rule = getattr(environ.get("werkzeug.request"), "url_rule", None)
    route = rule.rule if rule else "unmatched"
    return Served(method if method in _METHODS else "OTHER", route, int(status[:3]), seconds)
