"""The form that makes a contest or a challenge, and the tickets that a new contest is given."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tests.browser.access import expect_accessible
from tests.browser.makers import hold, link_of, sign_in, tickets_of
from tests.browser.tab import Tab
from tests.support.servers import eventually

NAMES = "Names, one on each line"
KATHMANDU = ZoneInfo("Asia/Kathmandu")


def _make(tab, title="Week 3", roster="Ada\nAlan", **options):
    tab.visit("contest")
    tab.field("Title (optional)").fill(title)
    tab.field(NAMES).fill(roster)
    tab.choose(**options)
    tab.press("Make the contest")


def _lose_every_reply(tab, **options):
    tab.lose_replies("**/v1/contests")
    _make(tab, **options)
    expect(tab.notice).to_contain_text("cannot be reached")
    tab.page.unroute("**/v1/contests")


def _contests(tab):
    return tab.site.get("/v1/players/me/contests", tab.token).expect(200)["contests"]


def _made(tab):
    expect(tab.heading("Players")).to_be_visible()
    return tab.site.get(f"/v1/contests/{tab.shown_id}").expect(200)


def _times(contest):
    return [datetime.fromisoformat(contest[name]) for name in ("opens_at", "closes_at")]


@pytest.mark.screen("new-contest")
def test_a_new_contest_has_a_ticket_for_each_pasted_name_by_default(sized_tab):
    tab = sized_tab
    tab.visit("contest")
    tab.press("Make the contest")
    expect(tab.field(NAMES)).to_be_focused()
    pasted = '\n  Ada   Lovelace \r\n\t\r\nAlan\tTuring\t\n\u200b\n"Bo ""B""\nLi"\n<b>Z</b>\n'
    tab.field(NAMES).fill(pasted + "Ada\u00a0Lovelace\n\n")
    expect(tab.main).to_contain_text("That makes 5 tickets.")
    tab.choose(Open_for="45 minutes")
    expect_accessible(tab)
    tab.press("Make the contest")
    opens_at, closes_at = _times(made := _made(tab))
    names = ["Ada Lovelace", "Alan Turing", 'Bo "B" Li', "<b>Z</b>", "Ada Lovelace"]
    assert [each["name"] for each in tickets_of(tab, made["id"])] == names
    expect(tab.page.locator(".players b")).to_have_text(names)
    assert made["open"]
    assert abs(closes_at - opens_at - timedelta(minutes=45)) <= timedelta(minutes=1)
    assert "Ada" not in str(tab.stored())


def test_times_are_picked_and_changed_in_the_makers_own_time_zone(new_tab, size):
    tab = new_tab(timezone_id=KATHMANDU.key, **size)
    nine = (datetime.now(KATHMANDU) + timedelta(days=2)).replace(hour=9, minute=0, second=0)
    nine = nine.replace(microsecond=0)
    tab.visit("contest")
    tab.choose(Tickets="2 tickets", Opens="At a set time", Open_for="Until a set time")
    tab.field("Opening time").fill("2021-03-02T09:00")
    tab.press("Make the contest")
    expect(tab.field("Opening time")).to_be_focused()
    tab.field("Opening time").fill(f"{nine:%Y-%m-%d}T09:00")
    tab.field("Closing time").fill(f"{nine:%Y-%m-%d}T08:00")
    tab.foresee("422")
    tab.press("Make the contest")
    expect(tab.notice).to_contain_text("That closing time cannot be used.")
    tab.press("Dismiss")
    expect_accessible(tab)
    tab.choose(Open_for="45 minutes")
    expect(tab.main).to_contain_text("09:45. Times are in your time zone (Asia/Kat")
    tab.press("Make the contest")
    assert _times(_made(tab)) == [nine, nine + timedelta(minutes=45)]

    tab.page.get_by_text("Change the times").click()
    expect(tab.field("Opening time")).to_have_value(f"{nine:%Y-%m-%d}T09:00")
    tab.field("Closing time").fill(f"{nine:%Y-%m-%d}T10:30")
    tab.press("Save the times")
    expect(tab.main).to_contain_text("10:30.")
    assert _times(_made(tab)) == [nine, nine + timedelta(minutes=90)]
    tab.confirm("Open now")
    expect(tab.main).to_contain_text("It is open until")
    opens_at, closes_at = _times(_made(tab))
    assert opens_at <= datetime.now(UTC)
    assert closes_at == nine + timedelta(minutes=90)


def test_a_name_that_the_server_refuses_is_quoted_and_the_roster_is_kept(tab):
    tab.foresee("422")
    _make(tab, roster=(roster := "Ada\n\n" + "x" * 65))
    expect(tab.notice).to_contain_text(f"Name 2 on the list, “{'x' * 30}…”, cannot be used. Must")
    assert tab.stored()["contest-orders"] == []
    tab.reload()
    expect(tab.field(NAMES)).to_have_value(roster)
    tab.choose(Tickets="No tickets")
    expect(tab.main).to_contain_text("Anyone with the link may enter")
    tab.press("Make the contest")
    assert not _made(tab)["needs_ticket"]


def test_a_lost_reply_makes_one_contest_and_loses_no_ticket_even_minutes_later(tab):
    _lose_every_reply(tab, Open_for="45 minutes")
    tab.reload()
    # The page corrects its clock with each reply, so the first order is made older instead.
    eventually(lambda: tab.stored().get("tickets"))
    tab.page.evaluate(
        """() => {
          const [note] = JSON.parse(localStorage["codebreaker.contest-orders"]);
          note.order.closes_at = new Date(Date.parse(note.order.closes_at) - 120_000);
          localStorage["codebreaker.contest-orders"] = JSON.stringify([note]);
        }"""
    )
    tab.press("Make the contest")
    first = link_of(tab, 2)
    [contest] = _contests(tab)
    entry = {"ticket": first.rpartition("=")[2]}
    tab.site.post(f"/v1/contests/{contest['id']}/entries", entry, tab.token).expect(201)
    _make(tab, Open_for="45 minutes")
    assert link_of(tab, 2) != first


def test_a_lost_reply_makes_one_contest_without_tickets_even_minutes_later(tab):
    _lose_every_reply(tab, Tickets="No tickets", Open_for="15 minutes")
    # The page corrects its clock with each reply, so the second order is made later instead.
    tab.page.evaluate("() => { const { ceil } = Math; Math.ceil = (x) => ceil(x) + 2 * (x > 1e7) }")
    tab.press("Make the contest")
    made = _made(tab)
    assert [each["id"] for each in _contests(tab)] == [made["id"]]
    assert tab.stored()["contest-orders"] == []


def test_any_later_tab_fetches_lost_tickets_and_makes_no_contest_that_was_never_made(tab):
    _lose_every_reply(tab)
    [made] = _contests(tab)
    [note] = tab.stored()["contest-orders"]
    never_sent = {"id": "k" * 32, "order": note["order"] | {"label": "Never made"}}
    tab.page.evaluate(
        "(notes) => localStorage['codebreaker.contest-orders'] = JSON.stringify(notes)",
        [never_sent, note],
    )
    later = Tab(tab.page.context.new_page(), tab.site)
    tab.page.close()
    later.visit()
    [held] = eventually(lambda: later.stored().get("tickets"))
    assert (held["id"], len(held["tickets"])) == (made["id"], 2)
    assert _contests(later) == [made]
    assert later.complaints() == []


def test_a_pupil_loads_none_of_the_makers_modules(tab):
    contest, asked = hold(tab.site), []
    challenge = tab.site.new_challenge(contest.maker)
    tab.page.on("request", lambda request: asked.append(request.url))
    tab.visit(f"contest/{contest.made['id']}")
    tab.visit(f"challenge/{challenge['id']}")
    expect(tab.button("Close the challenge")).to_have_count(0)
    assert [url for url in asked if "/screens/challenge.js" in url]
    assert [url for url in asked if "/maker/" in url or "makers.js" in url] == []


def test_the_maker_of_a_challenge_can_close_it(sized_tab):
    tab, token = sized_tab, sized_tab.site.new_guest()
    sign_in(tab, token, "challenge")
    expect_accessible(tab)
    tab.press("Set the challenge")
    tab.press("Close the challenge")
    expect(tab.page.get_by_role("dialog")).to_contain_text("You cannot open it again.")
    tab.press("Close it")
    expect(tab.button("Close the challenge")).to_be_hidden()
    assert tab.site.get(f"/v1/challenges/{tab.shown_id}").expect(200)["closed"]
    expect_accessible(tab)
