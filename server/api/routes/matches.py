"""Matches for two to four players."""

import time
from collections.abc import Callable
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
from server.api.schemas.setups import rules_of
from server.engine import refusals
from server.engine.match.match import Match
from server.engine.match.scoresheet import ScoredMatch
from server.engine.refusals import Forbidden, MatchOver, SeatForfeited, Unauthorized
from server.engine.variants import DEFAULT
from server.fairness import limiter
from server.services import access, matches, pairings
from server.services.matches import TakenSeat, Turns

_ABOUT = "One seat sets a code; the others guess in turn."
blp = Blueprint("matches", __name__, url_prefix="/v1", description=_ABOUT)

_NEW_MATCHES = examples.named(
    open_ended={},
    three={"seats": 3, "rounds": 6, "scoring": "points"},
    duel={"format": "duel"},
    pass_and_play={"one_device": True},
    online={"turn_seconds": 60, "hints": False},
    computer={"computers": ["best"]},
)
_NEW_SEATS = examples.named(named={"name": "Red team"})
_NEW_ROUNDS = examples.named(chosen={"secret": "2114"}, random={})
_FINISHES = examples.named(now={}, at_no_cost={"only_if_fair": True})
_SEAT = schemas.SeatSchema().dump(TakenSeat(1, "Red team", examples.TOKEN))
_ROUND = game_example(examples.ROUND, may_play=False)
_NEXT_SEAT = _SEAT | {"match_id": examples.MATCH_ID}
_PAIRINGS = examples.named(quick={}, by_post={"variant": "bulls-and-cows", "turn_seconds": 86400})
_NOT_NOW = (MatchOver, refusals.MatchNotReady, refusals.RoundInProgress, refusals.NotYourTurn)


def _match(match: Match) -> Any:
    """Serialize a match that has at most one round, as an example for the spec."""
    scored = ScoredMatch.of(match, match.recent)
    return schemas.MatchSchema().dump(Shown(scored, your_seat=None))


def _shown(match: ScoredMatch) -> Shown:
    return Shown(match, your_seat=access.seat_of(match, caller()))


_PAGE = {"matches": [_match(examples.MATCH)], "version": None, "next_cursor": None}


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
@blp.move
@blp.repeatable
def leave_match(match_id: str) -> Shown:
    """Leave a match

    Forfeits the caller's seat, and is safe to repeat. If two others remain, a person among them, a
    computer plays the seat on. Otherwise the match ends.
    """
    return _shown(matches.leave(db(), caller(), match_id))


@blp.post("/matches/<match_id>/rematch", parameters=MATCH_PATH)
@blp.response(201, schemas.RematchSeatSchema, example=_NEXT_SEAT)
@blp.alt_response(200, schema=schemas.RematchSeatSchema, example=_NEXT_SEAT)
@blp.refuses(Unauthorized, Forbidden, refusals.MatchNotOver, MatchOver)
def ask_for_rematch(match_id: str) -> tuple[Shown, int]:
    """Ask for a rematch

    Takes the token of a seat in a finished match. The first to ask makes the new match, and the
    others join it, each one seat further up. Asking again answers 200. If the offer is withdrawn,
    any seat may make a new one.
    """
    new_id, seat, new = pairings.rematch(db(), caller(), match_id, token(), limiter.caller_tag())
    return Shown(seat, match_id=new_id), 201 if new else 200


@blp.post("/pairings")
@blp.arguments(schemas.NewPairingSchema(), required=False, examples=_PAIRINGS)
@blp.response(201, schemas.MatchSchema, example=_match(examples.PAIRING), headers=LOCATION)
@blp.alt_response(
    200, schema=schemas.MatchSchema, example=_match(examples.PAIRING), headers=LOCATION
)
@blp.refuses(Unauthorized, Forbidden)
def find_opponent(body: dict[str, Any]) -> tuple[Shown, int, dict[str, str]]:
    """Find an opponent

    Seats a player in a rated duel: the oldest that waits for someone, or a new one. Asking again
    answers 200 with it until they have moved. A seat that waits lapses unless it asks again within
    `turn_seconds`. After a player's third `no_show` in an hour, this is `rate_limited` for ten
    minutes.
    """
    order = body.get("variant", DEFAULT), body.get("turn_seconds", schemas.CLOCKS[0])
    match_id, new = pairings.pair(db(), caller(), *order)
    location = {"Location": f"/v1/matches/{match_id}"}
    return _shown(matches.get(db(), match_id)), 201 if new else 200, location


@blp.get("/players/me/matches")
@blp.arguments(schemas.MatchesQuery(), location="query")
@blp.response(200, schemas.MatchPageSchema, example=_PAGE, headers=RETRY_AFTER)
@blp.refuses(Unauthorized, Forbidden)
def list_matches(query: dict[str, Any]) -> tuple[Shown, dict[str, str]]:
    """List the matches in which the player sits as themselves

    With `your_turn` and `wait`, the reply comes as soon as the list is not empty, or with `after`
    as soon as its `version` differs.
    """
    which = db(), caller(), query.get("status"), paging.span_of(query)
    if not query.get("your_turn"):
        listed = paging.dated_page(matches.seated_in(*which), query)
        return Shown(listed.shown(_shown), version=None), {}
    turns, headers = _wait_for_turns(partial(matches.turns_of, *which), query)
    listed = paging.dated_page(turns.matches, query)
    return Shown(listed.shown(_shown), version=turns.version), headers


def _wait_for_turns(
    read: Callable[[], Turns], query: dict[str, Any]
) -> tuple[Turns, dict[str, str]]:
    """Long-poll for the player's turns. Without `after`, keep waiting until a turn fits the
    filters.
    """
    if "after" in query:
        return wait_for("turns", read, query)
    seen, left = 0, query.get("wait", 0)
    ends_at = time.monotonic() + left
    while True:
        turns, turned_away = wait_for("turns", read, {"after": seen, "wait": left})
        left = ends_at - time.monotonic()
        if turns.matches or turned_away or turns.version == seen or left <= 0:
            return turns, turned_away
        seen = turns.version
