"""Nothing that a player began is lost: by a reload, or by another game."""

import pytest
from playwright.sync_api import expect


def test_a_reload_keeps_the_hint_the_cursor_and_a_row_that_equals_the_last(tab):
    tab.open_game("1122", secret="3615")
    tab.press("Hint")
    expect(tab.button("Try this")).to_be_visible()
    tab.press("Copy row 1")
    tab.slots.nth(1).click()
    tab.reload()
    expect(tab.page.get_by_role("region", name="Hint")).to_contain_text("256 codes still fit.")
    tab.type("5")
    tab.expect_row("1 5 2 2")


def test_a_row_that_was_scored_while_the_page_was_closed_is_not_offered_again(tab):
    game_id = tab.open_game(secret="3615")
    tab.type("1122")
    tab.visit()
    tab.site.play(game_id, "1122")
    tab.visit(f"game/{game_id}")
    tab.expect_row("_ _ _ _")


def test_home_lists_all_that_is_unfinished_and_another_device_all_but_a_shared_match(new_tab):
    tab, other = new_tab(), new_tab()
    for label in "Play", "Play", "Daily code", "Against the computer":
        tab.visit()
        tab.start_game(label)
    tab.site.act(tab.site.new_game(tab.token), "reveal", tab.token).expect(200)
    tab.site.new_challenge(tab.token, label="Lunch")
    tab.start_match("Ann", "Bo")
    own = ["Lunch", "Classic daily", "No guess yet", "No guess yet"]
    tab.visit()
    tab.page.get_by_text("2 more").click()
    expect(tab.unfinished).to_contain_text(["Your turn", "with Ann, Bo", *own])
    expect(tab.unfinished.last).to_be_visible()
    expect(tab.unfinished).to_have_count(6)
    other.play_as(tab.token)
    other.visit()
    expect(other.unfinished).to_contain_text(["Your turn", *own])
    expect(other.unfinished).to_have_count(5)
    other.link("Classic match").click()
    expect(other.heading("Choose a code")).to_be_visible()


@pytest.mark.screen("new-match")
def test_a_new_match_keeps_its_names_and_options_through_a_change_of_variant(tab):
    tab.visit("match")
    tab.choose(Seats="3 players")
    tab.field("Player 3").fill("Cy")
    tab.link("Change").click()
    tab.pick_variant("Super")
    tab.press("With friends")
    expect(tab.field("Player 3")).to_have_value("Cy")
    expect(tab.field("Player 3")).to_be_visible()


def test_a_reload_keeps_the_leaderboards_choice(tab):
    tab.visit("leaderboard")
    tab.choose(Variant="Hard", Period="Today’s code", Players="Bots")
    tab.reload()
    expect(tab.page.locator("option:checked")).to_have_text(["Hard", "Today’s code", "Bots"])
