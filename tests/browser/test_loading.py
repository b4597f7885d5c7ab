"""What the page shows while it loads, what it loads, and what it does when a module is missing."""

import re

import pytest
from playwright.sync_api import expect

from server.api.web_page import installed_page
from tests.browser.access import expect_accessible
from tests.browser.relay import relay_to


@pytest.fixture
def own_relay(site):
    """A proxy at a new address, under which no browser profile has cached anything."""
    with relay_to(site) as relay:
        yield relay


def behind(relay, tab):
    tab.origin = relay.url
    tab.foresee("502", "404")
    return tab


def files_requested(tab):
    urls = tab.page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    return {found[1] for url in urls if (found := re.search(r"/web/\w+/(.*)", url))}


def test_the_html_alone_shows_that_the_page_is_loading(sized_tab, own_relay):
    tab = behind(own_relay, sized_tab)
    own_relay.fail(r"\.js$", "hang")
    tab.page.goto(tab.origin, wait_until="commit")
    expect(tab.heading("Loading…")).to_be_visible()
    expect(tab.page.locator(".loading")).to_have_css("display", "grid")
    expect_accessible(tab)
    own_relay.mend()
    own_relay.released.set()
    expect(tab.button("Play")).to_be_enabled()
    expect(tab.heading("Loading…")).to_have_count(0)


@pytest.mark.parametrize(("address", "screen"), [("", "home"), ("leaderboard", "leaderboard")])
def test_a_screen_loads_no_other_screens_modules(tab, address, screen):
    tab.visit(address)
    requested = files_requested(tab)
    screens = {name for name in requested if name.startswith("screens/")}
    assert screens == {f"screens/{screen}.js", "screens/trouble.js"}
    assert "board/table.js" in installed_page().files.keys() - requested


def test_a_reload_asks_the_server_for_no_file_but_the_html(tab, own_relay):
    behind(own_relay, tab).visit()
    own_relay.requests.clear()
    tab.reload()
    asked = [request for request in own_relay.requests if "icon.svg" not in request]
    assert asked == ["GET /", "GET /v1/variants"]


def test_play_does_not_wait_for_a_slow_list_of_unfinished_games(tab, relay):
    tab.visit()
    tab.start_game()
    relay.fail("GET /v1/players/me/games", "hang")
    tab.link("Play").click()
    expect(tab.button("Play")).to_be_enabled()
    expect(tab.unfinished).to_have_count(0)
    relay.mend()
    relay.released.set()
    expect(tab.unfinished).to_have_count(1)


def test_a_screen_whose_module_met_an_outage_opens_later_without_a_reload(tab, own_relay):
    behind(own_relay, tab).visit()
    tab.page.evaluate("window.isFirstLoad = true")
    own_relay.fail("", "refuse")
    tab.link("Leaderboard").click()
    expect(tab.heading("That did not open")).to_be_visible()
    expect(tab.main).to_contain_text("The server cannot be reached.")
    own_relay.mend()
    tab.press("Try again")
    expect(tab.heading("Leaderboard")).to_be_visible()
    assert tab.page.evaluate("window.isFirstLoad")


def test_a_page_whose_first_modules_met_an_outage_says_so_and_can_be_tried_again(
    sized_tab, own_relay
):
    tab = behind(own_relay, sized_tab)
    own_relay.fail("GET /$", "pass_on", times=1)
    own_relay.fail("", "refuse")
    tab.visit("leaderboard")
    expect(tab.main).to_contain_text("The server cannot be reached.")
    expect_accessible(tab)
    with tab.page.expect_response(lambda response: response.url == f"{tab.origin}/"):
        tab.press("Try again")
    expect(tab.heading("That did not open")).to_be_visible()


def test_a_page_whose_first_modules_met_an_outage_opens_when_the_server_is_back(tab, own_relay):
    behind(own_relay, tab).page.clock.install()
    own_relay.fail("GET /$", "pass_on", times=1)
    own_relay.fail("", "refuse")
    tab.visit("leaderboard")
    expect(tab.heading("That did not open")).to_be_visible()
    own_relay.mend()
    tab.page.clock.fast_forward(4000)
    expect(tab.heading("Leaderboard")).to_be_visible()
