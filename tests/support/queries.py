"""Counting the statements that reach a database, and the connections in use."""

import psycopg
import sqlalchemy as sa


def trace(db):
    """A list that grows with each statement, on connections opened from now on.

    It listens to the driver, since the store runs some statements past SQLAlchemy's events.
    """
    seen = []

    class TracedCursor(psycopg.Cursor):
        def execute(self, query, *args, **options):
            seen.append(query)
            return super().execute(query, *args, **options)

        def executemany(self, query, values, **options):
            seen.extend([query] * len(values))
            return super().executemany(query, values, **options)

    @sa.event.listens_for(db.engine, "connect")
    def listen(connection, _):
        if db.file:
            connection.set_trace_callback(seen.append)
        else:
            connection.cursor_factory = TracedCursor

    return seen


def connections_lent(db):
    return db.engine.pool.checkedout()
