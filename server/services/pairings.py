"""Matchmaking, which pairs two waiting players in a rated duel, and rematches."""

import base64
import hmac
import math
import secrets
from dataclasses import replace
from datetime import datetime, timedelta

from server import clock
from server.engine.ids import new_id
from server.engine.match.formats import Format
from server.engine.match.match import Match
from server.engine.match.seats import Seat
from server.engine.match.state import MatchStatus
from server.engine.refusals import MatchNotOver, MatchOver, RateLimited, found
from server.engine.variants import set_up
from server.services import access
from server.services.access import Caller
from server.services.matches import TakenSeat, lock
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import matches, pairings, players
from server.store.queries.players import Player
from server.store.queries.tokens import Holder

MAX_NO_SHOWS = 3
NO_SHOW_WINDOW = timedelta(hours=1)
NO_SHOW_PAUSE = timedelta(minutes=10)


def pair(db: Database, caller: Caller, variant: str, turn_seconds: int) -> tuple[str, bool]:
    """Put the caller in a rated duel, by joining one that waits or by creating one.

    Return the match's id, and False if the caller was already in that duel.
    """
    player_id = access.player_id_of(caller)
    with db.write() as tx:
        access.hold_player(tx, caller)
        player = found(players.find(tx, player_id), "player")
        pool = f"{variant} {turn_seconds} {'bots' if player.bot else 'people'}"
        pairings.lock(tx, pool)
        if own := _given_before(tx, pool, player_id):
            return own, False
        _check_few_no_shows(tx, player_id)
        joined = _join_oldest(tx, pool, player)
        return joined or _wait(tx, pool, player, variant, turn_seconds), True


def _given_before(tx: Transaction, pool: str, player_id: str) -> str | None:
    """Return the id of the duel that matchmaking already gave this player, or None.

    Only an unfinished duel from the matchmaking queue `pool` counts, and only if the player has not
    moved in it yet. If that duel still waits for an opponent, its expiry time is extended.
    """
    match_id = pairings.not_moved_in(tx, pool, player_id)
    if match_id is None:
        return None
    match = found(matches.find(tx, match_id), "match")
    if match.status is MatchStatus.WAITING:
        match, now = _lapsed_if_due(tx, match_id)
        if not match.finished_at:
            matches.save(tx, match, replace(match, updated_at=now))
    return None if match.finished_at else match_id


def _check_few_no_shows(tx: Transaction, player_id: str) -> None:
    """Raise `RateLimited` if the player has recently left too many duels before moving.

    Otherwise a player could choose an opponent by leaving until a weak one came up.
    """
    latest = pairings.latest_no_shows(tx, player_id, MAX_NO_SHOWS)
    if len(latest) < MAX_NO_SHOWS or latest[0] - latest[-1] > NO_SHOW_WINDOW:
        return
    if (seconds := math.ceil((latest[0] + NO_SHOW_PAUSE - clock.now()).total_seconds())) > 0:
        raise RateLimited(
            f"Within an hour you missed or left {MAX_NO_SHOWS} paired duels before your first "
            f"move. You can be paired again in {seconds} seconds.",
            seconds,
        )


def _join_oldest(tx: Transaction, pool: str, player: Player) -> str | None:
    for match_id in pairings.waiting(tx, pool):
        match, now = _lapsed_if_due(tx, match_id)
        if match.status is MatchStatus.WAITING:
            if secrets.randbits(1):
                match = pairings.give_up_first_seat(tx, match)
            matches.save(tx, match, match.join(player.name, now, player.id)[0])
            return match_id
    return None


def _lapsed_if_due(tx: Transaction, match_id: str) -> tuple[Match, datetime]:
    match, now = lock(tx, match_id), clock.now()
    matches.save(tx, match, after := match.time_out(now))
    return after, now


def _wait(tx: Transaction, pool: str, player: Player, variant: str, turn_seconds: int) -> str:
    now = clock.now()
    match = Match(
        id=new_id(now),
        variant=variant,
        rules=set_up(variant),
        created_at=now,
        updated_at=now,
        format=Format.DUEL,
        seats=2,
        rounds=2,
        turn_seconds=turn_seconds,
        hints=False,
        paired=True,
        pool=pool,
        seated=(Seat(1, player.name, player.id),),
    )
    matches.add(tx, match)
    return match.id


def rematch(
    db: Database, caller: Caller, match_id: str, token: str, maker_tag: str | None
) -> tuple[str, TakenSeat, bool]:
    """Put the caller in a finished match's rematch, creating it if they are the first to ask.

    Return the rematch's id, the caller's seat, and False if they already had that seat.
    """
    with db.write() as tx:
        access.hold_player(tx, caller)
        pairings.lock_rematch_of(tx, match_id)
        old = found(matches.find(tx, match_id), "match")
        was, now = old.seat(access.seat_in(old, caller)), clock.now()
        _check_all_could_come(tx, old)
        new = matches.find(tx, old.rematch_id, lock=True) if old.rematch_id else None
        if new is None or new.withdrawn:
            new = _start(tx, lock(tx, match_id), now, maker_tag)
        number = old.next_seat(was.number)
        token = token if was.player_id else _next_token(token, new.id)
        if is_new := all(seat.number != number for seat in new.seated):
            matches.save(tx, new, new.join(was.name, now, was.player_id, number)[0])
            if not was.player_id:
                access.issue_token(tx, Holder(match_id=new.id, seat=number), token)
    return new.id, TakenSeat(number, was.name, token), is_new


def not_over() -> MatchNotOver:
    return MatchNotOver("This match is not finished. Play it out, finish it or leave it first.")


def _check_all_could_come(tx: Transaction, old: Match) -> None:
    if not old.finished_at:
        raise not_over()
    if len(old.seated) < old.seats:
        raise MatchOver(
            "This match ended with a seat free, so it has no rematch. Create a new one."
        )
    if not all(players.find(tx, seat.player_id) for seat in old.seated if seat.player_id):
        raise MatchOver("One of this match's players has been erased, so it has no rematch.")


def _start(tx: Transaction, old: Match, now: datetime, maker_tag: str | None) -> Match:
    new = old.rematch(new_id(now), now, maker_tag)
    matches.add(tx, new)
    matches.save(tx, old, old.with_rematch(new.id, now))
    return new


def _next_token(token: str, match_id: str) -> str:
    """Derive a seat's rematch token from its old token, so that a retry gets the same token."""
    digest = hmac.digest(token.encode(), match_id.encode(), "sha256")
    return f"cb_{base64.urlsafe_b64encode(digest).decode().rstrip('=')}"
