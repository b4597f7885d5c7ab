"""Headless Chromium, against one real server. Every test also checks the browser's console."""

import shutil
from contextlib import ExitStack, closing
from zlib import crc32

import pytest
from playwright.sync_api import expect, sync_playwright

from server.store.database import Database
from tests.browser.profiles import Profiles
from tests.browser.relay import relay_to
from tests.browser.tab import PATIENCE_MS, PHONE, PLAIN_HOST, Tab
from tests.support import stored
from tests.support.servers import Server

# The first has no windows or menus, and so opens a tab in a third of the time.
PROGRAMS = ["chromium-headless-shell", "chromium", "chromium-browser"]
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    # The first two would cost each tab two hidden pages. This list replaces Playwright's own.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,"
    "HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate",
    # There is no network: only loopback can be reached, by its address or by one made-up name.
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture(scope="package")
def site_database(tmp_path_factory):
    return f"sqlite:///{tmp_path_factory.mktemp('site') / 'games.db'}"


@pytest.fixture(scope="package")
def site(site_database):
    with Server(site_database, workers=1) as server:
        yield server


@pytest.fixture
def secret_of(site, site_database):
    """The keys that type a game's code."""
    with closing(Database(site_database)) as db:
        yield lambda game_id: stored.secret_of(db, game_id).replace("10", "0").replace(",", "")


# Not for the whole run: Playwright keeps an event loop going, which other tests must not meet.
@pytest.fixture(scope="package")
def chromium():
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if not program:
        pytest.skip("needs chromium on the PATH")
    expect.set_options(timeout=PATIENCE_MS)
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=program, args=FLAGS) as browser,
    ):
        yield browser


@pytest.fixture(scope="package")
def profiles(chromium):
    return Profiles(chromium)


@pytest.fixture
def new_tab(profiles, site):
    """Each has a browser profile of its own, as another device would."""
    tabs = []
    with ExitStack() as stack:

        def open_one(**options):
            options = {"reduced_motion": "reduce", **options}
            page = stack.enter_context(profiles.blank_page(**options))
            tabs.append(stack.enter_context(closing(Tab(page, site))))
            return tabs[-1]

        yield open_one
        assert [complaint for tab in tabs for complaint in tab.complaints()] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()


@pytest.fixture(params=[PHONE, {}], ids=["phone", "desktop"])
def size(request):
    """The options of `new_tab` for each of the two sizes at which a screen is tested."""
    return request.param


@pytest.fixture
def sized_tab(new_tab, size):
    """A tab that makes its test run twice: 360 px wide, and at a desktop's size."""
    return new_tab(**size)


# One address throughout, under which the browser keeps the page's files.
@pytest.fixture(scope="package")
def shared_relay(site):
    with relay_to(site) as relay:
        yield relay


@pytest.fixture
def relay(tab, shared_relay):
    """The proxy through which `tab` reaches the server."""
    shared_relay.start_afresh()
    tab.origin = shared_relay.url
    return shared_relay


@pytest.fixture
def name(request):
    """A name that no other test's player has."""
    return f"P{crc32(request.node.nodeid.encode())}"
