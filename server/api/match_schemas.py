"""Matches and their seats."""

from typing import NamedTuple

from marshmallow import fields

from server.api import setups
from server.api.game_schemas import NOTATION, VERSION
from server.api.inputs import Choice, CodeInput, Name, OwnToken, Request, Whole
from server.api.outputs import Moment, Reply, about, list_of, one_of
from server.api.player_schemas import TOKEN
from server.engine.match import MAX_ROUNDS, MAX_SEATS, MIN_SEATS, Match, MatchStatus, Scoring
from server.engine.names import MAX_NAME

_SCORING = "The score that decides the winners."
_SEAT = "The seat's number, from 1."
_NAME = "Its name. Show it as text."


class NewMatchSchema(setups.SetupRequest):
    seats = Whole(MIN_SEATS, MAX_SEATS, f"How many play. The default is {MIN_SEATS}.")
    rounds = Whole(
        MIN_SEATS, MAX_ROUNDS, "A multiple of `seats`. By default the match is open-ended."
    )
    scoring = Choice(Scoring, f"{_SCORING} The default is `rounds_won`.")


class NewSeatSchema(Request):
    name = Name(MAX_NAME, 'It need not be unique. The default is "Player N".')
    token = OwnToken()


class NewRoundSchema(Request):
    secret = CodeInput(f"The code to hide; by default a random one. {NOTATION}")


class SeatSchema(Reply):
    seat = fields.Integer(**about(_SEAT))
    name = fields.String(**about(_NAME))
    token = fields.String(**about(TOKEN))


class MatchPlayerSchema(Reply):
    seat = fields.Integer(**about(_SEAT))
    name = fields.String(**about(_NAME))
    rounds_won = fields.Integer(**about("Codes cracked as a breaker, or left uncracked as setter."))
    points = fields.Integer(**about("As setter: one a guess, and one more for an uncracked code."))


class SeenMatch(NamedTuple):
    match: Match
    your_seat: int | None


class MatchSchema(Reply):
    id = fields.String(
        **about("Whoever has it may watch, and take a free seat.", source="match.id")
    )
    variant = setups.variant_field("match.")
    rules = setups.rules_field("match.")
    palette = setups.palette_field("match.")
    seats = fields.Integer(**about("How many play.", source="match.seats"))
    rounds = fields.Integer(**about("Null if open-ended.", null=True, source="match.rounds"))
    scoring = one_of(Scoring, _SCORING, source="match.scoring")
    status = one_of(
        MatchStatus, "Waiting is for players, setting for a code.", source="match.status"
    )
    players = list_of(
        MatchPlayerSchema, "The seats taken, with their scores.", source="match.players"
    )
    game_ids = fields.List(
        fields.String(), **about("A game a round, in order.", source="match.game_ids")
    )
    setter = fields.Integer(
        **about("This round's setter, or the next's.", null=True, source="match.setter")
    )
    turn = fields.Integer(**about("The seat that must act now.", null=True, source="match.turn"))
    winners = fields.List(
        fields.Integer(), **about("The seats that led at the finish.", source="match.winners")
    )
    your_seat = fields.Integer(**about("The seat of the token that was sent.", null=True))
    version = fields.Integer(
        **about(f"{VERSION} Its rounds' changes count.", source="match.version")
    )
    created_at = Moment(**about("When it was made.", source="match.created_at"))
