"""The versions of many games, matches or challenges at once, for clients that wait."""

from collections.abc import Sequence
from typing import Literal

import sqlalchemy as sa

from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import metadata

Watchable = Literal["games", "matches", "challenges"]


def versions(tx: Transaction, kind: Watchable, ids: Sequence[str]) -> dict[str, int]:
    table = metadata.tables[kind]
    query = sa.select(table.c.id, table.c.version).where(bulk.among(tx, table.c.id, ids))
    return {row_id: version for row_id, version in tx.execute(query)}  # noqa: C416
