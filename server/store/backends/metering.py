"""Estimating how many bytes a request adds to the database, from the rows that it inserts.

The store's connection class, in `prepared.py`, reports every INSERT here, so a new query or table
needs no code of its own. An UPDATE is not counted, since it adds no row and PostgreSQL reuses the
space of the old version.

`benchmarks/storage.py` compares the estimate with the real growth of both databases.
"""

from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from typing import Any

import sqlalchemy as sa

ROW_BYTES = 48
COLUMN_BYTES = 8
INDEX_ENTRY_BYTES = 160
"""The estimated bytes that one row adds to an index, allowing for long keys and unused space."""

PACKED_ROWS = "packed_rows"
"""The prefix of the name of a SQL parameter that holds the values of many rows as JSON.

`bulk.as_rows` creates such parameters. Their length is counted once, and not once for each row.
"""


@dataclass(slots=True)
class Meter:
    """The estimated bytes that one request has inserted so far."""

    refusal: Exception | None = None
    """The 429 error to raise at the request's first INSERT, or None if it may insert rows.

    It is set if the request's IP address is over its storage limit.
    """
    bytes: int = 0


_current: ContextVar[Meter | None] = ContextVar("meter", default=None)
"""The meter of the request that this thread is serving. Without one, nothing is counted."""


def start() -> Meter:
    """Begin counting what this thread inserts, and return the meter."""
    _current.set(meter := Meter())
    return meter


def stop() -> None:
    _current.set(None)


def check_may_insert() -> None:
    """Raise the storage limit's error if the current request is not allowed to insert rows."""
    if (meter := _current.get()) and meter.refusal:
        raise meter.refusal


def waive() -> None:
    """Let the current request insert rows even if its IP address is over the storage limit.

    The rows still count toward that IP address's limit.
    """
    if meter := _current.get():
        meter.refusal = None


def count_rows(table: sa.Table, rows: int, values: Mapping[str, Any] | None = None) -> None:
    """Add the estimated size of `rows` new rows of a table to the current request's storage use.

    `values` are the parameters of the INSERT. The length of any text in them is added too.
    """
    if meter := _current.get():
        meter.bytes += rows * _fixed_bytes(table)
        for name, value in (values or {}).items():
            if isinstance(value, str):
                size = len(value) if value.isascii() else 4 * len(value)
                meter.bytes += size if name.startswith(PACKED_ROWS) else rows * size


@cache
def _fixed_bytes(table: sa.Table) -> int:
    """Estimate the bytes that a row and its index entries take, not counting its text.

    A partial index counts as half an index.
    """
    kinds = sa.PrimaryKeyConstraint | sa.UniqueConstraint
    keys = sum(isinstance(constraint, kinds) for constraint in table.constraints)
    partial = sum("sqlite_where" in index.dialect_kwargs for index in table.indexes)
    entries = keys + len(table.indexes) - partial / 2
    return ROW_BYTES + COLUMN_BYTES * len(table.columns) + round(INDEX_ENTRY_BYTES * entries)
