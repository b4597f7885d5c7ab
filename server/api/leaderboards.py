"""The all-time and the daily leaderboards."""

from functools import partial
from typing import Any

from marshmallow import fields

from server.api import paging
from server.api.context import db
from server.api.inputs import Day, Query, QueryFlag
from server.api.outputs import Reply, about, list_of
from server.api.paging import OffsetCursor, Page
from server.api.smorest import Blueprint
from server.engine.names import choice_key
from server.services import leaderboards
from server.store.leaderboards import Entry

blp = Blueprint("leaderboards", __name__, description="Ranked wins, with people and bots apart.")


class LeaderboardQuery(Query):
    date = Day("`YYYY-MM-DD` or `today` (UTC), for that day's daily code. By default, all time.")
    bots = QueryFlag("The bots' board. The default is false: the people's.")
    limit = paging.size_field()
    cursor = OffsetCursor()


class LeaderboardEntrySchema(Reply):
    rank = fields.Integer(**about("Ties share a rank: 1, 1, 3."))
    name = fields.String(**about("The player's name. Show it as text."))
    wins = fields.Integer(**about("Ranked wins."))
    best = fields.Integer(**about("The fewest guesses in one."))
    mean = fields.Float(**about("Their mean number of guesses."))


class LeaderboardSchema(Reply):
    entries = list_of(LeaderboardEntrySchema, "Best first.", source="items")
    next_cursor = paging.next_cursor_field()


@blp.operation("GET", "/v1/leaderboards/<variant>")
@blp.query(LeaderboardQuery)
@blp.replies(
    200, LeaderboardSchema, "A page of the board.", Page([Entry(1, "minimax", 3, 4, 14)], None)
)
def get_leaderboard(query: dict[str, Any], variant: str) -> Page[Entry]:
    """Read a leaderboard

    All time, it ranks by wins and then by lower mean. For a `date`, it ranks that day's daily wins
    by guesses and then by who finished first.
    """
    offset, size = query.get("cursor", 0), query.get("limit", paging.DEFAULT_SIZE)
    board = (choice_key(variant), query.get("date"), query.get("bots", False))
    fetch = partial(leaderboards.entries, db(), *board, offset)
    return paging.page_of(fetch, size, lambda _: OffsetCursor.write(offset + size))
