"""Creating and playing a game."""

from typing import Any

from server.api import examples
from server.api.context import caller, db, retry_id, wait_for
from server.api.examples import GAME_PATH
from server.api.extensions.smorest import LOCATION, RETRY_AFTER, Blueprint
from server.api.schemas import games as schemas
from server.api.schemas.games import GameSchema, Result, ResultSchema
from server.api.schemas.outputs import Shown
from server.api.schemas.setups import rules_of
from server.api.schemas.solver import DEFAULT_LIMIT, HintRequestSchema, HintSchema
from server.engine import refusals
from server.engine.game import DuplicateGuess, Game
from server.engine.refusals import Forbidden, GameOver, NotYourTurn, SeatForfeited
from server.services import dailies, games, moves, solving
from server.solver import hints

blp = Blueprint(
    "games", __name__, url_prefix="/v1/games", description="One code, and the guesses at it."
)

GameReply = tuple[Shown, int, dict[str, str]]

_NEW_GAMES = examples.named(
    classic={},
    variant={"variant": "bulls-and-cows"},
    custom={"rules": {"pegs": 5, "max_guesses": 12}, "seed": "club night"},
    chosen={"secret": "blue red red yellow"},
    daily={"daily": True},
)
_GUESSES = examples.named(
    digits={"guess": "1122"}, words={"guess": "red red blue green"}, values={"guess": [1, 3, 4, 4]}
)
_HINTS = examples.named(count={}, suggest={"limit": 0, "strategy": "best"})
_HINT = hints.hint(examples.RULES, examples.NEARLY_WON_GAME.clues)
_NOT_NOW = (GameOver, refusals.MatchNotReady, NotYourTurn, SeatForfeited)


def game_example(game: Game, *, may_play: bool = True) -> Any:
    return GameSchema().dump(Shown(game, may_play=may_play))


def game_reply(game: Game, *, new: bool = True, may_play: bool = True) -> GameReply:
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

    Send at most one of `secret`, `seed` and `daily`. With a player's token, the game is theirs. A
    player has one try at a daily code: asking again answers 200 with it.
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
    """Read a game, or wait for it to change

    A game in an open challenge is shown to its entrant alone. A server that is full or stopping
    answers a wait at once, with `Retry-After`.
    """
    game, headers = wait_for("games", lambda: games.get(db(), caller(), game_id), query)
    return Shown(game, may_play=moves.may_play(db(), caller(), game)), headers


@blp.post("/<game_id>/guesses", parameters=GAME_PATH)
@blp.arguments(schemas.NewGuessSchema(), examples=_GUESSES)
@blp.response(201, ResultSchema, example=ResultSchema().dump(Result.latest(examples.GAME)))
@blp.refuses(DuplicateGuess, Forbidden, *_NOT_NOW, refusals.ContestClosed, *refusals.OF_A_BAD_GUESS)
@blp.move
@blp.repeatable
def make_guess(body: dict[str, Any], game_id: str) -> Result:
    """Make a guess

    The reply is its score, durably stored. A refused guess costs no row, and counts in the game's
    `refusals`. Sending one again is safe: `duplicate_guess` has its score, and under the same
    `Idempotency-Key` it is not counted.
    """
    return Result.latest(
        moves.guess(db(), caller(), game_id, body["guess"], retry_id(body["guess"]))
    )


@blp.post("/<game_id>/hint", parameters=GAME_PATH)
@blp.arguments(HintRequestSchema(), required=False, examples=_HINTS)
@blp.response(200, HintSchema, example=HintSchema().dump(_HINT))
@blp.refuses(Forbidden, *_NOT_NOW, refusals.HintsDisabled)
@blp.repeatable
def take_hint(body: dict[str, Any], game_id: str) -> hints.Hint:
    """Take a hint

    It is worked out from the scores alone. The game becomes `hinted`, and is no longer `ranked`.
    """
    limit = body.get("limit", DEFAULT_LIMIT)
    return solving.hint(db(), caller(), game_id, limit, body.get("strategy"))


@blp.post("/<game_id>/reveal", parameters=GAME_PATH)
@blp.response(200, GameSchema, example=game_example(examples.RESIGNED_GAME))
@blp.refuses(Forbidden, NotYourTurn, SeatForfeited)
@blp.move
@blp.repeatable
def reveal_game(game_id: str) -> Shown:
    """Give up and see the code

    A game in play becomes `resigned`. One that has ended stays as it is. In a duel, it is `leave`.
    """
    game = games.reveal(db(), caller(), game_id)
    return Shown(game, may_play=moves.may_play(db(), caller(), game))


@blp.post("/<game_id>/restart", parameters=GAME_PATH)
@blp.response(201, GameSchema, example=game_example(examples.RESTARTED_GAME), headers=LOCATION)
@blp.alt_response(200, schema=GameSchema, example=game_example(examples.NEW_GAME), headers=LOCATION)
@blp.refuses(Forbidden, refusals.NotRestartable, SeatForfeited)
def restart_game(game_id: str) -> GameReply:
    """Try the same code again

    Makes an unranked game with the same secret, rules and owner, and resigns this one. A game with
    no guess or hint comes back as it is, with 200.
    """
    game = games.restart(db(), caller(), game_id)
    return game_reply(game, new=game.id != game_id)
