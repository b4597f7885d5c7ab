"""Tokens, which are stored only as hashes."""

import hashlib
from typing import NamedTuple

import sqlalchemy as sa

from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.backends.prepared import Prepared
from server.store.database import Database
from server.store.models import tokens


class Holder(NamedTuple):
    """Whom a token stands for: a player, or a seat of a match."""

    player_id: str | None = None
    match_id: str | None = None
    seat: int | None = None
    hash: str | None = None


_FIND = Prepared(sa.select(*tokens.c[Holder._fields]).where(tokens.c.hash == sa.bindparam("hash")))


def load(db: Database, token: str) -> Holder | None:
    with db.read(one_statement=True) as tx:
        return find(tx, token)


def find(tx: Transaction, token: str) -> Holder | None:
    found = _FIND.run(tx, {"hash": hash_of(token)})
    return Holder(*found[0]) if found else None


def add(tx: Transaction, token: str, holder: Holder) -> bool:
    """Add a token, or return False if it is in use."""
    insert = bulk.upsert(tx, tokens).values(holder._replace(hash=hash_of(token))._asdict())
    added = insert.on_conflict_do_nothing(index_elements=["hash"]).returning(tokens.c.hash)
    return tx.execute(added).first() is not None


def remove(tx: Transaction, holder: Holder) -> bool:
    """Remove a token, or return False if it was gone already.

    A holder with no `hash` is the admin, who removes whichever token the player has.
    """
    if holder.hash is None:
        tx.execute(tokens.delete().where(tokens.c.player_id == str(holder.player_id)))
        return True
    return tx.execute(tokens.delete().where(tokens.c.hash == holder.hash)).rowcount == 1


def hash_of(token: str) -> str:
    """Hash a token or a ticket. A fast, unsalted hash is enough, as both are long and random."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
