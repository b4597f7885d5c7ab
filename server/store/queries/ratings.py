"""Players' ratings. Every change to them is made under one lock, which is the last to be taken."""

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
    """Move the ratings of a duel's players, and return it with the changes on its seats.

    It is given a later end than their earlier duels, so that the order of ends is that of rating.
    """
    _lock(tx)
    its_own = (ratings.c.player_id == players.c.id) & (ratings.c.variant == match.variant)
    query = sa.select(*players.c["id", "bot", "guest"], *ratings.c[(*Rating._fields, "rated_at")])
    query = query.outerjoin_from(players, ratings, its_own)
    rows = [tx.execute(query.where(players.c.id == seat.player_id)).one() for seat in match.seated]
    earlier = (row.rated_at + timedelta(microseconds=1) for row in rows if row.rated_at)
    ended_at = max([match.updated_at, *earlier])
    won = [seat.number in (match.stored_winners or ()) for seat in match.seated]
    seated = []
    for seat, own, other in ((match.seated[0], 0, 1), (match.seated[1], 1, 0)):
        before = after = _rating_from(rows[own])
        # Guests cost nothing to make, so beating one proves nothing.
        if not rows[other].guest:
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
    """Put a guest's settled ratings on the boards, now that they have a name."""
    _lock(tx)
    is_settled = ratings.c.won + ratings.c.drawn + ratings.c.lost >= PROVISIONAL_MATCHES
    tx.execute(ratings.update().filter_by(player_id=player_id).values(listed=is_settled))


def unlist(tx: Transaction, player_id: str) -> None:
    """Take a player off the boards, but keep their ratings for the duels that they forfeit."""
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
