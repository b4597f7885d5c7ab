"""Subclasses of flask-smorest's `Api` and `Blueprint`.

They add this project's request parser, its error format, and a few route decorators.
"""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial
from importlib.metadata import version
from importlib.resources import files
from typing import Any, NamedTuple

import apispec
import flask_smorest
import marshmallow as ma
from flask import Flask

from server.api import problems
from server.api.extensions.parsing import Parser
from server.api.extensions.problem_examples import problem_examples
from server.api.schemas.inputs import TYPED_CODE
from server.api.schemas.problems import ProblemSchema
from server.engine.refusals import KINDS, Refusal


def _header(name: str, description: str, kind: str = "string") -> dict[str, Any]:
    return {name: {"description": description, "schema": {"type": kind}}}


LOCATION = _header("Location", "The URL at which this resource can be read.")
RETRY_AFTER = _header("Retry-After", "How many seconds to wait before retrying.", "integer")
_RATE_HEADERS = {
    **_header("X-RateLimit-Limit", "Requests allowed per window for your IP address.", "integer"),
    **_header("X-RateLimit-Remaining", "Requests left in the current window.", "integer"),
    **_header("X-RateLimit-Reset", "The Unix time at which more requests are allowed.", "integer"),
}
_REPLAYED = _header("Idempotent-Replayed", "`true` if this is the replayed response to a retry.")
_KEY = {
    "name": "Idempotency-Key",
    "description": "Makes retries safe: for 24 hours, repeating a request with the same key, "
    "route and body creates nothing new. 16 to 255 random visible ASCII characters, quoted or not.",
    "schema": {"type": "string", "pattern": '^([!#-~][!-~]{15,254}|"[!-~]{16,255}")$'},
}
_ERROR_HEADERS = {401: _header("WWW-Authenticate", "`Bearer`."), 429: RETRY_AFTER, 503: RETRY_AFTER}
_ON_ANY_V1_ROUTE = "unauthorized invalid_request rate_limited internal_error unavailable"


class Traits(NamedTuple):
    """What a route's decorators say about it, such as which input it takes.

    The request checks in `admission.py` read these facts before the route runs.
    """

    takes_query: bool = False
    body: ma.Schema | None = None
    is_move: bool = False
    is_repeatable: bool = False
    ends_token: bool = False
    error_codes: tuple[str, ...] = ()


def traits_of(view: object) -> Traits:
    return getattr(view, "traits", Traits())


def route_traits(app: Flask, endpoint: str, method: str) -> Traits:
    """Return what a route's decorators declare about it, such as which input it takes.

    The route is the function that handles the HTTP `method` of the Flask `endpoint`.
    """
    view: Any = app.view_functions[endpoint]
    name = "get" if method == "HEAD" else method.lower()
    return traits_of(getattr(view.view_class, name, None) if hasattr(view, "view_class") else view)


def _with_traits(view: Any, **traits: Any) -> Any:
    view.traits = traits_of(view)._replace(**traits)
    return view


class Blueprint(flask_smorest.Blueprint):
    ARGUMENTS_PARSER = Parser(unknown=None)

    def arguments(self, schema: Any, *, location: str = "json", **options: Any) -> Any:
        """Declare a route's input, as in flask-smorest, and record it in the route's `Traits`.

        `admission.py` uses that record to reject a query string or body that the route does not
        take.
        """
        declare = super().arguments(schema, location=location, **options)
        body = schema() if isinstance(schema, type) else schema
        traits: dict[str, Any] = {"query": {"takes_query": True}, "json": {"body": body}}
        return lambda view: _with_traits(declare(view), **traits.get(location, {}))

    def move(self, view: Any) -> Any:
        """Mark a route as a game move, which a player may have to make before a turn deadline.

        The rate limiter queues moves separately from other requests, and does not reject a move
        when the client has used up its CPU time.
        """
        return _with_traits(view, is_move=True)

    def repeatable(self, view: Any) -> Any:
        """Mark a POST route as already idempotent.

        No response is stored or replayed for such a route, even if a request has an idempotency
        key.
        """
        return _with_traits(view, is_repeatable=True)

    def ends_token(self, view: Any) -> Any:
        """Mark a POST route that revokes the caller's token.

        A retry with the revoked token and the same idempotency key then gets the original response
        instead of a 401.
        """
        return _with_traits(view, ends_token=True)

    def refuses(self, *refusals: type[Refusal]) -> Any:
        """Document in the OpenAPI spec the errors that are specific to this route.

        Errors that every route can return are added automatically. If `Unauthorized` is listed, the
        spec shows the route as requiring a token.
        """
        return partial(_with_traits, error_codes=tuple(refusal.code for refusal in refusals))


class _Conventions(apispec.BasePlugin):
    """An apispec plugin that adds each operation's id, error responses and common headers."""

    def __init__(self, app: Flask) -> None:
        self._app = app

    def operation_helper(self, path: Any = None, operations: Any = None, **kwargs: Any) -> None:
        # All methods of a `MethodView` share one endpoint name, so their ids get a prefix below.
        name = kwargs["rule"].endpoint.rpartition(".")[2]
        for method, operation in operations.items():
            traits = route_traits(self._app, kwargs["rule"].endpoint, method)
            codes = list(traits.error_codes)
            if "unauthorized" in codes:
                operation["security"] = [{"token": []}]
            codes += _ON_ANY_V1_ROUTE.split() if path.startswith("/v1/") else []
            codes += ["malformed_json", "too_large"] if method != "get" else []
            replays = method == "post" and not traits.is_repeatable
            codes += ["request_in_progress", "idempotency_key_reused"] if replays else []
            codes += ["not_found"] if "{" in path else []
            operation["operationId"] = f"{method}_{name}" if len(operations) > 1 else name
            operation.setdefault("responses", {}).update(_error_responses(codes))
            for parameter in operation.get("parameters", ()):
                parameter["allowEmptyValue"] = True  # An empty query value counts as omitted.
            if path.startswith("/v1/"):
                _add_common_headers(operation, is_post=method == "post", replays=replays)


def _add_common_headers(operation: dict[str, Any], *, is_post: bool, replays: bool) -> None:
    """Document the idempotency and rate limit headers on one operation of the OpenAPI spec."""
    if is_post:
        operation.setdefault("parameters", []).append("IdempotencyKey")
    for status, response in operation["responses"].items():
        if str(status)[0] == "2" or status == 429:
            names = [*_RATE_HEADERS, *(_REPLAYED if replays and status != 429 else ())]
            response["headers"] = response.get("headers", {}) | {name: name for name in names}


def _error_responses(codes: Iterable[str]) -> dict[int, Any]:
    """Return the OpenAPI responses for the given error codes, grouped by HTTP status."""
    by_status = defaultdict(list)
    for code in dict.fromkeys(codes):
        by_status[KINDS[code].status].append(code)
    return {status: _error_response(status, codes) for status, codes in sorted(by_status.items())}


def _error_response(status: int, codes: list[str]) -> dict[str, Any]:
    headers = RETRY_AFTER if "request_in_progress" in codes else _ERROR_HEADERS.get(status)
    content = {"schema": "Problem", "examples": {code: code for code in codes}}
    return {
        "description": " ".join(f"`{code}`: {KINDS[code].title}." for code in codes),
        "content": {problems.MEDIA_TYPE: content},
        **({"headers": headers} if headers else {}),
    }


class Api(flask_smorest.Api):
    DEFAULT_ERROR_RESPONSE_NAME = None
    handle_http_exception = staticmethod(problems.from_http_error)

    def _register_responses(self) -> None:
        """Skip flask-smorest's default error responses, so the spec omits their unused schema."""

    def _register_pagination_header(self) -> None:
        """Skip flask-smorest's pagination header, so the spec omits its unused schema."""

    def __init__(self, app: Flask) -> None:
        app.config["OPENAPI_URL_PREFIX"] = "/"
        guide = files(__package__).joinpath("guide.md").read_text(encoding="utf-8")
        options = {
            "title": "Codebreaker",
            "version": version("codebreaker-server"),
            "openapi_version": "3.1.0",
            "info": {"description": guide},
            "security": [{}, {"token": []}],
            "extra_plugins": [_Conventions(app)],
        }
        super().__init__(app, spec_kwargs=options)
        about = "The token that you got by signing up as a player, or by taking a seat in a match."
        bearer = {"type": "http", "scheme": "bearer", "description": about}
        self.spec.components.security_scheme("token", bearer)
        self.spec.components.parameter("IdempotencyKey", "header", _KEY)
        for name, header in (_RATE_HEADERS | _REPLAYED).items():
            self.spec.components.header(name, header)
        self.spec.components.schema("TypedCode", TYPED_CODE)
        self.spec.components.schema("Problem", schema=ProblemSchema)
        for code, example in problem_examples().items():
            self.spec.components.example(code, {"value": example})
