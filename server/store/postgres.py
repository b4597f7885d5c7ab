"""What PostgreSQL needs in order to be durable, and to fail quickly when it fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
import sqlalchemy as sa

BEGIN_READ = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
BEGIN_WRITE = "BEGIN"

# A host that vanishes sends no reset; without these a request would hang for many minutes.
CONNECT_ARGS = {
    "application_name": "codebreaker",
    "client_encoding": "utf8",
    "connect_timeout": 3,
    "keepalives_idle": 2,
    "keepalives_interval": 1,
    "keepalives_count": 3,
    "tcp_user_timeout": 5000,
}

# Read committed, since a writer that waited for a lock must then see what the holder committed.
_SESSION = """
    SET timezone = 'UTC';
    SET default_transaction_isolation = 'read committed';
    SET lock_timeout = '3s';
    SET statement_timeout = '10s';
    SET idle_in_transaction_session_timeout = '30s';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""


class Connection(psycopg.Connection[Any]):
    """A connection that stops waiting for a reply after `reply_timeout` seconds.

    A frozen server needs this: its own timeouts cannot fire, and its kernel still answers.
    """

    reply_timeout: float | None = 12

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or self.reply_timeout)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == psycopg.pq.TransactionStatus.ACTIVE:
                self.pgconn.finish()
            raise


def set_up(engine: sa.Engine) -> None:
    @sa.event.listens_for(engine, "do_connect")
    def connect(_dialect: Any, _record: Any, args: Any, options: Any) -> Connection:
        connection = Connection.connect(*args, **options, autocommit=True)
        connection.execute(_SESSION)
        return connection

    @sa.event.listens_for(engine, "checkout")
    def replace_if_closed(connection: Connection, *_: Any) -> None:
        """Notice a server that hung up while the connection was idle, with no round trip."""
        try:
            # The first read may get only the server's last message.
            connection.pgconn.consume_input()
            connection.pgconn.consume_input()
        except psycopg.OperationalError as error:
            raise sa.exc.DisconnectionError from error


@contextmanager
def untimed(driver: Connection) -> Iterator[None]:
    """Let the statements of the open transaction take as long as they need."""
    driver.execute("SET LOCAL statement_timeout = 0")
    driver.reply_timeout = None
    try:
        yield
    finally:
        del driver.reply_timeout
