"""A PostgreSQL URL means what it does to psql, and no message holds its password."""

import os
import ssl
import subprocess
import traceback
from contextlib import closing
from unittest import mock
from urllib.parse import quote

import pytest

from server.store.backends.urls import UnusableDatabase, describe, read_url
from server.store.database import Database
from server.store.migrate import explained
from tests.support import postgres
from tests.support.marks import needs

WHO_AND_WHERE = """
    SELECT concat_ws(' ', current_user, current_database(), current_setting('port'),
        inet_server_addr(), (SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()))
"""
PASSWORDS = {"me@corp.example": "plain", "at": "Top@Secret9", "plus": "a+b", "odd": "a,b?c:d#e"}


@pytest.fixture(autouse=True)
def own_environment():
    """Without the developer's own settings for libpq and OpenSSL."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("PG", "SSL"))}
    with mock.patch.dict(os.environ, kept, clear=True):
        yield


@pytest.fixture(scope="module")
def servers():
    """What to fill a URL with: a primary that checks passwords and has TLS, and its standby."""
    if not postgres.programs():
        pytest.skip("needs PostgreSQL's programs")
    with postgres.Cluster() as primary:
        postgres.ask(primary.url, "CREATE DATABASE d")
        for role, password in PASSWORDS.items():
            postgres.ask(primary.url, f"""CREATE ROLE "{role}" LOGIN PASSWORD '{password}'""")
        with postgres.Cluster(standby_of=primary) as standby:
            yield {
                "certificate": primary.require_passwords_and_offer_tls(),
                "primary": f"127.0.0.1:{primary.port}",
                "standby": f"127.0.0.1:{standby.port}",
                "port": primary.port,
                "standby_port": standby.port,
                "folder": primary.folder,
                "socket": quote(str(primary.folder), safe=""),
            }


def reached(url):
    with closing(Database(url)) as db, explained(db), db.engine.connect() as connection:
        return connection.exec_driver_sql(WHO_AND_WHERE).scalar()


def reached_by_psql(url):
    command = [postgres.programs() / "psql", "-XAtw", "-c", WHO_AND_WHERE, url]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


@needs("openssl")
@pytest.mark.parametrize(
    ("url", "variables"),
    [
        ("postgresql://{primary}/d?user=me@corp.example", {"PGPASSWORD": "plain"}),
        ("postgresql://{primary}/d?user=at&password=Top@Secret9", {}),
        ("postgresql://at@{primary}/d?password=Top@Secret9", {}),
        ("postgresql://plus@{primary}/d?password=a+b", {}),
        ("postgresql://postgres@{primary}/d?ssl=true", {}),
        ("postgresql://postgres@{primary}/d?sslmode=disable", {}),
        ("postgresql://{socket}/d", {"PGPORT": "{port}", "PGUSER": "plus", "PGPASSWORD": "a+b"}),
        ("postgresql://plus:a+b@{socket}:{port}/d", {}),
        ("postgresql://plus:a+b@/d?host={folder}&port={port}", {}),
        ("postgres://at:Top%40Secret9@{primary}/d", {}),
        ("postgresql://me%40corp.example:plain@{primary}/%64", {}),
        ("postgresql://odd:a,b?c:d#e@{primary}/d", {}),
        ("postgresql://odd:a,b?c:d#e@{primary},{standby}/d", {}),
        ("postgresql://plus@{primary}/postgres?user=postgres&dbname=d", {}),
        ("postgresql://postgres@{standby}", {}),
        ("postgresql://postgres@{primary},{standby}/d?target_session_attrs=standby", {}),
        ("postgresql://postgres@{standby},{primary}/d", {"PGTARGETSESSIONATTRS": "any"}),
        ("postgresql://postgres@/d?host=127.0.0.1,{folder}&port={port}", {}),
        ("postgresql://postgres@/d?hostaddr=127.0.0.1,127.0.0.1&port={port},{standby_port}", {}),
        ("postgresql://", {"PGHOST": "127.0.0.1", "PGPORT": "{port}", "PGUSER": "postgres"}),
    ],
)
def test_a_url_reaches_the_same_server_as_the_same_user_as_with_psql(servers, url, variables):
    os.environ.update({name: value.format(**servers) for name, value in variables.items()})
    url = url.format(**servers)
    assert reached(url) == reached_by_psql(url)


@needs("openssl")
@pytest.mark.parametrize(
    "url",
    [
        "postgresql+psycopg://postgres@{primary}/d",
        "postgres://postgres@{standby},{primary}/d",
        "postgresql://postgres@/d?host={standby}&host={primary}",
        "postgresql://postgres@/d?host={primary}&host={standby}",
        "postgresql://postgres@/d?host=127.0.0.1%3A{port}&host=127.0.0.1%3A{standby_port}",
        "postgresql://postgres@/d?host=127.0.0.1&host={folder}&port={port}",
        "postgresql://postgres@/d?host=127.0.0.1,127.0.0.1&port={standby_port},{port}",
    ],
)
def test_every_way_to_name_several_hosts_finds_the_one_that_can_write(servers, url):
    assert reached(url.format(**servers)) == f"postgres d {servers['port']} 127.0.0.1 t"


@needs("openssl")
def test_sslrootcert_system_trusts_the_roots_that_python_does_and_no_others(servers, monkeypatch):
    url = f"postgresql://postgres@{servers['primary']}/d?sslmode=verify-full&sslrootcert=system"
    with pytest.raises(UnusableDatabase, match="certificate verify failed"):
        reached(url)
    roots = ssl.get_default_verify_paths()._replace(cafile=str(servers["certificate"]))
    monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: roots)
    assert reached(url).endswith(" t")


@needs("openssl")
@pytest.mark.parametrize(
    "url", ["postgresql://at:hunter2@{primary}/d", "postgresql://at@{primary}/d?password=hun@ter2"]
)
def test_a_wrong_password_is_not_repeated(servers, url):
    with pytest.raises(UnusableDatabase, match="authentication failed") as refusal:
        reached(url.format(**servers))
    assert [part for part in ("hun", "ter2") if part in str(refusal.value)] == []


@pytest.mark.parametrize(
    "rest",
    [
        "u:hun@ter2@h/d",
        "u:hun@ter2@h1,h2/d",
        "u:hun/ter2@h/d",
        "u:123/ter2@h/d",
        "u:x@hun/ter2@h/d",
        "u:x@hun:ter2@h/d",
        "u:x@hun?ter2@h/d",
        "u:hun%ter2@h/d",
        "u:hun%ffter2@h/d",
        "u:hun ter2@h/d",
        "u:hunter2/d",
        "u:hunter2@h1:x,h2/d",
        "u:hunter2@[::1,h2/d",
        "u:hunter2@h/d?colour=red",
        "u:hunter2@/d?host=h1,h2&port=1,2,3",
        "h/d?password=hun&ter2",
        "h/d?password=hun&ter2=x",
        "h/d&password=hunter2",
        "h?password=hun@ter2",
        "h:5432?password=hun@ter2",
        "h?user=me@corp&password=hunter2",
    ],
)
def test_a_bad_url_is_refused_with_no_part_of_its_password_even_in_a_traceback(rest):
    with pytest.raises(UnusableDatabase, match="must look like") as refusal:
        Database(f"postgresql://{rest}")
    printed = "".join(traceback.format_exception(refusal.value, limit=0))
    assert [part for part in ("hun", "ter2", "123") if part in printed] == []


@pytest.mark.parametrize(
    ("hosts", "places"), [("h1,h2:5433", "h1:5432,h2:5433"), ("[::1]:1,[::2]:2", "::1:1,::2:2")]
)
def test_a_database_is_described_by_all_its_hosts(hosts, places):
    url = read_url(f"postgresql://u:hunter2@{hosts}/db")
    assert describe(url) == f"the PostgreSQL database db at {places}"
