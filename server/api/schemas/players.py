"""Players, their history and their records."""

from typing import Any

import marshmallow as ma
from marshmallow import fields

from server.api.schemas import inputs, paging, setups
from server.api.schemas.games import GameSchema
from server.api.schemas.inputs import Choice, Request
from server.api.schemas.outputs import Moment, Reply, doc, list_of
from server.engine.modes import Mode
from server.engine.names import MAX_NAME
from server.engine.results import Status
from server.engine.variants import VARIANT_NAMES

_NAME = "In any script. Names that differ only in case are the same."
TOKEN = "Send it as `Authorization: Bearer …`. It is shown only this once."


class NewPlayerSchema(Request):
    name = inputs.name(MAX_NAME, f"{_NAME} Required, unless `guest` is true.")
    guest = inputs.flag("Play with no name for now, and on no leaderboard. The default is false.")
    bot = inputs.flag("Bots have leaderboards of their own. The default is false.")
    token = inputs.own_token()

    @ma.validates_schema
    def _named_or_guest(self, data: dict[str, Any], **_: Any) -> None:
        inputs.at_most_one(data, "name", "guest")
        if "name" not in data and not data.get("guest"):
            raise ma.ValidationError({"name": ["Required, unless guest is true."]})


class NewNameSchema(Request):
    name = inputs.name(MAX_NAME, _NAME, required=True)


class NewTokenSchema(Request):
    token = inputs.own_token()


class HistoryQuery(paging.PageQuery):
    status = Choice(Status, "Only games with this status.")
    mode = Choice(Mode, "Only games of this mode. By default, all but the games of trials.")
    variant = Choice(VARIANT_NAMES, "Only games of this variant.")


class PlayerSchema(Reply):
    id = fields.String(metadata=doc("The player's id."))
    name = fields.String(metadata=doc("Show it as text: it may hold any visible character."))
    bot = fields.Boolean(metadata=doc("Whether the player is a program."))
    guest = fields.Boolean(
        metadata=doc("Whether they have yet to choose a name. Theirs is made up.")
    )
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


class DailyRecordSchema(Reply):
    variant = setups.variant_field()
    played = fields.Integer(metadata=doc("Ended tries, ranked or not."))
    wins = fields.Integer(attribute="tally.wins", metadata=doc("Ranked wins."))
    streak = fields.Integer(
        metadata=doc("The latest run of dates won, while it can go on; else 0.")
    )
    best_streak = fields.Integer(metadata=doc("The longest run of consecutive dates won."))
    histogram = list_of(HistogramBarSchema, "Those wins by guesses.", attribute="tally.histogram")


class RatingFigures(Reply):
    rating = fields.Integer(metadata=doc("1,500 at first."))
    margin = fields.Integer(
        metadata=doc("The rating's uncertainty. It is 1,500 at first, and shrinks with each duel.")
    )
    provisional = fields.Boolean(metadata=doc("Whether it rests on under five matches."))
    won = fields.Integer(metadata=doc("Rated duels won."))
    drawn = fields.Integer(metadata=doc("Rated duels drawn."))
    lost = fields.Integer(metadata=doc("Rated duels lost or forfeited."))


class RatingRecordSchema(RatingFigures):
    variant = setups.variant_field()


class RecordsSchema(Reply):
    wins = fields.Integer(metadata=doc("Ranked solo wins, under any rules."))
    setups = list_of(SetupRecordSchema, "One for each set of rules played, most played first.")
    dailies = list_of(DailyRecordSchema, "One for each variant whose daily code has been played.")
    ratings = list_of(RatingRecordSchema, "One for each variant with a rated duel.")
