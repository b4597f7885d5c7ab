"""Leaderboards."""

from marshmallow import fields

from server.api.schemas import inputs, paging
from server.api.schemas.inputs import Query
from server.api.schemas.outputs import Reply, doc, list_of

IS_YOU = "Whether this is the caller's entry."


class LeaderboardQuery(Query):
    date = inputs.day("For that date's daily code. By default, all time.")
    bots = inputs.query_flag("The bots' board. The default is false: the people's.")
    limit = paging.size_field()
    cursor = paging.cursor_field(paging.read_offset)


class LeaderboardEntrySchema(Reply):
    rank = fields.Integer(metadata=doc("Ties share a rank: 1, 1, 3."))
    name = fields.String(metadata=doc("The player's name. Show it as text."))
    wins = fields.Integer(metadata=doc("Ranked wins."))
    best = fields.Integer(metadata=doc("The fewest guesses in one."))
    mean = fields.Float(metadata=doc("Their mean number of guesses."))
    you = fields.Boolean(metadata=doc(IS_YOU))


class LeaderboardSchema(Reply):
    entries = list_of(LeaderboardEntrySchema, "Best first.")
    you = fields.Nested(
        LeaderboardEntrySchema,
        allow_none=True,
        metadata=doc("The caller's entry, wherever it stands."),
    )
    next_cursor = paging.next_cursor_field()
