"""Core statements for the guess path, compiled once and run straight on the driver.

SQLAlchemy still writes the SQL and converts the values. What is skipped is its work for each
execution, which for statements this small cost several times what the database did.
"""

from collections import namedtuple
from collections.abc import Callable, Mapping
from typing import Any

import sqlalchemy as sa

from server.store.backends import metering
from server.store.backends.connections import Transaction, driver_of

_Converters = list[tuple[Any, Callable[[Any], Any]]]


class Prepared:
    """A statement whose values are all `bindparam`s, and that is always run with the same names."""

    def __init__(self, statement: sa.ClauseElement) -> None:
        self._statement = statement
        self._inserts_into: Any = statement.table if isinstance(statement, sa.Insert) else None

    def run(self, tx: Transaction, values: Mapping[str, Any]) -> list[Any]:
        """Run the statement, and return the rows that it gives as named tuples."""
        compiled, cursor = tx.info.get(self) or self._set_up(tx, list(values))
        if inserts := self._inserts_into is not None:
            metering.check_may_insert()
        rows: list[Any] = compiled.run(cursor, values)
        if inserts:
            metering.count_rows(self._inserts_into, cursor.rowcount, values)
        return rows

    def _set_up(self, tx: Transaction, names: list[str]) -> tuple["_Compiled", Any]:
        """Compile for this connection, with a cursor in which psycopg keeps its converters."""
        ready = tx.info[self] = (
            _Compiled(self._statement, names, tx.dialect),
            driver_of(tx).cursor(),
        )
        return ready


class _Compiled:
    def __init__(self, statement: Any, names: list[str], dialect: sa.Dialect) -> None:
        # As in SQLAlchemy's own execution, an INSERT has the columns that it is given values for.
        compiled = statement.compile(dialect=dialect, column_keys=names)
        columns = statement.exported_columns
        self._sql = compiled.string
        self._order = compiled.positiontup
        self._row: Any = namedtuple("Row", [column.name for column in columns])  # type: ignore[misc]
        self._writers: _Converters = [
            (name, write)
            for name, bind in compiled.binds.items()
            if (write := bind.type.dialect_impl(dialect).bind_processor(dialect))
        ]
        self._readers: _Converters = [
            (place, read)
            for place, column in enumerate(columns)
            if (read := column.type.dialect_impl(dialect).result_processor(dialect, None))
        ]

    def run(self, cursor: Any, values: Mapping[str, Any]) -> list[Any]:
        sent = _converted(dict(values), self._writers)
        cursor.execute(self._sql, [sent[name] for name in self._order] if self._order else sent)
        if not self._row._fields:
            return []
        return [self._row._make(_converted(list(row), self._readers)) for row in cursor.fetchall()]


def _converted(values: Any, converters: _Converters) -> Any:
    for key, convert in converters:
        if values[key] is not None:
            values[key] = convert(values[key])
    return values
