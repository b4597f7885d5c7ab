"""Copying a whole database into an empty one, of either kind."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import sqlalchemy as sa
from alembic import command

from server.store.database import Database, Transaction, driver_of
from server.store.migrate import alembic_config, is_in_use, migrating
from server.store.models import metadata
from server.store.urls import UnusableDatabase

ROWS_AT_ONCE = 5000

Rows = Sequence[Sequence[Any]]
Progress = Callable[[str, int, Iterator[Rows]], Iterable[Rows]]
"""Takes a table's name, its number of rows and its batches, and passes the batches on."""


def copy(source: Database, target: Database, progress: Progress) -> dict[str, int]:
    """Copy one snapshot of `source`, and return the number of rows in each table.

    The target's tables are made and filled in one transaction, so a copy cut short leaves nothing.
    """
    if not is_in_use(source):
        raise UnusableDatabase(f"Nothing to copy: {source.name} has not been set up.")
    with migrating(target) as into:
        _check_empty(target, into)
        command.upgrade(alembic_config(into), "head")
        with source.long_read() as snapshot:
            # Parents come before the tables that refer to them.
            return {
                table.name: _copy_table(table, snapshot, into, progress)
                for table in metadata.sorted_tables
            }


def _check_empty(target: Database, tx: Transaction) -> None:
    for name in set(sa.inspect(tx).get_table_names()) - {"alembic_version"}:
        if tx.execute(sa.select(sa.literal(1)).select_from(sa.table(name)).limit(1)).first():
            raise UnusableDatabase(
                f"Cannot copy into {target.name}: it holds data. Name an empty one."
            )


def _copy_table(
    table: sa.Table, snapshot: Transaction, into: Transaction, progress: Progress
) -> int:
    count = sa.select(sa.func.count()).select_from(table)
    expected = snapshot.execute(count).scalar_one()
    with snapshot.execute(table.select().execution_options(yield_per=ROWS_AT_ONCE)) as rows:
        write = _insert if into.dialect.name == "sqlite" else _load
        write(into, table, progress(table.name, expected, rows.partitions()))
    if (stored := into.execute(count).scalar_one()) != expected:
        raise UnusableDatabase(
            f"{stored:,} rows of {table.name} arrived, of {expected:,}. Nothing was kept."
        )
    return expected


def _insert(into: Transaction, table: sa.Table, batches: Iterable[Rows]) -> None:
    names = table.c.keys()
    for batch in batches:
        into.execute(table.insert(), [dict(zip(names, row, strict=True)) for row in batch])


def _load(into: Transaction, table: sa.Table, batches: Iterable[Rows]) -> None:
    """Fill a table with one COPY, at whose end PostgreSQL checks the rows that refer to others."""
    columns = ", ".join(f'"{column.name}"' for column in table.c)
    with driver_of(into).cursor().copy(f"COPY {table.name} ({columns}) FROM STDIN") as stream:
        for batch in batches:
            for row in batch:
                stream.write_row(row)
    into.exec_driver_sql(f"ANALYZE {table.name}")
