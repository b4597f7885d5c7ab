"""Players, their history and their records."""

from marshmallow import fields

from server.api import paging, setups
from server.api.game_schemas import GameSchema
from server.api.inputs import Choice, Flag, Name, OwnToken, Query, Request
from server.api.outputs import Moment, Reply, about, list_of
from server.engine.game import Mode, Status
from server.engine.names import MAX_NAME

TOKEN = "Send it as `Authorization: Bearer …`. It is shown only this once."


class NewPlayerSchema(Request):
    name = Name(
        MAX_NAME, "In any script. Names that differ only in case are the same.", required=True
    )
    bot = Flag("Bots have leaderboards of their own. The default is false.")
    token = OwnToken()


class NewTokenSchema(Request):
    token = OwnToken()


class HistoryQuery(Query):
    status = Choice(Status, "Only games with this status.")
    mode = Choice(Mode, "Only games of this mode. By default, all but the games of trials.")
    limit = paging.size_field()
    cursor = paging.GameCursor()


class PlayerSchema(Reply):
    id = fields.String(**about("The player's id."))
    name = fields.String(**about("Show it as text: it may hold any visible character."))
    bot = fields.Boolean(**about("Whether the player is a program."))
    created_at = Moment(**about("When they signed up."))


class SignedUpPlayerSchema(PlayerSchema):
    token = fields.String(**about(TOKEN))


class TokenSchema(Reply):
    token = fields.String(**about(TOKEN))


class GamePageSchema(Reply):
    games = list_of(GameSchema, "Newest first.", source="items")
    next_cursor = paging.next_cursor_field()


class HistogramBarSchema(Reply):
    guesses = fields.Integer(**about("A number of guesses."))
    games = fields.Integer(**about("How many games were won with that many. Never 0."))


class SetupRecordSchema(Reply):
    variant = setups.variant_field()
    rules = setups.rules_field()
    played = fields.Integer(**about("Ended solo games, ranked or not."))
    wins = fields.Integer(**about("Ranked solo wins.", source="tally.wins"))
    best = fields.Integer(**about("The fewest guesses in one.", null=True, source="tally.best"))
    mean = fields.Float(**about("Their mean number of guesses.", null=True, source="tally.mean"))
    histogram = list_of(HistogramBarSchema, "Those wins by guesses.", source="tally.histogram")


class RecordsSchema(Reply):
    wins = fields.Integer(**about("Ranked solo wins, under any rules."))
    setups = list_of(SetupRecordSchema, "One for each set of rules played, most played first.")
