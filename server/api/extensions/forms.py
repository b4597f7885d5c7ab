"""Parses request bodies that are forms, such as the one `curl -d guess=1122` sends.

The parsed fields are validated by the same schemas as a JSON body.
"""

from io import BytesIO
from typing import Any
from urllib.parse import parse_qsl

import marshmallow as ma
from marshmallow import fields
from werkzeug.formparser import FormDataParser

from server.api.schemas.inputs import CodeInput, FreeTextInput, GuessInput, Seed
from server.api.schemas.problems import field_name
from server.engine.refusals import InvalidRequest

MULTIPART = "multipart/form-data"
_MEDIA_TYPE = "application/x-www-form-urlencoded"
_TAKES_TEXT = (fields.String, CodeInput, Seed)


def is_form(media_type: str, text: str) -> bool:
    """Return whether a request body is a URL-encoded form.

    The content type alone does not say, because `curl -d` also labels a JSON body as a form.
    """
    return media_type == _MEDIA_TYPE and "=" in text and not text.lstrip().startswith(("{", "["))


def read_form(text: str, schema: ma.Schema) -> list[tuple[str, str]]:
    """Parse a URL-encoded form into pairs. Unknown fields are kept, for the schema to reject."""
    try:
        pairs = parse_qsl(text.strip(), keep_blank_values=True, errors="strict")
    except UnicodeError:
        why = "A form's %-escapes must be UTF-8. Write a % of your own as %25."
        raise InvalidRequest({"body": [why]}) from None
    return _checked(pairs, schema)


def read_parts(body: bytes, options: dict[str, str], schema: ma.Schema) -> list[tuple[str, str]]:
    """Parse a multipart form, such as `curl -F` sends, into (name, value) pairs.

    An uploaded file's value is its content, decoded as UTF-8.
    """
    try:
        _, form, files = FormDataParser(silent=False).parse(BytesIO(body), MULTIPART, None, options)
        pairs = list(form.items(multi=True))
        for key, file in files.items(multi=True):
            with file.stream:
                pairs.append((key, file.read().decode("utf-8-sig")))
    except ValueError:
        raise InvalidRequest({"body": ["Is not the multipart form that its type says."]}) from None
    return _checked(pairs, schema)


def _checked(pairs: list[tuple[str, str]], schema: ma.Schema) -> list[tuple[str, str]]:
    """Return a form's pairs. Raise a 422 if a known field is empty or needs a non-string value."""
    known = by_key(schema)
    for key, value in pairs:
        if key in known and not isinstance(known[key], _TAKES_TEXT):
            raise _refusal(key, "Is not text, and so cannot be in a form. Send the body as JSON.")
        # A language model's reply can really be empty, and its game must record that.
        if key in known and not value.strip() and not isinstance(known[key], FreeTextInput):
            is_needed = known[key].required or isinstance(known[key], GuessInput)
            way_out = "" if is_needed else " Give it a value, or leave it out."
            raise _refusal(key, f"Is empty, as from a variable that is not set.{way_out}")
    return pairs


def takes_text(schema: ma.Schema, key: str) -> bool:
    """Return whether the schema's field `key` accepts a string, and so can be sent in a form."""
    return isinstance(by_key(schema).get(key), _TAKES_TEXT)


def by_key(schema: ma.Schema) -> dict[str, fields.Field[Any]]:
    """Return the schema's input fields, keyed by the names that clients use in requests."""
    return {field.data_key or name: field for name, field in schema.load_fields.items()}


def _refusal(key: str, why: str) -> InvalidRequest:
    return InvalidRequest({field_name(key): [why]})
