"""The base class of response schemas, and the fields that many responses share."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

import marshmallow as ma
from marshmallow import fields


class Reply(ma.Schema):
    """The base class of response schemas.

    In the OpenAPI spec, it marks every field as required, and allows fields to be added later.
    """

    class Meta:
        unknown = ma.INCLUDE

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.required = True


class Moment(fields.DateTime):
    """A time in UTC, always written with microseconds and a `Z`."""

    def _serialize(self, value: datetime | None, *_: Any, **__: Any) -> str | None:
        return value.isoformat(timespec="microseconds").replace("+00:00", "Z") if value else None


def doc(description: str, **keywords: Any) -> dict[str, Any]:
    """Make a field's `metadata`: its description in the spec, and other OpenAPI keywords."""
    return {"description": description, **keywords}


def one_of(values: Iterable[str], description: str, **options: Any) -> fields.String:
    """Make a string field whose description lists its possible values.

    The spec does not declare an enum, since a generated client may raise when a new value is added.
    """
    today = ", ".join(f"`{value}`" for value in values)
    return fields.String(metadata=doc(f"{description} Today one of {today}."), **options)


def peg() -> fields.Integer:
    return fields.Integer(allow_none=True, metadata=doc("A peg's value, or null for a blank."))


def code(description: str, **options: Any) -> fields.List[Any]:
    return fields.List(peg(), metadata=doc(description), **options)


def code_count(description: str) -> fields.Integer:
    return fields.Integer(metadata=doc(description, format="int64"))


def list_of(schema: type[Reply], description: str, **options: Any) -> fields.Nested:
    return fields.Nested(schema, many=True, metadata=doc(description), **options)


class Shown:
    """A wrapper that adds caller-specific attributes to an object, for a schema to serialize.

    For example, `Shown(game, may_play=True)` has all the game's attributes, and `may_play` too.
    """

    def __init__(self, value: object, **for_the_caller: Any) -> None:
        vars(self).update(for_the_caller, _value=value)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._value, name)

    def __getitem__(self, name: str) -> Any:
        """Return an attribute by name. marshmallow tries this before it tries `getattr`."""
        return vars(self)[name] if name in vars(self) else getattr(self._value, name)


class HealthSchema(Reply):
    status = fields.String(metadata=doc("`ok`."))
