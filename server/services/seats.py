"""Taking a seat in a match: with a token of its own, or as oneself."""

from typing import NamedTuple

from server import clock
from server.engine.match.match import Match
from server.engine.refusals import InvalidRequest, found, quote
from server.services import access
from server.services.access import Caller
from server.services.matches import lock
from server.store.database import Database
from server.store.queries import matches, players, tokens
from server.store.queries.tokens import Holder


class TakenSeat(NamedTuple):
    seat: int
    name: str
    token: str


def take(
    db: Database, caller: Caller, match_id: str, name: str | None, own_token: str | None
) -> tuple[TakenSeat, bool]:
    """Take the next free seat. Return it, and whether it was taken just now."""
    access.check_not_seated(caller, except_in=match_id)
    with db.write() as tx:
        match = lock(tx, match_id)
        if own_token and (holder := tokens.find(tx, own_token)):
            return _taken_before(match, holder, name, own_token), False
        joined, seat = match.join(name, clock.now())
        matches.save(tx, match, joined)
        token = access.issue_token(tx, Holder(match_id=match_id, seat=seat.number), own_token)
    return TakenSeat(seat.number, seat.name, token), True


def take_as_me(db: Database, caller: Caller, match_id: str, token: str) -> tuple[TakenSeat, bool]:
    """Take a player's one seat of their own, for which their `token` then acts."""
    player_id = access.player_id_of(caller)
    with db.write() as tx:
        access.hold_player(tx, caller)
        match = lock(tx, match_id)
        if number := access.seat_of(match, caller):
            return TakenSeat(number, match.seat(number).name, token), False
        name = found(players.find(tx, player_id), "player").name
        joined, seat = match.join(name, clock.now(), player_id)
        matches.save(tx, match, joined)
    return TakenSeat(seat.number, seat.name, token), True


def _taken_before(match: Match, holder: Holder, name: str | None, token: str) -> TakenSeat:
    if holder.seat and holder.match_id == match.id:
        first = TakenSeat(holder.seat, match.seat(holder.seat).name, token)
        if name in (None, first.name):
            return first
        why = f"This token already holds seat {first.seat}, as {quote(first.name)}."
        raise InvalidRequest({"token": [why]})
    raise access.token_in_use()
