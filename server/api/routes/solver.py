"""Routes for the solver: help with a game played elsewhere, and analysis of a finished game."""

from typing import Any

from server.api import examples
from server.api.context import caller, db
from server.api.examples import GAME_PATH, RULES
from server.api.extensions.smorest import Blueprint
from server.api.schemas import solver as schemas
from server.api.schemas.setups import rules_of
from server.engine.refusals import Forbidden, GameNotOver, InvalidRules, UnknownPeg, WrongLength
from server.services import solving
from server.solver import hints
from server.solver.replay import Replay, replay
from server.solver.review import Review
from server.solver.strategies import Strategy

_ABOUT = "Counts the codes that are still possible, suggests guesses, and reviews games."
blp = Blueprint("solver", __name__, url_prefix="/v1", description=_ABOUT)

_CLUES = examples.named(one_clue={"clues": [{"guess": "1122", "black": 1, "white": 2}], "limit": 2})
_SOLUTION = schemas.SolutionSchema().dump(hints.solve(RULES, examples.GAME.clues, limit=2))
_REPLAY = schemas.ReplaySchema().dump(replay(RULES, examples.SECRET, Strategy.KNUTH))
_REVIEW = schemas.ReviewSchema().dump(Review.of(RULES, examples.REVIEWED_GAME.clues))


@blp.post("/solve")
@blp.arguments(schemas.SolveRequestSchema(), required=False, examples=_CLUES)
@blp.response(200, schemas.SolutionSchema, example=_SOLUTION)
@blp.refuses(InvalidRules, WrongLength, UnknownPeg)
@blp.repeatable
def solve(body: dict[str, Any]) -> hints.Solution:
    """Get help with a game played elsewhere

    Send the guesses and scores so far as `clues`, for example from a game on paper. The response
    says which codes still fit, and suggests the next guess. Nothing is stored.

    Each clue's guess must have the right length and known pegs, but need not be a legal guess under
    the other rules. `suggestion` is null if no code fits the clues, or if a clue has already won
    the game (all of its pegs are black).
    """
    clues = [(clue["guess"], clue["black"], clue["white"]) for clue in body.get("clues", [])]
    limit = body.get("limit", schemas.DEFAULT_LIMIT)
    return solving.solve(rules_of(body), clues, limit, body.get("strategy", Strategy.BEST))


@blp.get("/games/<game_id>/replay", parameters=GAME_PATH)
@blp.arguments(schemas.ReplayQuery(), location="query")
@blp.response(200, schemas.ReplaySchema, example=_REPLAY)
@blp.refuses(Forbidden, GameNotOver)
def replay_game(query: dict[str, Any], game_id: str) -> Replay:
    """See how the solver would have played a finished game

    The chosen strategy plays against the game's secret code until it wins, even if that takes more
    than `max_guesses` guesses.
    """
    return solving.replay(db(), caller(), game_id, query.get("strategy", Strategy.KNUTH))


@blp.get("/games/<game_id>/review", parameters=GAME_PATH)
@blp.response(200, schemas.ReviewSchema, example=_REVIEW)
@blp.refuses(Forbidden, GameNotOver)
def review_game(game_id: str) -> Review:
    """Review the guesses of a finished game

    For each guess, the response shows how many codes were still possible afterwards, what the
    solver would have guessed instead, and how lucky the guess's score was.
    """
    return solving.review(db(), caller(), game_id)
