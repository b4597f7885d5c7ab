"""Lets the app be served under a URL path prefix, such as `/games`.

Routes and pages are written as if the app were at the root. This module strips the prefix from each
request's path, and adds the prefix to the URLs in each response.
"""

import json
import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, request

from server.api.problems import path_prefix
from server.settings import Settings, is_prefix

_OWN_ADDRESS = re.compile(r'(?<=")(?=/docs/|/openapi\.json")')


def with_prefix(app: WSGIApplication, settings: Settings) -> WSGIApplication:
    """Wrap `app` in middleware that sets each request's `SCRIPT_NAME` to the path prefix.

    The prefix comes from the settings, or else from a trusted proxy's `X-Forwarded-Prefix` header.
    """

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if settings.path_prefix:
            _strip_prefix(settings.path_prefix, environ)
        elif forwarded := _forwarded_prefix(environ):
            environ["SCRIPT_NAME"] = forwarded
        return app(environ, start_response)

    return serve if settings.path_prefix or settings.trusted_proxies else app


def install(app: Flask) -> None:
    app.after_request(_add_prefix_to_urls)


def _strip_prefix(prefix: str, environ: WSGIEnvironment) -> None:
    """Set `SCRIPT_NAME` to the prefix, and remove the prefix from the start of `PATH_INFO`.

    A path without the prefix is accepted too, because health checks and some proxies omit it.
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


def _add_prefix_to_urls(response: Response) -> Response:
    """Add the prefix to a `Location` header, an HTML page's links, or the spec's server URL."""
    # The playable page has the prefix already, because it is compressed before it gets here.
    if not request.script_root or request.endpoint == "pages.page":
        return response
    prefix = path_prefix()
    if response.headers.get("Location", "").startswith("/v1/"):
        response.headers["Location"] = prefix + response.headers["Location"]
    elif response.status_code in (200, 304) and response.mimetype == "text/html":
        # Always send the full page, with no ETag or Last-Modified. Those headers describe the file
        # on disk, so they would let a browser keep a copy that it cached without the prefix.
        response.status_code = 200
        del response.headers["ETag"], response.headers["Last-Modified"]
        response.direct_passthrough = False
        response.set_data(_OWN_ADDRESS.sub(prefix, response.get_data(as_text=True)))
    elif request.endpoint == "api-docs.openapi_json" and response.is_json:
        spec = response.get_json() | {"servers": [{"url": prefix}]}
        response.set_data(json.dumps(spec, indent=2))
    return response
