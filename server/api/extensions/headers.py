"""Headers that go on every reply, and cross-origin access.

This is WSGI middleware, so that a preflight is answered on any path, before tokens and limits.
"""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

Headers = list[tuple[str, str]]

_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PATCH, DELETE"),
    # The wildcard stands for every header but Authorization.
    ("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, *"),
    ("Access-Control-Max-Age", "86400"),
]
_EXPOSED = (
    "Access-Control-Expose-Headers",
    "Date, Location, Retry-After, X-Request-Id, Idempotent-Replayed, "
    "X-RateLimit-Limit, X-RateLimit-Remaining, X-RateLimit-Reset",
)


def with_headers(app: WSGIApplication, origins: frozenset[str]) -> WSGIApplication:
    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        common = cross_origin(origins, environ.get("HTTP_ORIGIN", ""))
        if (
            environ["REQUEST_METHOD"] == "OPTIONS"
            and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ
        ):
            # On any path, so that a page can go on to read the error of a wrong one.
            start_response("204 No Content", common + _PREFLIGHT)
            return []
        # No browser may guess that a reply is HTML, and no cache may keep a game or a token.
        common.append(("X-Content-Type-Options", "nosniff"))
        if environ["PATH_INFO"].startswith("/v1/"):
            common.append(("Cache-Control", "no-store"))

        def start(status: str, headers: Headers, exc_info: Any = None, /) -> Any:
            return start_response(status, headers + common, exc_info)

        return app(environ, start)

    return serve


def cross_origin(origins: frozenset[str], origin: str) -> Headers:
    """Return the CORS headers. There are no cookies, so an open origin gives a page no rights."""
    if "*" in origins:
        return [("Access-Control-Allow-Origin", "*"), _EXPOSED]
    if origin in origins:
        return [("Vary", "Origin"), ("Access-Control-Allow-Origin", origin), _EXPOSED]
    return [("Vary", "Origin")]
