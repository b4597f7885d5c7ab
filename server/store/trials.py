"""Reading and writing trials. Their totals are derived from their games."""

from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from server.engine.game import Game
from server.engine.rules import Rules
from server.store import bulk
from server.store.database import Transaction
from server.store.games import find_all
from server.store.models import games, trials
from server.store.rules import rules_from, rules_record


class Trial(NamedTuple):
    id: str
    variant: str
    rules: Rules
    label: str | None
    exhaustive: bool
    player_id: str | None
    created_at: datetime


_FIND = sa.select(trials).where(trials.c.id == sa.bindparam("id"))
_LOCK = _FIND.with_for_update(key_share=True)


def find(tx: Transaction, trial_id: str, *, lock: bool = False) -> Trial | None:
    row = tx.execute(_LOCK if lock else _FIND, {"id": trial_id}).first()
    if row is None:
        return None
    return Trial(
        row.id,
        row.variant,
        rules_from(row),
        row.label,
        row.exhaustive,
        row.player_id,
        row.created_at,
    )


def lock_all_of(tx: Transaction, player_id: str) -> None:
    owned = sa.select(trials.c.id).where(trials.c.player_id == player_id)
    tx.execute(owned.with_for_update(key_share=True)).all()


def add(tx: Transaction, trial: Trial) -> None:
    record = trial._asdict()
    tx.execute(trials.insert(), rules_record(record.pop("rules")) | record)


def find_games(tx: Transaction, trial_id: str, game_ids: Sequence[str]) -> dict[str, Game]:
    query = sa.select(games).where(bulk.among(tx, games.c.id, game_ids))
    return {game.id: game for game in find_all(tx, query) if game.trial_id == trial_id}
