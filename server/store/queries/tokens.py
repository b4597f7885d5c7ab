"""Tokens, which are stored only as hashes."""

import hashlib
from typing import NamedTuple

import sqlalchemy as sa

from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.models import tokens


class Holder(NamedTuple):
    """The owner of a token, which is a player or a seat in a match, and the token's hash."""

    player_id: str | None = None
    match_id: str | None = None
    seat: int | None = None
    hash: str | None = None


_FIND = sa.select(*tokens.c[Holder._fields]).where(tokens.c.hash == sa.bindparam("hash"))


def load(db: Database, token: str) -> Holder | None:
    found = db.fetch(_FIND, {"hash": hash_of(token)})
    return Holder(*found[0]) if found else None


def find(tx: Transaction, token: str) -> Holder | None:
    row = tx.execute(_FIND, {"hash": hash_of(token)}).first()
    return Holder(*row) if row else None


def add(tx: Transaction, token: str, holder: Holder) -> bool:
    """Store a token's hash. Return False if that token is already in use."""
    insert = bulk.upsert(tx, tokens).values(holder._replace(hash=hash_of(token))._asdict())
    added = insert.on_conflict_do_nothing(index_elements=["hash"]).returning(tokens.c.hash)
    return tx.execute(added).first() is not None


def remove(tx: Transaction, holder: Holder) -> bool:
    """Delete a token. Return False if it had already been deleted.

    If `holder` has no `hash`, as in an admin's command, delete whichever token the player has.
    """
    if holder.hash is None:
        tx.execute(tokens.delete().where(tokens.c.player_id == str(holder.player_id)))
        return True
    return tx.execute(tokens.delete().where(tokens.c.hash == holder.hash)).rowcount == 1


def hash_of(token: str) -> str:
    """Hash a token or a ticket. A fast, unsalted hash is enough, as both are long and random."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
