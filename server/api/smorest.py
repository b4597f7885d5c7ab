"""All that bends flask-smorest: strict input, and a spec that says what each operation does."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from importlib.metadata import version
from importlib.resources import files
from typing import Any

import flask_smorest
from flask import Flask, request
from flask_smorest.utils import deepupdate

from server.api import examples, problem_examples
from server.api.context import in_v1
from server.api.inputs import Query, Request, input_spec
from server.api.parsing import Parser
from server.api.problems import KINDS, MEDIA_TYPE, ProblemSchema
from server.engine import refusals as no
from server.engine.refusals import Refusal

View = Callable[..., Any]
Decorator = Callable[[View], View]

LOCATION = {"Location": {"description": "Where to read it again.", "schema": {"type": "string"}}}
RETRY_AFTER = {
    "Retry-After": {
        "description": "Seconds to pause before asking again.",
        "schema": {"type": "integer"},
    }
}
_CHALLENGE = {"WWW-Authenticate": {"description": "`Bearer`.", "schema": {"type": "string"}}}
_ERROR_HEADERS = {401: _CHALLENGE, 429: RETRY_AFTER, 503: RETRY_AFTER}

_ON_ANY_V1_ROUTE = (
    no.Unauthorized,
    no.InvalidRequest,
    no.RateLimited,
    no.InternalError,
    no.Unavailable,
)
_WITH_ANY_BODY = (no.MalformedJson, no.TooLarge)

_PARSER = Parser(unknown=None)
_NO_QUERY = Query()
_NO_BODY = Request()


class Blueprint(flask_smorest.Blueprint):
    """The decorators are flask-smorest's, with this project's conventions filled in."""

    ARGUMENTS_PARSER = _PARSER

    def operation(
        self, method: str, rule: str, *refuses: type[Refusal], token: bool = False
    ) -> Decorator:
        """A route, named in the spec for its function. `refuses` adds to what any route may say."""
        refusals = [*refuses]
        if rule.startswith("/v1/"):
            refusals += _ON_ANY_V1_ROUTE
        if method == "POST":
            refusals += _WITH_ANY_BODY
        if "<" in rule:
            refusals.append(no.NotFound)

        def register(view: View) -> View:
            doc: dict[str, Any] = {
                "operationId": view.__name__,
                "responses": _error_responses(refusals),
            }
            if token:
                doc["security"] = [{"token": []}]
            _document(view, doc)
            self.add_url_rule(rule, None, view, methods=[method], parameters=_path_parameters(rule))
            return view

        return register

    def body(self, schema: type[Request], **samples: Any) -> Decorator:
        required = any(field.required for field in schema().fields.values())
        named = {name: {"value": value} for name, value in samples.items()}
        return self._reads("json", self.arguments(schema(), required=required, examples=named))

    def query(self, schema: type[Query]) -> Decorator:
        return self._reads("query", self.arguments(schema(), location="query"))

    def replies(
        self, status: int, schema: Any, description: str, example: Any, **more: Any
    ) -> Decorator:
        """`example` is a value such as the handler returns, so the real schema prints it."""
        shown = examples.as_json(schema().dump(example)) if schema else None
        decorator: Decorator = self.response(
            status, schema, description=description, example=shown, **more
        )
        return decorator

    def also_replies(self, status: int, schema: Any, description: str, example: Any) -> Decorator:
        content = {"schema": schema, "example": examples.as_json(schema().dump(example))}
        reply = {"description": description, "content": {"application/json": content}}
        return lambda view: _document(view, {"responses": {status: reply}})

    @staticmethod
    def _reads(location: str, decorator: Decorator) -> Decorator:
        def read(view: View) -> View:
            view = decorator(view)
            # `operation` describes every error, in place of flask-smorest's stock 422.
            vars(view)["_apidoc"]["arguments"].pop("responses")
            vars(view)[f"reads_{location}"] = True
            return view

        return read


def _document(view: View, doc: dict[str, Any]) -> View:
    """`Blueprint.doc`, without one more wrapper around each request."""
    deepupdate(vars(view).setdefault("_apidoc", {}).setdefault("manual_doc", {}), doc)
    return view


def _path_parameters(rule: str) -> list[dict[str, Any]]:
    names = [part[1:-1] for part in rule.split("/") if part.startswith("<")]
    return [{"in": "path", "name": name, **examples.PATH_PARAMETERS[name]} for name in names]


def _error_responses(refusals: Iterable[type[Refusal]]) -> dict[int, Any]:
    by_status = defaultdict(list)
    for code in dict.fromkeys(refusal.code for refusal in refusals):
        by_status[KINDS[code].status].append(code)
    return {status: _error_response(status, codes) for status, codes in sorted(by_status.items())}


def _error_response(status: int, codes: list[str]) -> dict[str, Any]:
    shown = {code: {"$ref": f"#/components/examples/{code}"} for code in codes}
    headers = {"headers": _ERROR_HEADERS[status]} if status in _ERROR_HEADERS else {}
    return {
        "description": " ".join(f"`{code}`: {KINDS[code].title}." for code in codes),
        "content": {MEDIA_TYPE: {"schema": ProblemSchema, "examples": shown}},
        **headers,
    }


class Api(flask_smorest.Api):
    DEFAULT_ERROR_RESPONSE_NAME = None

    def __init__(self, app: Flask) -> None:
        app.config["OPENAPI_URL_PREFIX"] = "/"
        guide = files("server.api").joinpath("guide.md").read_text(encoding="utf-8")
        options = {
            "title": "Codebreaker",
            "version": version("codebreaker-server"),
            "openapi_version": "3.1.0",
            "info": {"description": guide},
            "security": [{}, {"token": []}],
        }
        super().__init__(app, spec_kwargs=options)
        self.ma_plugin.converter.add_attribute_function(input_spec)
        scheme = {
            "type": "http",
            "scheme": "bearer",
            "description": "A player's or a seat's token.",
        }
        self.spec.components.security_scheme("token", scheme)
        for code, example in problem_examples.problems().items():
            self.spec.components.example(code, {"value": example})
        app.before_request(self._refuse_undeclared_input)

    def _register_error_handlers(self) -> None:
        """`problems` handles every error."""

    def _refuse_undeclared_input(self) -> None:
        """A route that takes no query, or no body, must not ignore one."""
        if not request.endpoint or not in_v1():
            return
        declared = vars(self._app.view_functions[request.endpoint])
        if request.query_string and "reads_query" not in declared:
            _PARSER.parse(_NO_QUERY, location="query")
        if request.method == "POST" and "reads_json" not in declared:
            _PARSER.parse(_NO_BODY, location="json")
