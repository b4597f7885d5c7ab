"""Finding the duels of a pool: all who asked for one variant and clock, people or bots."""

from collections.abc import Sequence
from dataclasses import replace

import sqlalchemy as sa

from server.engine.match.match import Match
from server.engine.match.seats import default_name
from server.engine.match.state import MatchStatus
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import matches, seats


def lock(tx: Transaction, pool: str) -> None:
    """Let one player at a time look in a pool, so that two who ask at once find each other."""
    bulk.lock_name(tx, f"codebreaker pool {pool}")


def sat_in(tx: Transaction, pool: str, player_id: str) -> Sequence[str]:
    """List a player's duels in a pool in which one of the seats has yet to move."""
    # As a subquery, so that the search starts from the pool and not from all their past matches.
    their_seat = sa.select(seats.c.seat).filter_by(match_id=matches.c.id, player_id=player_id)
    query = sa.select(matches.c.id).filter_by(pool=pool)
    return tx.execute(query.where(their_seat.scalar_subquery().is_not(None))).scalars().all()


def waiting(tx: Transaction, pool: str) -> Sequence[str]:
    """List the duels in a pool that wait for someone, oldest first."""
    query = sa.select(matches.c.id).filter_by(pool=pool, status=MatchStatus.WAITING.value)
    return tx.execute(query.order_by(matches.c.created_at)).scalars().all()


def give_up_first_seat(tx: Transaction, match: Match) -> Match:
    """Move the player who waits in a locked duel to its second seat."""
    tx.execute(seats.update().filter_by(match_id=match.id).values(seat=2, name=default_name(2)))
    return replace(match, seated=(match.seated[0]._replace(number=2),))
