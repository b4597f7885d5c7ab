"""Errors as problem details (RFC 9457). This is the one map from codes to HTTP statuses."""

import difflib
import json
import logging
import re
from typing import Any, NamedTuple
from urllib import parse

from flask import Flask, Response, current_app, has_request_context, request
from werkzeug.exceptions import HTTPException

from server.api.schemas.games import Result
from server.api.schemas.problems import ProblemSchema, by_field
from server.engine import refusals
from server.engine.game import DuplicateGuess
from server.engine.refusals import Refusal, quote

MEDIA_TYPE = "application/problem+json"

MAX_PATH = 100
"""How much of a wrong path is read, and shown."""
_ID_IN_A_PATH = re.compile(r"/[\w-]{20,64}(?=/|$)")

log = logging.getLogger(__name__)


class Kind(NamedTuple):
    status: int
    title: str


_KINDS: list[tuple[type[Refusal], int, str]] = [
    (refusals.MalformedJson, 400, "The body is not JSON"),
    (refusals.MalformedRequest, 400, "The request is not well-formed HTTP"),
    (refusals.Unauthorized, 401, "A known token is needed"),
    (refusals.Forbidden, 403, "That token may not do this"),
    (refusals.NotFound, 404, "Not found"),
    (refusals.MethodNotAllowed, 405, "Method not allowed"),
    (DuplicateGuess, 409, "That guess was already made"),
    (refusals.GameOver, 409, "The game is over"),
    (refusals.GameNotOver, 409, "The game is still in play"),
    (refusals.NotRestartable, 409, "The game cannot be restarted"),
    (refusals.NameTaken, 409, "The name is taken"),
    (refusals.NotYourTurn, 409, "It is another seat's turn"),
    (refusals.MatchFull, 409, "Every seat is taken"),
    (refusals.MatchNotReady, 409, "The match is waiting for players"),
    (refusals.RoundInProgress, 409, "A round is in play"),
    (refusals.MatchOver, 409, "The match is finished"),
    (refusals.HintsDisabled, 409, "This game takes no hints"),
    (refusals.ChallengeClosed, 409, "The challenge is closed or full"),
    (refusals.TooEarlyToFinish, 409, "The match cannot fairly be finished yet"),
    (refusals.SeatForfeited, 409, "The seat has left or run out of time"),
    (refusals.RequestInProgress, 409, "A request with that key is still under way"),
    (refusals.TooLarge, 413, "The request is too large"),
    (
        refusals.InvalidRequest,
        422,
        "A value is missing, unknown, of the wrong type or out of range",
    ),
    (refusals.InvalidRules, 422, "The rules do not fit together"),
    (refusals.InvalidSecret, 422, "The secret is unreadable or breaks the rules"),
    (refusals.WrongLength, 422, "The guess has too few or too many pegs"),
    (refusals.UnknownPeg, 422, "A peg is not one of this game's"),
    (refusals.BlankNotAllowed, 422, "The guess may not have a blank"),
    (refusals.EmptyGuess, 422, "The guess is all blanks"),
    (refusals.RepeatedPeg, 422, "The guess may not repeat a peg"),
    (refusals.LeadingZero, 422, "The guess may not start with 0"),
    (refusals.InconsistentGuess, 422, "The guess contradicts an earlier row"),
    (refusals.IdempotencyKeyReused, 422, "That key was used for another request"),
    (refusals.RateLimited, 429, "Too many requests"),
    (refusals.InternalError, 500, "The server failed"),
    (refusals.Unavailable, 503, "The server cannot do that just now"),
]
KINDS = {refusal.code: Kind(status, title) for refusal, status, title in _KINDS}
# The refusals that an HTTP status stands for, when nothing more is known.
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
    """Return the path that the request's server is under, escaped for a URL. At the root, none."""
    return parse.quote(request.script_root) if has_request_context() else ""


def problem(refusal: Refusal, prefix: str = "") -> dict[str, Any]:
    """Describe a refusal, for `ProblemSchema` to print."""
    status, title = KINDS[refusal.code]
    address = f"{prefix or path_prefix()}/problems/{refusal.code}"
    body = {"type": address, "title": title, "status": status}
    body |= {"detail": refusal.detail, "code": refusal.code}
    if isinstance(refusal, refusals.InvalidRequest):
        body["errors"] = refusal.errors
    if isinstance(refusal, refusals.InconsistentGuess):
        body["row"] = refusal.row
    if isinstance(refusal, DuplicateGuess):
        body["previous"] = Result(refusal.game, refusal.row)
    return body


def refuse(refusal: Refusal, prefix: str = "") -> Response:
    """Answer with a problem. `prefix` is for a caller that has no request to read it from."""
    response = _response(problem(refusal, prefix))
    if isinstance(refusal, refusals.Unauthorized):
        response.headers["WWW-Authenticate"] = 'Bearer realm="codebreaker"'
    if isinstance(refusal, refusals.TryLater):
        response.headers["Retry-After"] = str(refusal.retry_after)
    return response


def failure() -> Refusal:
    return refusals.InternalError(
        "The server failed. Its log has the cause, under this X-Request-Id."
    )


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, refuse)
    app.register_error_handler(Exception, _unexpected)


def from_http_error(error: HTTPException) -> Response:
    """Answer an error of Flask's own, or an `abort`, with its status and headers."""
    status = error.code or 500
    extras = getattr(error, "data", {})  # What flask-smorest's `abort` was given.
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
    """Name the route of the API that is most like a path, in a sentence, if any is like it."""
    routes = {
        re.sub("<[^>]*>", "…", rule.rule): re.sub("<([^>]*)>", r"{\1}", rule.rule)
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
