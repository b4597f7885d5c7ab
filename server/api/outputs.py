"""The schema and the fields that replies are made of."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any

import marshmallow as ma
from marshmallow import fields

# JSON prints these values as they are, so they need no call to their field.
_PLAIN = (fields.Integer, fields.Float, fields.Boolean, fields.String)


class Reply(ma.Schema):
    """Every field is always present, and the spec leaves room for new ones."""

    class Meta:
        unknown = ma.INCLUDE

    def on_bind_field(self, field_name: str, field_obj: fields.Field[Any]) -> None:
        field_obj.required = True

    def dump(self, obj: Any, *, many: bool | None = None) -> dict[str, Any]:
        """Marshmallow's result at a fraction of its cost, for schemas without hooks or defaults."""
        return {
            name: value
            if (value := read(obj)) is None or write is None
            else write(value, name, obj)
            for name, read, write in self._plan
        }

    @cached_property
    def _plan(self) -> list[tuple[str, Callable[[Any], Any], Callable[..., Any] | None]]:
        return [
            (
                name,
                attrgetter(field.attribute or name),
                None if _is_plain(field) else field._serialize,
            )
            for name, field in self.dump_fields.items()
        ]


def _is_plain(field: fields.Field[Any]) -> bool:
    return _is_plain(field.inner) if isinstance(field, fields.List) else type(field) in _PLAIN


def about(description: str, *, null: bool = False, source: str | None = None, **spec: Any) -> Any:
    """The options of a field: its description, whether it can be null, and its attribute."""
    return {
        "metadata": {"description": description, **spec},
        "allow_none": null,
        "attribute": source,
    }


def one_of(values: Iterable[str], description: str, **options: Any) -> fields.String:
    """Not an enum: a generated client would raise on a value that is added later."""
    today = ", ".join(f"`{value}`" for value in values)
    return fields.String(**about(f"{description} Today one of {today}.", **options))


def code(description: str, **options: Any) -> fields.List[Any]:
    return fields.List(pegs_value(), **about(description, **options))


def pegs_value() -> fields.Integer:
    return fields.Integer(**about("A peg's value, or null for a blank.", null=True))


def code_count(description: str, **options: Any) -> fields.Integer:
    return fields.Integer(**about(description, format="int64", **options))


def list_of(schema: type[Reply], description: str, **options: Any) -> fields.List[Any]:
    return fields.List(fields.Nested(schema), **about(description, **options))


class Moment(fields.DateTime):
    def _serialize(self, value: Any, attr: str | None, obj: Any, **_: Any) -> str:
        moment: datetime = value
        return moment.isoformat(timespec="microseconds").replace("+00:00", "Z")


class Constant(fields.Nested):
    """An immutable value that many replies repeat, and so is printed once."""

    def _serialize(self, *args: Any, **_: Any) -> Any:
        return _dump_once(self.schema, args[0])


@lru_cache(maxsize=1024)
def _dump_once(schema: ma.Schema, value: Any) -> Any:
    return schema.dump(value)
