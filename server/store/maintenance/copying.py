"""Copy a whole database into an empty one. Each may be SQLite or PostgreSQL."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from typing import Any

import sqlalchemy as sa
from alembic import command

from server.store.backends.connections import Transaction, driver_of
from server.store.backends.urls import UnusableDatabase
from server.store.database import Database
from server.store.maintenance import activity
from server.store.migrate import alembic_config, explained, is_in_use, migrating
from server.store.models import metadata

ROWS_AT_ONCE = 5000

Rows = Sequence[Sequence[Any]]
Progress = Callable[[str, int, Iterator[Rows]], Iterable[Rows]]
"""A function that reports progress while a table is copied.

It takes the table's name, its row count and an iterator over batches of its rows, and yields the
same batches.
"""


def copy(
    source: Database, target: Database, progress: Progress, *, live: bool = False
) -> dict[str, int]:
    """Copy one snapshot of `source`, and return the number of rows in each table.

    The target's tables are created and filled in one transaction, so an interrupted copy leaves
    the target empty. Unless `live` is set, raise `UnusableDatabase` if the source is in use or
    changes during the copy.
    """
    if not is_in_use(source):
        raise UnusableDatabase(f"Nothing to copy: {source.name} has not been set up.")
    if not live:
        _check_unused(source)
    with migrating(target) as into:
        _check_empty(target, into)
        if target.file:
            # Use a 64 MB cache: pages that overflow it go to the WAL, which is slow when large.
            into.exec_driver_sql("PRAGMA cache_size = -65536")
        command.upgrade(alembic_config(into), "head")
        with nullcontext() if live else _unchanged(source), source.long_read() as snapshot:
            _check_foreign_keys(source, snapshot)
            # `sorted_tables` puts each table before the tables whose foreign keys refer to it.
            return {
                table.name: _copy_table(table, source, snapshot, into, progress)
                for table in metadata.sorted_tables
            }


def _check_unused(source: Database) -> None:
    if activity.has_other_users(source):
        raise _would_miss_games(f"a server or another program is using {source.name}")


@contextmanager
def _unchanged(source: Database) -> Iterator[None]:
    """Raise at the end of the block if the source was written to, or a server has started on it."""
    with activity.watching_for_writes(source) as was_written:
        yield
        if was_written():
            raise _would_miss_games(f"{source.name} changed during the copy")
    _check_unused(source)


def _would_miss_games(cause: str) -> UnusableDatabase:
    return UnusableDatabase(
        f"Nothing was copied, because {cause}, so the copy could miss games. Stop the server and "
        "try again, or add --live for a rehearsal."
    )


def _batches(
    source: Database, snapshot: Transaction, table: sa.Table, *, in_order: bool
) -> Generator[Rows, None, None]:
    """Yield a table's rows in batches. If reading fails, the error names the source database."""
    query = table.select().order_by(*table.primary_key if in_order else ())
    query = query.execution_options(yield_per=ROWS_AT_ONCE)
    try:
        with explained(source), snapshot.execute(query) as rows:
            yield from rows.partitions()
    except ValueError as error:
        raise UnusableDatabase(f"Cannot read {table.name} in {source.name}: {error}") from None


def _check_empty(target: Database, tx: Transaction) -> None:
    for name in set(sa.inspect(tx).get_table_names()) - {"alembic_version"}:
        if tx.execute(sa.select(sa.literal(1)).select_from(sa.table(name)).limit(1)).first():
            raise UnusableDatabase(
                f"Cannot copy into {target.name}: it holds data. Name an empty one."
            )


def _check_foreign_keys(source: Database, tx: Transaction) -> None:
    """Raise if a SQLite source has a broken foreign key, as a manual DELETE can leave behind."""
    if source.file and (broken := tx.exec_driver_sql("PRAGMA foreign_key_check").first()):
        raise UnusableDatabase(
            f"Cannot copy {source.name}: a row of {broken.table} refers to a missing one of "
            f"{broken.parent}. PRAGMA foreign_key_check lists such rows."
        )


def _count(tx: Transaction, table: sa.Table) -> int:
    return tx.execute(sa.select(sa.func.count()).select_from(table)).scalar_one()


def _copy_table(
    table: sa.Table, source: Database, snapshot: Transaction, into: Transaction, progress: Progress
) -> int:
    with explained(source):
        expected = _count(snapshot, table)
    to_sqlite = into.dialect.name == "sqlite"
    # For speed, build the indexes after loading, and insert into SQLite in primary key order.
    for index in table.indexes:
        index.drop(into)
    with closing(_batches(source, snapshot, table, in_order=to_sqlite)) as batches:
        (_insert if to_sqlite else _load)(into, table, progress(table.name, expected, batches))
    for index in table.indexes:
        index.create(into)
    if (stored := _count(into, table)) != expected:
        raise UnusableDatabase(
            f"{stored:,} rows of {table.name} arrived, of {expected:,}. Nothing was kept."
        )
    return expected


def _insert(into: Transaction, table: sa.Table, batches: Iterable[Rows]) -> None:
    names = table.c.keys()
    for batch in batches:
        into.execute(table.insert(), [dict(zip(names, row, strict=True)) for row in batch])


def _load(into: Transaction, table: sa.Table, batches: Iterable[Rows]) -> None:
    """Fill a PostgreSQL table with a single COPY, so foreign keys are checked only at the end."""
    columns = ", ".join(f'"{column.name}"' for column in table.c)
    with driver_of(into).cursor().copy(f"COPY {table.name} ({columns}) FROM STDIN") as stream:
        for batch in batches:
            for row in batch:
                stream.write_row(row)
    into.exec_driver_sql(f"ANALYZE {table.name}")
