"""A request id and a log line for each request.

A request is known by its route's pattern. Its path holds a game's id, which is the key to play it.
"""

import logging
import random
import re
import time
from collections.abc import Callable
from typing import NamedTuple

from flask import Flask, Response, g, request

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


def install(app: Flask, observe: Callable[[Served], None] | None) -> None:
    @app.before_request
    def begin() -> None:
        sent = request.environ.get("HTTP_X_REQUEST_ID", "")
        request_id.set(sent if _PROXY_ID.fullmatch(sent) else f"{random.getrandbits(64):016x}")
        g.began = time.perf_counter()

    @app.after_request
    def end(response: Response) -> Response:
        served = Served(
            request.method if request.method in _METHODS else "OTHER",
            request.url_rule.rule if request.url_rule else "unmatched",
            response.status_code,
            time.perf_counter() - g.began,
        )
        log.info("%s %s %d %.4fs", *served)
        if observe:
            observe(served)
        response.headers.add("X-Request-Id", request_id.get())
        return response
