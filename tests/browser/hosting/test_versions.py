"""After an upgrade, no browser runs one version's modules with another's."""

import re
import shlex
import shutil
import sys

import pytest
from playwright.sync_api import expect

from server.api.web_page import WEB, installed_page
from tests.browser.relay import relay_to
from tests.support.marks import needs
from tests.support.nginx import proxy_for
from tests.support.servers import Server

SERVE_ANOTHER_PAGE = """
import pathlib, sys
from server.api import web_page
from server.cli.main import main
web_page.WEB = pathlib.Path(sys.argv.pop(1))
sys.exit(main())
"""


@pytest.fixture(scope="module")
def upgraded(site, site_database, tmp_path_factory):
    """A server on the same database whose page differs by one line."""
    folder = tmp_path_factory.mktemp("upgraded")
    web = shutil.copytree(WEB, folder / "web")
    with (web / "ui/dom.js").open("a") as module:
        module.write("window.isUpgraded = true;\n")
    command = folder / "codebreaker"
    words = shlex.join([sys.executable, "-P", "-c", SERVE_ANOTHER_PAGE, str(web)])
    command.write_text(f'#!/bin/sh\nexec {words} "$@"\n')
    command.chmod(0o755)
    with Server(site_database, workers=1, command=command) as server:
        yield server


@pytest.fixture
def relay(tab, site):
    """A proxy at a new address, under which the browser has cached nothing."""
    with relay_to(site) as relay:
        tab.origin = relay.url
        yield relay


def versions_loaded(tab):
    urls = tab.page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    return set(re.findall(r"/web/(\w+)/", " ".join(urls)))


def expect_only_the_new_version(tab):
    assert tab.page.evaluate("window.isUpgraded")
    [version] = versions_loaded(tab)
    assert version != installed_page().version


@pytest.fixture
def loads(tab):
    """The requests for the HTML that opened or reloaded the page."""
    seen = []

    def note(request):
        if request.is_navigation_request():
            seen.append(request)

    tab.page.on("request", note)
    yield seen
    tab.page.remove_listener("request", note)


def test_a_browser_that_cached_the_old_version_gets_only_the_new_one(tab, relay, upgraded):
    tab.visit()
    relay.upstream = upgraded.address
    tab.page.goto("about:blank")
    tab.visit()
    expect_only_the_new_version(tab)


def test_a_tab_left_open_reloads_once_when_it_needs_an_old_module(tab, relay, upgraded, loads):
    tab.foresee("404")
    tab.visit()
    relay.upstream = upgraded.address
    tab.link("Leaderboard").click()
    expect(tab.heading("Leaderboard")).to_be_visible()
    expect_only_the_new_version(tab)
    assert len(loads) == 2


@pytest.mark.parametrize("missing", ["/main.js", "/screens/leaderboard.js"])
def test_a_module_that_stays_missing_causes_one_reload_and_no_loop(tab, relay, loads, missing):
    """As when a proxy sends the HTML to a node of one version, and a module to the other."""
    tab.foresee("404")
    relay.fail(missing, "deny_knowing")
    tab.page.goto(f"{tab.origin}/#/leaderboard", wait_until="commit")
    expect(tab.main).to_contain_text("The server may be in the middle of an update.")
    assert len(loads) == 2
    relay.mend()
    tab.press("Try again")
    expect(tab.heading("Leaderboard")).to_be_visible()


@needs("nginx")
def test_nginx_gives_a_whole_page_from_nodes_of_two_versions(tab, site, upgraded, loads):
    with proxy_for([site, upgraded]) as proxy:
        tab.origin = proxy.url
        tab.visit()
        tab.start_game()
        assert (len(loads), len(versions_loaded(tab))) == (1, 1)
        pages = {proxy.get("/").headers["ETag"] for _ in range(4)}
        assert len(pages) == 2
