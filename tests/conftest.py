"""Every database here is built by the migrations, and most tests run on both kinds."""

import gc
import os
import shutil
from contextlib import ExitStack, closing
from datetime import datetime
from functools import cache

import pytest

from server import clock
from server.api import context
from server.app import create_app
from server.settings import Settings
from server.store.database import Database
from server.store.migrate import migrate
from tests.support import databases, postgres, queries, tiers
from tests.support.conformance import AppClient
from tests.support.servers import Server, Servers, forking


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as a failure")
    parser.addoption("--all", action="store_true", help="run every test, as CI does")


def pytest_report_header(config):
    if not tiers.runs_everything(config):
        return "everyday tests only: add --all for the rest (see tests/support/tiers.py)"
    return None


def pytest_collection_modifyitems(config, items):
    if not tiers.runs_everything(config):
        config.hook.pytest_deselected(items=[item for item in items if not tiers.is_everyday(item)])
        items[:] = filter(tiers.is_everyday, items)
    # A long test that began last would leave the other cores idle.
    items.sort(key=lambda item: not item.get_closest_marker("long"))


def pytest_collection_finish():
    """Keep the garbage collector from scanning every imported module again and again."""
    gc.freeze()
    # At the default threshold of 700, collecting still takes about 7% of a run.
    gc.set_threshold(20_000)


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter.stats.get("skipped"):
        reporter.write_line("\nFAILED: --no-skips was given, and tests were skipped", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session", autouse=True)
def _forked_processes():
    with forking():
        yield


@pytest.fixture(scope="session")
def postgres_url():
    """A server in which databases may be created."""
    if url := os.environ.get("CODEBREAKER_TEST_POSTGRES"):
        yield url
    elif postgres.programs():
        with postgres.Cluster() as cluster:
            yield cluster.url
    else:
        pytest.skip("needs PostgreSQL: install it, or set CODEBREAKER_TEST_POSTGRES to a URL")


def _migrated(url):
    with closing(Database(url)) as db:
        migrate(db)
    return url


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    file = tmp_path_factory.mktemp("template") / "games.db"
    _migrated(f"sqlite:///{file}")
    return file


@pytest.fixture(scope="session")
def postgres_template(postgres_url):
    with postgres.new_database(postgres_url) as url:
        yield _migrated(url)


@pytest.fixture(params=["sqlite", "postgresql"])
def backend(request):
    return request.param


@pytest.fixture
def empty_url(backend, request, tmp_path):
    if backend == "sqlite":
        yield f"sqlite:///{tmp_path / 'empty.db'}"
    else:
        with postgres.new_database(request.getfixturevalue("postgres_url")) as url:
            yield url


@pytest.fixture(scope="session")
def reused_postgres(postgres_url, postgres_template):
    with closing(databases.ReusedPostgres(postgres_url, postgres_template)) as reused:
        yield reused


@pytest.fixture
def database_url(backend, request, tmp_path):
    """Migrated, and with no rows. In a test that has shared servers, it is theirs."""
    if "shared_servers" in request.fixturenames:
        yield request.getfixturevalue("shared_servers").database_url
    elif backend == "sqlite":
        yield f"sqlite:///{shutil.copy(request.getfixturevalue('sqlite_template'), tmp_path)}"
    else:
        with request.getfixturevalue("reused_postgres").lend() as url:
            yield url


@pytest.fixture
def db(database_url):
    with closing(Database(database_url)) as db:
        databases.share_compiled_sql(db)
        yield db


@pytest.fixture
def statements(db):
    return queries.trace(db)


@pytest.fixture(scope="session")
def shared_app():
    return create_app(Settings())


@pytest.fixture
def api(shared_app, db):
    """The application in this process. It is built once, and given a new database each time."""
    shared = shared_app.extensions[context.EXTENSION] = context.Resources(db, Settings())
    shared.scheduler.stop()  # A test does what falls due when it chooses to.
    return AppClient(shared_app)


@pytest.fixture
def api_with(database_url):
    """Makes an application from `CODEBREAKER_*` settings, named without the prefix, and others."""
    with ExitStack() as stack:

        def make(others=(), /, **settings):
            settings.setdefault("database_url", database_url)
            environ = {f"CODEBREAKER_{name.upper()}": value for name, value in settings.items()}
            app = create_app(Settings.read(environ | dict(others)))
            stack.callback(context.resources(app).db.close)
            databases.share_compiled_sql(context.resources(app).db)
            return AppClient(app)

        yield make


@pytest.fixture
def server(database_url):
    """Real worker processes of the test's own, to signal, to kill or to read the log of."""
    with Server(database_url) as server:
        yield server


@pytest.fixture(scope="module")
def module_servers(request, tmp_path_factory):
    """Gives a backend's servers, which start when a test first asks for them."""
    with ExitStack() as stack:

        @cache
        def start(backend):
            if backend == "sqlite":
                template = request.getfixturevalue("sqlite_template")
                url = f"sqlite:///{shutil.copy(template, tmp_path_factory.mktemp('shared'))}"
            else:
                admin_url = request.getfixturevalue("postgres_url")
                template = request.getfixturevalue("postgres_template")
                url = stack.enter_context(postgres.new_database(admin_url, template))
            return stack.enter_context(Servers(url))

        yield start


@pytest.fixture
def shared_servers(module_servers, backend):
    """Two real servers that last for the module, on a database that is emptied for each test."""
    servers = module_servers(backend)
    with closing(Database(servers.database_url)) as db:
        databases.empty(db)
    return servers


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(moment):
        fixed = datetime.fromisoformat(moment) if isinstance(moment, str) else moment
        monkeypatch.setattr(clock, "now", lambda: fixed)

    return set_to
