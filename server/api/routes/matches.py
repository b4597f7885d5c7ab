"""Routes for matches of two to four players, and for matchmaking."""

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
from server.engine.match.scoresheet import Exits, ScoredMatch
from server.engine.refusals import Forbidden, MatchOver, SeatForfeited, Unauthorized
from server.engine.variants import DEFAULT
from server.fairness import limiter
from server.services import access, matches, pairings
from server.services.matches import OwnSecret, TakenSeat, Turns

_ABOUT = "Multiplayer games. In each round, one player sets a code and the others guess it."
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
    """Add the caller's seat number (`your_seat`) to a match, ready to be serialized."""
    return Shown(match, your_seat=access.seat_of(match, caller()))


_PAIRED = _match(examples.PAIRING)
_EXITS = schemas.ExitsSchema().dump(
    ScoredMatch.of(examples.MATCH, examples.MATCH.recent).exits(2, examples.LATER)
)
_OWN_SECRET = schemas.OwnSecretSchema().dump(OwnSecret(examples.ROUND.id, examples.SECRET))
_PAGE = {"matches": [_match(examples.MATCH)], "version": None, "next_cursor": None}


@blp.post("/matches")
@blp.arguments(schemas.NewMatchSchema(), required=False, examples=_NEW_MATCHES)
@blp.response(201, schemas.MatchSchema, example=_match(examples.NEW_MATCH), headers=LOCATION)
@blp.refuses(Forbidden, refusals.InvalidRules)
def create_match(body: dict[str, Any]) -> tuple[Shown, dict[str, str]]:
    """Create a match

    Each player, including the creator, then joins the match by taking a seat. A seat is a player's
    numbered place in the match.

    In the `rounds` format, one player sets a code in each round and the others take turns to guess
    it. In the `duel` format, two players each set a code and race to guess the other's.
    """
    options = {name: value for name, value in body.items() if name not in ("variant", "rules")}
    match = matches.create(
        db(), caller(), rules_of(body), maker_tag=limiter.caller_tag(), **options
    )
    return _shown(match), {"Location": f"/v1/matches/{match.id}"}


@blp.get("/matches/<match_id>", parameters=MATCH_PATH)
@blp.arguments(WaitQuery(), location="query")
@blp.response(200, schemas.MatchSchema, example=_match(examples.MATCH), headers=RETRY_AFTER)
def get_match(query: dict[str, Any], match_id: str) -> tuple[Shown, dict[str, str]]:
    """Get a match, or wait for it to change

    To long-poll, send `after` and `wait`. If the server has too many waiting clients or is shutting
    down, it responds immediately, with a `Retry-After` header.
    """
    match, headers = wait_for("matches", lambda: matches.get(db(), match_id), query)
    return _shown(match), headers


@blp.post("/matches/<match_id>/seats", parameters=MATCH_PATH)
@blp.arguments(schemas.NewSeatSchema(), required=False, examples=_NEW_SEATS)
@blp.response(201, schemas.SeatSchema, example=_SEAT)
@blp.alt_response(200, schema=schemas.SeatSchema, example=_SEAT)
@blp.refuses(Forbidden, refusals.MatchFull, MatchOver)
def take_seat(body: dict[str, Any], match_id: str) -> tuple[TakenSeat, int]:
    """Join a match by taking its next free seat

    Returns the seat's number and the token to use for that seat's moves. If all players share one
    device, take every seat and keep all the tokens. With `as_me`, the seat is linked to the
    authenticated player, whose own token then works for the seat.

    Repeating the request with the same `token`, or as the same `as_me` player, returns the same
    seat with 200.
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
    """Start the next round by setting its secret code

    Requires the token of the seat whose turn it is to set a code. The response is the round's game.
    The other players then guess through the usual `/v1/games/{game_id}` routes.
    """
    game = matches.start_round(db(), caller(), match_id, body.get("secret"))
    return game_reply(game, may_play=False)


@blp.get("/matches/<match_id>/secret", parameters=MATCH_PATH)
@blp.response(200, schemas.OwnSecretSchema, example=_OWN_SECRET)
@blp.refuses(Unauthorized, Forbidden, SeatForfeited)
def get_own_secret(match_id: str) -> OwnSecret:
    """Get the code that you chose

    Requires a seat's token. Returns the code that this seat set in a duel, or in the latest round
    of another match. Both fields are null if the seat has set no such code. A random code stays
    hidden from its setter until its game ends. A `one_device` match refuses the request, because
    all its players look at the same screen.
    """
    return matches.own_secret(db(), caller(), match_id)


@blp.get("/matches/<match_id>/exits", parameters=MATCH_PATH)
@blp.response(200, schemas.ExitsSchema, example=_EXITS)
@blp.refuses(Unauthorized, Forbidden, SeatForfeited, MatchOver)
def get_exits(match_id: str) -> Exits:
    """See what leaving or finishing would do

    Requires a seat's token, and changes nothing. Returns the outcome that `leave` and `finish`
    would each have if the caller sent them now, so that a frontend can warn the player first.
    """
    return matches.exits(db(), caller(), match_id)


@blp.post("/matches/<match_id>/finish", parameters=MATCH_PATH)
@blp.arguments(schemas.FinishSchema(), required=False, examples=_FINISHES)
@blp.response(200, schemas.MatchSchema, example=_match(examples.FINISHED_MATCH))
@blp.refuses(Unauthorized, Forbidden, refusals.TooEarlyToFinish, SeatForfeited)
@blp.repeatable
def finish_match(body: dict[str, Any], match_id: str) -> Shown:
    """End a match for all players

    Any seat's token may end the match, and the request is safe to repeat. A round in progress is
    resigned and not scored.

    Finishing is fair, and has no penalty, before the first code is set. In a match with no fixed
    number of rounds, it is also fair whenever every seat has set the same number of codes, not
    counting a round that has no guess yet.

    At any other time, a match with a turn clock refuses the request with `too_early_to_finish`. A
    match without a clock ends, but the caller cannot be a winner, unless the match is `one_device`.
    """
    return _shown(matches.finish(db(), caller(), match_id, body.get("only_if_fair", False)))


@blp.post("/matches/<match_id>/leave", parameters=MATCH_PATH)
@blp.response(200, schemas.MatchSchema, example=_match(examples.FORFEITED_MATCH))
@blp.refuses(Unauthorized, Forbidden)
@blp.move
@blp.repeatable
def leave_match(match_id: str) -> Shown:
    """Leave a match

    Forfeits the caller's seat. The request is safe to repeat. If at least two other seats remain
    and at least one of them is a person, a computer takes over the caller's seat. Otherwise the
    match ends.
    """
    return _shown(matches.leave(db(), caller(), match_id))


@blp.post("/matches/<match_id>/rematch", parameters=MATCH_PATH)
@blp.response(201, schemas.RematchSeatSchema, example=_NEXT_SEAT)
@blp.alt_response(200, schema=schemas.RematchSeatSchema, example=_NEXT_SEAT)
@blp.refuses(Unauthorized, Forbidden, refusals.MatchNotOver, MatchOver)
def ask_for_rematch(match_id: str) -> tuple[Shown, int]:
    """Offer or accept a rematch

    Requires the token of a seat in a finished match, and returns the caller's seat in the new
    match. The first player to call this route creates the new match, and the others join it by
    making the same call. Every player moves up one seat, and seat 1 goes last.

    Repeating the request returns the same seat with 200. If the offer is withdrawn, any seat may
    make a new offer.
    """
    new_id, seat, new = pairings.rematch(db(), caller(), match_id, token(), limiter.caller_tag())
    return Shown(seat, match_id=new_id), 201 if new else 200


@blp.post("/pairings")
@blp.arguments(schemas.NewPairingSchema(), required=False, examples=_PAIRINGS)
@blp.response(201, schemas.MatchSchema, example=_PAIRED, headers=LOCATION)
@blp.alt_response(200, schema=schemas.MatchSchema, example=_PAIRED, headers=LOCATION)
@blp.refuses(Unauthorized, Forbidden)
def find_opponent(body: dict[str, Any]) -> tuple[Shown, int, dict[str, str]]:
    """Find an opponent for a rated duel

    Puts the authenticated player in the oldest duel that is waiting for an opponent with the same
    options, or creates a new duel if none is waiting. Until the player has moved in that duel,
    repeating the request returns the same duel with 200.

    A duel that is still waiting for an opponent is cancelled unless the player repeats the request
    within `turn_seconds`. A player who leaves or runs out of time before their first move is a
    `no_show`. After a player's third `no_show` in an hour, this route answers that player with
    `rate_limited` for ten minutes.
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
    """List the player's matches

    Lists the matches in which a seat is linked to the authenticated player, such as a seat taken
    with `as_me` or through matchmaking.

    To long-poll for your turn, send `your_turn=true` and `wait`. The response comes as soon as the
    list is not empty. If you also send `after`, the response comes as soon as the list's `version`
    differs from `after`.
    """
    which = db(), caller(), query.get("status"), paging.span_of(query)
    if not query.get("your_turn"):
        seated = matches.seated_in(*which, hide_unfilled=query.get("hide_unfilled", False))
        listed = paging.dated_page(seated, query)
        return Shown(listed.shown(_shown), version=None), {}
    turns, headers = _wait_for_turns(partial(matches.turns_of, *which), query)
    listed = paging.dated_page(turns.matches, query)
    return Shown(listed.shown(_shown), version=turns.version), headers


def _wait_for_turns(
    read: Callable[[], Turns], query: dict[str, Any]
) -> tuple[Turns, dict[str, str]]:
    """Long-poll the list of matches in which it is the player's turn.

    With `after`, wait until the list's version differs from `after`. Otherwise, wait until the list
    has a match that passes the query's filters. Return the list and the response's headers.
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
