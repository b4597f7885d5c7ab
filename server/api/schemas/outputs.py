"""The base of every reply's schema, and the fields that many replies share."""

from collections.abc import Iterable
from datetime import datetime
from operator import attrgetter
from typing import Any

import marshmallow as ma
from marshmallow import fields


class Reply(ma.Schema):
    """A reply. The spec says that every field is always present, and that more may be added."""

    class Meta:
        unknown = ma.INCLUDE

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.required = True

    def get_attribute(self, obj: Any, attr: str, default: Any) -> Any:
        """Read a field's value. This is marshmallow's own rule, with the usual case first."""
        try:
            return obj[attr] if isinstance(obj, dict) else attrgetter(attr)(obj)
        except (KeyError, AttributeError):
            return super().get_attribute(obj, attr, default)


class Moment(fields.DateTime):
    """A time in UTC, always written with microseconds and a `Z`."""

    def _serialize(self, value: datetime | None, *_: Any, **__: Any) -> str | None:
        return value.isoformat(timespec="microseconds").replace("+00:00", "Z") if value else None


def doc(description: str, **keywords: Any) -> dict[str, Any]:
    """Make a field's `metadata`: its description in the spec, and other OpenAPI keywords."""
    return {"description": description, **keywords}


def one_of(values: Iterable[str], description: str, **options: Any) -> fields.String:
    """Make a text field that lists its values in words. On a new enum value, clients may raise."""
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
    """A value with the fields that depend on who is asking, as in `Shown(game, may_play=True)`."""

    def __init__(self, value: object, **for_the_caller: Any) -> None:
        vars(self).update(for_the_caller, _value=value)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._value, name)


class HealthSchema(Reply):
    status = fields.String(metadata=doc("`ok`."))
