"""The sign that some server can take a move, by which an outage is kept off the turns' clocks.

While any clock runs, some worker writes the time once a second. Whoever next finds a long gap adds
it to every running turn. Until that is stored, each `Match` allows for the gap by itself.
"""

from collections.abc import Callable
from datetime import datetime, timedelta

import sqlalchemy as sa

from server.engine.match.turns import MIN_OUTAGE, deadline
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import games, guesses, heartbeat, matches, players, seats, tokens

INTERVAL = timedelta(seconds=1)

CLOCK_RUNS = matches.c.due_at.is_not(None) & matches.c.turn_ends_at.is_not(None)


def beat(tx: Transaction, clock: Callable[[], datetime]) -> None:
    """Note that moves can be taken now, and give the running turns any time that they lost."""
    # These change nothing. They wait, as a move would, for a table that a migration has locked.
    for table in (tokens, players, matches, seats, games, guesses):
        tx.execute(table.delete().where(sa.false()))
    tx.execute(bulk.upsert(tx, heartbeat).values(id=1).on_conflict_do_nothing())
    served_at = tx.execute(sa.select(heartbeat.c.served_at).with_for_update()).scalar()
    now = clock()
    if served_at is None or now - served_at > MIN_OUTAGE:
        _extend_turns(tx, served_at, now)
    tx.execute(heartbeat.update().values(served_at=now))


def _extend_turns(tx: Transaction, served_at: datetime | None, now: datetime) -> None:
    running = sa.select(*matches.c["id", "turn_ends_at", "updated_at"]).where(CLOCK_RUNS)
    locked = tx.execute(running.order_by(matches.c.id).with_for_update(key_share=True))
    later = [
        {"id": match_id, "turn_ends_at": extended}
        for match_id, ends_at, updated_at in locked
        if (extended := deadline(ends_at, updated_at, served_at, now)) != ends_at
    ]
    if later:
        new = bulk.as_rows(tx, matches, later)
        changes = {"turn_ends_at": new.c.turn_ends_at, "due_at": new.c.turn_ends_at}
        update = matches.update().values(**changes, version=matches.c.version + 1, updated_at=now)
        tx.execute(update.where(matches.c.id == new.c.id))
