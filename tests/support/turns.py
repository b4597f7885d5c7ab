"""Doing what falls due in matches, at a moment that a test chooses."""

from server.runtime.scheduler import Scheduler
from server.services.turns import take_due_turn
from server.store.queries.schedule import Work


def do_all_due(db, *kinds):
    for work in kinds or (Work.CLOCK, Work.MOVE, Work.SLOW_MOVE, Work.HEARTBEAT):
        Scheduler(db, take_due_turn).do(work)
