"""The page and the reference, on a server that is under a path prefix."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.servers import Server

PREFIX = "/fun/games"


@pytest.fixture(scope="module")
def home(site, site_database):
    with Server(site_database, workers=1, SCRIPT_NAME=PREFIX) as server:
        yield server.url + PREFIX


@pytest.fixture
def tab(tab):
    """A tab that may ask for nothing outside the prefix."""
    asked = []

    def note(request):
        asked.append(urlsplit(request.url))

    tab.page.on("request", note)
    yield tab
    tab.page.remove_listener("request", note)
    paths = [url.path for url in asked if url.scheme != "data"]
    assert [path for path in paths if not f"{path}/".startswith(f"{PREFIX}/")] == []


@pytest.mark.parametrize("slash", ["", "/"])
def test_a_game_is_won_under_a_prefix(tab, home, secret_of, slash):
    tab.page.goto(home + slash)
    tab.guess(secret_of(tab.start_game()))
    tab.expect_scores("4 black 0 white")
    link = tab.page.get_by_role("link", name="Read the reference")
    expect(link).to_have_attribute("href", f"{PREFIX}/docs/")
    # Another server on this origin, under another prefix, must not meet these games and tokens.
    keys = tab.page.evaluate("Object.keys(localStorage)")
    assert {key.partition(".")[0] for key in keys} == {f"codebreaker{PREFIX}"}


def test_an_invitation_stays_under_the_prefix(tab, home, site):
    match_id = site.post("/v1/matches").expect(201)["id"]
    tab.join(f"{home}#/match/{match_id}")
    expect(tab.page.get_by_label("Link", exact=True)).to_have_value(f"{home}#/match/{match_id}")


def test_the_reference_tries_a_call_under_the_prefix(tab, home):
    tab.page.goto(f"{home}/docs")
    tab.page.locator('.opblock-summary-path[data-path="/v1/variants"]').click()
    tab.press("Try it out")
    with tab.page.expect_response("**/v1/variants") as tried:
        tab.press("Execute")
    assert (tried.value.url, tried.value.status) == (f"{home}/v1/variants", 200)
