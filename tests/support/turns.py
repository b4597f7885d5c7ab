"""Doing what falls due in matches, at a moment that a test chooses."""

from datetime import UTC, datetime

from server.runtime.scheduler import Scheduler
from server.services.erasure import continue_due
from server.services.turns import take_due_turn
from server.store.models import heartbeat
from server.store.queries.schedule import Work

START = datetime(2030, 1, 1, tzinfo=UTC)


def serve_until(db, moment):
    """Leaves the heartbeat as a server does that has run all along."""
    with db.write() as tx:
        if not tx.execute(heartbeat.update().values(served_at=moment)).rowcount:
            tx.execute(heartbeat.insert().values(id=1, served_at=moment))


def do_all_due(db, *kinds):
    for work in kinds or (Work.CLOCK, Work.LAPSE, Work.MOVE, Work.SLOW_MOVE, Work.HEARTBEAT):
        Scheduler(db, take_due_turn, continue_due).do(work)
