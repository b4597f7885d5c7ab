"""The schema and the fields that requests are made of.

Marshmallow's own fields coerce too much: they read 4.9 as 4 and "yes" as true.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import Any

import marshmallow as ma
from marshmallow import fields, validate

from server.engine.names import choice_key, clean_name
from server.engine.notation import Typed
from server.engine.refusals import quote
from server.services import clock

MAX_SEED = 64
TOKEN_PATTERN = "^[A-Za-z0-9_-]{32,128}$"


class Request(ma.Schema):
    """Refuses unknown fields by name, and reads a null as a field left out."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.error_messages["type"] = "Must be a JSON object."
        known = ", ".join(self.fields) or "none"
        self.error_messages["unknown"] = f"Unknown here. Known names: {known}."

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.allow_none = not field_obj.required
        field_obj.error_messages["required"] = "Required."

    @ma.pre_load
    def _drop_nulls(self, data: Any, **_: Any) -> Any:
        if isinstance(data, dict) and None in data.values():
            return {k: v for k, v in data.items() if v is not None or k not in self.fields}
        return data


class Query(Request):
    """The keys of a query string. One with an empty value counts as left out."""


def _is_integer(value: Any) -> bool:
    return type(value) is int


class _Input(fields.Field[Any]):
    """`spec` is the field's JSON Schema. Defaults are told in words, in the description."""

    def __init__(self, description: str, spec: dict[str, Any], **options: Any) -> None:
        super().__init__(metadata={"description": description}, **options)
        self.spec = spec

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> Any:
        try:
            return self.read(value)
        except ValueError as error:
            raise ma.ValidationError(str(error)) from None

    def read(self, value: Any) -> Any:
        raise NotImplementedError


class Whole(_Input):
    def __init__(self, low: int, high: int, description: str, **options: Any) -> None:
        super().__init__(
            description, {"type": "integer", "minimum": low, "maximum": high}, **options
        )

    def read(self, value: Any) -> Any:
        low, high = self.spec["minimum"], self.spec["maximum"]
        if not _is_integer(value) or not low <= value <= high:
            quoted = ", without quotes" if isinstance(value, str) and value.isdecimal() else ""
            raise ValueError(f"Must be a whole number from {low} to {high}{quoted}.")
        return value


class QueryWhole(Whole):
    def read(self, value: str) -> Any:
        return super().read(int(value) if re.fullmatch(r"[0-9]{1,18}", value) else None)


class QuerySeconds(_Input):
    def __init__(self, high: int, description: str) -> None:
        super().__init__(description, {"type": "number", "minimum": 0, "maximum": high})

    def read(self, value: str) -> float:
        is_number = re.fullmatch(r"-?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?", value)
        if not is_number or not 0 <= float(value) <= self.spec["maximum"]:
            raise ValueError(f"Must be a number of seconds from 0 to {self.spec['maximum']}.")
        return float(value)


class Flag(_Input):
    def __init__(self, description: str) -> None:
        super().__init__(description, {"type": "boolean"})

    def read(self, value: Any) -> Any:
        if not isinstance(value, bool):
            raise ValueError("Must be true or false, without quotes.")
        return value


class QueryFlag(Flag):
    def read(self, value: str) -> Any:
        return super().read({"true": True, "false": False}.get(value.lower()))


class Choice(_Input):
    def __init__(self, choices: Iterable[str], description: str) -> None:
        self._choices = {choice_key(choice): choice for choice in choices}
        names = [str(choice) for choice in self._choices.values()]
        super().__init__(description, {"type": "string", "enum": names})

    def read(self, value: Any) -> str:
        if isinstance(value, str) and choice_key(value) in self._choices:
            return self._choices[choice_key(value)]
        sent = f", not {quote(value)}" if isinstance(value, str) else ""
        raise ValueError(f"Must be one of {', '.join(self.spec['enum'])}{sent}.")


class CodeInput(_Input):
    """Checks types only. What the pegs mean depends on the game, and is the engine's to say."""

    def __init__(self, description: str, **options: Any) -> None:
        pegs = {"type": "array", "items": {"type": ["integer", "string", "null"]}}
        forms = [{"type": "string"}, {"type": "integer", "minimum": 0}, pegs]
        super().__init__(description, {"oneOf": forms}, **options)

    def read(self, value: Any) -> Typed:
        if isinstance(value, list):
            for place, peg in enumerate(value, start=1):
                if not (_is_integer(peg) or isinstance(peg, str) or peg is None):
                    raise ValueError(f"Peg {place} must be a whole number, text or null.")
        elif not (isinstance(value, str) or (_is_integer(value) and value >= 0)):
            raise ValueError('Must be text such as "1122", those digits, or a list of pegs.')
        typed: Typed = value
        return typed


class Text(_Input):
    def __init__(
        self, description: str, spec: dict[str, Any] | None = None, **options: Any
    ) -> None:
        super().__init__(description, spec or {"type": "string"}, **options)

    def read(self, value: Any) -> Any:
        if not isinstance(value, str):
            raise ValueError("Must be text, in quotes.")
        return value


class Name(Text):
    def __init__(self, limit: int, description: str, **options: Any) -> None:
        spec = {"type": "string", "minLength": 1, "maxLength": limit}
        super().__init__(description, spec, **options)

    def read(self, value: Any) -> str:
        return clean_name(super().read(value), self.spec["maxLength"])


class OwnToken(Text):
    def __init__(self) -> None:
        description = (
            "A token of your own making, 32 to 128 random URL-safe characters, so that a lost "
            "reply loses nothing. By default the server makes one."
        )
        super().__init__(description, {"type": "string", "pattern": TOKEN_PATTERN})

    def read(self, value: Any) -> Any:
        if not re.fullmatch(TOKEN_PATTERN, super().read(value)):
            raise ValueError("Must be 32 to 128 random letters, digits, _ or -.")
        return value


class Seed(_Input):
    def __init__(self, description: str) -> None:
        text = {"type": "string", "minLength": 1, "maxLength": MAX_SEED}
        description += f" An integer is the same as its digits, of which there may be {MAX_SEED}."
        super().__init__(description, {"oneOf": [text, {"type": "integer"}]})

    def read(self, value: Any) -> str:
        seed = str(value) if _is_integer(value) else value
        if not isinstance(seed, str) or not 1 <= len(seed) <= MAX_SEED:
            raise ValueError(f"Must be text or an integer, of 1 to {MAX_SEED} characters.")
        if re.search("[\ud800-\udfff]", seed):
            raise ValueError("Must be Unicode text, with no lone surrogate.")
        return seed


class Day(Text):
    def read(self, value: str) -> date:
        return clock.read_day(value)


class Entries(fields.List[Any]):
    """A list of flat objects. One that is too long is refused before any entry is read."""

    def __init__(self, entry: type[Request], limit: int, description: str, **options: Any) -> None:
        self._length = validate.Length(max=limit, error="May hold {max} entries at most.")
        options |= {"validate": self._length, "metadata": {"description": description}}
        self._inputs: dict[str, Any] = entry().fields
        each = fields.Nested(entry, error_messages={"null": "Must be a JSON object."})
        super().__init__(each, error_messages={"invalid": "Must be a list."}, **options)

    def _deserialize(self, value: Any, *args: Any, **kwargs: Any) -> Any:
        if isinstance(value, list):
            self._length(value)
            with suppress(ValueError):
                return [self._read_good(entry) for entry in value]
        return super()._deserialize(value, *args, **kwargs)

    def _read_good(self, entry: Any) -> dict[str, Any]:
        """The same checks, quickly. What is wrong with a bad entry is for marshmallow to say."""
        if not isinstance(entry, dict) or entry.keys() != self._inputs.keys():
            raise ValueError
        return {name: field.read(entry[name]) for name, field in self._inputs.items()}


def input_spec(_converter: Any, field: fields.Field[Any], ret: dict[str, Any]) -> dict[str, Any]:
    """Tells apispec what these fields accept."""
    if not isinstance(field, _Input):
        return {}
    spec = dict(field.spec)
    for keyword in ("type", "anyOf"):
        ret.pop(keyword, None)
    if not field.allow_none or isinstance(field.parent, Query):
        return spec
    if "oneOf" in spec:
        return {"oneOf": [*spec["oneOf"], {"type": "null"}]}
    nullable = {"enum": [*spec["enum"], None]} if "enum" in spec else {}
    return spec | nullable | {"type": [spec["type"], "null"]}


def at_most_one(data: dict[str, Any], *names: str) -> None:
    """A flag that is false counts as left out."""
    given = [name for name in names if data.get(name, False) is not False]
    if len(given) > 1:
        raise ma.ValidationError(
            {name: [f"Send only one of {', '.join(given)}."] for name in given}
        )
