"""What PostgreSQL needs in order to be durable, and to fail quickly when it fails."""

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
# Read committed, since a writer that waited for a lock must then see what the holder committed.
BEGIN_WRITE = "BEGIN ISOLATION LEVEL READ COMMITTED"

seconds_reading: ContextVar[float] = ContextVar("seconds_reading", default=0.0)
"""How long this thread has waited for reads. A write's time may be only a wait for a lock."""

# A host that vanishes sends no reset; without these a request would hang for many minutes.
CONNECT_ARGS = {
    "application_name": "codebreaker",
    "connect_timeout": 3,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "keepalives_count": 3,
    "tcp_user_timeout": 5000,
}

# By these, `bulk.py` takes many ids or rows in one parameter.
_BULK_FUNCTIONS = ("string_to_array(", "jsonb_array_elements(")

_SETTINGS = {
    "timezone": "UTC",
    # psycopg reads times in no other style.
    "datestyle": "ISO",
    "lock_timeout": "3s",
    "statement_timeout": "10s",
    "idle_in_transaction_session_timeout": "30s",
    # A warning is the only sign that a commit stopped waiting for its standby.
    "client_min_messages": "warning",
}


def _settings_sql(*, local: bool) -> str:
    """Write the SQL that puts the settings in force for one transaction, or for the session."""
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
    """A connection that stops waiting for a reply after `patience` seconds.

    A frozen server needs this: its own timeouts cannot fire, and its kernel still answers.
    So does a commit that waits for a lost standby, to which no timeout of the server's applies.
    """

    patience: float | None = 12
    behind_a_pooler = False
    reading = False
    _standby_skipped = False

    def prepare_session(self) -> None:
        """Apply the settings, unless a pooler may give each transaction a different session."""
        self.add_notice_handler(self._note_a_skipped_standby)
        # A pooler makes up the process id in its greeting, since cancellations must come to it.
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
        """Cancel the query and hang up. A backend that is waiting does not notice a hang-up."""
        with suppress(psycopg.Error):
            self.cancel_safe(timeout=1)
        self.pgconn.finish()

    def _note_a_skipped_standby(self, notice: psycopg.errors.Diagnostic) -> None:
        """Notice a cancelled wait for the standby, after which PostgreSQL reports success."""
        # The message is in the server's language, and its SQLSTATE is that of any warning.
        if notice.source_function == "SyncRepWaitForLSN":
            self._standby_skipped = True


def set_up(engine: sa.Engine) -> None:
    # For sslrootcert=system. The OpenSSL inside psycopg looks in a folder that no system has.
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
        """Never prepare a statement for many rows. A plan kept from a small table is quadratic."""
        if is_bulk := any(name in sql for name in _BULK_FUNCTIONS):
            cursor.execute(sql, values, prepare=False)
        return is_bulk

    @sa.event.listens_for(engine, "checkout")
    def replace_if_closed(connection: Connection, *_: Any) -> None:
        """Notice a server that hung up while the connection was idle, with no round trip."""
        try:
            # The first read may get only the server's last message.
            connection.pgconn.consume_input()
            connection.pgconn.consume_input()
        except psycopg.OperationalError as error:
            raise sa.exc.DisconnectionError from error


def begin(driver: Connection, statement: str, *, one_statement: bool = False) -> bool:
    """Open a transaction with the settings in force, if one is needed. Return whether it was."""
    driver.reading = statement == BEGIN_READ
    if driver.behind_a_pooler:
        driver.execute(f"{statement}; {_FOR_THE_TRANSACTION}")
    elif one_statement:
        return False
    else:
        driver.execute(statement)
    return True


def obstacle_to_writing(tx: sa.Connection) -> str | None:
    """Say why a write would fail, if it would. This writes nothing and waits for no writer."""
    obstacle: str | None = tx.exec_driver_sql(_OBSTACLE).scalar()
    return obstacle


@contextmanager
def untimed(driver: Connection) -> Iterator[None]:
    """Let the open transaction and its statements take as long as they need."""
    driver.execute(
        "SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0"
    )
    driver.patience = None
    try:
        yield
    finally:
        del driver.patience
