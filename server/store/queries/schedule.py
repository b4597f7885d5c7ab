"""Finding and claiming background work that has fallen due. Any worker on any node may take it."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from server.engine.match.match import Match
from server.store.backends import bulk
from server.store.backends.columns import spelled_out
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.models import erasures, matches, replies
from server.store.queries import heartbeat
from server.store.queries.replies import KEPT

_SWEEP = timedelta(seconds=10)
"""How long to wait, after a response stored for retries has expired, before deleting it.

More responses expire during the wait, so one DELETE removes many.
"""


class Work(StrEnum):
    """The kinds of background work. Each has its own thread, so one's backlog delays no other."""

    CLOCK = "clock"
    """Make a player forfeit their match, because they missed their turn's deadline."""
    LAPSE = "lapse"
    """Cancel a matchmaking duel that no opponent joined in time."""
    MOVE = "move"
    SLOW_MOVE = "slow_move"
    """Make a computer player's move under rules that allow very many different guesses."""
    HEARTBEAT = "heartbeat"
    OLD_REPLIES = "old_replies"
    ERASURE = "erasure"
    """Continue erasing a player whose data was too large to erase in one request."""


_COMPUTERS = (Work.MOVE, Work.SLOW_MOVE)


def due_record(match: Match) -> dict[str, Any]:
    """Return the column values that schedule a match's next background job.

    `due_work` is the kind of job, and `due_at` is when to run it. For a computer's move, `due_for`
    is a hash of the IP address that created the match.

    A turn's deadline is stored with the server's total downtime subtracted, and is compared with
    the current time minus the downtime. So an outage extends every deadline without updating any
    row.
    """
    work, due_at, client = None, None, None
    if match.computer_to_move:
        work = Work.SLOW_MOVE if match.rules.is_large else Work.MOVE
        due_at, client = match.updated_at, match.maker_tag
    elif match.turn_ends_at:
        work, due_at = Work.CLOCK, match.turn_ends_at - match.downtime
    elif match.lapses_at:
        work, due_at = Work.LAPSE, match.lapses_at
    return {"due_work": work and work.value, "due_at": due_at, "due_for": client or ""}


def _queue(work: Work) -> sa.Select[str, str, datetime]:
    """Select the matches with a background job of the kind `work`, whether due now or later.

    They are sorted by when the job is due, except that computer moves are first grouped by
    `due_for`, a hash of the IP address that created the match.
    """
    query = sa.select(*matches.c["id", "due_for", "due_at"]).where(matches.c.due_at.is_not(None))
    query = query.where(matches.c.due_work == spelled_out(work))
    if work not in _COMPUTERS:
        query = query.where(matches.c.due_for == sa.literal_column("''"))
    return query.order_by(matches.c.due_for, matches.c.due_at)


def _first_due_at(work: Work) -> sa.Label[datetime]:
    query = _queue(work).with_only_columns(matches.c.due_at)
    # Skip claimed matches, whose `due_at` has been moved into the future.
    if work in _COMPUTERS:
        query = query.where(matches.c.due_at <= sa.bindparam("now"))
    return query.limit(1).scalar_subquery().label(work.value)


_EARLIEST = sa.select(
    *(_first_due_at(work) for work in (Work.CLOCK, Work.LAPSE, *_COMPUTERS)),
    sa.select(sa.func.min(replies.c.created_at)).scalar_subquery().label("oldest_reply"),
    sa.select(sa.func.min(erasures.c.due_at)).scalar_subquery().label(Work.ERASURE.value),
    *heartbeat.COLUMNS,
)


def kinds_due(db: Database, now: datetime) -> list[Work]:
    """Return the kinds of background work that are due now, using one cheap indexed query."""
    [first] = db.fetch(_EARLIEST, {"now": now})
    beat = heartbeat.from_row(first)
    due_at = {
        **{work: getattr(first, work.value) for work in (Work.LAPSE, Work.ERASURE, *_COMPUTERS)},
        Work.CLOCK: first.clock and first.clock + beat.downtime,
        Work.HEARTBEAT: first.clock and beat.served_at + heartbeat.INTERVAL,
        Work.OLD_REPLIES: first.oldest_reply and first.oldest_reply + KEPT + _SWEEP,
    }
    return [work for work, moment in due_at.items() if moment and moment <= now]


def claim(
    tx: Transaction, work: Work, now: datetime, hold: timedelta, limit: int, last_client: str | None
) -> dict[str, str]:
    """Claim up to `limit` matches whose background job is due, so that other workers skip them.

    The claim expires after the duration `hold`. Return a dict that maps each match's id to its
    `due_for`. For a computer's move, that is a hash of the IP address that created the match, and
    for other jobs it is "". Computer moves are served one IP address after another, so that no
    address can delay the rest: the claims start at the hash that follows `last_client`, the last
    one served.
    """
    if work is Work.CLOCK:
        now -= heartbeat.read(tx).downtime_at(now)
    due = _queue(work).with_only_columns(*matches.c["id", "due_for"]).where(matches.c.due_at <= now)
    due = due.limit(limit).with_for_update(key_share=True, skip_locked=True)
    claimed: dict[str, str] = {}
    if work in _COMPUTERS and last_client is not None:
        claimed = dict(tx.execute(due.where(matches.c.due_for > last_client)).all())
    if claimed := claimed or dict(tx.execute(due).all()):
        theirs = bulk.among(tx, matches.c.id, list(claimed))
        tx.execute(matches.update().where(theirs).values(due_at=now + hold))
    return claimed
