"""Checks each `/v1` request before its route runs: rate limits, token, input, idempotency key."""

import re
from functools import cache, lru_cache, partial
from typing import Any

from flask import Flask, Request, Response, after_this_request, g, request

from server.api.context import resources
from server.api.extensions import forms, idempotency
from server.api.extensions.smorest import Blueprint, Traits, route_traits
from server.api.schemas import inputs
from server.engine.ids import could_be_id
from server.engine.refusals import InvalidRequest, NotFound, Unauthorized, missing
from server.fairness import limiter
from server.services import access
from server.store.backends import metering
from server.store.database import Database

MAX_CLIENT = 64
"""The most characters that are stored of a client program's name."""
_NO_QUERY, _NO_BODY = inputs.Query(), inputs.Request()


def install(app: Flask) -> None:
    """Register the hooks that check each request before its route runs, and clean up afterwards."""

    traits = cache(partial(route_traits, app))

    @app.before_request
    def admit() -> Response | None:
        shared = resources(app)
        # Start the scheduler's threads on the first request, when the WSGI server has certainly
        # forked. Threads that start before a fork do not survive it.
        shared.scheduler.start()
        sent: Request = request._get_current_object()  # type: ignore[attr-defined]
        if not sent.path.startswith("/v1/"):
            return None
        route = traits(sent.url_rule.endpoint, sent.method) if sent.url_rule else None
        # Apply rate limits first, so that a request over its limit causes no token lookup.
        if address := shared.limiter.client_of(sent.environ):
            after_this_request(partial(_add_rate_headers, shared.limiter, address))
            is_move, meter = bool(route and route.is_move), metering.start()
            shared.limiter.admit(address, sent.method, is_move, shared.db.seconds_worked, meter)
        keyed = route if sent.method == "POST" and "HTTP_IDEMPOTENCY_KEY" in sent.environ else None
        try:
            g.caller = _identify(shared.db, sent.environ)
        except Unauthorized:
            if keyed and keyed.ends_token and (kept := idempotency.kept_for(sent, keyed)):
                _refuse_undeclared_input(sent, keyed)
                return idempotency.replay(kept)
            raise
        if route:
            _check_path(sent.view_args or {})
            _refuse_undeclared_input(sent, route)
        # If `answer_once` returns a response, it has already run the route or replayed a stored
        # response. Returning that response from this hook makes Flask skip the route.
        return idempotency.answer_once(sent, keyed) if keyed else None

    @app.teardown_request
    def release(_: BaseException | None) -> None:
        metering.stop()
        limiter.release()


def _add_rate_headers(limits: limiter.Limiter, address: str, response: Response) -> Response:
    """Add the `X-RateLimit-*` headers, which tell the client how much of its limit is left."""
    for name, value in limits.rate_status_of(address)._asdict().items():
        response.headers[f"X-RateLimit-{name.title()}"] = value
    return response


def _identify(db: Database, environ: dict[str, Any]) -> access.Caller:
    """Return the caller that the `Authorization` header identifies, or an anonymous caller.

    A malformed or unknown token raises 401, so that a client with a mistyped token does not play
    anonymously by accident.
    """
    client = _client_name(environ.get("HTTP_ORIGIN", ""), environ.get("HTTP_USER_AGENT", ""))
    if (header := environ.get("HTTP_AUTHORIZATION")) is None:
        return access.Caller(client=client)
    words = header.split()
    if len(words) != 2 or words[0].lower() != "bearer":
        raise Unauthorized("Send a token as 'Authorization: Bearer TOKEN', or no such header.")
    g.token = words[1]
    return access.identify(db, words[1], client)


@lru_cache(maxsize=256)
def _client_name(origin: str, user_agent: str) -> str | None:
    """Return a short name for the client program, which the admin can see in the database.

    The name is the `Origin` header if there is one, and otherwise the first word of `User-Agent`.
    """
    sent = origin.strip() or re.split(r"[/\s(]", user_agent.strip(), maxsplit=1)[0]
    return re.sub(r"[^!-~]", "", sent)[:MAX_CLIENT] or None


def _check_path(parts: dict[str, Any]) -> None:
    """Raise 404 if a path parameter is too long or cannot be a valid id."""
    for name, value in parts.items():
        if name.endswith("_id") and not could_be_id(str(value)):
            raise missing(name.removesuffix("_id"))
        if len(str(value)) > inputs.MAX_TEXT:
            raise NotFound(f"A part of a path may be {inputs.MAX_TEXT} characters at most.")


def _refuse_undeclared_input(sent: Request, route: Traits) -> None:
    """Raise a 422 if the request has query parameters or body fields but its route takes none.

    Without this check, such input would be silently ignored.
    """
    if sent.query_string and not route.takes_query:
        if misplaced := [key for key in forms.by_key(route.body or _NO_BODY) if key in sent.args]:
            why = "Belongs in the body, and not in the query: with curl, after -d."
            raise InvalidRequest({key: [why] for key in misplaced})
        Blueprint.ARGUMENTS_PARSER.parse(_NO_QUERY, location="query")
    if route.body is None and sent.method not in ("GET", "HEAD", "OPTIONS"):
        Blueprint.ARGUMENTS_PARSER.parse(_NO_BODY, location="json")
