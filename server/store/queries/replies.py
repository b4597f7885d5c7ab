"""Replies that are stored for a day, to answer a retry that has the same idempotency key."""

from datetime import datetime, timedelta

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.models import replies

KEPT = timedelta(hours=24)

_IS_OLD = replies.c.created_at <= sa.bindparam("cutoff")
_FIND = sa.select(replies.c.sealed).where(replies.c.key_hash == sa.bindparam("key_hash"), ~_IS_OLD)
_ADD = {
    name: (
        insert.on_conflict_do_update(
            index_elements=["key_hash"],
            set_={column: insert.excluded[column] for column in ("sealed", "created_at")},
            where=_IS_OLD,
        ).returning(replies.c.key_hash)
    )
    for name, insert in (
        ("sqlite", sqlite.insert(replies)),
        ("postgresql", postgresql.insert(replies)),
    )
}


def load(db: Database, key_hash: str, now: datetime) -> str | None:
    found = db.fetch(_FIND, {"key_hash": key_hash, "cutoff": now - KEPT})
    return found[0].sealed if found else None


def add(tx: Transaction, key_hash: str, sealed: str, now: datetime) -> bool:
    """Store a reply. Return False if an unexpired reply is already stored under this key.

    If another transaction is storing a reply under the key, this waits for that transaction.
    """
    row = {"key_hash": key_hash, "sealed": sealed, "created_at": now, "cutoff": now - KEPT}
    return bool(tx.execute(_ADD[tx.dialect.name], row).all())


def remove_old(tx: Transaction, now: datetime, limit: int) -> int:
    """Delete up to `limit` replies that are over a day old, and return how many were deleted."""
    old = (
        sa.select(replies.c.key_hash).where(_IS_OLD).limit(limit).with_for_update(skip_locked=True)
    )
    removal = replies.delete().where(replies.c.key_hash.in_(old))
    return tx.execute(removal, {"cutoff": now - KEPT}).rowcount
