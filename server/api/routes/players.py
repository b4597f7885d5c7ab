"""Routes for signing up, and for a player's own account, game history and statistics."""

from functools import partial
from typing import Any

from server.api import examples
from server.api.context import caller, db
from server.api.extensions.smorest import LOCATION, Blueprint
from server.api.schemas import paging
from server.api.schemas import players as schemas
from server.api.schemas.outputs import Shown
from server.api.schemas.paging import Page
from server.engine.dailies import DailyRecord
from server.engine.match.ratings import Rating
from server.engine.refusals import Forbidden, NameTaken, Unauthorized
from server.engine.results import Tally
from server.engine.variants import DEFAULT
from server.fairness import limiter
from server.services import erasure, players, records
from server.services.records import Records, SetupRecord
from server.store.queries.players import Player

_ABOUT = "Optional accounts. A player has a name, games that only they can play, and statistics."
blp = Blueprint("players", __name__, url_prefix="/v1/players", description=_ABOUT)

_PLAYER = schemas.PlayerSchema().dump(Player(examples.PLAYER_ID, "minimax", True, examples.START))
_TOKEN = {"token": examples.TOKEN}
_SIGNED_UP = _PLAYER | _TOKEN
_GAMES = schemas.GamePageSchema().dump(Page([Shown(examples.GAME, may_play=True)]))
_WINS = Tally({4: 1, 5: 2})
_RECORDS = Records(
    [SetupRecord(DEFAULT, examples.RULES, 4, _WINS)],
    [DailyRecord(DEFAULT, 4, _WINS, 1, 2)],
    {DEFAULT: Rating()},
)
# The sign-up examples use guests. An example with a name would work only once, because the name
# would then be taken.
_SIGN_UPS = examples.named(guest={"guest": True}, bot={"guest": True, "bot": True})


def _shown(found: Records) -> Shown:
    """Prepare a player's statistics for a response, turning the ratings by variant into a list."""
    return Shown(found, ratings=[Shown(its, variant=name) for name, its in found.ratings.items()])


@blp.post("")
@blp.arguments(schemas.NewPlayerSchema(), examples=_SIGN_UPS)
@blp.response(201, schemas.SignedUpPlayerSchema, example=_SIGNED_UP, headers=LOCATION)
@blp.alt_response(200, schema=schemas.SignedUpPlayerSchema, example=_SIGNED_UP, headers=LOCATION)
@blp.refuses(Forbidden, NameTaken)
def create_player(body: dict[str, Any]) -> tuple[dict[str, Any], int, dict[str, str]]:
    """Sign up

    Creates a player and returns their bearer token. Send either a `name` or `guest: true`. If you
    supply your own `token`, the request is safe to retry: a repeat returns the same player with
    200.
    """
    if "name" in body:
        limiter.take("names")
    player, token, new = players.sign_up(
        db(), caller(), body.get("name"), body.get("bot", False), body.get("token")
    )
    return player._asdict() | {"token": token}, 201 if new else 200, {"Location": "/v1/players/me"}


@blp.get("/me")
@blp.response(200, schemas.PlayerSchema, example=_PLAYER)
@blp.refuses(Unauthorized, Forbidden)
def get_player() -> Player:
    """Get the authenticated player"""
    return players.get(db(), caller())


@blp.patch("/me")
@blp.arguments(schemas.NewNameSchema(), examples=examples.named(name={"name": "maximin"}))
@blp.response(200, schemas.PlayerSchema, example=_PLAYER | {"name": "maximin"})
@blp.refuses(Unauthorized, Forbidden, NameTaken)
def rename_player(body: dict[str, Any]) -> Player:
    """Set or change the player's name

    A guest who chooses a name becomes a regular player, and their earlier results then count on the
    leaderboards.
    """
    limiter.take("names")
    return players.rename(db(), caller(), body["name"])


@blp.delete("/me")
@blp.response(204)
@blp.refuses(Unauthorized, Forbidden)
def delete_player() -> None:
    """Delete the authenticated player

    Erases the player's name, their token, and the labels of their trials, challenges and contests.
    The player is removed from the leaderboards, and their unfinished games are resigned. The games
    remain stored, but nobody can play them.

    If the player has a very long history (tens of thousands of database rows), the name and token
    are erased immediately, and the server finishes the rest in the background after it responds.
    """
    erasure.erase(db(), caller())


@blp.post("/me/token")
@blp.arguments(schemas.NewTokenSchema(), required=False, examples=examples.named(random={}))
@blp.response(200, schemas.TokenSchema, example=_TOKEN)
@blp.refuses(Unauthorized, Forbidden)
@blp.ends_token
def replace_token(body: dict[str, Any]) -> dict[str, str]:
    """Replace the player's token

    Returns a new token, and the old token stops working. If you supplied the new token yourself and
    the response was lost, try a request with the new token to see whether the change was made.
    """
    return {"token": players.replace_token(db(), caller(), body.get("token"))}


@blp.get("/me/games")
@blp.arguments(schemas.HistoryQuery(), location="query")
@blp.response(200, schemas.GamePageSchema, example=_GAMES)
@blp.refuses(Unauthorized, Forbidden)
def list_games(query: dict[str, Any]) -> Page[Shown]:
    """List the player's games"""
    filters = query.get("status"), query.get("mode"), query.get("variant")
    listed = partial(records.history, db(), caller(), *filters)
    return paging.newest_first(listed, query).shown(lambda game: Shown(game, may_play=True))


@blp.get("/me/records")
@blp.response(200, schemas.RecordsSchema, example=schemas.RecordsSchema().dump(_shown(_RECORDS)))
@blp.refuses(Unauthorized, Forbidden)
def get_records() -> Shown:
    """Get the player's statistics

    Returns the player's solo results for each set of rules, daily puzzle streaks, and duel ratings.
    """
    return _shown(records.records(db(), caller()))
