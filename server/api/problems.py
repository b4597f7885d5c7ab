"""Errors as problem details (RFC 9457). This is the one map from codes to HTTP statuses."""

import json
import logging
from typing import Any, NamedTuple

import marshmallow as ma
from flask import Flask, Response, request
from marshmallow import fields
from werkzeug import exceptions

from server.api.game_schemas import Result, ResultSchema
from server.api.outputs import about, one_of
from server.engine import refusals as no
from server.engine.game import DuplicateGuess
from server.engine.refusals import Refusal, quote

MEDIA_TYPE = "application/problem+json"

log = logging.getLogger(__name__)


class Kind(NamedTuple):
    status: int
    title: str


_KINDS: list[tuple[type[Refusal], int, str]] = [
    (no.MalformedJson, 400, "The body is not JSON"),
    (no.MalformedRequest, 400, "The request is not well-formed HTTP"),
    (no.Unauthorized, 401, "A known token is needed"),
    (no.Forbidden, 403, "That token may not do this"),
    (no.NotFound, 404, "Not found"),
    (no.MethodNotAllowed, 405, "Method not allowed"),
    (DuplicateGuess, 409, "That guess was already made"),
    (no.GameOver, 409, "The game is over"),
    (no.GameNotOver, 409, "The game is still in play"),
    (no.NotRestartable, 409, "The game cannot be restarted"),
    (no.NameTaken, 409, "The name is taken"),
    (no.NotYourTurn, 409, "It is another seat's turn"),
    (no.MatchFull, 409, "Every seat is taken"),
    (no.MatchNotReady, 409, "The match is waiting for players"),
    (no.RoundInProgress, 409, "A round is in play"),
    (no.MatchOver, 409, "The match is finished"),
    (no.TooLarge, 413, "The request is too large"),
    (no.InvalidRequest, 422, "A value is missing, unknown, of the wrong type or out of range"),
    (no.InvalidRules, 422, "The rules do not fit together"),
    (no.InvalidSecret, 422, "The secret is unreadable or breaks the rules"),
    (no.WrongLength, 422, "The guess has too few or too many pegs"),
    (no.UnknownPeg, 422, "A peg is not one of this game's"),
    (no.BlankNotAllowed, 422, "The guess may not have a blank"),
    (no.EmptyGuess, 422, "The guess is all blanks"),
    (no.RepeatedPeg, 422, "The guess may not repeat a peg"),
    (no.RateLimited, 429, "Too many requests"),
    (no.InternalError, 500, "The server failed"),
    (no.Unavailable, 503, "The server cannot do that just now"),
]
KINDS = {refusal.code: Kind(status, title) for refusal, status, title in _KINDS}


class ProblemSchema(ma.Schema):
    """Describes what `problem` makes. Its last two members appear only where they apply."""

    class Meta:
        unknown = ma.INCLUDE

    type = fields.String(required=True, **about("`/problems/{code}`."))
    title = fields.String(required=True, **about("The kind of problem, in words."))
    status = fields.Integer(required=True, **about("The HTTP status."))
    detail = fields.String(required=True, **about("The cause and the way out, for people."))
    code = one_of(KINDS, "The kind of problem, for programs. It never changes.")
    code.required = True
    errors = fields.Dict(
        values=fields.List(fields.String()),
        **about("Messages by field, as in `rules.pegs`. Entries of a list count from 1."),
    )
    previous = fields.Nested(
        ResultSchema, **about("With `duplicate_guess`: the earlier row, and the game as it is now.")
    )


_RESULT = ResultSchema()


def problem(refusal: Refusal) -> dict[str, Any]:
    status, title = KINDS[refusal.code]
    body: dict[str, Any] = {
        "type": f"/problems/{refusal.code}",
        "title": title,
        "status": status,
        "detail": refusal.detail,
        "code": refusal.code,
    }
    if isinstance(refusal, no.InvalidRequest):
        body["errors"] = refusal.errors
    if isinstance(refusal, DuplicateGuess):
        body["previous"] = _RESULT.dump(Result(refusal.game, refusal.row))
    return body


def refuse(refusal: Refusal) -> Response:
    body = problem(refusal)
    text = json.dumps(body, separators=(",", ":")) + "\n"
    response = Response(text, body["status"], content_type=MEDIA_TYPE)
    if isinstance(refusal, no.Unauthorized):
        response.headers["WWW-Authenticate"] = "Bearer"
    if isinstance(refusal, no.TryLater):
        response.headers["Retry-After"] = str(refusal.retry_after)
    return response


def failure() -> Refusal:
    return no.InternalError("The server failed. Its log has the cause, under this X-Request-Id.")


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, refuse)
    app.register_error_handler(exceptions.NotFound, _no_route)
    app.register_error_handler(exceptions.MethodNotAllowed, _wrong_method)
    app.register_error_handler(Exception, _unexpected)


def _no_route(_: Exception) -> Response:
    return refuse(no.NotFound(f"There is no route {quote(request.path)}. /docs lists them all."))


def _wrong_method(error: exceptions.MethodNotAllowed) -> Response:
    allowed = ", ".join(sorted(error.valid_methods or ()))
    response = refuse(
        no.MethodNotAllowed(f"This route takes {allowed}, not {quote(request.method)}.")
    )
    response.headers["Allow"] = allowed
    return response


def _unexpected(error: Exception) -> Response:
    if isinstance(error, exceptions.HTTPException) and (error.code or 500) < 500:
        return refuse(no.MalformedRequest(f"{error.name}: check the request's headers and body."))
    log.error("request failed", exc_info=error)
    return refuse(failure())
