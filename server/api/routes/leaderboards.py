"""The all-time and the daily leaderboards."""

from typing import Any

from server.api.context import caller, db
from server.api.examples import VARIANT_PATH
from server.api.extensions.smorest import Blueprint
from server.api.schemas import paging
from server.api.schemas.leaderboards import LeaderboardQuery, LeaderboardSchema
from server.api.schemas.outputs import Shown
from server.engine.names import choice_key
from server.services import records
from server.store.queries.leaderboards import Entry

blp = Blueprint("leaderboards", __name__, description="Ranked wins, with people and bots apart.")

_FIRST = Shown(Entry(1, "", "minimax", 3, 4, 14), you=False)
_PAGE = LeaderboardSchema().dump({"entries": [_FIRST], "you": None, "next_cursor": None})


@blp.get("/v1/leaderboards/<variant>", parameters=VARIANT_PATH)
@blp.arguments(LeaderboardQuery(), location="query")
@blp.response(200, LeaderboardSchema, example=_PAGE)
def get_leaderboard(query: dict[str, Any], variant: str) -> dict[str, Any]:
    """Read a leaderboard

    All time, it ranks by wins and then by lower mean. For a `date`, it ranks that day's daily wins
    by guesses and then by who finished first. Guests are on no board.
    """
    offset, size = query.get("cursor", 0), query.get("limit", paging.DEFAULT_SIZE)
    board = choice_key(variant), query.get("date"), query.get("bots", False)
    entries, you = records.leaderboard(db(), caller(), *board, range(offset, offset + size + 1))
    page = paging.page_of(entries, size, lambda _: paging.write_offset(offset + size))
    shown = [Shown(entry, you=entry.player_id == caller().player_id) for entry in page.items]
    return {"entries": shown, "you": you and Shown(you, you=True), "next_cursor": page.next_cursor}
