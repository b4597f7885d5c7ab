"""Statements that the two databases spell differently, most of them for many rows at once."""

import json
import time
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from server.store.backends.columns import moment_as_text
from server.store.backends.connections import Transaction


def upsert(tx: Transaction, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can take an ON CONFLICT clause."""
    return sqlite.insert(table) if tx.dialect.name == "sqlite" else postgresql.insert(table)


def lock_name(tx: Transaction, name: str) -> None:
    """Keep out all others who lock that name, until the transaction ends. SQLite does anyway."""
    if tx.dialect.name != "sqlite":
        tx.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtextextended(name, 0))))


def as_rows(tx: Transaction, like: Any, records: Sequence[Mapping[str, Any]]) -> sa.Subquery:
    """Send `records` as one JSON value, to select from. `like` maps their keys to columns."""
    names = list(records[0])
    text = json.dumps([list(record.values()) for record in records], default=_as_text)
    cells: list[sa.ColumnElement[Any]]
    if tx.dialect.name == "sqlite":
        rows = sa.func.json_each(text).table_valued("value")
        cells = [sa.func.json_extract(rows.c.value, f"$[{at}]") for at in range(len(names))]
    else:
        array = sa.cast(sa.literal(text), postgresql.JSONB)
        rows = sa.func.jsonb_array_elements(array).table_valued("value")
        cells = [
            sa.cast(rows.c.value.op("->>")(sa.literal_column(str(at))), like[name].type)
            for at, name in enumerate(names)
        ]
    return sa.select(
        *(cell.label(name) for cell, name in zip(cells, names, strict=True))
    ).subquery()


def among(tx: Transaction, key: sa.Column[str], keys: Sequence[str]) -> sa.ColumnElement[bool]:
    """`key IN keys`, with one parameter however many they are."""
    if tx.dialect.name == "sqlite":
        return key.in_(sa.select(sa.func.json_each(json.dumps(keys)).table_valued("value").c.value))
    # Not `= ANY`: a plan cached while the table was small would split the text again for each row.
    return key.in_(sa.select(sa.func.unnest(sa.func.string_to_array(",".join(keys), ","))))


def insert_all(tx: Transaction, table: sa.Table, records: Sequence[Mapping[str, Any]]) -> None:
    if records:
        rows = as_rows(tx, table.c, records)
        tx.execute(table.insert().from_select(list(records[0]), sa.select(rows)))


def _as_text(value: date) -> str:
    return moment_as_text(value) if isinstance(value, datetime) else value.isoformat()


def in_batches(ids: Sequence[str], size: int) -> Iterator[Sequence[str]]:
    """Cut a large change into batches, with a pause after each so that play goes on beside it."""
    for start in range(0, len(ids), size):
        yield ids[start : start + size]
        time.sleep(0.01)
