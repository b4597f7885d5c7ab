"""Finding an opponent. Each test has a variant of its own, so that no two searches meet."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.servers import eventually

PAIRINGS = "**/v1/pairings"
WAIT = re.compile(r"/v1/matches/[\w-]+\?.*wait=20")


def _search(tab, variant, clock="A minute a turn"):
    """Ends when the page waits with its seat."""
    tab.visit("opponent")
    tab.choose(Variant=variant, Clock=clock)
    with tab.page.expect_request(WAIT):
        tab.press("Search")


def _duels(tab):
    return tab.site.get("/v1/players/me/matches", tab.token).expect(200)["matches"]


@pytest.mark.screen("opponent")
def test_two_searches_meet_in_one_duel_through_a_lost_reply_and_a_reload(new_tab):
    first, second = new_tab(), new_tab()
    first.lose_replies(PAIRINGS, times=1)
    _search(first, "Baseball")
    first.reload()
    expect(first.heading("Looking for an opponent")).to_be_visible()
    second.visit("opponent?variant=baseball")
    second.lose_replies(PAIRINGS, times=1)
    second.press("Search")
    for tab in (first, second):
        expect(tab.page).to_have_url(re.compile("#/match/"))
        assert [duel["id"] for duel in _duels(tab)] == [first.shown_id]
    first.page.go_back()
    expect(first.heading("Find an opponent")).to_be_visible()


def test_a_search_renews_itself_and_is_called_off_even_with_a_renewal_on_its_way(tab):
    wait = tab.hold_request(WAIT)
    _search(tab, "Hard")
    route, renewal = wait(), tab.hold_request(PAIRINGS)
    route.continue_(url=route.request.url.replace("wait=20", "wait=0"))
    route = renewal()
    tab.lose_replies("**/leave", times=1)
    tab.press("Call off the search")
    route.continue_()
    expect(tab.heading("The search is called off")).to_be_visible()
    assert [duel["ending"] for duel in _duels(tab)] == ["called_off"]
    tab.reload()
    expect(tab.button("Search")).to_be_visible()
    tab.visit(f"match/{_duels(tab)[0]['id']}")
    expect(tab.page.locator(".remark")).to_have_text("The search was called off.")


def test_walking_away_ends_a_search_with_a_short_clock_and_keeps_one_with_a_long_clock(tab):
    _search(tab, "Extreme")
    tab.visit("records")
    eventually(lambda: _duels(tab)[0]["ending"] == "called_off")
    _search(tab, "Extreme", "A day a turn")
    tab.visit()
    expect(tab.unfinished).to_have_text(["Extreme duel Looking for an opponent"])
    with tab.page.expect_request(WAIT):
        tab.link("Extreme duel").click()
    waiting, _ = _duels(tab)
    tab.site.post(f"/v1/matches/{waiting['id']}/leave", {}, tab.token).expect(200)
    expect(tab.heading("The search has ended")).to_be_visible()
