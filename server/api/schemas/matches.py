"""Matches and their seats."""

from typing import Any

import marshmallow as ma
from marshmallow import fields, validate

from server.api.schemas import inputs, paging, setups
from server.api.schemas.games import NOTATION, VERSION, WaitQuery
from server.api.schemas.inputs import Choice, CodeInput, Request
from server.api.schemas.outputs import Moment, Reply, doc, list_of, one_of
from server.api.schemas.players import TOKEN
from server.engine.match.formats import Format
from server.engine.match.seats import MAX_SEATS, MIN_SEATS, Level
from server.engine.match.state import Ending, MatchStatus, Scoring
from server.engine.names import MAX_NAME
from server.engine.variants import VARIANTS

CLOCKS = (60, 86_400)
MAX_ROUNDS = 100
MIN_TURN_SECONDS = 5
MAX_TURN_SECONDS = 7 * 24 * 3600
_SCORING = "Which score decides the winners. The other score breaks a tie."
_TURN_SECONDS = "The seconds allowed for setting each code and for making each guess."
_HINTS = "Whether hints may be taken."
_COMPUTERS = "The levels of the computers, in the order of their seats."
_ONE_DEVICE = "Whether one frontend holds every seat, so that `finish` costs its caller nothing."
_WINNERS = "The leaders among those who stayed, but for one who stopped the match unfairly."
_FORMAT = "In `rounds` one code is broken at a time. In a `duel` two seats race at each other's."
_SEAT = "The seat's number, from 1."
_NAME = "The name of the seat's player. Show it as text, never as HTML."


class NewMatchSchema(setups.SetupRequest):
    format = Choice(Format, f"{_FORMAT} The default is `rounds`.")
    seats = inputs.whole(MIN_SEATS, MAX_SEATS, f"How many play. The default is {MIN_SEATS}.")
    rounds = inputs.whole(MIN_SEATS, MAX_ROUNDS, "A multiple of `seats`. By default, open-ended.")
    scoring = Choice(Scoring, f"{_SCORING} The default is `rounds_won`.")
    turn_seconds = inputs.whole(
        MIN_TURN_SECONDS, MAX_TURN_SECONDS, f"{_TURN_SECONDS} By default there is no clock."
    )
    hints = inputs.flag(f"{_HINTS} The default is true.")
    computers = inputs.listed(
        Choice(Level, "A level."), MAX_SEATS - 1, f"{_COMPUTERS} Fewer than `seats`."
    )
    one_device = inputs.flag(
        f"{_ONE_DEVICE} It goes with no clock, computer or `as_me` seat. The default is false."
    )


class NewSeatSchema(Request):
    name = inputs.name(MAX_NAME, 'It need not be unique. The default is "Player N".')
    token = inputs.own_token()
    as_me = inputs.flag("Sit as the player whose token is sent, with no `name` or `token`.")

    @ma.validates_schema
    def _one_holder(self, data: dict[str, Any], **_: Any) -> None:
        inputs.at_most_one(data, "as_me", "name")
        inputs.at_most_one(data, "as_me", "token")


class NewPairingSchema(Request):
    variant = Choice(VARIANTS, "A named variant. The default is `classic`.")
    turn_seconds = fields.Integer(
        strict=True,
        validate=validate.OneOf(CLOCKS),
        metadata=doc(f"{_TURN_SECONDS} The default is 60."),
    )


class MatchesQuery(paging.PageQuery, WaitQuery):
    status = Choice(MatchStatus, "Only matches with this status.")
    your_turn = inputs.query_flag("Only matches in which it is your turn. `wait` needs it.")
    after = inputs.query_whole(
        0, 2**31 - 1, "Your `version`, to wait for any other. By default, wait for a turn."
    )

    @ma.validates_schema
    def _waits_for_a_turn(self, data: dict[str, Any], **_: Any) -> None:
        if not data.get("your_turn") and (
            waits := [key for key in ("after", "wait") if key in data]
        ):
            raise ma.ValidationError({key: ["Needs your_turn=true."] for key in waits})


class NewRoundSchema(Request):
    secret = CodeInput(f"The code to hide; by default a random one. {NOTATION}")


class FinishSchema(Request):
    only_if_fair = inputs.flag(
        "Be refused, rather than give up the win, if a move has just made the moment unfair. "
        "The default is false."
    )


class SeatSchema(Reply):
    seat = fields.Integer(metadata=doc(_SEAT))
    name = fields.String(metadata=doc(_NAME))
    token = fields.String(metadata=doc(TOKEN))


class RematchSeatSchema(SeatSchema):
    match_id = fields.String(metadata=doc("The rematch."))


class MatchPlayerSchema(Reply):
    seat = fields.Integer(metadata=doc(_SEAT))
    name = fields.String(metadata=doc(_NAME))
    rounds_won = fields.Integer(metadata=doc("Codes cracked, or left uncracked as setter."))
    points = fields.Integer(metadata=doc("As setter: one a guess, and one more if uncracked."))
    computer = one_of(Level, "The computer that plays it, if any.", allow_none=True)
    forfeited = fields.Boolean(metadata=doc("Whether it has left or run out of time."))
    rating = fields.Integer(allow_none=True, metadata=doc("After the match, if that was rated."))
    rating_change = fields.Integer(allow_none=True, metadata=doc("The change in this rating."))


class MatchSchema(Reply):
    id = fields.String(
        metadata=doc("The match's id. With it anyone may watch or take a free seat.")
    )
    variant = setups.variant_field()
    rules = setups.rules_field()
    palette = setups.palette_field()
    format = one_of(Format, _FORMAT)
    paired = fields.Boolean(metadata=doc("Whether a pairing made it, so that it can be rated."))
    rematch_of = fields.String(allow_none=True, metadata=doc("The match that came before it."))
    rematch_id = fields.String(
        allow_none=True, metadata=doc("The rematch that is on offer or was played.")
    )
    seats = fields.Integer(metadata=doc("The number of players in the match."))
    rounds = fields.Integer(allow_none=True, metadata=doc("The number of rounds, or null if open."))
    scoring = one_of(Scoring, _SCORING)
    turn_seconds = fields.Integer(allow_none=True, metadata=doc(_TURN_SECONDS))
    hints = fields.Boolean(metadata=doc(_HINTS))
    computers = fields.List(one_of(Level, "A level."), metadata=doc(_COMPUTERS))
    one_device = fields.Boolean(metadata=doc(_ONE_DEVICE))
    status = one_of(MatchStatus, "The match's phase. `waiting` needs players, `setting` a code.")
    players = list_of(MatchPlayerSchema, "The seats taken, with their scores.")
    game_ids = fields.List(fields.String(), metadata=doc("A game a round, in order."))
    setter = fields.Integer(allow_none=True, metadata=doc("This round's setter, or the next's."))
    turn = fields.Integer(allow_none=True, metadata=doc("The seat that must act now."))
    turn_ends_at = Moment(allow_none=True, metadata=doc("When that seat forfeits, if it is timed."))
    fair_to_finish = fields.Boolean(metadata=doc("Whether `finish` now costs its caller nothing."))
    ending = one_of(Ending, "How the match ended, or null until it does.", allow_none=True)
    ended_by = fields.Integer(allow_none=True, metadata=doc("The seat that finished or forfeited."))
    unscored_round = fields.Integer(allow_none=True, metadata=doc("The round that was cut short."))
    winners = fields.List(fields.Integer(), metadata=doc(_WINNERS))
    your_seat = fields.Integer(
        allow_none=True, metadata=doc("The seat of the token that was sent.")
    )
    version = fields.Integer(metadata=doc(f"{VERSION} Its rounds' changes count."))
    created_at = Moment(metadata=doc("When the match was created."))


class MatchPageSchema(Reply):
    matches = list_of(MatchSchema, "Newest first.", attribute="items")
    version = fields.Integer(
        allow_none=True,
        metadata=doc("With `your_turn`: it differs when the list does. Send it as `after`."),
    )
    next_cursor = paging.next_cursor_field()
