"""Turns exceptions into error responses in the "problem details" JSON format (RFC 9457)."""

import difflib
import json
import logging
import re
from typing import Any
from urllib import parse

from flask import Flask, Response, current_app, has_request_context, request
from werkzeug.exceptions import HTTPException

from server.api.schemas.games import result_of
from server.api.schemas.problems import ProblemSchema, by_field
from server.engine import refusals
from server.engine.game import DuplicateGuess
from server.engine.refusals import Refusal, quote

MEDIA_TYPE = "application/problem+json"

MAX_PATH = 100
"""How many characters of an unknown path are matched against routes and echoed in the 404."""
_ID_IN_A_PATH = re.compile(r"/[\w-]{20,64}(?=/|$)")

log = logging.getLogger(__name__)

# The exception class to use for each HTTP status, for errors that Flask or `abort` raised.
_GENERAL = {
    400: refusals.MalformedRequest,
    404: refusals.NotFound,
    405: refusals.MethodNotAllowed,
    413: refusals.TooLarge,
    429: refusals.RateLimited,
    500: refusals.InternalError,
    503: refusals.Unavailable,
}
_SCHEMA = ProblemSchema()


def path_prefix() -> str:
    """Return the URL-escaped path prefix that the app is served under, or "" at the root."""
    return parse.quote(request.script_root) if has_request_context() else ""


def problem(refusal: Refusal, prefix: str = "") -> dict[str, Any]:
    """Convert a `Refusal` exception to the dict that `ProblemSchema` serializes."""
    address = f"{prefix or path_prefix()}/problems/{refusal.code}"
    body = {"type": address, "title": refusal.title, "status": refusal.status}
    body |= {"detail": refusal.detail, "code": refusal.code}
    if isinstance(refusal, refusals.InvalidRequest):
        body["errors"] = refusal.errors
    if isinstance(refusal, refusals.InconsistentGuess):
        body["row"] = refusal.row
    if isinstance(refusal, DuplicateGuess):
        body["previous"] = result_of(refusal.game, refusal.row)
    if refusal.status_after:
        body["status_after"] = refusal.status_after
    return body


def refuse(refusal: Refusal, prefix: str = "") -> Response:
    """Build the HTTP error response for a `Refusal` exception.

    Outside a request context, pass the path prefix that the app is served under as `prefix`.
    """
    response = _response(problem(refusal, prefix))
    if isinstance(refusal, refusals.Unauthorized):
        response.headers["WWW-Authenticate"] = 'Bearer realm="codebreaker"'
    if isinstance(refusal, refusals.TryLater):
        response.headers["Retry-After"] = str(refusal.retry_after)
    return response


def failure() -> Refusal:
    """Return the generic 500 error that clients get for an unexpected exception."""
    return refusals.InternalError(
        "The server failed. Its log has the cause, under this X-Request-Id."
    )


def install(app: Flask) -> None:
    """Register the app's error handlers, for `Refusal` exceptions and for unexpected ones."""
    app.register_error_handler(Refusal, refuse)
    app.register_error_handler(Exception, _unexpected)


def from_http_error(error: HTTPException) -> Response:
    """Convert an `HTTPException` from Flask or `abort` to a problem details response.

    The response keeps the exception's status code and headers.
    """
    status = error.code or 500
    extras = getattr(error, "data", {})  # The keyword arguments of flask-smorest's `abort`.
    detail = extras.get("message") or _detail_of(error)
    if status == 422:
        messages = extras.get("errors") or extras.get("messages") or [detail]
        body = problem(refusals.InvalidRequest(by_field(messages)))
    elif status in _GENERAL:
        body = problem(_GENERAL[status](detail))
    else:
        body = {"type": "about:blank", "title": error.name, "status": status, "detail": detail}
        body["code"] = error.name.lower().replace(" ", "_")
    response = _response(body)
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    response.headers.extend(extras.get("headers", {}))
    if "Allow" in response.headers:
        response.headers["Allow"] = ", ".join(sorted(response.allow))
    return response


def _detail_of(error: HTTPException) -> str:
    """Return the human-readable `detail` message for an HTTP error that Flask raised."""
    if error is request.routing_exception and error.code == 404:
        path = _ID_IN_A_PATH.sub("/…", request.path[:MAX_PATH])
        guide = f"{_nearest_route(path)}{path_prefix()}/docs lists them all."
        return f"There is no route {quote(path, MAX_PATH)}. {guide}"
    if allowed := getattr(error, "valid_methods", None):
        return f"This route takes {', '.join(sorted(allowed))}, not {quote(request.method)}."
    if error.code == 400:
        return f"{error.name}: check the request's headers and body."
    return error.description or error.name


def _nearest_route(path: str) -> str:
    """Return a sentence that suggests the route most similar to `path`, or "" if none is."""
    routes = {
        re.sub("<[^>]*>", "…", rule.rule): re.sub(r"<(?:\w+:)?(\w+)>", r"{\1}", rule.rule)
        for rule in current_app.url_map.iter_rules()
        if rule.rule.startswith("/v1/") and request.method in (rule.methods or ())
    }
    nearest = difflib.get_close_matches(path.lower(), routes, n=1)
    return "".join(
        f"The nearest is {request.method} {path_prefix()}{routes[each]}. " for each in nearest
    )


def _unexpected(error: Exception) -> Response:
    log.error("request failed", exc_info=error)
    return refuse(failure())


def _response(body: dict[str, Any]) -> Response:
    text = json.dumps(_SCHEMA.dump(body), separators=(",", ":")) + "\n"
    return Response(text, body["status"], content_type=MEDIA_TYPE)
