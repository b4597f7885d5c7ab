"""Reading, locking and changing players, and finding the games that they have in play."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from server.engine.modes import Mode
from server.engine.names import name_key, name_taken
from server.engine.results import Status
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import games, players


class Player(NamedTuple):
    id: str
    name: str
    bot: bool
    created_at: datetime
    guest: bool = False


_FIND = sa.select(*players.c[Player._fields]).where(
    players.c.id == sa.bindparam("id"), players.c.deleted_at.is_(None)
)
_HOLD = _FIND.with_for_update(read=True, key_share=True)
_LOCK = _FIND.with_for_update()


def find(tx: Transaction, player_id: str) -> Player | None:
    row = tx.execute(_FIND, {"id": player_id}).first()
    return Player(*row) if row else None


def find_by_name(tx: Transaction, name: str) -> Player | None:
    row = tx.execute(
        sa.select(*players.c[Player._fields]).filter_by(name_key=name_key(name))
    ).first()
    return Player(*row) if row else None


def lock(tx: Transaction, player_id: str, *, shared: bool) -> bool:
    """Lock a player's row until the transaction ends. Return False if the player is deleted.

    Shared locks do not block each other.
    """
    return bool(tx.execute(_HOLD if shared else _LOCK, {"id": player_id}).all())


def add(tx: Transaction, player: Player) -> bool:
    """Add a player, or return False if the name is taken."""
    # A guest's name need not be unique, so it has no key.
    key = None if player.guest else name_key(player.name)
    insert = bulk.upsert(tx, players).values(name_key=key, **player._asdict())
    return tx.execute(insert.on_conflict_do_nothing().returning(players.c.id)).first() is not None


def rename(tx: Transaction, player_id: str, name: str) -> None:
    """Rename a player, or raise `NameTaken` if another player has the name.

    A guest who is given a name stops being a guest.
    """
    # Check before updating, since two players who tried to take each other's names would deadlock.
    if (holder := find_by_name(tx, name)) and holder.id != player_id:
        raise name_taken(name)
    named = players.update().values(name=name, name_key=name_key(name), guest=False)
    try:
        tx.execute(named.filter_by(id=player_id))
    except sa.exc.IntegrityError:
        raise name_taken(name) from None


def erase(tx: Transaction, player_id: str, now: datetime) -> None:
    erased = players.update().values(name=None, name_key=None, deleted_at=now)
    tx.execute(erased.where(players.c.id == player_id))


def games_in_play(tx: Transaction, player_id: str, mode: Mode, limit: int) -> Sequence[Any]:
    """Return the table rows of up to `limit` unfinished games that a player has in one mode."""
    query = sa.select(games).filter_by(player_id=player_id, status=Status.PLAYING.value)
    # Only `ix_games_kind` has this order, so the planner will not look through ended games.
    query = query.filter_by(mode=mode.value).order_by(*games.c["variant", "created_at", "id"])
    return tx.execute(query.limit(limit)).all()
