"""PostgreSQL for tests and benchmarks: a temporary cluster, and databases inside a server."""

import os
import shutil
import subprocess
import tempfile
import uuid
from contextlib import contextmanager
from pathlib import Path

import psycopg
import sqlalchemy as sa

from tests.support.servers import free_port


def programs():
    """The folder of PostgreSQL's own programs. Debian keeps them off the PATH."""
    on_path = shutil.which("initdb")
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")) or [on_path]
    return found[-1] and Path(found[-1]).resolve().parent


def ask(url, sql):
    """The rows of one statement, on a connection of its own."""
    with psycopg.connect(url, autocommit=True, prepare_threshold=None) as connection:
        cursor = connection.execute(sql)
        return cursor.fetchall() if cursor.description else []


def url_of_all(*clusters):
    hosts = ",".join(f"127.0.0.1:{cluster.port}" for cluster in clusters)
    return f"postgresql://postgres@{hosts}/postgres"


class Cluster:
    """On loopback, with PostgreSQL's default durability."""

    def __init__(self, standby_of=None):
        self.primary = standby_of
        self.folder = Path(tempfile.mkdtemp(prefix="codebreaker-postgres-"))
        self.port = free_port()
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None

    def __enter__(self):
        if self.user:
            shutil.chown(self.folder, self.user)
        if self.primary:
            self._run("pg_basebackup", "-d", self.primary.url, "-R", "-c", "fast", "--no-sync")
        else:
            self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder}"
        self._run("pg_ctl", "start", "-w", "-l", self.folder / "log", "-o", options)

    def stop(self):
        """As in a crash: the next start has to recover from the write-ahead log."""
        self._run("pg_ctl", "stop", "-w", "-m", "immediate")

    def promote(self):
        self._run("pg_ctl", "promote", "-w")

    def require_a_standby(self):
        """Commits wait for a standby from now on. The restart leaves no doubt that they do."""
        ask(self.url, "ALTER SYSTEM SET synchronous_standby_names = '*'")
        self._restart()

    def require_passwords_and_offer_tls(self):
        """Returns its certificate. Only `postgres` still needs no password."""
        key, certificate = self.folder / "data/server.key", self.folder / "data/server.crt"
        make = "openssl req -x509 -nodes -newkey rsa:2048 -subj /CN=127.0.0.1"
        command = [*make.split(), "-keyout", key, "-out", certificate]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, capture_output=True)
        rules = "host all postgres all trust\nhost all all all md5\nlocal all all md5\n"
        (self.folder / "data/pg_hba.conf").write_text(rules)
        ask(self.url, "ALTER SYSTEM SET ssl = on")
        self._restart()
        return certificate

    def _restart(self):
        self._run("pg_ctl", "stop", "-w", "-m", "fast")
        self.start()

    def _run(self, program, *arguments):
        command = [programs() / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, capture_output=True)


@contextmanager
def new_database(server_url, like=None, options=""):
    """An empty database, or a copy of the one at the URL `like`. Yields its URL."""
    name = f"codebreaker_test_{uuid.uuid4().hex}"
    template = sa.make_url(like).database if like else "template0"
    with psycopg.connect(server_url, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name} TEMPLATE {template} {options}")
    try:
        yield sa.make_url(server_url).set(database=name).render_as_string(hide_password=False)
    finally:
        with psycopg.connect(server_url, autocommit=True) as server:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def role_with_few_connections(database_url, count):
    """Yields the database's URL for a new role that may use its tables, on `count` connections."""
    role = f"few_{uuid.uuid4().hex}"
    with psycopg.connect(database_url, autocommit=True) as admin:
        admin.execute(f"CREATE ROLE {role} LOGIN PASSWORD '{role}' CONNECTION LIMIT {count}")
        admin.execute(f"GRANT ALL ON ALL TABLES IN SCHEMA public TO {role}")
        try:
            url = sa.make_url(database_url).set(username=role, password=role)
            yield url.render_as_string(hide_password=False)
        finally:
            admin.execute(f"DROP OWNED BY {role}; DROP ROLE {role}")
