"""Challenges by link."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from server.store.database import Database
from tests.browser.tab import PHONE


def set_a_challenge(tab, **options):
    tab.visit()
    tab.press("With friends")
    tab.link("Set a challenge").click()
    tab.field("Title (optional)").fill("<b>Lunch</b>")
    tab.choose(**options)


def test_the_maker_of_a_chosen_code_watches_an_entrant_live(new_tab, name):
    maker, friend = new_tab(), new_tab(**PHONE)
    set_a_challenge(maker, The_code="I choose it")
    maker.slots.first.click()
    maker.send("2114")
    expect(maker.heading("<b>Lunch</b>")).to_be_visible()
    expect(maker.main).to_contain_text("You chose the code, so you can only watch.")
    friend.join(maker.field("Link").input_value(), name, "Start my try")
    friend.guess("1122")
    expect(friend.page.locator(".tools button")).to_have_text(["Give up"])
    cells = maker.page.get_by_role("row", name=name).get_by_role("cell")
    expect(cells).to_contain_text(["–", "1 guess so far"])
    friend.guess("2114")
    expect(cells).to_contain_text(["1", "Won in 2 guesses"])
    expect(friend.page.get_by_role("row", name=f"1 {name} you")).to_be_visible()
    expect(maker.page.locator(".peg")).to_have_count(0)
    expect(friend.page.locator(".ledger li")).to_have_count(2)
    maker.foresee("403")
    maker.visit(f"game/{friend.shown_id}")
    expect(maker.main).to_contain_text("only its own player may see this game")
    expect(maker.page.locator(".peg")).to_have_count(0)
    for tab, unfinished in (maker, 1), (friend, 0):
        tab.visit()
        expect(tab.unfinished).to_have_count(unfinished)


@pytest.mark.screen("challenge")
def test_the_maker_of_a_random_code_has_one_try_too(tab):
    set_a_challenge(tab)
    tab.press("Set the challenge")
    game_id = tab.start_game("Start my try")
    tab.link("Back to the challenge").click()
    expect(tab.link("Carry on")).to_have_attribute("href", f"#/game/{game_id}")
    expect(tab.button("Start my try")).to_have_count(0)


def test_a_hidden_tab_holds_no_connection_and_catches_up_when_it_is_seen(tab, name):
    def set_hidden(hidden):
        tab.page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    token = tab.site.sign_up(name)
    challenge_id = tab.site.new_challenge(token)["id"]
    with tab.page.expect_request("**/*wait=25"):
        tab.visit(f"challenge/{challenge_id}")
    with tab.page.expect_event("requestfailed"):
        set_hidden(True)
    tab.site.enter(challenge_id, token)
    set_hidden(False)
    expect(tab.page.get_by_role("rowheader")).to_have_text(name)


@pytest.mark.screen("new-challenge")
def test_the_variant_is_changed_without_leaving_the_form(tab):
    tab.visit("challenge")
    tab.choose(The_code="I choose it", Variant="Super")
    tab.slots.first.click()
    tab.send("12388")
    expect(tab.heading("Super challenge")).to_be_visible()


def test_another_device_knows_who_chose_the_code_and_their_new_name(new_tab, name):
    first, second = new_tab(), new_tab()
    token = first.sign_up(name)
    second.play_as(token)
    first.sign_up(f"{name} II")
    second.visit("challenge")
    expect(second.main).to_contain_text(f"You play as {name} II.")
    second.visit(f"challenge/{first.site.new_challenge(token, secret='1234')['id']}")
    expect(second.main).to_contain_text("You chose the code, so you can only watch.")


def test_a_try_shows_the_close_says_why_a_late_win_has_no_rank_and_is_shared(tab, site_database):
    challenge_id = tab.site.new_challenge(tab.site.new_guest(), secret="1234")["id"]
    tab.visit(f"challenge/{challenge_id}")
    tab.start_game("Start my try")
    expect(tab.main).to_contain_text("It closes on")
    with closing(Database(site_database)) as db, db.write() as tx:
        tx.exec_driver_sql(
            "UPDATE challenges SET closes_at = '2020-01-01 00:00:00.000000' WHERE id = ?",
            (challenge_id,),
        )
    tab.guess("1234")
    expect(tab.main).to_contain_text("You won after that, so have no rank.")
    expect(tab.field("Result to share")).to_have_value(
        f"Codebreaker Classic challenge: 1/10\n⚫⚫⚫⚫\n{tab.origin}/#/challenge/{challenge_id}"
    )
