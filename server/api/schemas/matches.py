"""Matches and their seats."""

from marshmallow import fields

from server.api.context import caller
from server.api.schemas import inputs, setups
from server.api.schemas.games import NOTATION, VERSION
from server.api.schemas.inputs import Choice, CodeInput, Request
from server.api.schemas.outputs import Moment, Reply, doc, list_of, one_of
from server.api.schemas.players import TOKEN
from server.engine.match import MAX_ROUNDS, MAX_SEATS, MIN_SEATS, MatchStatus, Scoring
from server.engine.names import MAX_NAME

_SCORING = "The score that decides the winners."
_SEAT = "The seat's number, from 1."
_NAME = "Its name. Show it as text."


class NewMatchSchema(setups.SetupRequest):
    seats = inputs.whole(MIN_SEATS, MAX_SEATS, f"How many play. The default is {MIN_SEATS}.")
    rounds = inputs.whole(MIN_SEATS, MAX_ROUNDS, "A multiple of `seats`. By default, open-ended.")
    scoring = Choice(Scoring, f"{_SCORING} The default is `rounds_won`.")


class NewSeatSchema(Request):
    name = inputs.name(MAX_NAME, 'It need not be unique. The default is "Player N".')
    token = inputs.own_token()


class NewRoundSchema(Request):
    secret = CodeInput(f"The code to hide; by default a random one. {NOTATION}")


class SeatSchema(Reply):
    seat = fields.Integer(metadata=doc(_SEAT))
    name = fields.String(metadata=doc(_NAME))
    token = fields.String(metadata=doc(TOKEN))


class MatchPlayerSchema(Reply):
    seat = fields.Integer(metadata=doc(_SEAT))
    name = fields.String(metadata=doc(_NAME))
    rounds_won = fields.Integer(metadata=doc("Codes cracked, or left uncracked as setter."))
    points = fields.Integer(metadata=doc("As setter: one a guess, and one more if uncracked."))


class MatchSchema(Reply):
    id = fields.String(metadata=doc("Whoever has it may watch, and take a free seat."))
    variant = setups.variant_field()
    rules = setups.rules_field()
    palette = setups.palette_field()
    seats = fields.Integer(metadata=doc("How many play."))
    rounds = fields.Integer(allow_none=True, metadata=doc("Null if open-ended."))
    scoring = one_of(Scoring, _SCORING)
    status = one_of(MatchStatus, "Waiting is for players, setting for a code.")
    players = list_of(MatchPlayerSchema, "The seats taken, with their scores.")
    game_ids = fields.List(fields.String(), metadata=doc("A game a round, in order."))
    setter = fields.Integer(allow_none=True, metadata=doc("This round's setter, or the next's."))
    turn = fields.Integer(allow_none=True, metadata=doc("The seat that must act now."))
    winners = fields.List(fields.Integer(), metadata=doc("The seats that led at the finish."))
    your_seat = fields.Function(
        lambda match: caller().seat if caller().match_id == match.id else None,
        metadata=doc("The seat of the token that was sent.", type=["integer", "null"]),
    )
    version = fields.Integer(metadata=doc(f"{VERSION} Its rounds' changes count."))
    created_at = Moment(metadata=doc("When it was made."))
