"""Reading bodies and queries: lenient about how they are sent, strict about what they say."""

import json
from typing import Any, NoReturn

import marshmallow as ma
from flask import Request
from webargs.flaskparser import FlaskParser

from server.api.schemas import inputs
from server.api.schemas.problems import by_field, field_name
from server.engine.refusals import InvalidRequest, MalformedJson, TooLarge

MAX_MEMBERS = 64


class Parser(FlaskParser):
    def load_json(self, req: Request, schema: ma.Schema) -> Any:
        """Read the body as JSON whatever its Content-Type, since `curl -d` calls it a form."""
        return decode(_read_body(req, getattr(schema, "body_limit", inputs.Request.body_limit)))

    def load_querystring(self, req: Request, schema: ma.Schema) -> Any:
        for key, values in req.args.lists():
            if len(values) > 1:
                raise InvalidRequest({field_name(key): ["Given more than once."]})
        return {key: value.strip() or None for key, value in req.args.items()}

    def handle_error(self, error: ma.ValidationError, *_: Any, **__: Any) -> NoReturn:
        [messages] = error.messages_dict.values()
        raise InvalidRequest(by_field(messages))


def too_large(limit: int) -> TooLarge:
    return TooLarge(f"The body may be {limit // 1024:,} KiB at most on this route.")


def _read_body(req: Request, limit: int) -> bytes:
    declared = req.content_length or 0
    try:
        # A chunked body declares no length, so one byte too many is the only sign.
        body = req.stream.read(limit + 1) if declared <= limit else b""
    except Exception:  # Each WSGI server has errors of its own for a broken stream.
        raise MalformedJson("The body did not arrive whole. Send it again.") from None
    if max(declared, len(body)) > limit:
        raise too_large(limit)
    if len(body) < declared:
        raise MalformedJson("The body is shorter than its Content-Length. Send it again.")
    return body


def decode(body: bytes) -> Any:
    try:
        text = body.decode(json.detect_encoding(body))
        return _DECODER.decode(text) if text.strip() else {}
    except json.JSONDecodeError as error:
        cause = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
    except UnicodeDecodeError:
        cause = "it is not UTF-8"
    except RecursionError:
        cause = "it is nested too deeply"
    except ValueError:
        cause = "it holds NaN, Infinity or a number that is too long"
    raise MalformedJson(
        f'The body is not JSON: {cause}. Send an object, as in {{"field": "value"}}.'
    )


def _number(text: str) -> float:
    """Read a number with a point. To JSON Schema, and so to the spec, 4.0 is an integer."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(pairs) > MAX_MEMBERS:
        raise InvalidRequest({"body": [f"An object may have {MAX_MEMBERS} fields at most."]})
    members: dict[str, Any] = {}
    for name, value in pairs:
        if name in members:
            raise InvalidRequest({field_name(name): ["Given more than once."]})
        members[name] = value
    return members


def _no_constant(name: str) -> NoReturn:
    raise ValueError(name)


_DECODER = json.JSONDecoder(
    parse_float=_number, parse_constant=_no_constant, object_pairs_hook=_object
)
