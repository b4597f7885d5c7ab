"""The form of every error. `server.api.problems` makes them."""

import marshmallow as ma
from marshmallow import fields

from server.api.schemas.games import ResultSchema
from server.api.schemas.outputs import doc


class ProblemSchema(ma.Schema):
    class Meta:
        unknown = ma.INCLUDE

    type = fields.String(required=True, metadata=doc("`/problems/{code}`."))
    title = fields.String(required=True, metadata=doc("The kind of problem, in words."))
    status = fields.Integer(required=True, metadata=doc("The HTTP status."))
    detail = fields.String(required=True, metadata=doc("The cause and the way out, for people."))
    code = fields.String(required=True, metadata=doc("The kind of problem, for programs."))
    errors = fields.Dict(
        values=fields.List(fields.String()),
        metadata=doc("Messages by field, as in `rules.pegs`. Entries of a list count from 1."),
    )
    previous = fields.Nested(
        ResultSchema,
        metadata=doc("With `duplicate_guess`: the earlier row, and the game as it is now."),
    )
