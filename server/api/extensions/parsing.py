"""Parses request bodies (JSON or forms) and query strings, for the schemas to validate."""

import json
import re
from typing import Any, NoReturn

import marshmallow as ma
from flask import Request
from webargs.flaskparser import FlaskParser

from server.api.extensions import forms
from server.api.schemas import inputs
from server.api.schemas.problems import by_field, field_name
from server.engine.refusals import InvalidRequest, MalformedJson, TooLarge

MAX_MEMBERS = 64
"""The most fields that one JSON object or form may have."""
MAX_DEPTH = 32
"""How deep lists and objects may be nested, so that later code can safely recurse over a body."""
_BODY = "codebreaker.body"
_NO_FIELDS = inputs.Request()
# Matches a JSON object whose quotes a Windows shell has damaged: either the first key has lost its
# double quotes, or the whole object is still wrapped in single quotes. The groups capture the first
# key and, if it is a single word, its value. Both are used in the error message's example.
_MANGLED = re.compile(
    r"""\s*(?:'\{\s*"?|\{\s*)(\w{1,32})"?\s*:\s*"?(?:([\w-]{1,32})"?\s*(?:\}|,\s*"?\w+"?\s*:))?""",
    re.ASCII,
)


class Parser(FlaskParser):
    """The webargs parser for all routes. It reports invalid input as `InvalidRequest` (422)."""

    def load_json(self, req: Request, schema: ma.Schema) -> Any:
        return req.environ[_BODY] if _BODY in req.environ else body_of(req, schema)

    def load_querystring(self, req: Request, schema: ma.Schema) -> Any:
        for key, values in req.args.lists():
            if len(values) > 1:
                raise InvalidRequest({field_name(key): ["Given more than once."]})
        return {key: _query_value(value) for key, value in req.args.items()}

    def handle_error(self, error: ma.ValidationError, *_: Any, **__: Any) -> NoReturn:
        [messages] = error.messages_dict.values()
        raise InvalidRequest(by_field(messages))


def body_of(req: Request, schema: ma.Schema) -> Any:
    """Read and parse the request's body, enforcing the schema's size limit.

    A URL-encoded or multipart form is parsed as a form. Any other body is parsed as JSON, whatever
    its `Content-Type` says.
    """
    data = _read_body(req, getattr(schema, "body_limit", inputs.Request.body_limit))
    text = _text(data)
    if req.mimetype == forms.MULTIPART and text.lstrip().startswith("--"):
        body = _object(forms.read_parts(data, req.mimetype_params, schema))
    elif forms.is_form(req.mimetype, text):
        body = _object(forms.read_form(text, schema))
    else:
        body = decode(text, schema)
    req.environ[_BODY] = body  # Cache the body, because the stream can be read only once.
    return body


def _query_value(text: str) -> str | None:
    """Strip the whitespace around a query parameter's value.

    Return None, which means "omitted", if the value is only spaces, tabs or line breaks.
    """
    return text.strip() or text.strip(" \t\r\n") or None


def too_large(limit: int) -> TooLarge:
    """Return the 413 error for a request body of more than `limit` bytes."""
    return TooLarge(f"The body may be {limit // 1024:,} KiB at most on this route.")


def _read_body(req: Request, limit: int) -> bytes:
    """Return the request body's bytes. Raise if the body is over `limit` bytes or incomplete."""
    declared = req.content_length or 0
    try:
        # A chunked body has no Content-Length, so read one extra byte to detect an oversized body.
        body = req.stream.read(limit + 1) if declared <= limit else b""
    except Exception:  # Each WSGI server raises its own exception types for a broken stream.
        raise MalformedJson("The body did not arrive whole. Send it again.") from None
    if max(declared, len(body)) > limit:
        raise too_large(limit)
    if len(body) < declared:
        raise MalformedJson("The body is shorter than its Content-Length. Send it again.")
    return body


def _text(body: bytes) -> str:
    try:
        return body.decode(json.detect_encoding(body))
    except UnicodeDecodeError:
        raise _not_json("it is not UTF-8") from None


def decode(text: str, schema: ma.Schema = _NO_FIELDS) -> Any:
    """Parse `text` as JSON, or raise `MalformedJson` with the cause. Blank text parses as `{}`.

    `schema` is used only to suggest a fix in the error message.
    """
    try:
        body = _DECODER.decode(text) if text.strip() else {}
        may_be_deep = text.count("[") + text.count("{") > MAX_DEPTH
        return _checked_for_depth(body) if may_be_deep else body
    except json.JSONDecodeError as error:
        if mangled := _MANGLED.match(text):
            raise _mangled_by_a_shell(schema, *mangled.groups()) from None
        if text.lstrip().startswith("```"):
            raise _not_json("it is inside Markdown's ``` fence") from None
        cause = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
    except RecursionError:
        cause = "it is nested too deeply"
    except ValueError:
        cause = "it holds NaN, Infinity or a number that is too long"
    raise _not_json(cause)


def _checked_for_depth(body: Any) -> Any:
    """Return the decoded body, or raise `RecursionError` if it nests deeper than `MAX_DEPTH`."""
    level: list[Any] = [[body]]
    for _ in range(MAX_DEPTH + 1):
        level = [
            inner
            for outer in level
            for inner in (outer.values() if isinstance(outer, dict) else outer)
            if type(inner) in (list, dict)
        ]
        if not level:
            return body
    raise RecursionError


def _not_json(cause: str) -> MalformedJson:
    example = '{"field": "value"}'
    return MalformedJson(f"The body is not JSON: {cause}. Send an object, as in {example}.")


def _mangled_by_a_shell(schema: ma.Schema, field: str, value: str | None) -> MalformedJson:
    """Return the error for JSON whose quotes a shell has damaged, with advice on what to send."""
    advice = "Put the JSON in a file, and send -d @body.json."
    if forms.takes_text(schema, field):
        advice = f"A form needs none, as in -d {field}={value or 'VALUE'}; or send -d @body.json."
    return MalformedJson(
        "The body is not JSON: its quotes are lost or misplaced, as a Windows shell leaves them. "
        + advice
    )


def _number(text: str) -> float:
    """Parse a JSON float. A whole number such as 4.0 becomes an int, as in JSON Schema."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Build a dict from key-value pairs. Raise if a key repeats or there are too many pairs."""
    if len(pairs) > MAX_MEMBERS:
        raise InvalidRequest({"body": [f"An object may have {MAX_MEMBERS} fields at most."]})
    members: dict[str, Any] = {}
    for name, value in pairs:
        if name in members:
            raise InvalidRequest({field_name(name): ["Given more than once."]})
        members[name] = value
    return members


def _no_constant(name: str) -> NoReturn:
    """Reject `NaN` and `Infinity`, which Python's JSON parser would otherwise accept."""
    raise ValueError(name)


_DECODER = json.JSONDecoder(
    parse_float=_number, parse_constant=_no_constant, object_pairs_hook=_object
)
