"""Sending a write transaction to PostgreSQL in one round trip, if it has only one statement.

Most moves change one game and nothing else. BEGIN and COMMIT would triple their round trips, and a
single statement is atomic without them. So BEGIN is not sent until it is needed, and a game's write
is held back until another statement follows or the transaction ends, as an ORM's session would.
"""

from collections.abc import Callable
from typing import Any

import sqlalchemy as sa

from server.store.backends.prepared import PreparingConnection


class WriteConflict(Exception):
    """A conditional write matched no row, because another request changed the row first."""


class DeferringConnection(PreparingConnection):
    """A connection that saves round trips by delaying a transaction's BEGIN and its first write.

    Both are sent when a second statement runs. If there is none, the write is sent without a BEGIN.
    """

    send_begin: Callable[[], None] | None = None
    """A function that sends the transaction's delayed BEGIN, or None once that has been sent."""
    held_back: tuple[sa.Executable, dict[str, Any]] | None = None

    def execute(self, statement: Any, parameters: Any = None, **options: Any) -> Any:
        if self.send_begin:
            self.flush()
        return super().execute(statement, parameters, **options)

    def begin(self) -> sa.RootTransaction:
        """Begin SQLAlchemy's transaction, and send the delayed BEGIN and write, if there are any.

        SQLAlchemy calls this before a connection's first statement, even one that bypasses
        `execute`.
        """
        transaction = super().begin()
        self.flush()
        return transaction

    def flush(self) -> None:
        """Send the delayed BEGIN and the delayed write, if there are any.

        Raise `WriteConflict` if the write matches no row.
        """
        send_begin, write = self.send_begin, self.held_back
        self.send_begin = self.held_back = None
        if send_begin:
            send_begin()
        if write and not self.execute(*write).rowcount:
            raise WriteConflict

    def finish(self, commit: Callable[[], None]) -> None:
        """End the transaction: `commit` it if BEGIN was sent, or else send its one write alone."""
        if self.send_begin:
            self.send_begin = None
            self.flush()
        else:
            commit()


def write_row(tx: sa.Connection, statement: sa.Executable, values: dict[str, Any]) -> bool:
    """Run a statement that should write a row, and return False if it matched none.

    On PostgreSQL, a transaction's first write may be delayed until the next statement or the
    commit, to save round trips. This function then returns True, and the transaction raises
    `WriteConflict` later if the write turns out to match no row.
    """
    if isinstance(tx, DeferringConnection) and tx.send_begin and not tx.held_back:
        tx.held_back = statement, values
        return True
    return bool(tx.execute(statement, values).rowcount)
