"""The solver, for games on paper and for games that have ended."""

from types import SimpleNamespace
from typing import Any

from server.api import solver_schemas as schemas
from server.api.context import db
from server.api.examples import GAME, RULES, SECRET, WON_GAME
from server.api.setups import rules_of
from server.api.smorest import Blueprint
from server.engine import refusals as no
from server.services import solving
from server.solver import hints
from server.solver.replay import Replay, replay
from server.solver.review import review
from server.solver.strategies import Strategy

blp = Blueprint("solver", __name__, description="Exact counts, and what a strategy would play.")


@blp.operation("POST", "/v1/solve", no.InvalidRules, no.WrongLength, no.UnknownPeg)
@blp.body(
    schemas.SolveRequestSchema,
    one_clue={"clues": [{"guess": "1122", "black": 1, "white": 2}], "limit": 2},
)
@blp.replies(
    200, schemas.SolutionSchema, "What the clues allow.", hints.solve(RULES, GAME.clues, limit=2)
)
def solve(body: dict[str, Any]) -> hints.Solution:
    """Get help with a game on paper

    Nothing is stored. Clues must be readable, but need not have been legal moves. `suggestion` is
    null when no code fits, and once a clue is all black.
    """
    clues = [(clue["guess"], clue["black"], clue["white"]) for clue in body.get("clues", [])]
    limit = body.get("limit", schemas.DEFAULT_LIMIT)
    return solving.solve(rules_of(body), clues, limit, body.get("strategy", Strategy.BEST))


@blp.operation("GET", "/v1/games/<game_id>/replay", no.GameNotOver)
@blp.query(schemas.ReplayQuery)
@blp.replies(
    200, schemas.ReplaySchema, "The strategy's game.", replay(RULES, SECRET, Strategy.KNUTH)
)
def replay_game(query: dict[str, Any], game_id: str) -> Replay:
    """See a strategy crack an ended game's code

    It plays until it wins, whatever `max_guesses` is.
    """
    return solving.replay(db(), game_id, query.get("strategy", Strategy.KNUTH))


@blp.operation("GET", "/v1/games/<game_id>/review", no.GameNotOver)
@blp.replies(
    200, schemas.ReviewSchema, "The review.", SimpleNamespace(guesses=review(RULES, WON_GAME.clues))
)
def review_game(game_id: str) -> SimpleNamespace:
    """Review the rows of an ended game"""
    return SimpleNamespace(guesses=solving.review(db(), game_id))
