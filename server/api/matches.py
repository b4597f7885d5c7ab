"""Matches for two to four players."""

from typing import Any

from server.api import examples
from server.api import match_schemas as schemas
from server.api.context import caller, db
from server.api.game_schemas import GameSchema
from server.api.games import GameReply, game_reply
from server.api.match_schemas import MatchSchema, SeenMatch
from server.api.setups import rules_of
from server.api.smorest import LOCATION, RETRY_AFTER, Blueprint
from server.api.waiting import WaitQuery, read_after
from server.engine import refusals as no
from server.engine.match import MIN_SEATS, Match, Scoring
from server.services import matches
from server.services.matches import TakenSeat

blp = Blueprint("matches", __name__, description="One seat sets a code; the others guess in turn.")

_SEAT = TakenSeat(1, "Red team", examples.TOKEN)
_NOT_NOW = (no.MatchOver, no.MatchNotReady, no.RoundInProgress, no.NotYourTurn)


def _seen(match: Match) -> SeenMatch:
    return SeenMatch(match, caller().seat if caller().match_id == match.id else None)


@blp.operation("POST", "/v1/matches", no.Forbidden, no.InvalidRules)
@blp.body(
    schemas.NewMatchSchema, open_ended={}, three={"seats": 3, "rounds": 6, "scoring": "points"}
)
@blp.replies(
    201, MatchSchema, "The new match.", SeenMatch(examples.NEW_MATCH, None), headers=LOCATION
)
def create_match(body: dict[str, Any]) -> tuple[SeenMatch, dict[str, str]]:
    """Create a match"""
    seats, scoring = body.get("seats", MIN_SEATS), body.get("scoring", Scoring.ROUNDS_WON)
    match = matches.create(db(), caller(), rules_of(body), seats, body.get("rounds"), scoring)
    return _seen(match), {"Location": f"/v1/matches/{match.id}"}


@blp.operation("GET", "/v1/matches/<match_id>")
@blp.query(WaitQuery)
@blp.replies(200, MatchSchema, "The match.", SeenMatch(examples.MATCH, 2), headers=RETRY_AFTER)
def get_match(query: dict[str, Any], match_id: str) -> tuple[SeenMatch, dict[str, str]]:
    """Read a match, or wait for it to change

    A server that is full or stopping answers a wait at once, with `Retry-After`.
    """
    match, headers = read_after("matches", lambda: matches.get(db(), match_id), query)
    return _seen(match), headers


@blp.operation("POST", "/v1/matches/<match_id>/seats", no.Forbidden, no.MatchFull, no.MatchOver)
@blp.body(schemas.NewSeatSchema, named={"name": "Red team"})
@blp.also_replies(200, schemas.SeatSchema, "The seat that this `token` took before.", _SEAT)
@blp.replies(201, schemas.SeatSchema, "The seat.", _SEAT)
def take_seat(body: dict[str, Any], match_id: str) -> tuple[TakenSeat, int]:
    """Take the next free seat

    On one device, take every seat and hold the tokens.
    """
    seat, new = matches.take_seat(db(), caller(), match_id, body.get("name"), body.get("token"))
    return seat, 201 if new else 200


@blp.operation(
    "POST", "/v1/matches/<match_id>/rounds", no.Forbidden, no.InvalidSecret, *_NOT_NOW, token=True
)
@blp.body(schemas.NewRoundSchema, chosen={"secret": "2114"}, random={})
@blp.replies(201, GameSchema, "The round's game.", examples.ROUND, headers=LOCATION)
def start_round(body: dict[str, Any], match_id: str) -> GameReply:
    """Set the next code

    Takes the next setter's token. The breakers then play the game through its own routes.
    """
    return game_reply(matches.start_round(db(), caller(), match_id, body.get("secret")))


@blp.operation("POST", "/v1/matches/<match_id>/finish", no.Forbidden, token=True)
@blp.replies(200, MatchSchema, "The finished match.", SeenMatch(examples.FINISHED_MATCH, 2))
def finish_match(match_id: str) -> SeenMatch:
    """Finish a match

    Takes any seat's token, and is safe to repeat. An open round is resigned and not scored.
    """
    return _seen(matches.finish(db(), caller(), match_id))
