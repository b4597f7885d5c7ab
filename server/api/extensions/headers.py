"""Adds the CORS, caching and content-sniffing headers to responses.

This is WSGI middleware and not a Flask hook, so that a CORS preflight request is answered on any
path, before authentication and rate limiting.
"""

from collections.abc import Iterable
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

Headers = list[tuple[str, str]]

_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PATCH, DELETE"),
    # The `*` wildcard does not cover Authorization, so that header must be named.
    ("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, *"),
    ("Access-Control-Max-Age", "86400"),
]
_EXPOSED = (
    "Access-Control-Expose-Headers",
    "Date, Location, Retry-After, X-Request-Id, Idempotent-Replayed, "
    "X-RateLimit-Limit, X-RateLimit-Remaining, X-RateLimit-Reset",
)


def with_headers(app: WSGIApplication, origins: frozenset[str]) -> WSGIApplication:
    """Wrap `app` in middleware that answers CORS preflights and adds the common headers.

    `origins` holds the origins that may call the API from a browser, or "*" for all.
    """

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # The page's files are for the page alone. With `Vary: Origin`, a browser would download
        # each one twice, because it sends `Origin` with an import but not with a fetch.
        is_page_file = environ["PATH_INFO"].startswith("/web/")
        common = [] if is_page_file else cross_origin(origins, environ.get("HTTP_ORIGIN", ""))
        is_options = environ["REQUEST_METHOD"] == "OPTIONS"
        if is_options and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ:
            # Accept the preflight even for an unknown path, so that the browser sends the real
            # request and the page can read its 404.
            start_response("204 No Content", common + _PREFLIGHT)
            return []
        # Stop browsers from sniffing a response as HTML, and caches from storing a game or a token.
        common.append(("X-Content-Type-Options", "nosniff"))
        if environ["PATH_INFO"].startswith("/v1/"):
            common.append(("Cache-Control", "no-store"))

        def start(status: str, headers: Headers, exc_info: Any = None, /) -> Any:
            return start_response(status, headers + common, exc_info)

        return app(environ, start)

    return serve


def cross_origin(origins: frozenset[str], origin: str) -> Headers:
    """Return the CORS headers for a request from `origin`, given the allowed `origins`.

    Allowing every origin is safe because the API uses no cookies, so a page gains no credentials.
    """
    if "*" in origins:
        return [("Access-Control-Allow-Origin", "*"), _EXPOSED]
    if origin in origins:
        return [("Vary", "Origin"), ("Access-Control-Allow-Origin", origin), _EXPOSED]
    return [("Vary", "Origin")]
