"""Queries for players' duel ratings.

Every write takes one lock that covers all ratings. To avoid deadlocks, a transaction must take that
lock after all its other locks.
"""

from dataclasses import replace
from datetime import timedelta
from typing import Any

import sqlalchemy as sa

from server.engine.match.match import Match
from server.engine.match.ratings import PROVISIONAL_MATCHES, Rating
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import players, ratings


def of_player(tx: Transaction, player_id: str) -> dict[str, Rating]:
    """Read a player's ratings, by variant."""
    query = sa.select(ratings).filter_by(player_id=player_id).order_by(ratings.c.variant)
    return {row.variant: _rating_from(row) for row in tx.execute(query)}


def count_duel(tx: Transaction, match: Match) -> Match:
    """Update both players' ratings after a duel, and return the updated match.

    Each seat of the returned match has its player's new `rating` and `rating_change`. The match's
    `finished_at` is set later than that of either player's previous rated duel, so sorting duels by
    `finished_at` gives the order in which they were rated.
    """
    _lock(tx)
    its_own = (ratings.c.player_id == players.c.id) & (ratings.c.variant == match.variant)
    query = sa.select(*players.c["id", "bot", "guest"], *ratings.c[(*Rating._fields, "rated_at")])
    query = query.outerjoin_from(players, ratings, its_own)
    rows = [tx.execute(query.where(players.c.id == seat.player_id)).one() for seat in match.seated]
    earlier = (row.rated_at + timedelta(microseconds=1) for row in rows if row.rated_at)
    ended_at = max([match.updated_at, *earlier])
    won = [seat.number in (match.stored_winners or ()) for seat in match.seated]
    # A guest may have taken a name since the match was loaded.
    current = (seat._replace(guest=row.guest) for seat, row in zip(match.seated, rows, strict=True))
    match = replace(match, seated=tuple(current))
    seated = []
    for seat, own, other in ((match.seated[0], 0, 1), (match.seated[1], 1, 0)):
        before = after = _rating_from(rows[own])
        if match.counts_for_rating(seat):
            after = before.after_duel(_rating_from(rows[other]), won=won[own], other_won=won[other])
            _save(tx, rows[own], after, variant=match.variant, rated_at=ended_at)
        elif rows[own].rated_at:
            its_row = ratings.update().filter_by(player_id=seat.player_id, variant=match.variant)
            tx.execute(its_row.values(rated_at=ended_at))
        seated.append(
            seat._replace(rating=after.rating, rating_change=after.rating - before.rating)
        )
    return replace(match, seated=tuple(seated), finished_at=ended_at)


def admit(tx: Transaction, player_id: str) -> None:
    """Show a former guest's ratings on the leaderboards, except those that are provisional."""
    _lock(tx)
    is_settled = ratings.c.won + ratings.c.drawn + ratings.c.lost >= PROVISIONAL_MATCHES
    tx.execute(ratings.update().filter_by(player_id=player_id).values(listed=is_settled))


def unlist(tx: Transaction, player_id: str) -> None:
    """Hide a player from the rating leaderboards, without deleting their ratings.

    The ratings are still needed to rate the duels that the player forfeits on being erased.
    """
    _lock(tx)
    tx.execute(ratings.update().filter_by(player_id=player_id, listed=True).values(listed=False))


def remove(tx: Transaction, player_id: str) -> None:
    _lock(tx)
    tx.execute(ratings.delete().filter_by(player_id=player_id))


def _lock(tx: Transaction) -> None:
    bulk.lock_name(tx, "codebreaker ratings")


def _save(tx: Transaction, player: Any, rating: Rating, **more: Any) -> None:
    listed = not (player.guest or rating.provisional)
    record = {**rating._asdict(), "rating": rating.rating, "ordinal": rating.ordinal, **more}
    record["listed"] = listed
    insert = bulk.upsert(tx, ratings).values(player_id=player.id, bot=player.bot, **record)
    tx.execute(insert.on_conflict_do_update(index_elements=["player_id", "variant"], set_=record))


def _rating_from(row: Any) -> Rating:
    return Rating(*(getattr(row, name) for name in Rating._fields)) if row.rated_at else Rating()
