"""A request id and a log line for each request.

A request is known by its route's pattern. Its path holds a game's id, which is the key to play it.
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
# A proxy's own id is kept, if it can be nothing but an id.
_PROXY_ID = re.compile(r"[0-9a-fA-F-]{16,36}")

log = logging.getLogger("server.requests")


class Served(NamedTuple):
    method: str
    route: str
    status: int
    seconds: float


def with_request_log(
    app: WSGIApplication, observe: Callable[[Served], None] | None
) -> WSGIApplication:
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
