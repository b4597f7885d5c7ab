"""flask-smorest, set up with our parser, our errors, and two more decorators: `refuses`, `move`."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from importlib.resources import files
from typing import Any, NamedTuple

import apispec
import flask_smorest
from flask import Flask

from server.api import problems
from server.api.extensions.parsing import Parser
from server.api.extensions.problem_examples import problem_examples
from server.api.schemas.problems import ProblemSchema
from server.engine.refusals import KINDS, Refusal


def _header(name: str, description: str, kind: str = "string") -> dict[str, Any]:
    return {name: {"description": description, "schema": {"type": kind}}}


LOCATION = _header("Location", "Where to read it again.")
RETRY_AFTER = _header("Retry-After", "Seconds to pause before asking again.", "integer")
_ERROR_HEADERS = {401: _header("WWW-Authenticate", "`Bearer`."), 429: RETRY_AFTER, 503: RETRY_AFTER}
_ON_ANY_V1_ROUTE = "unauthorized invalid_request rate_limited internal_error unavailable"


class Traits(NamedTuple):
    """What a route's decorators have said of it, for `admission` to go by."""

    takes_query: bool = False
    body_fields: Sequence[str] | None = None
    is_move: bool = False


def traits_of(view: object) -> Traits:
    return getattr(view, "traits", Traits())


def _with_traits(view: Any, **traits: Any) -> Any:
    view.traits = traits_of(view)._replace(**traits)
    return view


class Blueprint(flask_smorest.Blueprint):
    ARGUMENTS_PARSER = Parser(unknown=None)

    def arguments(self, schema: Any, *, location: str = "json", **options: Any) -> Any:
        """Declare input, as flask-smorest does, and note in the route's traits that it has it."""
        declare = super().arguments(schema, location=location, **options)
        fields = (schema() if isinstance(schema, type) else schema).load_fields
        keys = [field.data_key or name for name, field in fields.items()]
        traits: dict[str, Any] = {"query": {"takes_query": True}, "json": {"body_fields": keys}}
        return lambda view: _with_traits(declare(view), **traits.get(location, {}))

    def move(self, view: Any) -> Any:
        """Mark a route as a move in a game, which the limits do not hold up behind other calls."""
        return _with_traits(view, is_move=True)

    def refuses(self, *refusals: type[Refusal]) -> Any:
        """List a route's own errors in the spec. Those that any route may give are added.

        A route that lists `Unauthorized` is shown as one that needs a token.
        """
        return self.doc(**{"x-refuses": [refusal.code for refusal in refusals]})


class _Conventions(apispec.BasePlugin):
    """Gives each operation in the spec its id and its errors."""

    def operation_helper(self, path: Any = None, operations: Any = None, **kwargs: Any) -> None:
        name = kwargs["rule"].endpoint.rpartition(".")[2]  # The methods of a `MethodView` share it.
        for method, operation in operations.items():
            codes = operation.pop("x-refuses", [])
            if "unauthorized" in codes:
                operation["security"] = [{"token": []}]
            codes += _ON_ANY_V1_ROUTE.split() if path.startswith("/v1/") else []
            codes += ["malformed_json", "too_large"] if method != "get" else []
            codes += ["not_found"] if "{" in path else []
            operation["operationId"] = f"{method}_{name}" if len(operations) > 1 else name
            operation.setdefault("responses", {}).update(_error_responses(codes))
            for parameter in operation.get("parameters", ()):
                parameter["allowEmptyValue"] = True  # An empty one counts as left out.


def _error_responses(codes: Iterable[str]) -> dict[int, Any]:
    by_status = defaultdict(list)
    for code in dict.fromkeys(codes):
        by_status[KINDS[code].status].append(code)
    return {status: _error_response(status, codes) for status, codes in sorted(by_status.items())}


def _error_response(status: int, codes: list[str]) -> dict[str, Any]:
    content = {"schema": "Problem", "examples": {code: code for code in codes}}
    return {
        "description": " ".join(f"`{code}`: {KINDS[code].title}." for code in codes),
        "content": {problems.MEDIA_TYPE: content},
        **({"headers": _ERROR_HEADERS[status]} if status in _ERROR_HEADERS else {}),
    }


class Api(flask_smorest.Api):
    DEFAULT_ERROR_RESPONSE_NAME = None
    handle_http_exception = staticmethod(problems.from_http_error)

    def __init__(self, app: Flask) -> None:
        app.config["OPENAPI_URL_PREFIX"] = "/"
        guide = files(__package__).joinpath("guide.md").read_text(encoding="utf-8")
        options = {
            "title": "Codebreaker",
            "version": version("codebreaker-server"),
            "openapi_version": "3.1.0",
            "info": {"description": guide},
            "security": [{}, {"token": []}],
            "extra_plugins": [_Conventions()],
        }
        super().__init__(app, spec_kwargs=options)
        bearer = {
            "type": "http",
            "scheme": "bearer",
            "description": "A player's or a seat's token.",
        }
        self.spec.components.security_scheme("token", bearer)
        self.spec.components.schema("Problem", schema=ProblemSchema)
        for code, example in problem_examples().items():
            self.spec.components.example(code, {"value": example})
