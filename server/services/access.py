"""Who is calling, and what they may do."""

import secrets
from datetime import datetime
from typing import NamedTuple

from server.engine.match.match import Match
from server.engine.refusals import Forbidden, InvalidRequest, Unauthorized
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import players, tokens
from server.store.queries.tokens import Holder


class Caller(NamedTuple):
    """Whom a request's token stands for, as in a `Holder`, and the program that sent it."""

    player_id: str | None = None
    match_id: str | None = None
    seat: int | None = None
    hash: str | None = None
    client: str | None = None
    is_computer: bool = False
    """True when the server itself plays the seat, with no token."""

    @property
    def is_nobody(self) -> bool:
        return self.player_id is None and self.match_id is None


def identify(db: Database, token: str, client: str | None) -> Caller:
    """Look a token up, or refuse it."""
    holder = tokens.load(db, token)
    if holder is None:
        raise unknown_token()
    return Caller(*holder, client)


def issue_token(tx: Transaction, holder: Holder, own_token: str | None) -> str:
    token = own_token or f"cb_{secrets.token_urlsafe(32)}"
    if not tokens.add(tx, token, holder):
        raise token_in_use()
    return token


def revoke_token(tx: Transaction, caller: Caller) -> None:
    """End the caller's token. Of several requests that came with it, only the first succeeds."""
    hold_player(tx, caller, alone=True)
    if not tokens.remove(tx, Holder(caller.player_id, hash=caller.hash)):
        raise unknown_token()


def unknown_token() -> Unauthorized:
    why = "It may have been replaced, or its player deleted."
    return Unauthorized(f"That token is not known here. {why}")


def token_in_use() -> InvalidRequest:
    return InvalidRequest({"token": ["Already in use for something else. Make a new random one."]})


def hold_player(tx: Transaction, caller: Caller, *, alone: bool = False) -> None:
    """Keep the calling player from being deleted until the transaction ends.

    A write that adds a row for a player takes this lock before any other. With `alone`, it also
    keeps out the player's other such writes.
    """
    if caller.player_id and not players.lock(tx, caller.player_id, shared=not alone):
        raise unknown_token()


def check_not_deleted(db: Database, caller: Caller) -> None:
    with db.read() as tx:
        if caller.player_id and not players.find(tx, caller.player_id):
            raise unknown_token()


def player_id_of(caller: Caller) -> str:
    if caller.is_nobody:
        raise _token_needed("a player's")
    if caller.player_id is None:
        raise Forbidden("This needs a player's token, not a seat's.")
    return caller.player_id


def seat_of(match: Match, caller: Caller) -> int | None:
    """Return the caller's seat: that of their token, or the one that they took as themselves."""
    if caller.player_id:
        return next((s.number for s in match.seated if s.player_id == caller.player_id), None)
    return caller.seat if caller.match_id == match.id else None


def seat_in(match: Match, caller: Caller) -> int:
    """Return the caller's seat, or refuse a caller who has none."""
    if caller.is_nobody:
        raise _token_needed("a seat's")
    if (seat := seat_of(match, caller)) is None:
        raise Forbidden("This needs the token of a seat in this match.")
    return seat


def seat_to_act(match: Match, caller: Caller, now: datetime) -> int:
    """Return the caller's seat, or refuse a caller who has none or has forfeited it."""
    seat = seat_in(match, caller)
    match.check_in_match(seat, now)
    return seat


def check_not_seated(caller: Caller, *, except_in: str | None = None) -> None:
    if caller.match_id not in (None, except_in):
        raise Forbidden("A seat's token acts only in its own match. Send a player's, or none.")


def check_owner(owner_id: str | None, caller: Caller) -> None:
    """Refuse anyone but the owner. What has no owner may be played by whoever has its id."""
    check_not_seated(caller)
    if owner_id and caller.is_nobody:
        raise _token_needed("its owner's")
    if owner_id and caller.player_id != owner_id:
        raise Forbidden("This belongs to another player. You may watch it, but not play it.")


def _token_needed(whose: str) -> Unauthorized:
    return Unauthorized(f"This needs {whose} token, sent as 'Authorization: Bearer TOKEN'.")
