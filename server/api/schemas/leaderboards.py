"""Leaderboards."""

from marshmallow import fields

from server.api.schemas import inputs, paging
from server.api.schemas.inputs import Query
from server.api.schemas.outputs import Reply, doc, list_of
from server.services import clock


class LeaderboardQuery(Query):
    date = inputs.text(
        "`YYYY-MM-DD` or `today` (UTC), for a daily code. By default, all time.", clock.read_day
    )
    bots = inputs.query_flag("The bots' board. The default is false: the people's.")
    limit = paging.size_field()
    cursor = paging.cursor_field(paging.read_offset)


class LeaderboardEntrySchema(Reply):
    rank = fields.Integer(metadata=doc("Ties share a rank: 1, 1, 3."))
    name = fields.String(metadata=doc("The player's name. Show it as text."))
    wins = fields.Integer(metadata=doc("Ranked wins."))
    best = fields.Integer(metadata=doc("The fewest guesses in one."))
    mean = fields.Float(metadata=doc("Their mean number of guesses."))


class LeaderboardSchema(Reply):
    entries = list_of(LeaderboardEntrySchema, "Best first.", attribute="items")
    next_cursor = paging.next_cursor_field()
