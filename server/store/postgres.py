"""What PostgreSQL needs in order to be durable, and to fail quickly when it fails."""

from typing import Any

import psycopg

BEGIN_READ = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
# A writer that waited for a lock must then see what the holder committed.
BEGIN_WRITE = "BEGIN ISOLATION LEVEL READ COMMITTED"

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

_SESSION = """
    SET timezone = 'UTC';
    SET lock_timeout = '3s';
    SET statement_timeout = '10s';
    SET idle_in_transaction_session_timeout = '30s';
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""
LIFT_TIMEOUTS = "SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0"


def prepare(connection: psycopg.Connection[Any], _: Any) -> None:
    connection.autocommit = True
    connection.execute(_SESSION)
