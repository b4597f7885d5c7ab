"""Players, and the games that they own."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from server.engine.game import Game
from server.engine.modes import Mode
from server.engine.names import name_key, name_taken
from server.engine.results import Status
from server.engine.rules import Rules
from server.store.backends import bulk
from server.store.backends.columns import spelled_out
from server.store.backends.connections import Transaction
from server.store.backends.prepared import Prepared
from server.store.models import games, players
from server.store.queries.games import find_all
from server.store.queries.paging import Span
from server.store.queries.rules import RULE_COLUMNS, rules_from


class Player(NamedTuple):
    id: str
    name: str
    bot: bool
    created_at: datetime
    guest: bool = False


_FIND = sa.select(*players.c[Player._fields]).where(
    players.c.id == sa.bindparam("id"), players.c.deleted_at.is_(None)
)
_HOLD = Prepared(_FIND.with_for_update(read=True, key_share=True))
_LOCK = Prepared(_FIND.with_for_update())
_NOT_OF_A_TRIAL = games.c.mode != spelled_out(Mode.TRIAL)


def find(tx: Transaction, player_id: str) -> Player | None:
    row = tx.execute(_FIND, {"id": player_id}).first()
    return Player(*row) if row else None


def find_by_name(tx: Transaction, name: str) -> Player | None:
    row = tx.execute(
        sa.select(*players.c[Player._fields]).filter_by(name_key=name_key(name))
    ).first()
    return Player(*row) if row else None


def lock(tx: Transaction, player_id: str, *, shared: bool) -> bool:
    """Lock a player, or return False if they are deleted. Shared locks do not block each other."""
    return bool((_HOLD if shared else _LOCK).run(tx, {"id": player_id}))


def add(tx: Transaction, player: Player) -> bool:
    """Add a player, or return False if the name is taken."""
    key = None if player.guest else name_key(player.name)  # A guest's name reserves nothing.
    insert = bulk.upsert(tx, players).values(name_key=key, **player._asdict())
    return tx.execute(insert.on_conflict_do_nothing().returning(players.c.id)).first() is not None


def rename(tx: Transaction, player_id: str, name: str) -> None:
    """Give a player a name of their own, so that they are no guest, or raise `NameTaken`."""
    # Asked first, since two players who tried to take each other's names would deadlock.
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


def games_in_play(tx: Transaction, player_id: str) -> Sequence[str]:
    live = games.c.player_id == player_id, games.c.status == spelled_out(Status.PLAYING)
    return tx.execute(sa.select(games.c.id).where(*live)).scalars().all()


def history(
    tx: Transaction,
    player_id: str,
    status: Status | None,
    mode: Mode | None,
    variant: str | None,
    span: Span,
) -> list[Game]:
    """List a player's games, newest first. With no `mode`, those of trials are left out."""
    of_the_mode = games.c.mode == mode.value if mode else _NOT_OF_A_TRIAL
    query = sa.select(games).where(games.c.player_id == player_id, of_the_mode)
    if status:
        query = query.where(games.c.status == spelled_out(status))
    if variant:
        query = query.where(games.c.variant == variant)
    return find_all(tx, span.of(games, query))


def solo_results(tx: Transaction, player_id: str) -> dict[tuple[str, Rules], Counter[int | None]]:
    """Count ended solo games by variant and rules: ranked wins by guesses, the rest under None."""
    kinds = games.c[("variant", *RULE_COLUMNS, "status", "ranked", "guesses_used")]
    query = sa.select(*kinds, sa.func.count().label("games")).group_by(*kinds).order_by(*kinds)
    query = query.filter_by(player_id=player_id, mode=Mode.SOLO.value)
    results: dict[tuple[str, Rules], Counter[int | None]] = defaultdict(Counter)
    for row in tx.execute(query.where(games.c.status != Status.PLAYING.value)):
        won_in = row.guesses_used if row.ranked and row.status == Status.WON else None
        results[row.variant, rules_from(row).standard][won_in] += row.games
    return results
