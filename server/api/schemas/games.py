"""Request and response schemas for games and guesses.

To avoid leaking a game's secret code, these schemas read it only through `Game.shown_secret`, which
is None until the game ends.
"""

import re
from typing import Any

import marshmallow as ma
from marshmallow import fields, validate

from server.api.schemas import inputs, setups
from server.api.schemas.inputs import (
    CodeInput,
    FreeTextInput,
    GuessInput,
    Request,
    Seed,
    at_most_one,
)
from server.api.schemas.outputs import Reply, code, doc, list_of, one_of
from server.api.schemas.short import boolean, int_or_null, integer, moment, str_or_null, string
from server.engine.game import Game, Row
from server.engine.instructions import instructions
from server.engine.modes import Mode
from server.engine.referee import MAX_KEPT
from server.engine.results import Status
from server.runtime.waiting_room import MAX_WAIT

NOTATION = 'Send a list, digits or words: `[1,1,2,3]`, `"1123"` or `"red red blue green"`.'
BLACK = "How many pegs of the guess have the right colour in the right place."
WHITE = "How many pegs of the guess have a right colour but are in the wrong place."
VERSION = "A change counter. It starts at 1 and increases with every change."
_SECRET = "The secret code. It is null for everyone until the game ends."
_STATUS = "Whether the game is still being played, or how it ended."
_LEFT = "How many guesses remain: `max_guesses` minus the guesses made."
_SEAT = "In a match, the number of the seat (player) that made the guess. Otherwise null."
_TURN = "In a match, the seat that guesses next in this game. Null if no seat may guess in it now."
_REPLY = (
    "Free text that contains the guess, such as a language model's whole reply. Send it in place "
    "of `guess`. The server plays the last answer that is marked with `\\boxed{}`, `<answer>`, "
    "`<guess>`, `Guess:` or `Answer:`. With no mark it plays the last pegs in square brackets, or "
    "else a code on the last line. If it finds none of these, the error is `no_guess`."
)
_NUMBER = re.compile(r"-?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
_SECONDS = f"Must be a number of seconds from 0 to {MAX_WAIT}."


class NewGameSchema(setups.SetupRequest):
    secret = CodeInput(f"The secret code to be guessed. By default it is random. {NOTATION}")
    seed = Seed("A random seed. On any server, the same seed and board give the same secret code.")
    daily = inputs.flag("Whether to play the named variant's daily puzzle. The default is false.")
    date = inputs.day("With `daily`, the puzzle's date: local or past. The default is today.")

    @ma.validates_schema
    def _one_source(self, data: dict[str, Any], **_: Any) -> None:
        at_most_one(data, "secret", "seed", "daily")
        if "date" in data and not data.get("daily"):
            raise ma.ValidationError({"date": ["Only a daily game has one. Send daily: true too."]})


class NewGuessSchema(Request):
    guess = GuessInput(f"The guess to score. Required unless you send `reply`. {NOTATION}")
    reply = FreeTextInput(metadata=doc(_REPLY))

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        needed = [name for name, field in self.load_fields.items() if field.required]
        names = ", ".join(["guess", *needed])
        self.error_messages["type"] = f"Must be a JSON object, with {names}."

    @ma.validates_schema(pass_original=True, skip_on_field_errors=False)
    def _guess_or_reply(self, data: dict[str, Any], sent: Any, **_: Any) -> None:
        at_most_one(data, "guess", "reply")
        if isinstance(sent, dict) and not data.keys() & {"guess", "reply"}:
            raise ma.ValidationError({"guess": ["Required."]})

    @ma.post_load
    def _reply_as_guess(self, data: dict[str, Any], **_: Any) -> dict[str, Any]:
        """Move a `reply` to the key `guess`, so that routes handle the two alike."""
        if "reply" in data:
            data["guess"] = data.pop("reply")
        return data


class ScoredGuess(Reply):
    number = integer("The guess's position in the game. The first guess is 1.")
    guess = code("The code that was guessed, as a list of peg values.")
    black = integer(BLACK)
    white = integer(WHITE)


class GuessSchema(ScoredGuess):
    seat = int_or_null(_SEAT)
    created_at = moment("When the guess was made.")


class GameSchema(Reply):
    id = string(
        "The game's id. Anyone who has it may read the game, unless the game is in an open "
        "challenge, and may play the game if it has no owner."
    )
    mode = one_of(Mode, "The kind of game: standalone, or part of a match, trial or challenge.")
    variant = setups.variant_field()
    rules = setups.rules_field()
    palette = setups.palette_field()
    score_names = setups.score_names_field()
    instructions = setups.instructions_field(
        lambda game: instructions(game.rules), "Only a trial's own text states its `max_refusals`."
    )
    status = one_of(Status, _STATUS)
    guesses_left = integer(_LEFT)
    guesses = list_of(GuessSchema, "The scored guesses so far, oldest first.", attribute="rows")
    hinted = boolean("Whether a hint was taken in this game.")
    refusals = integer(f"How many guesses the server rejected in this game, up to {MAX_KEPT}.")
    ranked = boolean("Whether winning this game counts toward records and leaderboards.")
    secret = code(_SECRET, allow_none=True, attribute="shown_secret")
    commitment = string(
        "A hash that proves that the secret code never changed. It is the hex SHA-256 of `salt` "
        "and the code, written as `SALT:1,1,2,2`, with `_` for a blank."
    )
    salt = str_or_null("The salt of `commitment`, once the game ends.", attribute="shown_salt")
    date = fields.Date(allow_none=True, metadata=doc("The daily puzzle's date, if this is one."))
    match_id = str_or_null("The id of the match that this game is a round of, if any.")
    turn = int_or_null(_TURN)
    trial_id = str_or_null("The id of the trial (a bot's set of games) with this game, if any.")
    contest_id = str_or_null("The id of the contest that this game belongs to, if any.")
    challenge_id = str_or_null("The id of the challenge that this game belongs to, if any.")
    restarted_from = str_or_null("If this game is a restart, the id of the original game.")
    may_play = boolean("Whether the caller is a player of this game, whatever its status or turn.")
    version = integer(VERSION)
    created_at = moment("When the game was created.")
    finished_at = moment("When the game ended. Null while it is being played.", allow_none=True)


def result_of(game: Game, row: Row | None = None) -> dict[str, Any]:
    """Return the fields of `ResultSchema` for one of a game's guesses, by default its latest."""
    number, guess, black, white, _, seat = row or game.rows[-1]
    return {
        "number": number,
        "guess": guess,
        "black": black,
        "white": white,
        "status": game.status,
        "guesses_left": game.guesses_left,
        "secret": game.shown_secret,
        "seat": seat,
        "turn": game.turn,
        "version": game.version,
    }


class ResultSchema(Reply):
    number = integer("The guess's position in the game, counting from 1.")
    guess = code("The guess as the server parsed it: a list of peg values.")
    black = integer(BLACK)
    white = integer(WHITE)
    status = one_of(Status, _STATUS)
    guesses_left = integer(_LEFT)
    secret = code(_SECRET, allow_none=True)
    seat = int_or_null(_SEAT)
    turn = int_or_null(_TURN)
    version = integer(VERSION)


# The query parameters for long polling a game, a match, a challenge or a contest.
class WaitQuery(inputs.Query):
    after = inputs.query_whole(0, 2**31 - 1, "The last `version` you saw. Default: the latest.")
    wait = fields.Float(
        pre_load=inputs.refuse_if(lambda text: not _NUMBER.fullmatch(text), _SECONDS),
        validate=validate.Range(0, MAX_WAIT, error=_SECONDS),
        error_messages={"special": _SECONDS},
        metadata=doc("Seconds to wait for `version` to exceed `after`. The default is 0."),
    )
