"""The versions of all that clients may wait on."""

from collections.abc import Sequence
from typing import Literal

import sqlalchemy as sa

from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import matches, metadata

Watchable = Literal["games", "matches", "challenges", "contests", "turns"]


def versions(tx: Transaction, kind: Watchable, ids: Sequence[str]) -> dict[str, int]:
    """Read the versions of many things at once, by which clients that wait learn of a move."""
    if kind == "turns":
        return turn_versions(tx, ids)
    table = metadata.tables[kind]
    query = sa.select(table.c.id, table.c.version).where(bulk.among(tx, table.c.id, ids))
    return {row_id: version for row_id, version in tx.execute(query)}  # noqa: C416


def turn_versions(tx: Transaction, player_ids: Sequence[str]) -> dict[str, int]:
    """Give each player a number that changes with the matches in which it is their turn.

    It is 0 when there are none.
    """
    whose = matches.c.turn_player_id
    query = sa.select(whose, sa.func.sum(matches.c.turn_stamp)).group_by(whose)
    totals = tx.execute(query.where(bulk.among(tx, whose, player_ids)))
    return dict.fromkeys(player_ids, 0) | {who: total % (2**31 - 1) + 1 for who, total in totals}
