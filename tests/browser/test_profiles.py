"""No test meets what an earlier one left in the browser."""

from contextlib import closing

from tests.browser.tab import Tab

TRACES = "[localStorage.length, sessionStorage.length, history.length, new Date().getFullYear()]"


def _traces_after(profiles, site, use):
    """What a test finds before another has used a profile, and what it finds afterwards."""
    traces = []
    for _ in range(2):
        with profiles.blank_page(locale="en-GB") as page, closing(Tab(page, site)) as tab:
            tab.visit()
            traces.append(page.evaluate(TRACES))
            use(tab)
    return traces


def test_a_profile_is_lent_again_without_its_storage_history_or_routes(profiles, site):
    def use(tab):
        tab.start_game()
        tab.page.evaluate("sessionStorage.left = 'over'")
        tab.page.route("**/v1/**", lambda route: route.abort())
        pages.add(tab.page)

    pages = set()
    before, after = _traces_after(profiles, site, use)
    assert (after, len(pages)) == (before, 1)


def test_a_profile_whose_clock_was_set_is_not_lent_again(profiles, site):
    before, after = _traces_after(profiles, site, lambda tab: tab.page.clock.set_fixed_time(1))
    assert after == before
