"""Routes for the all-time leaderboards, the daily leaderboards and the duel ratings."""

from collections.abc import Sequence
from typing import Any

from server.api.context import caller, db
from server.api.examples import VARIANT_PATH
from server.api.extensions.smorest import Blueprint
from server.api.schemas import leaderboards as schemas
from server.api.schemas import paging
from server.api.schemas.outputs import Shown
from server.engine.names import choice_key
from server.services import records
from server.store.queries.leaderboards import BoardEntry, RatedEntry

_ABOUT = "Players ranked by wins or by rating. People and bots have separate leaderboards."
blp = Blueprint("leaderboards", __name__, description=_ABOUT)

_FIRST = Shown(BoardEntry(1, "", "minimax", 3, 4, 14), you=False)
_RATED = Shown(RatedEntry(1, "", "minimax", 1894, 1210, 5, 1, 1), you=False)
_PAGE = schemas.LeaderboardSchema().dump({"entries": [_FIRST], "you": None, "next_cursor": None})
_RATINGS = schemas.RatingsSchema().dump({"entries": [_RATED], "you": None, "next_cursor": None})


@blp.get("/v1/leaderboards/<variant>", parameters=VARIANT_PATH)
@blp.arguments(schemas.LeaderboardQuery(), location="query")
@blp.response(200, schemas.LeaderboardSchema, example=_PAGE)
def get_leaderboard(query: dict[str, Any], variant: str) -> dict[str, Any]:
    """Get a variant's leaderboard

    Without `date`, this is the all-time leaderboard of solo games: the player with the most wins is
    first, and the lower mean number of guesses breaks ties. With `date`, it lists the winners of
    that day's daily puzzle: the fewest guesses is first, and the earlier finish breaks ties. Guests
    are never listed.
    """
    board = choice_key(variant), query.get("date"), query.get("bots", False)
    places = paging.places_of(query)
    return _board(*records.leaderboard(db(), caller(), *board, places), places)


@blp.get("/v1/ratings/<variant>", parameters=VARIANT_PATH)
@blp.arguments(schemas.BoardQuery(), location="query")
@blp.response(200, schemas.RatingsSchema, example=_RATINGS)
def get_ratings(query: dict[str, Any], variant: str) -> dict[str, Any]:
    """Get a variant's duel ratings

    Players are sorted by `rating` minus `margin` (the rating's uncertainty), so a newcomer with a
    few lucky wins does not come first. Only duels from matchmaking (`POST /v1/pairings`) change
    ratings. Guests and players with fewer than five rated duels are not listed.
    """
    board, places = (choice_key(variant), query.get("bots", False)), paging.places_of(query)
    return _board(*records.rating_board(db(), caller(), *board, places), places)


def _board(entries: Sequence[Any], you: Any, places: range) -> dict[str, Any]:
    """Build a leaderboard response: one page of entries, and the caller's own entry (`you`)."""
    page = paging.board_page(entries, places)
    shown = [Shown(entry, you=entry.player_id == caller().player_id) for entry in page.items]
    return {"entries": shown, "you": you and Shown(you, you=True), "next_cursor": page.next_cursor}
