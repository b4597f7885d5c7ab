"""PostgreSQL's connection settings, which make commits durable and make failures show quickly."""

import os
import ssl
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any

import psycopg
import sqlalchemy as sa

BEGIN_READ = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
# Writes use READ COMMITTED, so that a writer that has waited for a lock sees what the lock's holder
# committed.
BEGIN_WRITE = "BEGIN ISOLATION LEVEL READ COMMITTED"

seconds_reading: ContextVar[float] = ContextVar("seconds_reading", default=0.0)
"""The total seconds that this thread has waited for PostgreSQL to answer read queries.

The rate limiter charges this time to the caller's IP address. Writes are left out, since a write
may spend its time only waiting for another request's lock.
"""

# A host that disappears sends no TCP reset. Without these timeouts and keepalives, a request would
# hang for many minutes.
CONNECT_ARGS = {
    "application_name": "codebreaker",
    "connect_timeout": 3,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "keepalives_count": 3,
    "tcp_user_timeout": 5000,
}

# `bulk.py` uses these SQL functions to pass many ids or rows in one parameter.
_BULK_FUNCTIONS = ("string_to_array(", "jsonb_array_elements(")

_SETTINGS = {
    "timezone": "UTC",
    # psycopg can parse timestamps only in this style.
    "datestyle": "ISO",
    "lock_timeout": "3s",
    "statement_timeout": "10s",
    "idle_in_transaction_session_timeout": "30s",
    # A warning is the only sign that a commit stopped waiting for its standby.
    "client_min_messages": "warning",
}


def _settings_sql(*, local: bool) -> str:
    """Build the SQL that sets Codebreaker's PostgreSQL options, such as durable commits.

    The options last for the session or, with `local`, for the current transaction only.
    """
    scope = "LOCAL" if local else "SESSION"
    return "".join(f"SET {scope} {name} = '{value}'; " for name, value in _SETTINGS.items()) + (
        f"SELECT set_config('synchronous_commit', 'on', {local}) "
        "WHERE current_setting('synchronous_commit') = 'off'"
    )


_FOR_THE_TRANSACTION = _settings_sql(local=True)
_FOR_THE_SESSION = (
    f"SET default_transaction_isolation = 'read committed'; {_settings_sql(local=False)}"
)


# A role without pg_read_all_stats sees that a standby is connected, with a null for its state.
_OBSTACLE = """
    SELECT CASE
        WHEN pg_is_in_recovery() THEN 'it is a standby'
        WHEN current_setting('default_transaction_read_only')::boolean THEN 'it is read-only'
        WHEN NOT has_table_privilege('games', 'INSERT') THEN 'this role may not write'
        WHEN current_setting('synchronous_standby_names') <> ''
            AND current_setting('synchronous_commit') <> 'local'
            AND NOT EXISTS (
                SELECT FROM pg_stat_replication
                WHERE coalesce(sync_state, 'sync') IN ('sync', 'quorum')
            ) THEN 'its synchronous standby is missing'
    END
"""


class Connection(psycopg.Connection[Any]):
    """A psycopg connection that gives up on a reply after `patience` seconds.

    This timeout is on the client, because the server's timeouts miss two cases. A frozen server
    cannot fire them, though its kernel keeps the TCP connection alive. And none of them applies to
    a commit that is waiting for a lost standby.
    """

    patience: float | None = 12
    behind_a_pooler = False
    reading = False
    _standby_skipped = False

    def prepare_session(self) -> None:
        """Detect a connection pooler such as PgBouncer, and apply our settings if there is none.

        A pooler may run each transaction in a different session, so `begin` then applies them each
        time.
        """
        self.add_notice_handler(self._note_a_skipped_standby)
        # A pooler reports a made-up process id when we connect, so that requests to cancel a query
        # come to the pooler. That id differs from the real one.
        greeted_by = self.info.backend_pid
        self.behind_a_pooler = self.execute("SELECT pg_backend_pid()").fetchone() != (greeted_by,)
        if self.behind_a_pooler:
            self.prepare_threshold = None
        else:
            self.execute(_FOR_THE_SESSION)

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        self._standby_skipped, began = False, time.monotonic()
        try:
            result = super().wait(gen, interval, timeout or self.patience)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == psycopg.pq.TransactionStatus.ACTIVE:
                self._abandon()
            raise
        finally:
            if self.reading:
                seconds_reading.set(seconds_reading.get() + time.monotonic() - began)
        if self._standby_skipped:
            raise psycopg.OperationalError("the synchronous standby did not confirm a commit")
        return result

    def _abandon(self) -> None:
        """Cancel the running query, and close the connection.

        Closing is not enough, since a PostgreSQL process that is waiting does not notice a
        disconnect.
        """
        with suppress(psycopg.Error):
            self.cancel_safe(timeout=1)
        self.pgconn.finish()

    def _note_a_skipped_standby(self, notice: psycopg.errors.Diagnostic) -> None:
        """Record PostgreSQL's warning that it stopped waiting for the standby to confirm a commit.

        PostgreSQL reports such a commit as a success, so `wait` has to turn the warning into an
        error.
        """
        # The warning is recognized by its source function, since its text may be translated and its
        # SQLSTATE code is the same as any other warning's.
        if notice.source_function == "SyncRepWaitForLSN":
            self._standby_skipped = True


def set_up(engine: sa.Engine) -> None:
    # Make sslrootcert=system work. The OpenSSL that is bundled with psycopg looks for certificates
    # in a folder that no system has.
    roots = ssl.get_default_verify_paths()
    places = {"SSL_CERT_FILE": roots.cafile, "SSL_CERT_DIR": roots.capath}
    os.environ.update({name: path for name, path in places.items() if path})

    @sa.event.listens_for(engine, "do_connect")
    def connect(_dialect: Any, _record: Any, args: Any, options: Any) -> Connection:
        connection = Connection.connect(
            *args, **options | {"client_encoding": "utf8"}, autocommit=True
        )
        try:
            connection.prepare_session()
        except BaseException:
            connection.close()
            raise
        return connection

    @sa.event.listens_for(engine, "do_execute")
    def plan_bulk_afresh(cursor: psycopg.Cursor[Any], sql: Any, values: Any, _: Any) -> bool:
        """Stop psycopg from preparing bulk statements on the server.

        A plan that was cached while a table was small takes quadratic time once the table is large.
        """
        if is_bulk := any(name in sql for name in _BULK_FUNCTIONS):
            cursor.execute(sql, values, prepare=False)
        return is_bulk

    @sa.event.listens_for(engine, "checkout")
    def replace_if_closed(connection: Connection, *_: Any) -> None:
        """Make the pool replace a connection that PostgreSQL has closed. This sends no query."""
        connection.reading = False
        try:
            # Read twice, since the first read may get only the server's last message, and not the
            # end of the stream.
            connection.pgconn.consume_input()
            connection.pgconn.consume_input()
        except psycopg.OperationalError as error:
            raise sa.exc.DisconnectionError from error


def begin(driver: Connection, statement: str | None) -> None:
    """Open a transaction by sending `statement`, a BEGIN. Pass None before a lone SELECT.

    A lone SELECT gets a transaction only behind a connection pooler such as PgBouncer, where our
    PostgreSQL options must be set again in each transaction.
    """
    driver.reading = statement != BEGIN_WRITE
    if driver.behind_a_pooler:
        driver.execute(f"{statement or BEGIN_READ}; {_FOR_THE_TRANSACTION}")
    elif statement:
        driver.execute(statement)


def obstacle_to_writing(tx: sa.Connection) -> str | None:
    """Return the reason why a write would fail, or None. This writes nothing and takes no lock."""
    obstacle: str | None = tx.exec_driver_sql(_OBSTACLE).scalar()
    return obstacle


@contextmanager
def untimed(driver: Connection) -> Iterator[None]:
    """Remove the time limits from the open transaction and its statements, within this block."""
    driver.execute(
        "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0"
    )
    driver.patience = None
    try:
        yield
    finally:
        del driver.patience
