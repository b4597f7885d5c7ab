"""PgBouncer in transaction mode, on loopback, and otherwise as it comes."""

import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from tests.support.servers import eventually, free_port, is_listening

CONFIG = """
[databases]
{url.database} = host={url.host} port={server_port} user={url.username} {password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = {size}
"""


@contextmanager
def pgbouncer(database_url, size):
    """Yields the URL of a pooler that shares `size` connections to the database."""
    url, port = sa.make_url(database_url), free_port()
    password = f"password={url.password}" if url.password else ""
    values = {"server_port": url.port or 5432, "password": password, "port": port, "size": size}
    # It refuses to run as root, and reads its file before it changes user.
    user = ["--user", "nobody"] if os.geteuid() == 0 else []
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "pgbouncer.ini")
        config.write_text(CONFIG.format(url=url, **values))
        with subprocess.Popen(["pgbouncer", *user, config]) as process:
            try:
                eventually(lambda: process.poll() is not None or is_listening(port))
                assert process.poll() is None
                yield f"postgresql://{url.username}@127.0.0.1:{port}/{url.database}"
            finally:
                process.kill()
