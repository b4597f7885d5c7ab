"""The route that returns statistics for a daily puzzle."""

from typing import Any

from server.api import examples
from server.api.context import db
from server.api.examples import VARIANT_PATH
from server.api.extensions.smorest import Blueprint
from server.api.schemas.leaderboards import DailyQuery, DailySchema
from server.engine.names import choice_key
from server.engine.results import Status
from server.services import dailies
from server.services.dailies import DayFigures

blp = Blueprint("dailies", __name__, description="Daily puzzles: one code per date and variant.")

_ENDINGS = {(Status.WON, 4): 12, (Status.WON, 5): 30, (Status.LOST, 10): 2}
_DAY = DailySchema().dump(DayFigures.of(examples.START.date(), _ENDINGS, examples.START))


@blp.get("/v1/dailies/<variant>", parameters=VARIANT_PATH)
@blp.arguments(DailyQuery(), location="query")
@blp.response(200, DailySchema, example=_DAY)
def get_daily(query: dict[str, Any], variant: str) -> DayFigures:
    """Get the statistics of a daily puzzle

    Each named variant has one secret code per date, which is the same for everyone. This route
    reports how players did at that code. To play the puzzle, create a game with `daily: true`.
    """
    return dailies.figures(db(), choice_key(variant), query.get("date"), query.get("bots", False))
