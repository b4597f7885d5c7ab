"""The schema of every error response. `server.api.problems` builds those responses."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import marshmallow as ma
from marshmallow import fields

from server.api.schemas.games import ResultSchema
from server.api.schemas.inputs import MAX_ERRORS
from server.api.schemas.outputs import Reply, doc
from server.api.schemas.short import integer, string
from server.engine.refusals import quote


class ProblemSchema(ma.Schema):
    Meta: Any = Reply.Meta  # Makes the OpenAPI spec allow for fields added later.

    type = string("The URL that describes this kind of error: `/problems/{code}`.", required=True)
    title = string("A short, human-readable summary of this kind of error.", required=True)
    status = integer("The response's HTTP status code.", required=True)
    detail = string("A human-readable explanation of the error's cause and fix.", required=True)
    code = string("The stable, machine-readable name of this kind of error.", required=True)
    errors = fields.Dict(
        values=fields.List(fields.String()),
        metadata=doc("Error messages by field path, such as `rules.pegs`. Indexes start at 1."),
    )
    row = integer("With `inconsistent_guess`: the number of the first earlier guess contradicted.")
    status_after = string("`lost`, if this error took the game to its trial's `max_refusals`.")
    previous = fields.Nested(
        ResultSchema,
        metadata=doc("With `duplicate_guess`: the original score, and the game's current state."),
    )


def by_field(messages: Any, whole: str = "body") -> dict[str, list[str]]:
    """Flatten marshmallow's nested error messages into `{"dotted.field.path": [messages]}`.

    At most `MAX_ERRORS` fields are kept. `whole` is the key to use for errors that concern the
    whole input and no single field.
    """
    return {name or whole: why for name, why in islice(_flatten(messages, ()), MAX_ERRORS)}


def _flatten(messages: Any, path: tuple[str, ...]) -> Iterator[tuple[str, list[str]]]:
    if not isinstance(messages, dict):
        yield ".".join(path), [messages] if isinstance(messages, str) else messages
        return
    for key, inner in messages.items():
        inner_path = path if key == ma.exceptions.SCHEMA else (*path, field_name(key))
        yield from _flatten(inner, inner_path)


def field_name(key: str | int) -> str:
    """Format a field's key for an error message.

    A name is escaped, because the client may have chosen it. A list index is shown counting from 1.
    """
    return str(key + 1) if isinstance(key, int) else quote(key)[1:-1] or "''"
