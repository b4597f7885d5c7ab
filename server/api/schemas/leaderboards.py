"""Schemas for leaderboards, ratings, and the statistics of a daily puzzle."""

from marshmallow import fields

from server.api.schemas import inputs, paging
from server.api.schemas.inputs import Query
from server.api.schemas.outputs import Reply, doc, list_of
from server.api.schemas.players import HISTOGRAM, HistogramBarSchema, RatingFigures
from server.api.schemas.short import boolean, int_or_null, integer, moment, nested_or_null, string

IS_YOU = "Whether this entry belongs to the player who made the request."
NAME_OR_ERASED = "Escape the name in HTML. It is null if the player has been deleted."


class BoardQuery(Query):
    bots = inputs.query_flag("Whether to list bots instead of people. The default is false.")
    limit = paging.size_field()
    cursor = paging.cursor_field(paging.read_offset)


class LeaderboardQuery(BoardQuery):
    date = inputs.day("Rank the daily puzzle of this date. By default, rank all-time solo wins.")


class LeaderboardEntrySchema(Reply):
    rank = integer("The player's position. Tied players share a rank, as in 1, 1, 3.")
    name = string("The player's name. Show it as text, never as HTML.")
    wins = integer("How many ranked wins the player has on this leaderboard.")
    best = integer("The fewest guesses in any of the player's ranked wins.")
    mean = fields.Float(metadata=doc("The mean number of guesses in the player's ranked wins."))
    you = boolean(IS_YOU)


class LeaderboardSchema(Reply):
    entries = list_of(LeaderboardEntrySchema, "The leaderboard's entries, best first.")
    you = nested_or_null(LeaderboardEntrySchema, "The caller's own entry, on any page, or null.")
    next_cursor = paging.next_cursor_field()


class RatingEntrySchema(RatingFigures):
    rank = int_or_null("The player's position, shared by ties. Null if the player is unlisted.")
    name = string("The player's name. Show it as text, never as HTML.")
    you = boolean(IS_YOU)


class RatingsSchema(Reply):
    entries = list_of(RatingEntrySchema, "The leaderboard's entries, best first.")
    you = nested_or_null(RatingEntrySchema, "The caller's own rating, even if unlisted, or null.")
    next_cursor = paging.next_cursor_field()


class DailyQuery(Query):
    date = inputs.day("The date of the daily puzzle. The default is today.")
    bots = inputs.query_flag("Whether to count bots instead of people. The default is false.")


class DailySchema(Reply):
    date = fields.Date(metadata=doc("The date of the daily puzzle."))
    open = boolean("Whether a win is ranked now. True while it is this date in any time zone.")
    opens_at = moment("When ranked play of this puzzle opens: 10:00 UTC on the day before.")
    closes_at = moment("When ranked play of this puzzle closes: 12:00 UTC on the day after.")
    played = integer("How many ranked games of this puzzle players and guests have finished.")
    won = integer("How many ranked games of this puzzle were won.", attribute="tally.wins")
    lost = integer("How many ranked games of this puzzle were lost by running out of guesses.")
    resigned = integer("How many ranked games of this puzzle were given up.")
    histogram = list_of(HistogramBarSchema, HISTOGRAM, attribute="tally.histogram")
