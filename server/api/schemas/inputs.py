"""Base classes for request schemas, and the fields that many requests share.

The functions here build strict marshmallow fields, because by default marshmallow accepts 4.9 as
the integer 4 and "yes" as true. A field's default is stated in its description and not with
OpenAPI's `default` keyword, so that generated clients do not send the default value.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any

import marshmallow as ma
from marshmallow import fields, validate

from server import clock
from server.api.schemas.outputs import doc
from server.engine.names import ERASED_NAME, MAX_NAME, choice_key, clean_name, clean_player_name
from server.engine.notation import Unreadable
from server.engine.refusals import quote
from server.engine.replies import FreeText

MAX_TEXT = 256
"""The longest string accepted in a request, apart from a `reply`.

The length is checked before anything else, because Unicode normalization can take quadratic time.
"""
MAX_LISTED_PEGS = 64
MAX_SEED = 64
MAX_ERRORS = 20
"""The most invalid fields that one error response lists."""
_TOO_MANY_DIGITS = 10**MAX_TEXT
TOKEN_PATTERN = "^[A-Za-z0-9_-]{32,128}$"


class _TooLong(ma.ValidationError):
    """The validation error for a value that has the right type but exceeds its size limit."""


def _check_length(value: Any) -> Any:
    if isinstance(value, str) and len(value) > MAX_TEXT:
        raise _TooLong(f"May be {MAX_TEXT} characters at most, not {len(value):,}.")
    if isinstance(value, int) and abs(value) >= _TOO_MANY_DIGITS:
        raise _TooLong(f"May have {MAX_TEXT} digits at most.")
    return value


class Query(ma.Schema):
    """Base schema for a query string.

    An unknown key is a validation error, and a key with an empty value counts as omitted.
    """

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._keys = [field.data_key or name for name, field in self.load_fields.items()]
        known = ", ".join(self._keys) or "none"
        self.error_messages["unknown"] = f"Unknown here. Known names: {known}."
        needed = ", ".join(name for name, field in self.load_fields.items() if field.required)
        self.error_messages["type"] = f"Must be a JSON object{needed and f', with {needed}'}."

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.pre_load = [_check_length, *field_obj.pre_load]

    def handle_error(self, error: ma.ValidationError, data: Any, **_: Any) -> None:
        """Sort the errors about unknown keys into the order in which the client sent the keys.

        marshmallow's own order varies from one run to the next.
        """
        if isinstance(data, dict) and isinstance(error.messages, dict):
            unknown = [key for key in data if key in error.messages and key not in self._keys]
            error.messages.update({key: error.messages.pop(key) for key in unknown})

    @ma.pre_load
    def _drop_nulls(self, data: Any, **_: Any) -> Any:
        if isinstance(data, dict) and None in data.values():
            return {k: v for k, v in data.items() if v is not None or k not in self._keys}
        return data


class Request(Query):
    """Base schema for a JSON request body. A null field counts as omitted."""

    body_limit = 64 * 1024

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        super().on_bind_field(field_name, field_obj)
        field_obj.allow_none = not field_obj.required
        field_obj.error_messages["required"] = "Required."


def refuse_if(is_bad: Callable[[Any], object], message: str) -> Callable[[Any], Any]:
    """Return a field's `pre_load` hook, which raises `message` if `is_bad(raw value)` is true."""

    def check(value: Any) -> Any:
        if is_bad(value):
            raise ma.ValidationError(message)
        return value

    return check


def whole(low: int, high: int, description: str, **options: Any) -> fields.Integer:
    """Build a JSON integer field that accepts `low` to `high`, and rejects quoted numbers."""
    rule = f"Must be a whole number from {low} to {high}"
    quoted = refuse_if(lambda v: isinstance(v, str) and v.isdecimal(), f"{rule}, without quotes.")
    options = {"strict": True, "pre_load": quoted, "metadata": doc(description), **options}
    in_range = validate.Range(low, high, error=f"{rule}.")
    return fields.Integer(validate=in_range, error_messages={"invalid": f"{rule}."}, **options)


def query_whole(low: int, high: int, description: str) -> fields.Integer:
    """Build a query string field that accepts an integer from `low` to `high`, in plain digits."""
    message = f"Must be a whole number from {low} to {high}."
    digits = refuse_if(lambda text: not re.fullmatch("[0-9]{1,18}", text), message)
    return whole(low, high, description, strict=False, pre_load=digits)


def flag(description: str) -> fields.Boolean:
    """Build a field that accepts only the JSON values `true` and `false`."""
    message = "Must be true or false, without quotes."
    only_booleans = refuse_if(lambda value: not isinstance(value, bool), message)
    return fields.Boolean(pre_load=only_booleans, metadata=doc(description))


def query_flag(description: str) -> fields.Boolean:
    """Build a query string field that accepts only "true" and "false", in any letter case."""
    errors: Any = {"invalid": "Must be true or false, without quotes."}
    words: Any = {"truthy": {"true"}, "falsy": {"false"}, "pre_load": str.lower}
    return fields.Boolean(error_messages=errors, metadata=doc(description), **words)


def text(description: str, read: Callable[[str], Any] = str, **options: Any) -> fields.String:
    """Build a string field whose value is converted by the function `read`.

    A ValueError from `read` becomes a validation error. The `spec` option gives the field's OpenAPI
    keywords.
    """

    def load(value: str) -> Any:
        try:
            return read(value)
        except ValueError as error:
            raise ma.ValidationError(str(error)) from None

    metadata = doc(description, **options.pop("spec", {"maxLength": MAX_TEXT}))
    errors: Any = {"invalid": "Must be text, in quotes."}
    return fields.String(post_load=load, error_messages=errors, metadata=metadata, **options)


def name(limit: int, description: str, **options: Any) -> fields.String:
    """Build a field for a name or label, which is cleaned up and limited to `limit` characters."""
    spec = {"minLength": 1, "maxLength": limit}
    return text(description, lambda typed: clean_name(typed, limit), spec=spec, **options)


def player_name(description: str, **options: Any) -> fields.String:
    """Build a field for the name of a player or a seat, which may not be the reserved name."""
    spec = {"minLength": 1, "maxLength": MAX_NAME}
    description += f' "{ERASED_NAME}" is reserved.'
    return text(description, clean_player_name, spec=spec, **options)


def day(description: str) -> fields.String:
    """Build a date field that accepts `YYYY-MM-DD` or "today"."""
    return text(f"{description} Send `YYYY-MM-DD`, or `today` (UTC).", clock.read_day)


def own_token() -> fields.String:
    """Build the optional `token` field, with which a client chooses its own bearer token."""
    error = "Must be 32 to 128 random letters, digits, _ or -."
    return text(
        "A bearer token that you generate (32 to 128 random URL-safe characters), so that you "
        "still have the token if the response is lost. By default the server generates one.",
        validate=validate.Regexp(TOKEN_PATTERN.replace("$", r"\Z"), error=error),
        spec={"pattern": TOKEN_PATTERN},
    )


class _Entries(fields.List[Any]):
    """A list field that stops validating after `MAX_ERRORS` invalid entries.

    Building error messages for thousands of entries would be slow.
    """

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> list[Any]:
        if not isinstance(value, list):
            raise self.make_error("invalid")
        loaded, errors = [], {}
        for place, entry in enumerate(value):
            try:
                loaded.append(self.inner.deserialize(entry))
            except ma.ValidationError as error:
                errors[place] = error.messages
                if len(errors) == MAX_ERRORS:
                    break
        if errors:
            raise ma.ValidationError(errors)
        return loaded


def entries(entry: type[Request], limit: int, description: str, **options: Any) -> fields.List[Any]:
    """Build a field for a list of at most `limit` JSON objects, each validated by `entry`."""
    each = fields.Nested(entry, error_messages={"null": "Must be a JSON object."})
    return listed(each, limit, description, **options)


def listed(
    each: fields.Field[Any],
    limit: int,
    description: str,
    kind: type[fields.List[Any]] = _Entries,
    **options: Any,
) -> fields.List[Any]:
    """Build a list field. A list longer than `limit` is rejected before any entry is validated."""
    each.pre_load = [_check_length, *each.pre_load]
    message = f"May hold {limit} entries at most."
    return kind(
        each,
        pre_load=refuse_if(lambda sent: isinstance(sent, list) and len(sent) > limit, message),
        error_messages={"invalid": "Must be a list."},
        metadata=doc(description, maxItems=limit),
        **options,
    )


class Choice(fields.String):
    """A string field that accepts one of a fixed set of names.

    Matching ignores letter case, and treats `_` or a space as `-`.
    """

    def __init__(self, choices: Iterable[str], description: str) -> None:
        self._choices = {choice_key(choice): choice for choice in choices}
        self._names = [str(choice) for choice in self._choices.values()]
        super().__init__(validate=validate.OneOf(self._names), metadata=doc(description))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        if isinstance(value, str) and choice_key(value) in self._choices:
            return self._choices[choice_key(value)]
        sent = f", not {quote(value)}" if isinstance(value, str) else ""
        raise ma.ValidationError(f"Must be one of {', '.join(self._names)}{sent}.")


TYPED_CODE = {
    "description": "A guess or secret in a request: a string, an integer or a list of pegs.",
    "oneOf": [
        {"type": "string", "maxLength": MAX_TEXT},
        {"type": "integer", "minimum": 0},
        {
            "type": "array",
            "maxItems": MAX_LISTED_PEGS,
            "items": {"type": ["integer", "string", "null"], "maxLength": MAX_TEXT},
        },
    ],
    # The next three keys work around OpenAPI Generator, which turns a `oneOf` that contains an
    # array into Java that does not compile. The generator skips an `allOf` member that has `if` and
    # `then`, and writes no class for an `x-internal` schema, so the generated clients accept any
    # value for a code. The three keys have no effect on other tools.
    "if": {},
    "then": {},
    "x-internal": True,
}
"""The OpenAPI schema `TypedCode`, which lists the forms in which a client may send a code."""
_TYPED_CODE_REF = {"$ref": "#/components/schemas/TypedCode"}


class CodeInput(fields.Raw):
    """A field for a guess or a secret code, in whichever notation the client used.

    This field checks only the value's JSON type and size. The engine parses the pegs later.
    """

    def __init__(self, description: str, *, required: bool = False) -> None:
        super().__init__(required=required, metadata=doc(description, allOf=[_TYPED_CODE_REF]))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if isinstance(value, list):
            if len(value) > MAX_LISTED_PEGS:
                raise _TooLong(f"May list {MAX_LISTED_PEGS} pegs at most.")
            for place, peg in enumerate(value, start=1):
                if not (peg is None or type(_check_length(peg)) in (int, str)):
                    raise ma.ValidationError(f"Peg {place} must be a whole number, text or null.")
        elif not (isinstance(value, str) or (type(value) is int and value >= 0)):
            raise ma.ValidationError(
                'Must be text such as "1122", those digits, or a list of pegs.'
            )
        return value


class GuessInput(CodeInput):
    """A field for a guess, which loads an invalid value as `Unreadable` instead of raising.

    The invalid guess then reaches the game, which rejects it and records it as a refused guess.
    """

    def deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().deserialize(value, *args, **kwargs)
        except ma.ValidationError as error:
            return Unreadable(value, " ".join(error.messages), isinstance(error, _TooLong))


class FreeTextInput(fields.String):
    """A field for text that contains a guess. The text may be empty, or as long as the body allows.

    A value that is not text loads as `Unreadable`, so that its game records a refused guess.
    """

    def deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        if value is ma.missing:
            return value
        if isinstance(value, str):
            return FreeText(value)
        return Unreadable(value, "Must be text, in quotes.", is_too_long=False, field="reply")


class Seed(fields.Raw):
    """A field for a random seed. It accepts text or an integer, and treats 42 as "42"."""

    def __init__(self, description: str) -> None:
        words = {"type": "string", "minLength": 1, "maxLength": MAX_SEED}
        description += f" An integer of up to {MAX_SEED} digits is treated as a string."
        forms = [words, {"type": "integer"}, {"type": "null"}]
        super().__init__(metadata=doc(description, oneOf=forms))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> str:
        seed = str(value) if type(value) is int else value
        if not isinstance(seed, str) or not 1 <= len(seed) <= MAX_SEED:
            raise ma.ValidationError(f"Must be text or an integer, of 1 to {MAX_SEED} characters.")
        if re.search("[\ud800-\udfff]", seed):
            raise ma.ValidationError("Must be Unicode text, with no lone surrogate.")
        return seed


def at_most_one(data: dict[str, Any], *names: str) -> None:
    """Raise a validation error if `data` has more than one of the fields `names`.

    A field whose value is `false` counts as omitted.
    """
    given = [name for name in names if data.get(name, False) is not False]
    if len(given) > 1:
        raise ma.ValidationError(
            {name: [f"Send only one of {', '.join(given)}."] for name in given}
        )
