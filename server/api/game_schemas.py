"""Games, guesses and results. A secret is read only through `shown_secret`."""

from typing import Any, NamedTuple

import marshmallow as ma
from marshmallow import fields

from server.api import setups
from server.api.inputs import CodeInput, Flag, Request, Seed, at_most_one
from server.api.outputs import Moment, Reply, about, code, list_of, one_of
from server.engine.game import Game, Mode, Row, Status

NOTATION = 'As a list, as digits or as words: `[1,1,2,3]`, `"1123"`, `"red red blue green"`.'
BLACK = "Pegs of the right colour in the right place."
WHITE = "Other pegs of a right colour."
VERSION = "Starts at 1 and grows with every change."
_SECRET = "The code. Null for everyone while the game is in play."
_STATUS = "Whether the game is in play, or how it ended."
_LEFT = "`max_guesses` less the guesses made."
_SEAT = "The seat that made the guess, in a match."
_TURN = "The seat that must guess now, in a match."


class NewGameSchema(setups.SetupRequest):
    secret = CodeInput(f"The code to hide; by default a random one. {NOTATION}")
    seed = Seed("The same seed hides the same code on the same board, on every server.")
    daily = Flag("Play today's code (UTC) of a named variant. The default is false.")

    @ma.validates_schema
    def _one_source(self, data: dict[str, Any], **_: Any) -> None:
        at_most_one(data, "secret", "seed", "daily")


class NewGuessSchema(Request):
    guess = CodeInput(NOTATION, required=True)


class ScoredGuess(Reply):
    number = fields.Integer(**about("The row, from 1."))
    guess = code("The guess.")
    black = fields.Integer(**about(BLACK))
    white = fields.Integer(**about(WHITE))


class GuessSchema(ScoredGuess):
    seat = fields.Integer(**about(_SEAT, null=True))
    created_at = Moment(**about("When it was made."))


class GameSchema(Reply):
    id = fields.String(
        **about("Whoever has it may watch the game, and play it if it has no owner.")
    )
    mode = one_of(Mode, "What the game is part of.")
    variant = setups.variant_field()
    rules = setups.rules_field()
    palette = setups.palette_field()
    status = one_of(Status, _STATUS)
    guesses_left = fields.Integer(**about(_LEFT))
    guesses = list_of(GuessSchema, "The rows so far, oldest first.", source="rows")
    hinted = fields.Boolean(**about("Whether a hint was taken."))
    ranked = fields.Boolean(**about("Whether a win would count toward records."))
    secret = code(_SECRET, null=True, source="shown_secret")
    commitment = fields.String(**about("The hex SHA-256 of `SALT:1,1,2,2`, with `_` for a blank."))
    salt = fields.String(**about("Shown with the secret.", null=True, source="shown_salt"))
    date = fields.Date(**about("The UTC date of a daily game.", null=True))
    match_id = fields.String(**about("The match of which this is a round.", null=True))
    turn = fields.Integer(**about(_TURN, null=True))
    trial_id = fields.String(**about("The trial that dealt this game.", null=True))
    version = fields.Integer(**about(VERSION))
    created_at = Moment(**about("When the game began."))
    finished_at = Moment(**about("When it ended.", null=True))


class Result(NamedTuple):
    game: Game
    row: Row

    @classmethod
    def latest(cls, game: Game) -> "Result":
        return cls(game, game.rows[-1])


class ResultSchema(Reply):
    number = fields.Integer(**about("The row, from 1.", source="row.number"))
    guess = code("The guess, as it was read.", source="row.guess")
    black = fields.Integer(**about(BLACK, source="row.black"))
    white = fields.Integer(**about(WHITE, source="row.white"))
    status = one_of(Status, _STATUS, source="game.status")
    guesses_left = fields.Integer(**about(_LEFT, source="game.guesses_left"))
    secret = code(_SECRET, null=True, source="game.shown_secret")
    seat = fields.Integer(**about(_SEAT, null=True, source="row.seat"))
    turn = fields.Integer(**about(_TURN, null=True, source="game.turn"))
    version = fields.Integer(**about(VERSION, source="game.version"))
