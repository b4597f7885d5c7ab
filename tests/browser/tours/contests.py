"""A walk through the screens of contests."""

from playwright.sync_api import expect


def make_contest(tab, title, **options):
    tab.visit("contest")
    tab.field("Title (optional)").fill(title)
    tab.choose(**options)
    tab.press("Make the contest")


def screens(tab, secret_of):
    title = "W" * 64
    make_contest(tab, title, Length="2 games", Tickets="2 tickets")
    expect(tab.heading(title)).to_be_visible()
    contest_id = tab.shown_id
    yield "a contest's tickets"
    tab.page.goto(tab.field("Link of ticket 1").input_value())
    expect(tab.field("Ticket")).not_to_have_value("")
    secret = secret_of(tab.start_game("Enter and play"))
    tab.guess("1122" if secret != "1122" else "2211")
    yield "a contest's game"
    tab.guess(secret)
    expect(tab.link("Next game")).to_be_visible()
    expect(tab.page.get_by_text("Loading…")).to_have_count(0)
    yield "a contest's game, won"
    tab.visit(f"contest/{contest_id}")
    yield "a contest's table"
    tab.site.post(f"/v1/contests/{contest_id}/close", {}, tab.token).expect(200)
    expect(tab.heading("Final table")).to_be_visible()
    yield "a closed contest"
    tab.visit("contest")
    expect(tab.link(title)).to_be_visible()
    yield "a new contest"
