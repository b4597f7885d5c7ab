"""The heartbeat: a stored timestamp that shows when a server was last able to accept moves.

While any match's clock is running, one of the workers writes the heartbeat once a second. A gap
between heartbeats is an outage. `engine/match/outages.py` gives that time back to the players.
"""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Any

import sqlalchemy as sa

from server.engine.match.outages import MIN_OUTAGE, Heartbeat
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import games, guesses, heartbeat, matches, players, seats, tokens

INTERVAL = timedelta(seconds=1)
MICROSECOND = timedelta(microseconds=1)
"""The unit of the `downtime` columns."""

_TOTAL_DOWNTIME = sa.select(heartbeat.c.downtime).scalar_subquery()
COLUMNS = (
    sa.select(heartbeat.c.served_at).scalar_subquery().label("served_at"),
    _TOTAL_DOWNTIME.label("total_downtime"),
)
"""The heartbeat's columns. Add them to any SELECT, and pass a result row to `from_row`."""

_LOST = _TOTAL_DOWNTIME - matches.c.downtime
_STEP = sa.literal_column(str(MIN_OUTAGE // MICROSECOND), sa.BigInteger)
MATCH_VERSION = sa.case(
    (matches.c.turn_ends_at.is_not(None) & (_LOST > _STEP), matches.c.version + _LOST // _STEP),
    else_=matches.c.version,
).label("shown_version")
"""The SQL expression for a match's `version` in responses, which long polling watches.

It is the stored version, increased after a server outage that extends the turn's deadline, so that
waiting clients notice the new deadline.
"""


def from_row(row: Any) -> Heartbeat:
    if row.served_at is None:
        return Heartbeat()
    return Heartbeat(row.served_at, row.total_downtime * MICROSECOND)


def read(tx: Transaction) -> Heartbeat:
    return from_row(tx.execute(sa.select(*COLUMNS)).one())


def beat(tx: Transaction, clock: Callable[[], datetime]) -> None:
    """Write the heartbeat, and add any outage since the previous one to the total downtime."""
    # These DELETEs match no rows. If a migration has locked a table, they wait as a move would, so
    # that the wait counts as an outage.
    for table in (tokens, players, matches, seats, games, guesses):
        tx.execute(table.delete().where(sa.false()))
    tx.execute(bulk.upsert(tx, heartbeat).values(id=1).on_conflict_do_nothing())
    tx.execute(sa.select(heartbeat.c.id).with_for_update())
    last, now = read(tx), clock()
    downtime = last.downtime_at(now) // MICROSECOND
    tx.execute(heartbeat.update().values(served_at=now, downtime=downtime))
