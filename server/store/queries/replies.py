"""The replies that are kept for a day, so that a request with a key can be sent again."""

from datetime import datetime, timedelta

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from server.store.backends.connections import Transaction
from server.store.backends.prepared import Prepared
from server.store.models import replies

KEPT = timedelta(hours=24)

_IS_OLD = replies.c.created_at <= sa.bindparam("cutoff")
_FIND = Prepared(
    sa.select(replies.c.sealed).where(replies.c.key_hash == sa.bindparam("key_hash"), ~_IS_OLD)
)
_ADD = {
    name: Prepared(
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


def find(tx: Transaction, key_hash: str, now: datetime) -> str | None:
    found = _FIND.run(tx, {"key_hash": key_hash, "cutoff": now - KEPT})
    return found[0].sealed if found else None


def add(tx: Transaction, key_hash: str, sealed: str, now: datetime) -> bool:
    """Keep a reply, or return False if the key has one. It waits for one that is being added."""
    row = {"key_hash": key_hash, "sealed": sealed, "created_at": now, "cutoff": now - KEPT}
    return bool(_ADD[tx.dialect.name].run(tx, row))


def remove_old(tx: Transaction, now: datetime, limit: int) -> int:
    """Remove some replies that are past their day, and count them."""
    old = (
        sa.select(replies.c.key_hash).where(_IS_OLD).limit(limit).with_for_update(skip_locked=True)
    )
    removal = replies.delete().where(replies.c.key_hash.in_(old))
    return tx.execute(removal, {"cutoff": now - KEPT}).rowcount
