"""flask-smorest, set up with our parser, our errors, and one more decorator: `refuses`."""

from collections import defaultdict
from collections.abc import Iterable
from importlib.metadata import version
from importlib.resources import files
from typing import Any

import apispec
import flask_smorest
from flask import Flask, request

from server.api import problems
from server.api.extensions.parsing import Parser
from server.api.extensions.problem_examples import problem_examples
from server.api.schemas.inputs import Query, Request
from server.api.schemas.problems import ProblemSchema
from server.engine.refusals import InvalidRequest, Refusal


def _header(name: str, description: str, kind: str = "string") -> dict[str, Any]:
    return {name: {"description": description, "schema": {"type": kind}}}


LOCATION = _header("Location", "Where to read it again.")
RETRY_AFTER = _header("Retry-After", "Seconds to pause before asking again.", "integer")
_ERROR_HEADERS = {401: _header("WWW-Authenticate", "`Bearer`."), 429: RETRY_AFTER, 503: RETRY_AFTER}
_NO_QUERY, _NO_BODY = Query(), Request()
_ON_ANY_V1_ROUTE = "unauthorized invalid_request rate_limited internal_error unavailable"


class Blueprint(flask_smorest.Blueprint):
    ARGUMENTS_PARSER = Parser(unknown=None)

    def refuses(self, *refusals: type[Refusal]) -> Any:
        """List a route's own errors in the spec. Those that any route may give are added.

        A route that lists `Unauthorized` is shown as one that needs a token.
        """
        return self.doc(**{"x-refuses": [refusal.code for refusal in refusals]})


class _Conventions(apispec.BasePlugin):
    """Gives each operation in the spec its id and its errors, and notes what input it takes."""

    def __init__(self) -> None:
        self.no_query: dict[tuple[str, str], Iterable[str]] = {}
        """For each operation that takes no query, the fields of its body."""
        self.no_body: set[tuple[str, str]] = set()

    def init_spec(self, spec: apispec.APISpec) -> None:
        self._spec = spec

    def _fields_of_body(self, operation: dict[str, Any]) -> Iterable[str]:
        content = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
        name = content.get("schema", {}).get("$ref", "").rpartition("/")[2]
        return list(self._spec.components.schemas.get(name, {}).get("properties", ()))

    def operation_helper(self, path: Any = None, operations: Any = None, **kwargs: Any) -> None:
        endpoint = kwargs["rule"].endpoint
        name = endpoint.rpartition(".")[2]  # The methods of a `MethodView` share it.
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
            if path.startswith("/v1/") and not operation.get("parameters"):
                self.no_query[endpoint, method] = self._fields_of_body(operation)
            if method != "get" and "requestBody" not in operation:
                self.no_body.add((endpoint, method))


def _error_responses(codes: Iterable[str]) -> dict[int, Any]:
    by_status = defaultdict(list)
    for code in dict.fromkeys(codes):
        by_status[problems.KINDS[code].status].append(code)
    return {status: _error_response(status, codes) for status, codes in sorted(by_status.items())}


def _error_response(status: int, codes: list[str]) -> dict[str, Any]:
    content = {"schema": "Problem", "examples": {code: code for code in codes}}
    return {
        "description": " ".join(f"`{code}`: {problems.KINDS[code].title}." for code in codes),
        "content": {problems.MEDIA_TYPE: content},
        **({"headers": _ERROR_HEADERS[status]} if status in _ERROR_HEADERS else {}),
    }


class Api(flask_smorest.Api):
    DEFAULT_ERROR_RESPONSE_NAME = None
    handle_http_exception = staticmethod(problems.from_http_error)

    def __init__(self, app: Flask) -> None:
        self._conventions = _Conventions()
        app.config["OPENAPI_URL_PREFIX"] = "/"
        guide = files(__package__).joinpath("guide.md").read_text(encoding="utf-8")
        options = {
            "title": "Codebreaker",
            "version": version("codebreaker-server"),
            "openapi_version": "3.1.0",
            "info": {"description": guide},
            "security": [{}, {"token": []}],
            "extra_plugins": [self._conventions],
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
        app.before_request(self._refuse_undeclared_input)

    def _refuse_undeclared_input(self) -> None:
        """Refuse a query or a body on a route that takes none, where it would be ignored."""
        called = request.endpoint, "get" if request.method == "HEAD" else request.method.lower()
        if called in self._conventions.no_query and request.query_string:
            if misplaced := [
                key for key in self._conventions.no_query[called] if key in request.args
            ]:
                why = "Belongs in the body, and not in the query: with curl, after -d."
                raise InvalidRequest({key: [why] for key in misplaced})
            Blueprint.ARGUMENTS_PARSER.parse(_NO_QUERY, location="query")
        if called in self._conventions.no_body:
            Blueprint.ARGUMENTS_PARSER.parse(_NO_BODY, location="json")
