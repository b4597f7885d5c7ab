"""Contests: entering one, playing it by hand, and its table."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE
from tests.browser.tours.contests import make_contest

TITLE = "<b>Week 3</b>"


def ticket_link(tab, number):
    return tab.field(f"Link of ticket {number}").input_value()


def test_a_ticket_holder_plays_each_game_in_turn_while_the_maker_watches(new_tab, name, secret_of):
    maker, pupil = new_tab(), new_tab(**PHONE)
    make_contest(maker, TITLE, Length="2 games", Tickets="2 tickets")
    expect(maker.heading(TITLE)).to_be_visible()
    contest, link = f"contest/{maker.shown_id}", ticket_link(maker, 1)
    maker.reload()
    assert ticket_link(maker, 1) == link
    maker.visit(contest)

    def leading_figure():
        [entry] = maker.site.get(f"/v1/contests/{contest.split('/')[1]}").expect(200)["entries"]
        assert entry["adjusted_score"] > entry["score"]
        figures = [entry["adjusted_score"], entry["margin"]]
        shown = "figures => figures.filter(Boolean).map((it) => it.toFixed(2)).join(' ± ')"
        return maker.page.evaluate(shown, figures)

    pupil.lose_replies("**/entries", times=1)
    pupil.join(link, name, "Enter and play")
    expect(pupil.slots.first).to_be_visible()
    first = pupil.shown_id
    cells = maker.page.get_by_role("row", name=name).get_by_role("cell")
    expect(cells).to_have_text(["–", "No score"])
    pupil.reload()
    pupil.guess(secret_of(first))
    expect(pupil.main).to_contain_text("Game 1 of 2")
    expect(maker.main).to_contain_text("1 of 2 games played")
    expect(maker.main).to_contain_text("Adjusted score")
    expect(cells).to_have_text(["1", leading_figure(), ""])
    expect(maker.main).to_contain_text("A game counts as 11 guesses unless it has been won.")

    pupil.visit(f"{contest}?next=1")
    expect(pupil.slots.first).to_be_visible()
    second = pupil.shown_id
    pupil.page.go_back()
    expect(pupil.result).to_be_visible()
    assert pupil.shown_id == first != second
    pupil.visit()
    expect(pupil.unfinished).to_have_text([f"{TITLE} 1 of 2 games played · 1 entrantYour games"])
    pupil.link(TITLE).click()
    expect(pupil.heading("Table")).to_be_visible()
    expect(pupil.link("Manage the contest")).to_be_hidden()
    pupil.link("Carry on").click()
    pupil.guess(secret_of(second))
    expect(pupil.main).to_contain_text("Game 2 of 2")
    expect(pupil.result.get_by_role("link")).to_have_text(["The table"])
    pupil.visit(f"{contest}?next=1")
    expect(pupil.main).to_contain_text(f"played. Your adjusted score is {leading_figure()}.")
    pupil.visit()
    expect(pupil.unfinished).to_have_count(0)
    pupil.visit(contest)

    maker.lose_replies("**/close", times=1)
    maker.link("Manage the contest").click()
    maker.confirm("Close the contest")
    maker.link("See the table").click()
    for tab, facts in (maker, "Made by you"), (pupil, "2 of 2 games played"):
        expect(tab.heading("Final table")).to_be_visible()
        tab.visit("contest")
        expect(tab.main.get_by_role("listitem")).to_have_text(
            f"{TITLE} {facts} · 1 entrant · closed"
        )


@pytest.mark.screen("contest")
def test_a_used_or_wrong_ticket_is_explained_and_another_may_be_pasted(new_tab):
    maker, late = new_tab(), new_tab()
    make_contest(maker, TITLE, Tickets="2 tickets")
    used, spare = ticket_link(maker, 1), ticket_link(maker, 2)
    contest = f"contest/{maker.shown_id}"
    maker.page.goto(used)
    expect(maker.field("Ticket")).not_to_have_value("")
    maker.start_game("Enter and play")
    late.foresee("403")
    for link in used, spare[:-1]:
        late.page.goto(link)
        expect(late.field("Ticket")).to_have_value(link.rpartition("=")[2])
        late.press("Enter and play")
        expect(late.notice).to_contain_text("has been used, or is not for this contest")
    late.field("Ticket").fill(spare)
    late.start_game("Enter and play")

    maker.site.post(f"/v1/contests/{contest.split('/')[1]}/close", {}, maker.token).expect(200)
    late.visit(f"{contest}?next=1")
    expect(late.main).to_contain_text("0 of 3 games played.")
    expect(late.main).not_to_contain_text("Your adjusted score")


def test_a_contest_that_ranks_by_score_shows_the_plain_score(tab, secret_of):
    token = tab.site.post("/v1/players", {"guest": True}).expect(201)["token"]
    order = {"games": 1, "rank_by": "score"}
    contest_id = tab.site.post("/v1/contests", order, token=token).expect(201)["id"]
    trial = tab.site.post(f"/v1/contests/{contest_id}/entries", {}, token=token).expect(201)
    [game_id] = trial["game_ids"]
    tab.site.post(f"/v1/games/{game_id}/guesses", {"guess": secret_of(game_id)}, token=token)
    tab.visit(f"contest/{contest_id}")
    expect(tab.page.get_by_role("cell", name="1.00", exact=True)).to_be_visible()
    expect(tab.main).not_to_contain_text("Adjusted score")
