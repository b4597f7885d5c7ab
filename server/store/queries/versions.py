"""The versions of everything that clients can wait on."""

from collections.abc import Sequence
from typing import Literal

import sqlalchemy as sa

from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import matches, metadata, players, seats
from server.store.queries.heartbeat import MATCH_VERSION

Watchable = Literal["games", "matches", "challenges", "contests", "turns"]

_RECENT_MATCHES = 8
"""More than one, because changes can be committed in a different order than they were timed."""


def versions(tx: Transaction, kind: Watchable, ids: Sequence[str]) -> dict[str, int]:
    """Read the versions of many things of one kind, in one statement."""
    if kind == "turns":
        return turn_versions(tx, ids)
    table = metadata.tables[kind]
    version = MATCH_VERSION if table is matches else table.c.version
    query = sa.select(table.c.id, version).where(bulk.among(tx, table.c.id, ids))
    return dict(tx.execute(query).all())


def turn_versions(tx: Transaction, player_ids: Sequence[str]) -> dict[str, int]:
    """Return the version of each player's list of turns, which is 0 while that list is empty.

    Otherwise it is a checksum of the player's most recently changed matches. Any change to the list
    puts a match among those, so the older matches need not be read.
    """
    stamp = sa.select(matches.c.turn_stamp).where(matches.c.id == seats.c.match_id)
    recent = (
        sa.select(stamp.scalar_subquery().label("stamp"))
        .where(seats.c.player_id == players.c.id)
        .order_by(seats.c.match_updated_at.desc())
        .limit(_RECENT_MATCHES)
        .correlate(players)
        .subquery()
    )
    a_turn = sa.select(matches.c.id).where(matches.c.turn_player_id == players.c.id)
    a_turn = a_turn.order_by(matches.c.status, matches.c.created_at).limit(1)
    query = sa.select(players.c.id, sa.select(sa.func.sum(recent.c.stamp)).scalar_subquery()).where(
        bulk.among(tx, players.c.id, player_ids), a_turn.scalar_subquery().is_not(None)
    )
    checksums = {who: (total or 0) % (2**31 - 1) + 1 for who, total in tx.execute(query)}
    return dict.fromkeys(player_ids, 0) | checksums
