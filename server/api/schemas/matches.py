"""Request and response schemas for matches. A seat is one player's numbered place in a match."""

from typing import Any

import marshmallow as ma
from marshmallow import fields, validate

from server.api.schemas import inputs, paging, setups
from server.api.schemas.games import NOTATION, VERSION, WaitQuery
from server.api.schemas.inputs import Choice, CodeInput, Request
from server.api.schemas.outputs import Reply, code, doc, list_of, one_of
from server.api.schemas.players import TOKEN
from server.api.schemas.short import (
    boolean,
    int_or_null,
    integer,
    moment,
    nested_or_null,
    str_or_null,
    string,
)
from server.engine.match.formats import Format
from server.engine.match.scoresheet import SeatResult
from server.engine.match.seats import MAX_SEATS, MIN_SEATS, ForfeitReason, Level
from server.engine.match.state import Ending, MatchStatus, Scoring
from server.engine.variants import VARIANTS

CLOCKS = (60, 86_400)
MAX_ROUNDS = 100
MIN_TURN_SECONDS = 5
MAX_TURN_SECONDS = 7 * 24 * 3600
_SCORING = "Which of the players' two scores decides the match. The other score breaks ties."
_TURN_SECONDS = "The time limit, in seconds, for setting each code and for making each guess."
_HINTS = "Whether players may take hints in this match."
_COMPUTERS = "The skill level of each computer player, in seat order."
_LEVEL = "A computer player's skill level."
_ONE_DEVICE = "Whether all players share one device, so that `finish` never penalizes its caller."
_WINNERS = "The winning seats: the top scorers, except any that forfeited or finished unfairly."
_FORMAT = "The match's format: `rounds` plays one code at a time, and `duel` races on two codes."
_SEAT = "The number of the player's seat (their place in the match), counting from 1."
_NAME = "The name of the seat's player. Show it as text, never as HTML."
_RESULT = "`drawn` means that every seat shares the win, and `no_result` that nobody wins."


class NewMatchSchema(setups.SetupRequest):
    format = Choice(Format, f"{_FORMAT} The default is `rounds`.")
    seats = inputs.whole(MIN_SEATS, MAX_SEATS, f"How many players. The default is {MIN_SEATS}.")
    rounds = inputs.whole(
        MIN_SEATS, MAX_ROUNDS, "Total rounds, a multiple of `seats`. By default, open-ended."
    )
    scoring = Choice(Scoring, f"{_SCORING} The default is `rounds_won`.")
    turn_seconds = inputs.whole(
        MIN_TURN_SECONDS, MAX_TURN_SECONDS, f"{_TURN_SECONDS} By default there is no limit."
    )
    hints = inputs.flag(f"{_HINTS} The default is true.")
    computers = inputs.listed(
        Choice(Level, _LEVEL), MAX_SEATS - 1, f"{_COMPUTERS} List fewer computers than `seats`."
    )
    one_device = inputs.flag(
        f"{_ONE_DEVICE} Not allowed with a clock, computers or `as_me`. The default is false."
    )


class NewSeatSchema(Request):
    name = inputs.player_name('A display name, not necessarily unique. Defaults to "Player N".')
    token = inputs.own_token()
    as_me = inputs.flag("Whether to join as the authenticated player. Omit `name` and `token`.")

    @ma.validates_schema
    def _one_holder(self, data: dict[str, Any], **_: Any) -> None:
        inputs.at_most_one(data, "as_me", "name")
        inputs.at_most_one(data, "as_me", "token")


class NewPairingSchema(Request):
    variant = Choice(VARIANTS, "The variant to play the duel in. The default is `classic`.")
    turn_seconds = fields.Integer(
        strict=True,
        validate=validate.OneOf(CLOCKS),
        metadata=doc(f"{_TURN_SECONDS} The default is 60."),
    )


class MatchesQuery(paging.PageQuery, WaitQuery):
    status = Choice(MatchStatus, "List only the matches that have this status.")
    your_turn = inputs.query_flag("List only matches where it is your turn. Required for `wait`.")
    hide_unfilled = inputs.query_flag(
        "Leave out matches that ended before every seat was taken, such as cancelled searches."
    )
    after = inputs.query_whole(
        0, 2**31 - 1, "Wait until the list's `version` is not this. By default, wait for your turn."
    )

    @ma.validates_schema
    def _waits_for_a_turn(self, data: dict[str, Any], **_: Any) -> None:
        waits = [key for key in ("after", "wait") if key in data]
        if waits and not data.get("your_turn"):
            raise ma.ValidationError({key: ["Needs your_turn=true."] for key in waits})


class NewRoundSchema(Request):
    secret = CodeInput(f"The secret code for this round. By default it is random. {NOTATION}")


class FinishSchema(Request):
    only_if_fair = inputs.flag(
        "If true, and finishing now would be unfair and so bar you from winning, the request fails "
        "with `too_early_to_finish` instead. The default is false."
    )


class SeatSchema(Reply):
    seat = integer(_SEAT)
    name = string(_NAME)
    token = string(TOKEN)


class RematchSeatSchema(SeatSchema):
    match_id = string("The id of the new match (the rematch) that this seat is in.")


class MatchPlayerSchema(Reply):
    seat = integer(_SEAT)
    name = string(_NAME)
    rounds_won = integer("Rounds won, by cracking a code or by setting one that nobody cracked.")
    points = integer("Points for codes this player set: 1 per guess made, plus 1 if never cracked.")
    computer = one_of(Level, "The level of the computer in this seat, if any.", allow_none=True)
    forfeited = boolean("Whether this player forfeited, by leaving or by running out of time.")
    forfeit_reason = one_of(
        ForfeitReason,
        "Why this player forfeited. Null if they did not, or if the reason was not recorded.",
        allow_none=True,
    )
    result = one_of(
        SeatResult,
        f"This player's result, or null until the match ends. {_RESULT}",
        allow_none=True,
    )
    guesses_left = int_or_null(
        "In a duel with both codes set, the most guesses that this player can still make. It is 1 "
        "once the opponent has cracked this player's code. Null in any other match."
    )
    guest = boolean("Whether the seat is linked to a player who is a guest now.")
    rated = boolean(
        "Whether this player's rating is at stake. It is false against a guest. Once the match has "
        "ended, whether it changed the rating."
    )
    rating = int_or_null("The player's rating after the match, if the match was rated.")
    rating_change = int_or_null("How much the match changed the player's rating, if rated.")


class MatchSchema(Reply):
    id = string("The match's id. Anyone who has it may watch the match or take a free seat.")
    variant = setups.variant_field()
    rules = setups.rules_field()
    palette = setups.palette_field()
    format = one_of(Format, _FORMAT)
    paired = boolean("Whether matchmaking created the match. Only such matches are rated.")
    rematch_of = str_or_null("If this match is a rematch, the id of the original match.")
    rematch_id = str_or_null("The id of this match's rematch, if one was offered or played.")
    rematch_open = boolean("Whether that rematch is still waiting for a player to accept it.")
    seats = integer("The number of players that the match is for, including computers.")
    rounds = int_or_null("The planned number of rounds. Null if the match is open-ended.")
    scoring = one_of(Scoring, _SCORING)
    turn_seconds = int_or_null(_TURN_SECONDS)
    hints = boolean(_HINTS)
    computers = fields.List(one_of(Level, _LEVEL), metadata=doc(_COMPUTERS))
    one_device = boolean(_ONE_DEVICE)
    status = one_of(MatchStatus, "The match's phase: `waiting` for players, `setting` a code, etc.")
    players = list_of(MatchPlayerSchema, "The players who have joined the match, with scores.")
    game_ids = fields.List(fields.String(), metadata=doc("The id of each round's game, in order."))
    setter = int_or_null("The seat that sets this round's code, or else the next round's.")
    turn = int_or_null("The seat that must set a code or guess now. Null if no seat must.")
    turn_ends_at = moment("The deadline for the current turn, if it has one.", allow_none=True)
    stalls_at = moment(
        "In a match with no clock, the time from which the player whose turn it is cannot win if "
        "another player calls `finish`. Null if there is a clock, or no person has to move.",
        allow_none=True,
    )
    fair_to_finish = boolean("Whether a player can `finish` the match now without a penalty.")
    ending = one_of(Ending, "How the match ended, or null until it does.", allow_none=True)
    ended_by = int_or_null("The seat that ended the match by finishing or forfeiting, if any.")
    unscored_round = int_or_null("The number of the round that the match's end cut short.")
    winners = fields.List(fields.Integer(), metadata=doc(_WINNERS))
    your_seat = int_or_null("The caller's seat number. Null if the caller has no seat here.")
    version = integer(f"{VERSION} A change to one of the match's games increases it too.")
    created_at = moment("When the match was created.")


class ExitSchema(Reply):
    ending = one_of(
        Ending,
        "How the match would end. Null if it would go on, with a computer in the caller's seat.",
        allow_none=True,
    )
    winners = fields.List(fields.Integer(), metadata=doc("The seats that would win."))
    result = one_of(
        SeatResult,
        f"The caller's result. Null if the match would go on. {_RESULT}",
        allow_none=True,
    )
    rated = boolean("Whether the result would count toward the caller's rating.")


class ExitsSchema(Reply):
    leave = fields.Nested(ExitSchema, metadata=doc("What `leave` would do now."))
    finish = nested_or_null(
        ExitSchema, "What `finish` would do now, without `only_if_fair`. Null if it is refused."
    )


class OwnSecretSchema(Reply):
    game_id = str_or_null("The id of the game that hides the caller's code, if there is one.")
    secret = code(
        "The caller's code. Null if they have set none, or if it is random and still in play.",
        allow_none=True,
    )


class MatchPageSchema(Reply):
    matches = list_of(MatchSchema, "This page of matches, newest first.", attribute="items")
    version = int_or_null(
        "With `your_turn`, a checksum of the list. Send it as `after` to wait for a change."
    )
    next_cursor = paging.next_cursor_field()
