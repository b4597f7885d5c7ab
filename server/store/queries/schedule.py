"""Work in matches that falls due at a stored time, which any worker on any node may take."""

from datetime import datetime
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from server.engine.codes import count_codes
from server.engine.match.match import Match
from server.store.backends import bulk
from server.store.backends.columns import spelled_out
from server.store.database import Database, Transaction
from server.store.models import heartbeat, matches
from server.store.queries.heartbeat import CLOCK_RUNS, INTERVAL

_QUICK_CODES = 10_000


class Work(StrEnum):
    """The kinds of work. Each is done apart, so that a backlog of one cannot hold up another."""

    CLOCK = "clock"
    MOVE = "move"
    SLOW_MOVE = "slow_move"
    HEARTBEAT = "heartbeat"


_KINDS_DUE = sa.union(
    sa.select(matches.c.due_work).where(matches.c.due_at <= sa.bindparam("now")),
    sa.select(spelled_out(Work.HEARTBEAT)).where(
        ~sa.exists().where(heartbeat.c.served_at > sa.bindparam("last_beat")),
        sa.exists().where(CLOCK_RUNS),
    ),
)


def due_record(match: Match) -> dict[str, Any]:
    """Give the columns that say what falls due next in a match, and when."""
    if match.computer_to_move:
        work = Work.MOVE if count_codes(match.rules) <= _QUICK_CODES else Work.SLOW_MOVE
        return {"due_work": work.value, "due_at": match.updated_at}
    return {"due_work": match.turn_ends_at and Work.CLOCK.value, "due_at": match.turn_ends_at}


def kinds_due(db: Database, now: datetime) -> list[Work]:
    with db.read(one_statement=True) as tx:
        times = {"now": now, "last_beat": now - INTERVAL}
        return [Work(kind) for kind in tx.execute(_KINDS_DUE, times).scalars()]


def claim(tx: Transaction, work: Work, now: datetime, until: datetime, limit: int) -> list[str]:
    """Take the matches that have been due longest. Left undone, they fall due at `until`."""
    query = sa.select(matches.c.id).where(matches.c.due_at <= now, matches.c.due_work == work.value)
    query = query.order_by(matches.c.due_at).limit(limit)
    ids = list(tx.execute(query.with_for_update(key_share=True, skip_locked=True)).scalars())
    if ids:
        tx.execute(matches.update().where(bulk.among(tx, matches.c.id, ids)).values(due_at=until))
    return ids
