"""Matches for two to four players."""

from functools import partial
from typing import Any

from server.api import examples
from server.api.context import caller, db, token, wait_for
from server.api.examples import MATCH_PATH
from server.api.extensions.smorest import LOCATION, RETRY_AFTER, Blueprint
from server.api.routes.games import GameReply, game_example, game_reply
from server.api.schemas import matches as schemas
from server.api.schemas import paging
from server.api.schemas.games import GameSchema, WaitQuery
from server.api.schemas.outputs import Shown
from server.api.schemas.paging import Page
from server.api.schemas.setups import rules_of
from server.engine import refusals
from server.engine.match.match import Match
from server.engine.match.scoresheet import ScoredMatch
from server.engine.refusals import Forbidden, MatchOver, SeatForfeited, Unauthorized
from server.fairness import limiter
from server.services import access, matches
from server.services.matches import TakenSeat

_ABOUT = "One seat sets a code; the others guess in turn."
blp = Blueprint("matches", __name__, url_prefix="/v1", description=_ABOUT)

_NEW_MATCHES = examples.named(
    open_ended={},
    three={"seats": 3, "rounds": 6, "scoring": "points"},
    pass_and_play={"one_device": True},
    online={"turn_seconds": 60, "hints": False},
    computer={"computers": ["best"]},
)
_NEW_SEATS = examples.named(named={"name": "Red team"})
_NEW_ROUNDS = examples.named(chosen={"secret": "2114"}, random={})
_FINISHES = examples.named(now={}, at_no_cost={"only_if_fair": True})
_SEAT = schemas.SeatSchema().dump(TakenSeat(1, "Red team", examples.TOKEN))
_ROUND = game_example(examples.ROUND, may_play=False)
_NOT_NOW = (MatchOver, refusals.MatchNotReady, refusals.RoundInProgress, refusals.NotYourTurn)


def _match(match: Match) -> Any:
    """Print an example, which has one round at most."""
    scored = ScoredMatch.of(match, [match.last_round] if match.last_round else [])
    return schemas.MatchSchema().dump(Shown(scored, your_seat=None))


def _shown(match: ScoredMatch) -> Shown:
    return Shown(match, your_seat=access.seat_of(match, caller()))


@blp.post("/matches")
@blp.arguments(schemas.NewMatchSchema(), required=False, examples=_NEW_MATCHES)
@blp.response(201, schemas.MatchSchema, example=_match(examples.NEW_MATCH), headers=LOCATION)
@blp.refuses(Forbidden, refusals.InvalidRules)
def create_match(body: dict[str, Any]) -> tuple[Shown, dict[str, str]]:
    """Create a match"""
    options = {name: value for name, value in body.items() if name not in ("variant", "rules")}
    match = matches.create(
        db(), caller(), rules_of(body), maker_tag=limiter.caller_tag(), **options
    )
    return _shown(match), {"Location": f"/v1/matches/{match.id}"}


@blp.get("/matches/<match_id>", parameters=MATCH_PATH)
@blp.arguments(WaitQuery(), location="query")
@blp.response(200, schemas.MatchSchema, example=_match(examples.MATCH), headers=RETRY_AFTER)
def get_match(query: dict[str, Any], match_id: str) -> tuple[Shown, dict[str, str]]:
    """Read a match, or wait for it to change

    A server that is full or stopping answers a wait at once, with `Retry-After`.
    """
    match, headers = wait_for("matches", lambda: matches.get(db(), match_id), query)
    return _shown(match), headers


@blp.post("/matches/<match_id>/seats", parameters=MATCH_PATH)
@blp.arguments(schemas.NewSeatSchema(), required=False, examples=_NEW_SEATS)
@blp.response(201, schemas.SeatSchema, example=_SEAT)
@blp.alt_response(200, schema=schemas.SeatSchema, example=_SEAT)
@blp.refuses(Forbidden, refusals.MatchFull, MatchOver)
def take_seat(body: dict[str, Any], match_id: str) -> tuple[TakenSeat, int]:
    """Take the next free seat

    On one device, take every seat and hold the tokens. A `token` that took a seat before gets that
    seat again, with 200. So does a player who sits `as_me`: their own token then acts for the seat.
    """
    if body.get("as_me"):
        seat, new = matches.sit_as_me(db(), caller(), match_id, token())
    else:
        seat, new = matches.sit(db(), caller(), match_id, body.get("name"), body.get("token"))
    return seat, 201 if new else 200


@blp.post("/matches/<match_id>/rounds", parameters=MATCH_PATH)
@blp.arguments(schemas.NewRoundSchema(), required=False, examples=_NEW_ROUNDS)
@blp.response(201, GameSchema, example=_ROUND, headers=LOCATION)
@blp.refuses(Unauthorized, Forbidden, refusals.InvalidSecret, SeatForfeited, *_NOT_NOW)
@blp.move
def start_round(body: dict[str, Any], match_id: str) -> GameReply:
    """Set the next code

    Takes the next setter's token. The reply is the round's game, which the breakers then play
    through its own routes.
    """
    game = matches.start_round(db(), caller(), match_id, body.get("secret"))
    return game_reply(game, may_play=False)


@blp.post("/matches/<match_id>/finish", parameters=MATCH_PATH)
@blp.arguments(schemas.FinishSchema(), required=False, examples=_FINISHES)
@blp.response(200, schemas.MatchSchema, example=_match(examples.FINISHED_MATCH))
@blp.refuses(Unauthorized, Forbidden, refusals.TooEarlyToFinish, SeatForfeited)
@blp.repeatable
def finish_match(body: dict[str, Any], match_id: str) -> Shown:
    """Finish a match

    Takes any seat's token, and is safe to repeat. An open round is resigned and not scored. It is
    fair before the first code, or in an open-ended match when all have set equally often, an open
    round with no guess aside. At any other point a clock forbids it, and with no clock the caller
    cannot win, unless the match is `one_device`.
    """
    return _shown(matches.finish(db(), caller(), match_id, body.get("only_if_fair", False)))


@blp.post("/matches/<match_id>/leave", parameters=MATCH_PATH)
@blp.response(200, schemas.MatchSchema, example=_match(examples.FORFEITED_MATCH))
@blp.refuses(Unauthorized, Forbidden)
@blp.repeatable
def leave_match(match_id: str) -> Shown:
    """Leave a match

    Forfeits the caller's seat, and is safe to repeat. If two others remain, a person among them, a
    computer plays the seat on. Otherwise the match ends.
    """
    return _shown(matches.leave(db(), caller(), match_id))


@blp.get("/players/me/matches")
@blp.arguments(schemas.MatchesQuery(), location="query")
@blp.response(
    200, schemas.MatchPageSchema, example={"matches": [_match(examples.MATCH)], "next_cursor": None}
)
@blp.refuses(Unauthorized, Forbidden)
def list_matches(query: dict[str, Any]) -> Page[Shown]:
    """List the matches in which the player sits as themselves"""
    listed = partial(matches.seated_in, db(), caller(), query.get("status"))
    return paging.newest_first(listed, query).shown(_shown)
