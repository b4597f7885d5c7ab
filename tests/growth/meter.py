"""Measuring the work that SQLite does, which is the same on every run, unlike its time."""

from contextlib import contextmanager
from typing import NamedTuple

import sqlalchemy as sa

SPARE_STEPS = 30
"""A search takes a few steps more or fewer according to which row lies next to the one it finds."""


class Cost(NamedTuple):
    statements: int
    steps: int
    """Instructions of SQLite's virtual machine. Finding a row by an index takes the same number in
    a table of any size, and passing over a row takes at least three."""

    def __str__(self):
        return f"{self.statements} statements and {self.steps} steps"

    def exceeds(self, other):
        return self.statements > other.statements or self.steps > other.steps + SPARE_STEPS


class Statement:
    def __init__(self, sql):
        self.sql = sql
        self.steps = 0


def cost_of(statements):
    return Cost(len(statements), sum(statement.steps for statement in statements))


def transactions(statements):
    """Group statements by transaction. One that runs outside any is a transaction by itself."""
    groups, current = [], []
    for statement in statements:
        current.append(statement)
        if statement.sql in ("COMMIT", "ROLLBACK") or not current[0].sql.startswith("BEGIN"):
            groups.append(current)
            current = []
    return groups


def writes(statements):
    return [each for each in transactions(statements) if each[0].sql == "BEGIN IMMEDIATE"]


class Meter:
    """Records the statements of every SQLite connection that is first used while it is installed.

    It listens to the driver, since the store runs some statements past SQLAlchemy's events.
    """

    def __init__(self):
        self._recorded = None

    @contextmanager
    def installed(self):
        sa.event.listen(sa.Pool, "checkout", self._attach)
        try:
            yield self
        finally:
            sa.event.remove(sa.Pool, "checkout", self._attach)

    def record(self, action):
        """Call `action`, and return the statements that it ran."""
        self._recorded = recorded = []
        try:
            action()
        finally:
            self._recorded = None
        return recorded

    def _attach(self, connection, record, _):
        if record.info.get("metered"):
            return
        record.info["metered"] = True
        # SQLite reads the schema on first use, which is no part of any request's work.
        connection.execute("SELECT count(*) FROM sqlite_master")
        connection.execute("PRAGMA synchronous = OFF")  # Only to fill the databases sooner.
        connection.set_trace_callback(self._count_statement)
        connection.set_progress_handler(self._count_step, 1)

    def _count_statement(self, sql):
        if self._recorded is not None:
            self._recorded.append(Statement(sql))

    def _count_step(self):
        if self._recorded:
            self._recorded[-1].steps += 1
