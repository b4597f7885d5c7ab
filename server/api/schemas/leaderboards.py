"""Leaderboards, and how everyone did at a date's code."""

from marshmallow import fields

from server.api.schemas import inputs, paging
from server.api.schemas.inputs import Query
from server.api.schemas.outputs import Moment, Reply, doc, list_of
from server.api.schemas.players import HistogramBarSchema, RatingFigures

IS_YOU = "Whether this is the caller's entry."
NAME_OR_ERASED = "Show it as text. Null for a player who has been erased."


class BoardQuery(Query):
    bots = inputs.query_flag("The bots' board. The default is false: the people's.")
    limit = paging.size_field()
    cursor = paging.cursor_field(paging.read_offset)


class LeaderboardQuery(BoardQuery):
    date = inputs.day("For that date's daily code. By default, all time.")


class LeaderboardEntrySchema(Reply):
    rank = fields.Integer(metadata=doc("Ties share a rank: 1, 1, 3."))
    name = fields.String(metadata=doc("The player's name. Show it as text."))
    wins = fields.Integer(metadata=doc("Ranked wins."))
    best = fields.Integer(metadata=doc("The fewest guesses in any of the player's ranked wins."))
    mean = fields.Float(metadata=doc("The mean number of guesses in the player's ranked wins."))
    you = fields.Boolean(metadata=doc(IS_YOU))


class LeaderboardSchema(Reply):
    entries = list_of(LeaderboardEntrySchema, "The leaderboard's entries, best first.")
    you = fields.Nested(
        LeaderboardEntrySchema,
        allow_none=True,
        metadata=doc("The caller's entry, wherever it stands."),
    )
    next_cursor = paging.next_cursor_field()


class RatingEntrySchema(RatingFigures):
    rank = fields.Integer(
        allow_none=True, metadata=doc("The player's rank, shared by ties. Null if not listed.")
    )
    name = fields.String(metadata=doc("The player's name. Show it as text."))
    you = fields.Boolean(metadata=doc(IS_YOU))


class RatingsSchema(Reply):
    entries = list_of(RatingEntrySchema, "The leaderboard's entries, best first.")
    you = fields.Nested(RatingEntrySchema, allow_none=True, metadata=doc("The caller's rating."))
    next_cursor = paging.next_cursor_field()


class DailyQuery(Query):
    date = inputs.day("The default is today, in UTC.")
    bots = inputs.query_flag("The bots' figures. The default is false: the people's.")


class DailySchema(Reply):
    date = fields.Date(metadata=doc("The date of the code."))
    open = fields.Boolean(metadata=doc("Whether it is that date somewhere, so that a win counts."))
    opens_at = Moment(metadata=doc("When ranked play opens: 10:00 UTC on the day before."))
    closes_at = Moment(metadata=doc("When ranked play closes: 12:00 UTC on the day after."))
    played = fields.Integer(metadata=doc("Players' ranked tries that have ended, guests' too."))
    won = fields.Integer(attribute="tally.wins", metadata=doc("Ranked daily games won."))
    lost = fields.Integer(metadata=doc("Ranked daily games that ran out of guesses."))
    resigned = fields.Integer(metadata=doc("Ranked daily games that were resigned."))
    histogram = list_of(HistogramBarSchema, "The wins by guesses.", attribute="tally.histogram")
