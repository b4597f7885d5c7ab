"""Reading and writing challenges. Their tables are derived from their games."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from server.engine.challenge import Challenge, Entry
from server.engine.game import Game, Source
from server.engine.modes import Mode
from server.engine.notation import read_written_code, write_code
from server.engine.results import Status
from server.store.backends import bulk
from server.store.database import Transaction
from server.store.models import challenges, games, players
from server.store.queries.games import find_all
from server.store.queries.rules import rules_from, rules_record

_SAME_NAME = (
    "id",
    "variant",
    "label",
    "maker_id",
    "created_at",
    "closes_at",
    "entrants",
    "version",
)
_WITH_MAKER = sa.select(challenges, players.c.name.label("maker")).join(players)


def find(tx: Transaction, challenge_id: str, *, lock: bool = False) -> Challenge | None:
    query = _WITH_MAKER.where(challenges.c.id == challenge_id)
    row = tx.execute(
        query.with_for_update(of=challenges, key_share=True) if lock else query
    ).first()
    return _challenge_from(row) if row else None


def made_or_entered(
    tx: Transaction, player_id: str, before: tuple[datetime, str] | None, limit: int
) -> list[Challenge]:
    """List a player's challenges, newest first."""
    query = _WITH_MAKER.order_by(challenges.c.created_at.desc(), challenges.c.id.desc()).limit(
        limit
    )
    if before:
        query = query.where(sa.tuple_(challenges.c.created_at, challenges.c.id) < before)
    # Two queries, since each can then use its own index.
    rows = {row.id: row for its in _ties_to(player_id) for row in tx.execute(query.where(its))}
    newest = sorted(rows.values(), key=lambda row: (row.created_at, row.id), reverse=True)
    return [_challenge_from(row) for row in newest[:limit]]


def entries_of(tx: Transaction, challenge_ids: Sequence[str]) -> dict[str, list[Entry]]:
    """Read the entries of some challenges, in the order in which they were made."""
    columns = games.c["challenge_id", "id", "player_id", "status", "guesses_used"]
    query = (
        sa.select(*columns, players.c.name, games.c.created_at, games.c.finished_at)
        .join_from(games, players)
        .where(games.c.challenge_id.in_(challenge_ids))
        .order_by(games.c.created_at, games.c.id)
    )
    entries = defaultdict(list)
    for challenge_id, game_id, player_id, status, used, name, *times in tx.execute(query):
        entries[challenge_id].append(Entry(game_id, player_id, name, Status(status), used, *times))
    return entries


def find_try(tx: Transaction, challenge_id: str, player_id: str) -> Game | None:
    query = sa.select(games).filter_by(challenge_id=challenge_id, player_id=player_id)
    return next(iter(find_all(tx, query)), None)


def add(tx: Transaction, challenge: Challenge) -> None:
    record = {name: getattr(challenge, name) for name in _SAME_NAME} | rules_record(challenge.rules)
    record |= {"secret": write_code(challenge.secret), "secret_source": challenge.source.value}
    tx.execute(challenges.insert(), record)


def lock(tx: Transaction, challenge_id: str) -> None:
    query = sa.select(challenges.c.id).filter_by(id=challenge_id)
    tx.execute(query.with_for_update(key_share=True))


def count_change(tx: Transaction, challenge_id: str, *, new_entrants: int = 0) -> None:
    """Raise a challenge's version, which wakes those who wait on it."""
    counts = {"version": challenges.c.version + 1, "entrants": challenges.c.entrants + new_entrants}
    tx.execute(challenges.update().filter_by(id=challenge_id).values(counts))


def count_change_in_all_of(tx: Transaction, player_id: str) -> None:
    """Lock each challenge that shows a player, always in one order, and raise its version."""
    shown_in = sa.union(*(sa.select(challenges.c.id).where(its) for its in _ties_to(player_id)))
    query = sa.select(challenges.c.id).where(challenges.c.id.in_(shown_in)).order_by("id")
    ids = tx.execute(query.with_for_update(key_share=True)).scalars().all()
    changed = challenges.update().where(bulk.among(tx, challenges.c.id, ids))
    tx.execute(changed.values(version=challenges.c.version + 1))


def erase_labels(tx: Transaction, player_id: str) -> None:
    tx.execute(challenges.update().filter_by(maker_id=player_id).values(label=None))


def _ties_to(player_id: str) -> list[sa.ColumnElement[bool]]:
    """Give the two ways in which a challenge is a player's: they made it, or they entered it."""
    entered = sa.select(games.c.challenge_id).filter_by(
        player_id=player_id, mode=Mode.CHALLENGE.value
    )
    return [challenges.c.maker_id == player_id, challenges.c.id.in_(entered)]


def _challenge_from(row: Any) -> Challenge:
    return Challenge(
        rules=rules_from(row),
        secret=read_written_code(row.secret),
        source=Source(row.secret_source),
        **{name: getattr(row, name) for name in (*_SAME_NAME, "maker")},
    )
