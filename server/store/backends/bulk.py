"""SQL that differs between SQLite and PostgreSQL, mostly for handling many rows at once."""

import json
import time
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from server.store.backends.columns import moment_as_text
from server.store.backends.connections import Transaction
from server.store.backends.metering import PACKED_ROWS


def upsert(tx: Transaction, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """Return this database's kind of INSERT statement, which can take an ON CONFLICT clause."""
    return sqlite.insert(table) if tx.dialect.name == "sqlite" else postgresql.insert(table)


def lock_name(tx: Transaction, name: str) -> None:
    """Take an exclusive advisory lock on a name, until the transaction ends.

    On SQLite this does nothing, since a write transaction already locks the whole database.
    """
    if tx.dialect.name != "sqlite":
        tx.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtextextended(name, 0))))


def as_rows(tx: Transaction, table: sa.Table, records: Sequence[Mapping[str, Any]]) -> sa.Subquery:
    """Turn a list of dictionaries into a subquery, with one row for each dictionary.

    Every dictionary must have the same keys in the same order, and the keys must be columns of
    `table`. The rows are sent as one JSON parameter. A column that has the same value in every row,
    as most do in a batch, is sent only once.
    """
    by_column = zip(*(record.values() for record in records), strict=True)
    columns = dict(zip(records[0], by_column, strict=True))
    varying = [name for name, its in columns.items() if its.count(its[0]) < len(its)] or [*columns]
    text = json.dumps([*zip(*(columns[name] for name in varying), strict=True)], default=_as_text)
    packed = sa.bindparam(PACKED_ROWS, text, sa.String(), unique=True)
    cells: dict[str, sa.ColumnElement[Any]] = {
        name: sa.literal(its[0], table.c[name].type) for name, its in columns.items()
    }
    if tx.dialect.name == "sqlite":
        row = sa.func.json_each(packed).table_valued("value").c.value
        cells |= {name: sa.func.json_extract(row, f"$[{at}]") for at, name in enumerate(varying)}
    else:
        array = sa.cast(packed, postgresql.JSONB)
        row = sa.func.jsonb_array_elements(array).table_valued("value").c.value
        cells |= {
            name: row.op("->>")(sa.literal_column(str(at))) for at, name in enumerate(varying)
        }
        cells = {name: sa.cast(cell, table.c[name].type) for name, cell in cells.items()}
    return sa.select(*(cell.label(name) for name, cell in cells.items())).subquery()


def among(tx: Transaction, key: sa.Column[str], keys: Sequence[str]) -> sa.ColumnElement[bool]:
    """Build the condition `key IN keys`, using one SQL parameter for the whole list."""
    if tx.dialect.name == "sqlite":
        return key.in_(sa.select(sa.func.json_each(json.dumps(keys)).table_valued("value").c.value))
    return key == sa.any_(sa.func.string_to_array(",".join(keys), ","))


def insert_all(tx: Transaction, table: sa.Table, records: Sequence[Mapping[str, Any]]) -> None:
    if records:
        rows = as_rows(tx, table, records)
        tx.execute(table.insert().from_select(list(records[0]), sa.select(rows)))


def _as_text(value: date) -> str:
    return moment_as_text(value) if isinstance(value, datetime) else value.isoformat()


def in_batches(ids: Sequence[str], size: int) -> Iterator[Sequence[str]]:
    """Yield the ids in batches, pausing after each so that players' requests can write too."""
    for start in range(0, len(ids), size):
        yield ids[start : start + size]
        time.sleep(0.01)
