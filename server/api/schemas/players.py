"""Players, their history and their records."""

from marshmallow import fields

from server.api.schemas import inputs, paging, setups
from server.api.schemas.games import GameSchema
from server.api.schemas.inputs import Choice, Query, Request
from server.api.schemas.outputs import Moment, Reply, doc, list_of
from server.engine.game import Status
from server.engine.modes import Mode
from server.engine.names import MAX_NAME

TOKEN = "Send it as `Authorization: Bearer …`. It is shown only this once."


class NewPlayerSchema(Request):
    name = inputs.name(MAX_NAME, "In any script. Case makes no difference.", required=True)
    bot = inputs.flag("Bots have leaderboards of their own. The default is false.")
    token = inputs.own_token()


class NewTokenSchema(Request):
    token = inputs.own_token()


class HistoryQuery(Query):
    status = Choice(Status, "Only games with this status.")
    mode = Choice(Mode, "Only games of this mode. By default, all but the games of trials.")
    limit = paging.size_field()
    cursor = paging.cursor_field(paging.read_place)


class PlayerSchema(Reply):
    id = fields.String(metadata=doc("The player's id."))
    name = fields.String(metadata=doc("Show it as text: it may hold any visible character."))
    bot = fields.Boolean(metadata=doc("Whether the player is a program."))
    created_at = Moment(metadata=doc("When they signed up."))


class SignedUpPlayerSchema(PlayerSchema):
    token = fields.String(metadata=doc(TOKEN))


class TokenSchema(Reply):
    token = fields.String(metadata=doc(TOKEN))


class GamePageSchema(Reply):
    games = list_of(GameSchema, "Newest first.", attribute="items")
    next_cursor = paging.next_cursor_field()


class HistogramBarSchema(Reply):
    guesses = fields.Integer(metadata=doc("A number of guesses."))
    games = fields.Integer(metadata=doc("How many games were won with that many. Never 0."))


class SetupRecordSchema(Reply):
    variant = setups.variant_field()
    rules = setups.rules_field()
    played = fields.Integer(metadata=doc("Ended solo games, ranked or not."))
    wins = fields.Integer(attribute="tally.wins", metadata=doc("Ranked solo wins."))
    best = fields.Integer(allow_none=True, attribute="tally.best", metadata=doc("Fewest guesses."))
    mean = fields.Float(allow_none=True, attribute="tally.mean", metadata=doc("Mean guesses."))
    histogram = list_of(HistogramBarSchema, "Those wins by guesses.", attribute="tally.histogram")


class RecordsSchema(Reply):
    wins = fields.Integer(metadata=doc("Ranked solo wins, under any rules."))
    setups = list_of(SetupRecordSchema, "One for each set of rules played, most played first.")
