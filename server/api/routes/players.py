"""Signing up, and a player's own things."""

from functools import partial
from typing import Any

from server.api import examples, limits
from server.api.context import caller, db
from server.api.extensions.smorest import Blueprint
from server.api.schemas import paging
from server.api.schemas import players as schemas
from server.api.schemas.paging import Page
from server.engine.game import Game
from server.engine.refusals import Forbidden, NameTaken, Unauthorized
from server.engine.tally import Tally
from server.engine.variants import DEFAULT
from server.services import players
from server.services.players import Records, SetupRecord
from server.store.players import Player

_ABOUT = "Optional: a name, own games and records."
blp = Blueprint("players", __name__, url_prefix="/v1/players", description=_ABOUT)

_PLAYER = schemas.PlayerSchema().dump(Player(examples.PLAYER_ID, "minimax", True, examples.START))
_TOKEN = {"token": examples.TOKEN}
_GAMES = schemas.GamePageSchema().dump(Page([examples.GAME]))
_RECORDS = Records([SetupRecord(DEFAULT, examples.RULES, 4, Tally({4: 1, 5: 2}))])
_SIGN_UPS = examples.named(bot={"name": "minimax", "bot": True})


@blp.post("")
@blp.arguments(schemas.NewPlayerSchema(), examples=_SIGN_UPS)
@blp.response(201, schemas.SignedUpPlayerSchema, example=_PLAYER | _TOKEN)
@blp.alt_response(200, schema=schemas.SignedUpPlayerSchema, example=_PLAYER | _TOKEN)
@blp.refuses(Forbidden, NameTaken)
@limits.costs(100)
def create_player(body: dict[str, Any]) -> tuple[dict[str, Any], int]:
    """Sign up

    With your own `token`, the same sign-up can be sent again, and answers 200.
    """
    player, token, new = players.sign_up(
        db(), caller(), body["name"], body.get("bot", False), body.get("token")
    )
    return player._asdict() | {"token": token}, 201 if new else 200


@blp.get("/me")
@blp.response(200, schemas.PlayerSchema, example=_PLAYER)
@blp.refuses(Unauthorized, Forbidden)
def get_player() -> Player:
    """Read the token's player"""
    return players.get(db(), caller())


@blp.delete("/me")
@blp.response(204)
@blp.refuses(Unauthorized, Forbidden)
def delete_player() -> None:
    """Delete the token's player

    Erases the name and the token, leaves the boards and resigns games in play. The games stay, and
    nobody can play them.
    """
    players.delete(db(), caller())


@blp.post("/me/token")
@blp.arguments(schemas.NewTokenSchema(), required=False, examples=examples.named(random={}))
@blp.response(200, schemas.TokenSchema, example=_TOKEN)
@blp.refuses(Unauthorized, Forbidden)
def replace_token(body: dict[str, Any]) -> dict[str, str]:
    """Replace the token

    The old one stops working. If you chose the new one and the reply is lost, try the new one.
    """
    return {"token": players.replace_token(db(), caller(), body.get("token"))}


@blp.get("/me/games")
@limits.bulky
@blp.arguments(schemas.HistoryQuery(), location="query")
@blp.response(200, schemas.GamePageSchema, example=_GAMES)
@blp.refuses(Unauthorized, Forbidden)
def list_games(query: dict[str, Any]) -> Page[Game]:
    """List the player's games"""
    fetch = partial(
        players.history, db(), caller(), query.get("status"), query.get("mode"), query.get("cursor")
    )
    return paging.page_of(fetch, query.get("limit", paging.DEFAULT_SIZE), paging.write_place)


@blp.get("/me/records")
@limits.bulky
@blp.response(200, schemas.RecordsSchema, example=schemas.RecordsSchema().dump(_RECORDS))
@blp.refuses(Unauthorized, Forbidden)
def get_records() -> Records:
    """Read the player's records"""
    return players.records(db(), caller())
