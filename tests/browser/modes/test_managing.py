"""The screens on which a maker runs a contest: its tickets, players, times and results."""

import csv
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.access import expect_accessible
from tests.browser.makers import hold, link_of, open_as_maker, sign_in


def _rows(tab):
    return tab.page.get_by_role("list", name="Players").get_by_role("listitem")


def _expect_statuses(tab, *statuses):
    expect(_rows(tab).locator(".chip")).to_have_text(list(statuses))


def _ticket(tab, number):
    return link_of(tab, number).rpartition("=")[2]


def _enter(contest, ticket=None):
    return contest.enter(contest.api.new_guest(), ticket=ticket)


def _agree(tab, button, consequence):
    tab.press(button)
    dialog = tab.page.get_by_role("dialog")
    expect(dialog).to_contain_text(consequence)
    dialog.get_by_role("button").last.click()


def _add(tab, roster):
    tab.page.get_by_text("Add tickets", exact=True).click()
    tab.field("Names, one on each line").fill(roster)
    tab.press("Add the tickets")


def _expect_failure(tab, pattern):
    expect(tab.notice).to_contain_text("cannot be reached")
    tab.page.unroute(pattern)


@pytest.mark.screen("manage-contest")
def test_the_maker_sees_who_has_entered_live_and_can_void_reissue_and_add(sized_tab, name):
    tab, contest = sized_tab, hold(sized_tab.site, ticket_names=["Ada", "Alan", "=Bo"])
    ada, alan, bo = contest.made["tickets"]
    open_as_maker(tab, contest)
    expect(tab.main).to_contain_text("0 of 3 have entered.")
    contest.entrant(name, ticket=ada)
    _enter(contest, alan).expect(201)
    entered = "0 of 2 played"
    _expect_statuses(tab, entered, entered, "Not entered")
    expect(_rows(tab).first).to_contain_text(f"Entered as {name}")
    expect(tab.field("Links of unused tickets")).to_have_value(f"'=Bo\t{link_of(tab, 3)}")
    assert _ticket(tab, 3) == bo

    _agree(tab, "Void the entry of Alan", "They can play again only with a new ticket.")
    _expect_statuses(tab, entered, "Entry voided", "Not entered")
    expect_accessible(tab)
    _agree(tab, "Reissue ticket 1", "Their entry is voided.")
    expect(tab.button("Copy ticket 1")).to_be_focused()
    _enter(contest, _ticket(tab, 1)).expect(201)
    expect(_rows(tab).first).to_contain_text("This is attempt 2.")
    _add(tab, " Cy \n\nAda")
    _enter(contest, _ticket(tab, 5)).expect(201)
    _expect_statuses(tab, entered, "Entry voided", "Not entered", "Not entered", entered)


def test_the_maker_extends_closes_and_downloads_results_with_the_names(sized_tab):
    closes_at = datetime.now(UTC).replace(microsecond=0) + timedelta(hours=1)
    tab, contest = sized_tab, hold(sized_tab.site, label="Week 3", closes_at=closes_at.isoformat())
    _enter(contest, contest.made["tickets"][1]).expect(201)
    open_as_maker(tab, contest)
    tab.lose_replies(f"**{contest.path}", times=1)
    tab.press("Add 5 min")
    expect(tab.button("Add 5 min")).not_to_have_attribute("aria-busy", "true")
    assert datetime.fromisoformat(contest.read()["closes_at"]) == closes_at + timedelta(minutes=5)
    tab.press("Close the contest")
    tab.press("Cancel")
    assert contest.read()["open"]
    _agree(tab, "Close the contest", "unfinished games count as not won")
    expect(tab.main.get_by_role("button")).to_have_text(["Download results (CSV)"])
    _expect_statuses(tab, "Did not enter", "0 of 2 played", "Did not enter")
    expect_accessible(tab)
    with tab.page.expect_download() as download:
        tab.press("Download results (CSV)")
    assert download.value.suggested_filename == "Week 3 results.csv"
    text = download.value.path().read_text("utf-8")
    assert text.startswith("\ufeff")
    assert [line["ticket_name"] for line in csv.DictReader(text.splitlines())] == ["Alan"]


def test_a_contest_without_tickets_lists_its_entrants_and_one_can_be_voided(sized_tab, name):
    tab, contest = sized_tab, hold(sized_tab.site, ticket_names=None)
    token, _ = contest.entrant(name)
    open_as_maker(tab, contest)
    expect(tab.field("Link")).to_have_value(re.compile(f"#/contest/{contest.made['id']}$"))
    expect_accessible(tab)
    _agree(tab, f"Void the entry of {name}", "They can enter again.")
    expect(_rows(tab)).to_have_count(0)
    contest.enter(token).expect(201)
    expect(_rows(tab)).to_contain_text(["This is attempt 2."])


@pytest.mark.screen("ticket-sheet")
def test_the_sheet_prints_only_a_slip_for_each_unused_ticket_which_lets_a_pupil_in(sized_tab):
    tab, contest = sized_tab, hold(sized_tab.site, ticket_names=["Ada", "W" * 64, "<b>Bo</b>"])
    _enter(contest, contest.made["tickets"][0]).expect(201)
    open_as_maker(tab, contest, "tickets")
    slips = tab.page.get_by_role("list", name="Slips").get_by_role("listitem")
    expect(slips.get_by_role("heading")).to_have_text(["W" * 64, "<b>Bo</b>"])
    expect_accessible(tab)
    tab.page.emulate_media(media="print", color_scheme="dark")
    assert (
        tab.page.locator("body").inner_text().split() == " ".join(slips.all_inner_texts()).split()
    )
    expect(slips.last).to_have_css("background-color", "rgb(255, 255, 255)")
    tab.page.emulate_media(media="screen")
    groups = slips.last.locator(".ticket span").all_inner_texts()
    tab.page.goto(slips.last.locator(".address").inner_text())
    tab.field("Ticket").fill(" ".join(groups))
    tab.start_game("Enter and play")
    assert contest.tickets()[2] == (3, "<b>Bo</b>", True)


def test_on_another_device_the_maker_sees_the_roster_and_reissues_its_tickets(sized_tab):
    opens_at = datetime.now(UTC) + timedelta(hours=1)
    tab, contest = sized_tab, hold(sized_tab.site, opens_at=opens_at.isoformat())
    open_as_maker(tab, contest, has_tickets=False)
    expect(_rows(tab).locator("b")).to_have_text(["Ada", "Alan", "Bo"])
    _agree(tab, "Reissue ticket 2", "The old ticket stops working.")
    alan = _ticket(tab, 2)
    tab.reload()
    expect(tab.main).to_contain_text("This browser does not have 2 unused tickets.")
    expect_accessible(tab)
    _agree(tab, "Reissue the missing tickets", "The old links and printed slips stop working.")
    tickets = [_ticket(tab, 1), alan, _ticket(tab, 3)]
    contest.change(opens_at=datetime.now(UTC).isoformat()).expect(200)
    for ticket in tickets:
        _enter(contest, ticket).expect(201)


def test_tickets_that_are_reissued_or_added_on_another_device_show_at_once(tab):
    open_as_maker(tab, contest := hold(tab.site))
    contest.reissue(1).expect(201)
    expect(_rows(tab).first).to_contain_text("The link is not in this browser.")
    contest.add_tickets(ticket_names=["Cy"]).expect(201)
    expect(_rows(tab).last).to_contain_text("Cy")
    tab.link("Print the tickets").click()
    expect(tab.page.locator(".slip h2")).to_have_text(["Alan", "Bo"])


def test_added_and_reissued_tickets_outlast_lost_replies_and_a_reload(tab):
    # The long poll gets no reply either. If it did, the page would recover before the reload.
    tab.page.route(re.compile("[?&]after="), lambda route: None)
    open_as_maker(tab, contest := hold(tab.site))
    tab.lose_replies(re.compile("/reissue$"))
    tab.confirm("Reissue ticket 1")
    _expect_failure(tab, re.compile("/reissue$"))
    replaced = tab.site.get(f"{contest.path}/tickets", contest.maker).json["tickets"][0]
    tab.lose_replies("**/tickets")
    _add(tab, "Cy")
    _expect_failure(tab, "**/tickets")
    tab.reload()
    assert tab.site.get(f"{contest.path}/tickets", contest.maker).json["tickets"][0] == replaced
    for ticket in _ticket(tab, 1), _ticket(tab, 4):
        _enter(contest, ticket).expect(201)
    assert len(contest.tickets()) == 4
    assert tab.stored()["ticket-requests"] == []


def test_a_reissue_that_never_reached_the_server_does_not_void_an_entry_later(tab):
    open_as_maker(tab, contest := hold(tab.site))
    tab.foresee("ERR_FAILED")
    tab.page.route("**/reissue", lambda route: route.abort())
    tab.confirm("Reissue ticket 1")
    _expect_failure(tab, "**/reissue")
    tab.reload()
    _enter(contest, contest.made["tickets"][0]).expect(201)
    tab.reload()
    _expect_statuses(tab, "0 of 2 played", "Not entered", "Not entered")


def test_a_request_is_not_resent_once_the_server_has_forgotten_its_key(tab):
    contest = hold(tab.site)
    contest.add_tickets(tickets=1).expect(201)
    yesterday = (datetime.now(UTC) - timedelta(days=1)).timestamp() * 1000
    note = {"id": "k" * 48, "contestId": contest.made["id"], "sentAt": yesterday}
    note["change"] = {"order": {"tickets": 1}, "after": 3}
    sign_in(tab, contest.maker, f"manage/{contest.made['id']}", **{"ticket-requests": [note]})
    expect(_rows(tab)).to_have_count(4)
    assert len(contest.tickets()) == 4
    assert tab.stored()["ticket-requests"] == []


def test_anyone_else_is_told_that_the_makers_screens_need_the_makers_key(sized_tab):
    contest_id = hold(sized_tab.site).made["id"]
    for screen in "manage", "tickets":
        sized_tab.visit(f"{screen}/{contest_id}")
        expect(sized_tab.heading("Only the contest’s maker can see this")).to_be_visible()
    expect_accessible(sized_tab)
