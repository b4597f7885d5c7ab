"""Counting the statements that reach a database."""

from contextlib import contextmanager

import sqlalchemy as sa


@contextmanager
def statements(db):
    """A statement that is run for many sets of values is listed once for each."""
    seen = []

    def record(_connection, _cursor, statement, values, _context, many):
        seen.extend([statement] * (len(values) if many else 1))

    sa.event.listen(db.engine, "before_cursor_execute", record)
    try:
        yield seen
    finally:
        sa.event.remove(db.engine, "before_cursor_execute", record)
