"""Matchmaking queries.

A pool is a matchmaking queue. There is one for each variant and turn time, and people and bots have
separate pools.
"""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

import sqlalchemy as sa

from server.engine.match.match import Match
from server.engine.match.seats import default_name
from server.engine.match.state import MatchStatus
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import matches, seats


def lock(tx: Transaction, pool: str) -> None:
    """Lock a matchmaking queue, so that two players who ask at once are paired with each other."""
    bulk.lock_name(tx, f"codebreaker pool {pool}")


def lock_rematch_of(tx: Transaction, match_id: str) -> None:
    """Take the lock that stops concurrent requests from creating two rematches of one match.

    This is an advisory lock. The finished match's row lock cannot be used for this, because to
    avoid deadlocks that row must be locked after the rematch's row.
    """
    bulk.lock_name(tx, f"codebreaker rematch {match_id}")


def not_moved_in(tx: Transaction, pool: str, player_id: str) -> str | None:
    """Return the id of the matchmaking duel in which the player has yet to set a code, or None.

    Only duels from the matchmaking queue named `pool` are considered.
    """
    query = sa.select(seats.c.match_id).filter_by(player_id=player_id, pool=pool)
    return tx.execute(query).scalar()


def latest_no_shows(tx: Transaction, player_id: str, limit: int) -> Sequence[datetime]:
    """Return the times of a player's last `limit` no-shows, latest first.

    A no-show is a duel from matchmaking that the player forfeited before their first move.
    """
    query = sa.select(seats.c.forfeited_at).filter_by(player_id=player_id).where(sa.text("no_show"))
    return tx.execute(query.order_by(seats.c.forfeited_at.desc()).limit(limit)).scalars().all()


def waiting(tx: Transaction, pool: str) -> Sequence[str]:
    """List the ids of the duels in a matchmaking queue that need an opponent, oldest first."""
    query = sa.select(matches.c.id).filter_by(pool=pool, status=MatchStatus.WAITING.value)
    return tx.execute(query.order_by(matches.c.created_at)).scalars().all()


def give_up_first_seat(tx: Transaction, match: Match) -> Match:
    """Move a duel's waiting player from seat 1 to seat 2. The match must already be locked."""
    tx.execute(seats.update().filter_by(match_id=match.id).values(seat=2, name=default_name(2)))
    return replace(match, seated=(match.seated[0]._replace(number=2),))
