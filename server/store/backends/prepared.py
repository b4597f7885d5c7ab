"""The store's connection class, which runs a repeated statement with less overhead.

For a small statement, SQLAlchemy's work on each execution costs several times what the database's
does. So the first time that a connection runs a statement, it keeps the SQL and the type converters
that SQLAlchemy produced. When it is given the same statement object again, as happens with one
that is defined at module level, it sends that SQL straight to the driver.
"""

from typing import Any
from weakref import WeakKeyDictionary

import sqlalchemy as sa

from server.store.backends import metering


class PreparingConnection(sa.Connection):
    """A SQLAlchemy connection that caches the SQL of repeated statements.

    It also counts the estimated size of each INSERT toward the storage limit of the IP address that
    sent the current request.
    """

    def execute(self, statement: Any, parameters: Any = None, **options: Any) -> Any:
        if is_insert := isinstance(statement, sa.Insert):
            metering.check_may_insert()
        if options or not isinstance(parameters, dict):
            result = super().execute(statement, parameters, **options)
        else:
            result = self._execute_cached(statement, parameters)
        if is_insert:
            sent = result.context.compiled_parameters if result.context else [parameters]
            # SQLite gives no row count for a statement with RETURNING until its rows are fetched.
            for values in sent:
                rows = 1 if len(sent) > 1 else max(1, result.rowcount)
                metering.count_rows(statement.table, rows, values)
        return result

    def _execute_cached(self, statement: Any, values: dict[str, Any]) -> Any:
        # The keys are weak, so a statement that was built for one call is forgotten after it.
        if (cache := self.info.get("prepared")) is None:
            cache = self.info["prepared"] = WeakKeyDictionary()
        # The SQL of an INSERT or an UPDATE depends on which columns are given values.
        if prepared := cache.get(statement, {}).get(names := tuple(values)):
            return prepared.run(values)
        result = super().execute(statement, values)
        # SQLAlchemy rewrites the SQL of an IN list for each execution, and fills in defaults.
        compiled: Any = result.context.compiled
        if not (compiled.post_compile_params or compiled.prefetch):
            cache.setdefault(statement, {})[names] = _Prepared(result, self.connection.cursor())
        return result


class _Result(sa.engine.IteratorResult[Any]):
    context = None
    rowcount: int


class _Prepared:
    """What is needed to run a statement again, taken from the result of its first execution."""

    def __init__(self, first: Any, cursor: Any) -> None:
        compiled = first.context.compiled
        self._sql, self._order = compiled.string, compiled.positiontup
        self._converters = compiled._bind_processors.items()
        self._driver_error = compiled.dialect.loaded_dbapi.Error
        # The statement's constants stay as they are here, and each run replaces the other values.
        self._first_values = first.context.compiled_parameters[0]
        # The cursor is reused, because psycopg keeps its own converters in it.
        self._columns, self._cursor = first._metadata, cursor
        # SQLAlchemy would build the function that converts the rows again for each result.
        self._row_getter = first._row_getter if first.returns_rows else None

    def run(self, values: dict[str, Any]) -> _Result:
        sent, cursor = self._first_values | values, self._cursor
        for name, convert in self._converters:
            sent[name] = convert(sent[name])
        try:
            cursor.execute(self._sql, [sent[name] for name in self._order] if self._order else sent)
            rows = cursor.fetchall() if self._columns.returns_rows else []
        except self._driver_error as error:
            raise sa.exc.DBAPIError.instance(self._sql, None, error, self._driver_error) from error
        result = _Result(self._columns, iter(rows))
        vars(result).update(rowcount=cursor.rowcount, _row_getter=self._row_getter)
        return result
