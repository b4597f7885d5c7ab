"""Authentication and authorization: identifying the caller, and checking what they may do."""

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
    """The sender of a request: the player or match seat that its token belongs to, if any.

    `hash` is the token's hash, and `client` names the program that sent the request.
    """

    player_id: str | None = None
    match_id: str | None = None
    seat: int | None = None
    hash: str | None = None
    client: str | None = None
    is_computer: bool = False
    """True when the caller is a computer player, whose moves the server makes without a token."""

    @property
    def is_nobody(self) -> bool:
        return self.player_id is None and self.match_id is None


def identify(db: Database, token: str, client: str | None) -> Caller:
    """Return the caller that a token belongs to, or raise `Unauthorized` if it is unknown."""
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
    """Delete the caller's token, or raise `Unauthorized` if another request already deleted it."""
    hold_player(tx, caller, alone=True)
    if not tokens.remove(tx, Holder(caller.player_id, hash=caller.hash)):
        raise unknown_token()


def unknown_token() -> Unauthorized:
    why = "It may have been replaced, or its player deleted."
    return Unauthorized(f"That token is not known here. {why}")


def token_in_use() -> InvalidRequest:
    return InvalidRequest({"token": ["Already in use for something else. Make a new random one."]})


def hold_player(tx: Transaction, caller: Caller, *, alone: bool = False) -> None:
    """Lock the caller's player row, so that the player cannot be deleted during this transaction.

    A transaction that inserts a row for a player must take this lock before any other. The lock is
    shared by default. `alone` makes it exclusive, which also blocks the player's other inserts.
    Raises `Unauthorized` if the player is already deleted.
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
    """Return the caller's seat number in a match, by seat token or by player id, or None."""
    if caller.player_id:
        return next((s.number for s in match.seated if s.player_id == caller.player_id), None)
    return caller.seat if caller.match_id == match.id else None


def seat_in(match: Match, caller: Caller) -> int:
    """Return the caller's seat number in a match, or raise if they have no seat in it."""
    if caller.is_nobody:
        raise _token_needed("a seat's")
    if (seat := seat_of(match, caller)) is None:
        raise Forbidden("This needs the token of a seat in this match.")
    return seat


def seat_to_act(match: Match, caller: Caller, now: datetime) -> int:
    """Return the caller's seat number. Raise if they have no seat, or have forfeited it."""
    seat = seat_in(match, caller)
    match.check_in_match(seat, now)
    return seat


def check_not_seated(caller: Caller, *, except_in: str | None = None) -> None:
    if caller.match_id not in (None, except_in):
        raise Forbidden("A seat's token acts only in its own match. Send a player's, or none.")


def check_owner(owner_id: str | None, caller: Caller) -> None:
    """Raise unless the caller is the owner. A game or trial with no owner is open to anyone.

    A match seat's token is always refused, because it is valid only in its match.
    """
    check_not_seated(caller)
    if owner_id and caller.is_nobody:
        raise _token_needed("its owner's")
    if owner_id and caller.player_id != owner_id:
        raise Forbidden("This belongs to another player. You may watch it, but not play it.")


def _token_needed(whose: str) -> Unauthorized:
    return Unauthorized(f"This needs {whose} token, sent as 'Authorization: Bearer TOKEN'.")
