"""Games, guesses and results. A secret is read only through `shown_secret`."""

import re
from dataclasses import dataclass
from typing import Any

import marshmallow as ma
from marshmallow import fields, validate

from server.api.schemas import inputs, setups
from server.api.schemas.inputs import CodeInput, GuessInput, Request, Seed, at_most_one
from server.api.schemas.outputs import Moment, Reply, code, doc, list_of, one_of
from server.engine.game import Game, Row
from server.engine.modes import Mode
from server.engine.referee import MAX_KEPT
from server.engine.results import Status
from server.runtime.waiting_room import MAX_WAIT

NOTATION = 'As a list, as digits or as words: `[1,1,2,3]`, `"1123"`, `"red red blue green"`.'
BLACK = "How many pegs of the guess have the right colour in the right place."
WHITE = "How many pegs of the guess have a right colour but are in the wrong place."
VERSION = "A change counter. It starts at 1 and increases with every change."
_SECRET = "The secret code. It is null for everyone until the game ends."
_STATUS = "Whether the game is in play, or how it ended."
_LEFT = "How many guesses remain: `max_guesses` minus the guesses made."
_SEAT = "The seat that made the guess, in a match."
_TURN = "In a match, the seat that may guess now. Null in a duel's game that must wait."
_NUMBER = re.compile(r"-?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
_SECONDS = f"Must be a number of seconds from 0 to {MAX_WAIT}."


class NewGameSchema(setups.SetupRequest):
    secret = CodeInput(f"The code to hide; by default a random one. {NOTATION}")
    seed = Seed("The same seed hides the same code on the same board, on every server.")
    daily = inputs.flag("Play a date's code of a named variant. The default is false.")
    date = inputs.day("With `daily`: the player's own date, or a past one. The default is today.")

    @ma.validates_schema
    def _one_source(self, data: dict[str, Any], **_: Any) -> None:
        at_most_one(data, "secret", "seed", "daily")
        if "date" in data and not data.get("daily"):
            raise ma.ValidationError({"date": ["Only a daily game has one. Send daily: true too."]})


class NewGuessSchema(Request):
    guess = GuessInput(NOTATION, required=True)


class ScoredGuess(Reply):
    number = fields.Integer(metadata=doc("The guess's number, from 1."))
    guess = code("The guess.")
    black = fields.Integer(metadata=doc(BLACK))
    white = fields.Integer(metadata=doc(WHITE))


class GuessSchema(ScoredGuess):
    seat = fields.Integer(allow_none=True, metadata=doc(_SEAT))
    created_at = Moment(metadata=doc("When the guess was made."))


class GameSchema(Reply):
    id = fields.String(
        metadata=doc("It lets one watch, except in an open challenge, and play if it has no owner.")
    )
    mode = one_of(Mode, "What the game is part of.")
    variant = setups.variant_field()
    rules = setups.rules_field()
    palette = setups.palette_field()
    status = one_of(Status, _STATUS)
    guesses_left = fields.Integer(metadata=doc(_LEFT))
    guesses = list_of(GuessSchema, "The rows so far, oldest first.", attribute="rows")
    hinted = fields.Boolean(metadata=doc("Whether a hint was taken."))
    refusals = fields.Integer(metadata=doc(f"Refused guesses, counted up to {MAX_KEPT}."))
    ranked = fields.Boolean(metadata=doc("Whether a win would count toward records."))
    secret = code(_SECRET, allow_none=True, attribute="shown_secret")
    commitment = fields.String(metadata=doc("Hex SHA-256 of `SALT:1,1,2,2`; a blank is `_`."))
    salt = fields.String(allow_none=True, attribute="shown_salt", metadata=doc("Null in play."))
    date = fields.Date(allow_none=True, metadata=doc("The date of a daily game."))
    match_id = fields.String(allow_none=True, metadata=doc("The match of which this is a round."))
    turn = fields.Integer(allow_none=True, metadata=doc(_TURN))
    trial_id = fields.String(allow_none=True, metadata=doc("The trial that dealt this game."))
    contest_id = fields.String(allow_none=True, metadata=doc("The game's contest, if any."))
    challenge_id = fields.String(allow_none=True, metadata=doc("The game's challenge."))
    restarted_from = fields.String(
        allow_none=True, metadata=doc("The id of the earlier game that this game restarted.")
    )
    may_play = fields.Boolean(
        metadata=doc("Whether the caller is a player of this game, whatever its status or turn.")
    )
    version = fields.Integer(metadata=doc(VERSION))
    created_at = Moment(metadata=doc("When the game began."))
    finished_at = Moment(allow_none=True, metadata=doc("When the game ended, or null."))


@dataclass(slots=True)
class Result:
    """One scored guess, together with the current state of its game."""

    game: Game
    row: Row

    @classmethod
    def latest(cls, game: Game) -> "Result":
        return cls(game, game.rows[-1])


class ResultSchema(Reply):
    number = fields.Integer(attribute="row.number", metadata=doc("The guess's number, from 1."))
    guess = code("The guess, as it was read.", attribute="row.guess")
    black = fields.Integer(attribute="row.black", metadata=doc(BLACK))
    white = fields.Integer(attribute="row.white", metadata=doc(WHITE))
    status = one_of(Status, _STATUS, attribute="game.status")
    guesses_left = fields.Integer(attribute="game.guesses_left", metadata=doc(_LEFT))
    secret = code(_SECRET, allow_none=True, attribute="game.shown_secret")
    seat = fields.Integer(allow_none=True, attribute="row.seat", metadata=doc(_SEAT))
    turn = fields.Integer(allow_none=True, attribute="game.turn", metadata=doc(_TURN))
    version = fields.Integer(attribute="game.version", metadata=doc(VERSION))


# `?after=&wait=`, which matches, challenges and contests take too.
class WaitQuery(inputs.Query):
    after = inputs.query_whole(0, 2**31 - 1, "The last `version` seen. Default: the current one.")
    wait = fields.Float(
        pre_load=inputs.refuse_if(lambda text: not _NUMBER.fullmatch(text), _SECONDS),
        validate=validate.Range(0, MAX_WAIT, error=_SECONDS),
        error_messages={"special": _SECONDS},
        metadata=doc("Seconds to wait for a `version` above `after`. The default is 0."),
    )
