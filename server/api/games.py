"""Creating and playing a game."""

from typing import Any

from server.api import examples
from server.api.context import caller, db
from server.api.game_schemas import GameSchema, NewGameSchema, NewGuessSchema, Result, ResultSchema
from server.api.setups import rules_of
from server.api.smorest import LOCATION, RETRY_AFTER, Blueprint
from server.api.solver_schemas import DEFAULT_LIMIT, HintRequestSchema, HintSchema
from server.api.waiting import WaitQuery, read_after
from server.engine import refusals as no
from server.engine.game import DuplicateGuess, Game
from server.services import games, solving
from server.solver import hints

blp = Blueprint("games", __name__, description="One code, and the guesses at it.")

GameReply = tuple[Game, int, dict[str, str]]

_BAD_GUESS = (no.WrongLength, no.UnknownPeg, no.EmptyGuess, no.BlankNotAllowed, no.RepeatedPeg)
_NOT_NOW = (no.Forbidden, no.GameOver, no.NotYourTurn)


def game_reply(game: Game, *, new: bool = True) -> GameReply:
    return (game, 201, {"Location": f"/v1/games/{game.id}"}) if new else (game, 200, {})


@blp.operation("POST", "/v1/games", no.Forbidden, no.InvalidRules, no.InvalidSecret)
@blp.body(
    NewGameSchema,
    classic={},
    variant={"variant": "bulls-and-cows"},
    custom={"rules": {"pegs": 5, "max_guesses": 12}, "seed": "club night"},
    chosen={"secret": "blue red red yellow"},
    daily={"daily": True},
)
@blp.also_replies(200, GameSchema, "The player's one try at today's code.", examples.DAILY_GAME)
@blp.replies(201, GameSchema, "The new game.", examples.NEW_GAME, headers=LOCATION)
def create_game(body: dict[str, Any]) -> GameReply:
    """Start a game

    Send at most one of `secret`, `seed` and `daily`. With a player's token, the game is theirs.
    """
    rules = rules_of(body)
    if body.get("daily"):
        game, new = games.create_daily(db(), caller(), rules)
        return game_reply(game, new=new)
    return game_reply(games.create(db(), caller(), rules, body.get("secret"), body.get("seed")))


@blp.operation("GET", "/v1/games/<game_id>")
@blp.query(WaitQuery)
@blp.replies(200, GameSchema, "The game.", examples.GAME, headers=RETRY_AFTER)
def get_game(query: dict[str, Any], game_id: str) -> tuple[Game, dict[str, str]]:
    """Read a game, or wait for it to change

    A server that is full or stopping answers a wait at once, with `Retry-After`.
    """
    return read_after("games", lambda: games.get(db(), game_id), query)


@blp.operation("POST", "/v1/games/<game_id>/guesses", DuplicateGuess, *_NOT_NOW, *_BAD_GUESS)
@blp.body(
    NewGuessSchema,
    digits={"guess": "1122"},
    words={"guess": "red red blue green"},
    values={"guess": [1, 3, 4, 4]},
)
@blp.replies(201, ResultSchema, "The score, durably stored.", Result.latest(examples.GAME))
def make_guess(body: dict[str, Any], game_id: str) -> Result:
    """Make a guess

    A refused guess costs no row. Sending one again is safe: `duplicate_guess` has its score.
    """
    return Result.latest(games.guess(db(), caller(), game_id, body["guess"]))


@blp.operation("POST", "/v1/games/<game_id>/hint", *_NOT_NOW)
@blp.body(HintRequestSchema, count={}, suggest={"limit": 0, "strategy": "best"})
@blp.replies(
    200, HintSchema, "The hint.", hints.hint(examples.RULES, examples.NEARLY_WON_GAME.clues)
)
def take_hint(body: dict[str, Any], game_id: str) -> hints.Hint:
    """Take a hint

    It is worked out from the scores alone. The game becomes `hinted`, and is no longer `ranked`.
    """
    limit = body.get("limit", DEFAULT_LIMIT)
    return solving.hint(db(), caller(), game_id, limit, body.get("strategy"))


@blp.operation("POST", "/v1/games/<game_id>/reveal", no.Forbidden, no.NotYourTurn)
@blp.replies(200, GameSchema, "The game, with its secret.", examples.RESIGNED_GAME)
def reveal_game(game_id: str) -> Game:
    """Give up and see the code

    A game in play becomes `resigned`. One that has ended stays as it is.
    """
    return games.reveal(db(), caller(), game_id)


@blp.operation("POST", "/v1/games/<game_id>/restart", no.Forbidden, no.NotRestartable)
@blp.also_replies(200, GameSchema, "The same game: it had no guess or hint.", examples.NEW_GAME)
@blp.replies(201, GameSchema, "The new game.", examples.RESTARTED_GAME, headers=LOCATION)
def restart_game(game_id: str) -> GameReply:
    """Try the same code again

    Makes an unranked game with the same secret, rules and owner, and resigns this one.
    """
    game = games.restart(db(), caller(), game_id)
    return game_reply(game, new=game.id != game_id)
