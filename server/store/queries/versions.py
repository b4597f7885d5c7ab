"""Reading the version numbers that long polling compares to detect a change."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

import sqlalchemy as sa

from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import challenges, contests, matches, metadata, players, seats
from server.store.queries.competitions import is_out_of_date
from server.store.queries.heartbeat import MATCH_VERSION

Watchable = Literal["games", "matches", "challenges", "contests", "turns"]

_FEW = 8
"""How many of a player's matches are included in the checksum that `turn_versions` returns.

The match with the latest timestamp alone would not be enough, because a change to another match can
have an earlier timestamp and still commit later.
"""


def versions(tx: Transaction, kind: Watchable, ids: Sequence[str], now: datetime) -> dict[str, int]:
    """Return the current version of each id, in one query. `kind` says what the ids refer to.

    A challenge or contest whose time to open or close has come gets the version that it will have
    once that change is saved. The request that this wakes then saves the change.
    """
    if kind == "turns":
        return turn_versions(tx, ids)
    table = metadata.tables[kind]
    version: sa.ColumnElement[int] = MATCH_VERSION if table is matches else table.c.version
    if table in (challenges, contests):
        version += sa.case((is_out_of_date(table, now), 1), else_=0)
    query = sa.select(table.c.id, version).where(bulk.among(tx, table.c.id, ids))
    return dict(tx.execute(query).all())


def turn_versions(tx: Transaction, player_ids: Sequence[str]) -> dict[str, int]:
    """Return a version number for each player's list of the matches in which it is their turn.

    The version is 0 for an empty list, and otherwise a checksum of the list, so compare versions
    with `!=`. For a long list, the checksum covers only the player's few most recently changed
    matches. That is enough, because a match can join or leave the list only by changing, which
    makes it one of the most recently changed.
    """
    in_turn = sa.select(matches.c.turn_stamp).where(matches.c.turn_player_id == players.c.id)
    in_turn = in_turn.order_by(matches.c.status, matches.c.created_at)
    its_checksum = sa.select(matches.c.turn_stamp).where(matches.c.id == seats.c.match_id)
    recent = sa.select(its_checksum.label("checksum")).where(seats.c.player_id == players.c.id)
    recent = recent.order_by(seats.c.match_updated_at.desc())
    is_long = in_turn.offset(_FEW).limit(1).correlate(players).scalar_subquery().is_not(None)
    checksum = sa.case((is_long, _sum_of_first(recent)), else_=_sum_of_first(in_turn))
    query = sa.select(players.c.id, checksum).where(bulk.among(tx, players.c.id, player_ids))
    checksums = {who: total % (2**31 - 1) + 1 for who, total in tx.execute(query) if total}
    return dict.fromkeys(player_ids, 0) | checksums


def _sum_of_first(checksums: sa.Select[int]) -> sa.ScalarSelect[int]:
    [checksum] = checksums.limit(_FEW).correlate(players).subquery().c
    return sa.select(sa.func.sum(checksum)).scalar_subquery()
