"""Routes for creating and playing a game."""

from typing import Any

from flask import Response, jsonify

from server.api import examples
from server.api.context import caller, db, retry_id, wait_for
from server.api.examples import GAME_PATH
from server.api.extensions.smorest import LOCATION, RETRY_AFTER, Blueprint
from server.api.schemas import games as schemas
from server.api.schemas.games import GameSchema, ResultSchema, result_of
from server.api.schemas.outputs import Shown
from server.api.schemas.setups import rules_of
from server.api.schemas.solver import DEFAULT_LIMIT, HintRequestSchema, HintSchema
from server.engine import refusals
from server.engine.game import DuplicateGuess, Game
from server.engine.refusals import Forbidden, GameOver, NotYourTurn, SeatForfeited
from server.services import dailies, games, moves, solving
from server.solver import hints

_ABOUT = "A game is one secret code and the guesses made to find it."
blp = Blueprint("games", __name__, url_prefix="/v1/games", description=_ABOUT)

GameReply = tuple[Shown, int, dict[str, str]]

_NEW_GAMES = examples.named(
    classic={},
    variant={"variant": "bulls-and-cows"},
    custom={"rules": {"pegs": 5, "max_guesses": 12}, "seed": "club night"},
    chosen={"secret": "blue red red yellow"},
    daily={"daily": True},
)
_GUESSES = examples.named(
    digits={"guess": "1122"},
    words={"guess": "red red blue green"},
    values={"guess": [1, 3, 4, 4]},
    reply={"reply": "Two new colours will tell me the most.\nGuess: 5 5 6 6"},
)
_HINTS = examples.named(count={}, suggest={"limit": 0, "strategy": "best"})
_HINT = hints.hint(examples.RULES, examples.NEARLY_WON_GAME.clues)
_NOT_NOW = (GameOver, refusals.MatchNotReady, NotYourTurn, SeatForfeited)


def game_example(game: Game, *, may_play: bool = True) -> Any:
    """Serialize a game for use as an example response in the OpenAPI spec."""
    return GameSchema().dump(Shown(game, may_play=may_play))


def game_reply(game: Game, *, new: bool = True, may_play: bool = True) -> GameReply:
    """Return a route's body, status (201 if `new`, else 200) and `Location` header for a game."""
    location = {"Location": f"/v1/games/{game.id}"}
    return Shown(game, may_play=may_play), 201 if new else 200, location


@blp.post("")
@blp.arguments(schemas.NewGameSchema(), required=False, examples=_NEW_GAMES)
@blp.response(201, GameSchema, example=game_example(examples.NEW_GAME), headers=LOCATION)
@blp.alt_response(
    200, schema=GameSchema, example=game_example(examples.DAILY_GAME), headers=LOCATION
)
@blp.refuses(Forbidden, refusals.InvalidRules, refusals.InvalidSecret)
def create_game(body: dict[str, Any]) -> GameReply:
    """Start a game

    The secret code is random unless you send one of `secret`, `seed` and `daily`. You may not send
    more than one of them. If the request has a player's token, only that player can play the game.

    A player gets one attempt at each daily puzzle. Requesting the same puzzle again returns the
    existing game with 200.
    """
    rules = rules_of(body)
    if body.get("daily"):
        game, new = dailies.play(db(), caller(), rules, body.get("date"))
        return game_reply(game, new=new)
    return game_reply(games.create(db(), caller(), rules, body.get("secret"), body.get("seed")))


@blp.get("/<game_id>", parameters=GAME_PATH)
@blp.arguments(schemas.WaitQuery(), location="query")
@blp.response(200, GameSchema, example=game_example(examples.GAME), headers=RETRY_AFTER)
@blp.refuses(Forbidden)
def get_game(query: dict[str, Any], game_id: str) -> tuple[Shown, dict[str, str]]:
    """Get a game, or wait for it to change

    To long-poll, send `after` and `wait`. If the server has too many waiting clients or is shutting
    down, it responds immediately, with a `Retry-After` header.

    While a challenge is open, a game in that challenge can be read only by the game's own player.
    """
    game, headers = wait_for("games", lambda: games.get(db(), caller(), game_id), query)
    return Shown(game, may_play=moves.may_play(db(), caller(), game)), headers


@blp.post("/<game_id>/guesses", parameters=GAME_PATH)
@blp.arguments(schemas.NewGuessSchema(), examples=_GUESSES)
@blp.response(201, ResultSchema, example=ResultSchema().dump(result_of(examples.GAME)))
@blp.refuses(DuplicateGuess, Forbidden, *_NOT_NOW, refusals.ContestClosed, *refusals.OF_A_BAD_GUESS)
@blp.move
@blp.repeatable
def make_guess(body: dict[str, Any], game_id: str) -> tuple[Response, int]:
    """Make a guess

    Send either `guess`, which is a code alone, or `reply`, which is free text that contains a code.

    Returns the guess's score, after the guess has been durably saved. A rejected guess does not use
    up one of the game's guesses, but is counted in the game's `refusals`.

    Retrying a guess is safe. If the guess was already saved, the retry gets the error
    `duplicate_guess`, which has the score in `previous`. A retry with the same `Idempotency-Key` is
    not counted in `refusals`.
    """
    game = moves.guess(db(), caller(), game_id, body["guess"], retry_id(body["guess"]))
    return jsonify(result_of(game)), 201  # It already holds just the fields of the schema.


@blp.post("/<game_id>/hint", parameters=GAME_PATH)
@blp.arguments(HintRequestSchema(), required=False, examples=_HINTS)
@blp.response(200, HintSchema, example=HintSchema().dump(_HINT))
@blp.refuses(Forbidden, *_NOT_NOW, refusals.HintsDisabled)
@blp.repeatable
def take_hint(body: dict[str, Any], game_id: str) -> hints.Hint:
    """Take a hint

    Returns the codes that are still possible, and a suggested guess if you send a `strategy`. The
    hint is computed only from the scores so far, and never from the secret code. Taking a hint sets
    the game's `hinted` to true and its `ranked` to false.
    """
    limit = body.get("limit", DEFAULT_LIMIT)
    return solving.hint(db(), caller(), game_id, limit, body.get("strategy"))


@blp.post("/<game_id>/reveal", parameters=GAME_PATH)
@blp.response(200, GameSchema, example=game_example(examples.RESIGNED_GAME))
@blp.refuses(Forbidden, NotYourTurn, SeatForfeited)
@blp.move
@blp.repeatable
def reveal_game(game_id: str) -> Shown:
    """Give up and see the secret code

    An unfinished game's status becomes `resigned`. A game that has already ended is returned
    unchanged. In a duel, giving up has the same effect as leaving the match.
    """
    game = games.reveal(db(), caller(), game_id)
    return Shown(game, may_play=moves.may_play(db(), caller(), game))


@blp.post("/<game_id>/restart", parameters=GAME_PATH)
@blp.response(201, GameSchema, example=game_example(examples.RESTARTED_GAME), headers=LOCATION)
@blp.alt_response(200, schema=GameSchema, example=game_example(examples.NEW_GAME), headers=LOCATION)
@blp.refuses(Forbidden, refusals.NotRestartable, SeatForfeited)
def restart_game(game_id: str) -> GameReply:
    """Start again with the same secret code

    Resigns this game if it is unfinished, and creates a new, unranked game with the same secret,
    rules and owner. If this game has no guess or hint yet, it is returned unchanged with 200.
    """
    game = games.restart(db(), caller(), game_id)
    return game_reply(game, new=game.id != game_id)
