"""Short constructors for response fields. Each takes the field's description for the OpenAPI spec.

For example, `int_or_null("The seat.")` stands for
`fields.Integer(allow_none=True, metadata={"description": "The seat."})`.
"""

from collections.abc import Callable
from typing import Any

from marshmallow import fields

from server.api.schemas.outputs import Moment, doc


def _constructor(kind: Any, **fixed: Any) -> Callable[..., fields.Field[Any]]:
    """Return a function that builds a field of class `kind`, with the `fixed` options."""
    return lambda text, **options: kind(metadata=doc(text), **fixed, **options)


boolean = _constructor(fields.Boolean)
integer = _constructor(fields.Integer)
int_or_null = _constructor(fields.Integer, allow_none=True)
string = _constructor(fields.String)
str_or_null = _constructor(fields.String, allow_none=True)
float_or_null = _constructor(fields.Float, allow_none=True)
moment = _constructor(Moment)


def array(item: fields.Field[Any], description: str, **options: Any) -> fields.List[Any]:
    return fields.List(item, metadata=doc(description), **options)


def nested_or_null(schema: type, description: str) -> fields.Nested:
    return fields.Nested(schema, allow_none=True, metadata=doc(description))
