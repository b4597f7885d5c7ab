"""Migrated databases that serve one test after another."""

import time
from contextlib import ExitStack, closing, contextmanager

import psycopg

from server.store.models import metadata
from tests.support import postgres

# A catalog's row gets a new xmin with each change. 16384 is the first oid that is not built in.
_SHAPE = """
    SELECT xmin::text || ' ' || reltuples FROM pg_class WHERE oid >= 16384
    UNION ALL SELECT xmin::text FROM pg_attribute WHERE attrelid >= 16384
    UNION ALL SELECT xmin::text FROM pg_constraint WHERE oid >= 16384
    UNION ALL SELECT xmin::text FROM pg_trigger WHERE oid >= 16384
    UNION ALL SELECT xmin::text FROM pg_rewrite WHERE oid >= 16384
    UNION ALL SELECT xmin::text FROM pg_proc WHERE oid >= 16384
    UNION ALL SELECT xmin::text FROM pg_namespace WHERE nspname = 'public'
    UNION ALL SELECT xmin::text FROM pg_database WHERE datname = current_database()
    UNION ALL SELECT setconfig::text FROM pg_db_role_setting
        WHERE setdatabase = (SELECT oid FROM pg_database WHERE datname = current_database())
    UNION ALL SELECT version_num FROM alembic_version
    ORDER BY 1
"""
_END_OTHER_SESSIONS = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()
"""
_DELETES = [f"DELETE FROM {table.name}" for table in reversed(metadata.sorted_tables)]


def empty(db):
    with db.write() as tx:
        for statement in _DELETES:
            tx.exec_driver_sql(statement)


class ReusedPostgres:
    """Emptying a database is far cheaper than making one. One that a test altered is replaced."""

    def __init__(self, server_url, template_url):
        self._server_url, self._template_url = server_url, template_url
        self._stack = ExitStack()
        self._url = self._shape = self._session = None

    @contextmanager
    def lend(self):
        if not self._url:
            self._create()
        try:
            yield self._url
        finally:
            if not self._reset():
                self.close()

    def close(self):
        self._url = None
        self._stack.close()

    def _create(self):
        database = postgres.new_database(self._server_url, self._template_url)
        self._url = self._stack.enter_context(database)
        # Kept open, since a new session must first read the catalog of every table that it empties.
        self._session = self._stack.enter_context(
            closing(psycopg.connect(self._url, autocommit=True))
        )
        self._shape = self._session.execute(_SHAPE).fetchall()

    def _reset(self):
        """Whether it is as good as new again."""
        try:
            while self._session.execute(_END_OTHER_SESSIONS).fetchall():
                time.sleep(0.002)
            if self._session.execute(_SHAPE).fetchall() != self._shape:
                return False
            self._session.execute(";".join(["SET synchronous_commit = off", *_DELETES]))
        except psycopg.Error:
            return False
        return True


class _CompiledStatements:
    """A cache of compiled SQL that every engine of one kind of database can share.

    SQLAlchemy starts each key with the engine's own dialect object, which this replaces with the
    dialect's name.
    """

    def __init__(self):
        self._compiled = {}

    def get(self, key):
        dialect, *statement = key
        return self._compiled.get((dialect.name, *statement))

    def __setitem__(self, key, compiled):
        dialect, *statement = key
        self._compiled[dialect.name, *statement] = compiled


_COMPILED = _CompiledStatements()


def share_compiled_sql(db):
    """Spare a test's new `Database` from compiling the statements that earlier tests compiled."""
    db.engine.update_execution_options(compiled_cache=_COMPILED)
