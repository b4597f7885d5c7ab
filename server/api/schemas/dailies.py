"""How everyone did at a date's code."""

from marshmallow import fields

from server.api.schemas import inputs
from server.api.schemas.outputs import Moment, Reply, doc, list_of
from server.api.schemas.players import HistogramBarSchema


class DailyQuery(inputs.Query):
    date = inputs.day("The default is today, in UTC.")
    bots = inputs.query_flag("The bots' figures. The default is false: the people's.")


class DailySchema(Reply):
    date = fields.Date(metadata=doc("The date of the code."))
    open = fields.Boolean(metadata=doc("Whether it is that date somewhere, so that a win counts."))
    opens_at = Moment(metadata=doc("10:00 UTC on the day before."))
    closes_at = Moment(metadata=doc("12:00 UTC on the day after."))
    played = fields.Integer(metadata=doc("Players' ranked tries that have ended, guests' too."))
    won = fields.Integer(attribute="tally.wins", metadata=doc("How many of those were won."))
    lost = fields.Integer(metadata=doc("How many ran out of rows."))
    resigned = fields.Integer(metadata=doc("How many were given up."))
    histogram = list_of(HistogramBarSchema, "The wins by guesses.", attribute="tally.histogram")
