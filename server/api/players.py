"""Signing up, and a player's own things."""

from functools import partial
from types import SimpleNamespace
from typing import Any

from server.api import examples, paging
from server.api import player_schemas as schemas
from server.api.context import caller, db
from server.api.paging import GameCursor, Page
from server.api.smorest import Blueprint
from server.engine import refusals as no
from server.engine.game import Game
from server.engine.tally import Tally
from server.engine.variants import DEFAULT
from server.services import players
from server.services.players import Records, SetupRecord
from server.store.players import Player

blp = Blueprint("players", __name__, description="Optional: a name, own games and records.")


def _with_token(player: Player, token: str) -> SimpleNamespace:
    return SimpleNamespace(**player._asdict(), token=token)


_PLAYER = Player(examples.PLAYER_ID, "minimax", True, examples.START)
_SIGNED_UP = _with_token(_PLAYER, examples.TOKEN)
_RECORDS = Records([SetupRecord(DEFAULT, examples.RULES, 4, Tally({4: 1, 5: 2}))])


@blp.operation("POST", "/v1/players", no.Forbidden, no.NameTaken)
@blp.body(schemas.NewPlayerSchema, bot={"name": "minimax", "bot": True})
@blp.also_replies(200, schemas.SignedUpPlayerSchema, "The same sign-up, sent again.", _SIGNED_UP)
@blp.replies(201, schemas.SignedUpPlayerSchema, "The new player.", _SIGNED_UP)
def create_player(body: dict[str, Any]) -> tuple[SimpleNamespace, int]:
    """Sign up"""
    player, token, new = players.sign_up(
        db(), caller(), body["name"], body.get("bot", False), body.get("token")
    )
    return _with_token(player, token), 201 if new else 200


@blp.operation("GET", "/v1/players/me", no.Forbidden, token=True)
@blp.replies(200, schemas.PlayerSchema, "The player.", _PLAYER)
def get_player() -> Player:
    """Read the token's player"""
    return players.get(db(), caller())


@blp.operation("DELETE", "/v1/players/me", no.Forbidden, token=True)
@blp.replies(204, None, "The player is deleted.", None)
def delete_player() -> None:
    """Delete the token's player

    Erases the name and the token, leaves the boards and resigns games in play. The games stay, and
    nobody can play them.
    """
    players.delete(db(), caller())


@blp.operation("POST", "/v1/players/me/token", no.Forbidden, token=True)
@blp.body(schemas.NewTokenSchema, random={})
@blp.replies(200, schemas.TokenSchema, "The new token.", _SIGNED_UP)
def replace_token(body: dict[str, Any]) -> SimpleNamespace:
    """Replace the token

    The old one stops working. If you chose the new one and the reply is lost, try the new one.
    """
    return SimpleNamespace(token=players.replace_token(db(), caller(), body.get("token")))


@blp.operation("GET", "/v1/players/me/games", no.Forbidden, token=True)
@blp.query(schemas.HistoryQuery)
@blp.replies(200, schemas.GamePageSchema, "A page of games.", Page([examples.GAME], None))
def list_games(query: dict[str, Any]) -> Page[Game]:
    """List the player's games"""
    fetch = partial(
        players.history, db(), caller(), query.get("status"), query.get("mode"), query.get("cursor")
    )
    return paging.page_of(fetch, query.get("limit", paging.DEFAULT_SIZE), GameCursor.write)


@blp.operation("GET", "/v1/players/me/records", no.Forbidden, token=True)
@blp.replies(200, schemas.RecordsSchema, "The records.", _RECORDS)
def get_records() -> Records:
    """Read the player's records"""
    return players.records(db(), caller())
