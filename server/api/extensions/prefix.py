"""Serving under a path prefix, such as `/games`.

Routes and pages are written as if the server were at the root. The prefix is taken off a request
here, and put on the addresses in its reply.
"""

import json
import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, request

from server.api.problems import path_prefix
from server.settings import Settings, is_prefix

_OWN_ADDRESS = re.compile(r'(?<=")(?=/web/|/docs/|/openapi\.json")')


def with_prefix(app: WSGIApplication, settings: Settings) -> WSGIApplication:
    """Set each request's `SCRIPT_NAME`: from the settings, or else from a trusted proxy."""

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if settings.path_prefix:
            _take_off(settings.path_prefix, environ)
        elif forwarded := _forwarded_prefix(environ):
            environ["SCRIPT_NAME"] = forwarded
        return app(environ, start_response)

    return serve if settings.path_prefix or settings.trusted_proxies else app


def install(app: Flask) -> None:
    app.after_request(_point_inside)


def _take_off(prefix: str, environ: WSGIEnvironment) -> None:
    """Move the prefix to `SCRIPT_NAME`. Paths from health checks and some proxies arrive
    without it.
    """
    path = environ.get("SCRIPT_NAME", "") + environ["PATH_INFO"]
    if f"{path}/".startswith(f"{prefix}/"):
        path = path.removeprefix(prefix)
    environ.update(SCRIPT_NAME=prefix, PATH_INFO=path or "/")


def _forwarded_prefix(environ: WSGIEnvironment) -> str:
    """Return the last `X-Forwarded-Prefix` value if it is a valid path prefix, or else ""."""
    sent: str = environ.get("HTTP_X_FORWARDED_PREFIX", "")
    prefix = sent.rpartition(",")[2].strip().rstrip("/")
    return prefix if is_prefix(prefix) else ""


def _point_inside(response: Response) -> Response:
    """Put the prefix on a route's `Location`, on a page's links, and in the spec."""
    if not request.script_root:
        return response
    prefix = path_prefix()
    if response.headers.get("Location", "").startswith("/v1/"):
        response.headers["Location"] = prefix + response.headers["Location"]
    elif response.status_code in (200, 304) and response.mimetype == "text/html":
        # The file's validators would confirm a copy that was cached without the prefix.
        response.status_code = 200
        del response.headers["ETag"], response.headers["Last-Modified"]
        response.direct_passthrough = False
        response.set_data(_OWN_ADDRESS.sub(prefix, response.get_data(as_text=True)))
    elif request.endpoint == "api-docs.openapi_json" and response.is_json:
        spec = response.get_json() | {"servers": [{"url": prefix}]}
        response.set_data(json.dumps(spec, indent=2))
    return response
