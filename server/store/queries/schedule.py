"""Work that falls due at a stored time, which any worker on any node may take."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from server.engine.match.match import Match
from server.store.backends import bulk
from server.store.backends.columns import spelled_out
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.models import heartbeat, matches, replies
from server.store.queries.heartbeat import CLOCK_RUNS, INTERVAL
from server.store.queries.replies import KEPT

_SWEEP = timedelta(seconds=10)
"""Old replies are left to gather for this long, so that each does not take a write of its own."""


class Work(StrEnum):
    """The kinds of work. Each is done apart, so that a backlog of one cannot hold up another."""

    CLOCK = "clock"
    MOVE = "move"
    SLOW_MOVE = "slow_move"
    HEARTBEAT = "heartbeat"
    OLD_REPLIES = "old_replies"


_KINDS_DUE = sa.union(
    sa.select(matches.c.due_work).where(matches.c.due_at <= sa.bindparam("now")),
    sa.select(spelled_out(Work.HEARTBEAT)).where(
        ~sa.exists().where(heartbeat.c.served_at > sa.bindparam("last_beat")),
        sa.exists().where(CLOCK_RUNS),
    ),
    sa.select(spelled_out(Work.OLD_REPLIES)).where(
        sa.select(sa.func.min(replies.c.created_at)).scalar_subquery() <= sa.bindparam("long_ago")
    ),
)


def due_record(match: Match) -> dict[str, Any]:
    """Give the columns that say what falls due next in a match, and when."""
    if match.computer_to_move:
        work = Work.SLOW_MOVE if match.rules.is_large else Work.MOVE
        return {"due_work": work.value, "due_at": match.updated_at}
    due_at = match.turn_ends_at or match.lapses_at
    return {"due_work": due_at and Work.CLOCK.value, "due_at": due_at}


def kinds_due(db: Database, now: datetime) -> list[Work]:
    with db.read(one_statement=True) as tx:
        times = {"now": now, "last_beat": now - INTERVAL, "long_ago": now - KEPT - _SWEEP}
        return [Work(kind) for kind in tx.execute(_KINDS_DUE, times).scalars()]


def claim(
    tx: Transaction, work: Work, now: datetime, hold: timedelta, limit: int, served: Iterable[str]
) -> dict[str, str]:
    """Take some due matches, and return their makers' tags by id. Undone, they fall due again.

    Makers who are not among those just `served` go first, and the one served last goes last.
    """
    maker = sa.func.coalesce(matches.c.maker_tag, "")
    places = {tag: place for place, tag in enumerate(served)}
    rotation = [sa.case(places, value=maker, else_=-1)] if places else []
    query = sa.select(matches.c.id, maker).where(matches.c.due_at <= now)
    query = query.filter_by(due_work=work.value).order_by(*rotation, matches.c.due_at).limit(limit)
    claimed = dict(tx.execute(query.with_for_update(key_share=True, skip_locked=True)).all())
    if claimed:
        theirs = bulk.among(tx, matches.c.id, list(claimed))
        tx.execute(matches.update().where(theirs).values(due_at=now + hold))
    return claimed
