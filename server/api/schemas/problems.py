"""The schema of every error response. `server.api.problems` builds those responses."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import marshmallow as ma
from marshmallow import fields

from server.api.schemas.games import ResultSchema
from server.api.schemas.inputs import MAX_ERRORS
from server.api.schemas.outputs import Reply, doc
from server.engine.refusals import quote


class ProblemSchema(ma.Schema):
    Meta: Any = Reply.Meta  # The spec then says that more fields may be added.

    type = fields.String(required=True, metadata=doc("`/problems/{code}`."))
    title = fields.String(required=True, metadata=doc("The kind of problem, in words."))
    status = fields.Integer(required=True, metadata=doc("The HTTP status."))
    detail = fields.String(required=True, metadata=doc("The error's cause and fix, for people."))
    code = fields.String(required=True, metadata=doc("The kind of problem, for programs."))
    errors = fields.Dict(
        values=fields.List(fields.String()),
        metadata=doc("Messages by field, as in `rules.pegs`. Entries of a list count from 1."),
    )
    row = fields.Integer(
        metadata=doc("With `inconsistent_guess`: the first row that rules it out.")
    )
    status_after = fields.String(
        metadata=doc("`lost`, if this refusal has reached its trial's `max_refusals`.")
    )
    previous = fields.Nested(
        ResultSchema,
        metadata=doc("With `duplicate_guess`: the earlier row, and the game as it is now."),
    )


def by_field(messages: Any, whole: str = "body") -> dict[str, list[str]]:
    """Flatten marshmallow's messages into a problem's `errors`, and keep the first few."""
    return {name or whole: why for name, why in islice(_flatten(messages, ()), MAX_ERRORS)}


def _flatten(messages: Any, path: tuple[str, ...]) -> Iterator[tuple[str, list[str]]]:
    if not isinstance(messages, dict):
        yield ".".join(path), [messages] if isinstance(messages, str) else messages
        return
    for key, inner in messages.items():
        yield from _flatten(
            inner, path if key == ma.exceptions.SCHEMA else (*path, field_name(key))
        )


def field_name(key: str | int) -> str:
    """Format a field's name for an error: escape text from the user, and count list indexes
    from 1.
    """
    return str(key + 1) if isinstance(key, int) else quote(key)[1:-1] or "''"
