"""Multiplying a match in SQL, whatever columns its tables have."""

import sqlalchemy as sa

from benchmarks.support.databases import NUMBERS, run_untimed
from server.store.database import Database


def copy_id(original: str, number: int) -> str:
    """Return the id that a match or one of its games has in the copy with this number, from 0."""
    return f"{original}-{number}"


def copy_match(db: Database, match_id: str, game_ids: list[str], count: int) -> None:
    """Copy a match's row, and its rows in every table with a `match_id`. The players are shared."""
    schema, ids, inserts = sa.MetaData(), {match_id, *game_ids}, []
    with db.read() as tx:
        schema.reflect(tx)
        for table in schema.sorted_tables:
            key = "id" if table.name == "matches" else "match_id"
            if key in table.c:
                rows = tx.execute(table.select().filter_by(**{key: match_id})).mappings()
                renamed = {name for row in rows for name, value in row.items() if value in ids}
                inserts.append(_insert(table, f"{key} = '{match_id}'", renamed, count))
    run_untimed(db, *inserts)


def _insert(table: sa.Table, condition: str, renamed: set[str], count: int) -> str:
    names = table.c.keys()
    values = (f"{name} || '-' || i" if name in renamed else name for name in names)
    return f"""INSERT INTO {table.name} ({", ".join(names)}) {NUMBERS.format(count=count)}
        SELECT {", ".join(values)} FROM n, {table.name} WHERE {condition}"""
