"""Whole games, and the ways of filling a row."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE


@pytest.mark.screen("game")
def test_a_game_is_won_by_keyboard_alone(tab, secret_of):
    tab.visit()
    tab.keys("Tab", "Enter", "ArrowRight", "ArrowRight", "Enter")
    expect(tab.heading("Super")).to_be_visible()
    secret = secret_of(tab.shown_id)
    near_miss = secret[:4] + ("1" if secret[4] != "1" else "2")
    tab.guess(near_miss, secret)
    tab.expect_scores("4 black 0 white", "5 black 0 white")
    expect(tab.heading("Cracked in 2 guesses!")).to_be_focused()
    won = tab.shown_id
    tab.keys("Tab", "Tab", "Enter")
    tab.expect_row("_ _ _ _ _")
    assert tab.shown_id != won


def test_using_the_last_row_loses_and_shows_the_code(tab):
    tab.open_game(secret="6543", rules={"max_guesses": 2})
    tab.guess("1111", "3456")
    expect(tab.heading("Out of rows.")).to_be_visible()
    expect(tab.result.get_by_role("img", name="orange, purple, yellow, green")).to_be_visible()
    expect(tab.slots).to_have_count(0)


def test_easy_takes_a_partial_row_but_not_an_empty_one_nor_on_the_last_row(tab):
    game_id = tab.open_game(variant="easy", secret="1234", rules={"max_guesses": 2})
    expect(tab.reason).to_have_text("Place at least one peg.")
    tab.guess("1-2")
    tab.expect_scores("1 black 1 white")
    assert tab.site.game(game_id)["guesses"][0]["guess"] == [1, None, 2, None]
    tab.type("123")
    expect(tab.reason).to_have_text("On the last row, fill every slot.")
    expect(tab.button("Submit")).to_be_disabled()


def test_bulls_and_cows_takes_different_digits_from_zero(tab):
    tab.open_game(variant="bulls-and-cows", secret="0427")
    tab.send("0244")
    expect(tab.reason).to_have_text("A guess may use a digit only once.")
    expect(tab.button("Submit")).to_be_disabled()
    expect(tab.spoken).to_have_text("A guess may use a digit only once.")
    tab.keys("Backspace")
    tab.guess("9", "0427")
    tab.expect_scores("1 bull 2 cows", "4 bulls 0 cows")
    expect(tab.result).to_contain_text("Cracked in 2 guesses!")


def test_a_leading_zero_is_refused_as_it_is_typed_where_the_rules_forbid_it(tab):
    tab.open_game(variant="bulls-and-cows-no-leading-zero")
    tab.send("0123")
    expect(tab.reason).to_have_text("A guess may not start with 0.")


def test_arrows_move_and_backspace_and_delete_clear(tab):
    tab.open_game()
    tab.type("127934")
    tab.expect_row("1 2 3 4")
    tab.keys("ArrowLeft", "ArrowLeft", "ArrowLeft", "Delete")
    tab.expect_row("1 _ 3 4")
    expect(tab.reason).to_have_text("Fill 1 more slot.")
    tab.keys("Backspace")
    tab.expect_row("_ _ 3 4")
    tab.keys("ArrowDown", "ArrowRight", "ArrowUp", "ArrowUp", "ArrowRight", "Backspace")
    tab.expect_row("6 2 _ 4")
    expect(tab.slots.nth(2)).to_be_focused()


def test_a_row_is_filled_and_cleared_and_copied_by_pointer(new_tab):
    tab = new_tab(**PHONE)
    tab.open_game("1234", secret="6666")
    tab.slots.nth(2).tap()
    tab.choice("purple").tap()
    tab.rows.get_by_role("button", name="blue").tap()
    tab.expect_row("_ _ 5 2")
    tab.slots.nth(2).dblclick()
    tab.expect_row("_ _ _ 2")
    tab.press("Copy row 1")
    tab.expect_row("1 2 3 4")
    expect(tab.reason).to_have_text("That was played in row 1.")
    expect(tab.button("Submit")).to_be_disabled()
    tab.slots.first.tap()
    tab.choice("orange").tap()
    tab.press("Submit")
    tab.expect_scores("0 black 0 white", "1 black 0 white")


def test_the_second_half_of_a_double_click_presses_nothing_that_the_first_brought_up(tab):
    game_id = tab.open_game(secret="1234")
    tab.press("Give up")
    tab.click_again_on(tab.page.get_by_role("dialog").get_by_role("button", name="Give up"))
    tab.press("Cancel")
    tab.choice("red").dblclick()
    tab.expect_row("1 1 _ _")
    tab.keys("Backspace")
    tab.type("234")
    tab.press("Submit")
    tab.click_again_on(tab.button("New game"))
    tab.press("Replay")
    expect(tab.page.get_by_text("The solver cracked it")).to_be_visible()
    assert tab.shown_id == game_id


def test_keys_typed_while_a_row_is_on_its_way_go_to_the_next_row_unless_it_fails(tab):
    tab.open_game(secret="1234")
    held = tab.hold_request("**/guesses")
    tab.page.keyboard.type("1111\n1243\n56")
    held().continue_()
    tab.expect_scores("1 black 0 white", "2 black 2 white")
    tab.expect_row("5 6 _ _")

    tab.foresee("403")
    held = tab.hold_request("**/guesses")
    tab.page.keyboard.type("56\n1234\n")
    refusal = {"code": "forbidden", "detail": "Not yours."}
    held().fulfill(status=403, json=refusal)
    expect(tab.notice).to_contain_text("Not yours.")
    tab.expect_row("5 6 5 6")


def test_enter_still_submits_after_a_click_on_hint(tab):
    tab.open_game(secret="1234")
    tab.type("1243")
    tab.press("Hint")
    tab.keys("Enter")
    tab.expect_scores("2 black 2 white")


def test_zero_types_colour_ten(tab):
    tab.open_game(variant="extreme", secret="10,1,10,2,3,4,5")
    tab.type("0102345")
    tab.expect_row("10 1 10 2 3 4 5")
    tab.keys("Enter")
    expect(tab.result).to_contain_text("Cracked in 1 guess!")


def test_a_blank_that_is_a_colour_is_placed_and_committed_to_like_any_other(new_tab):
    tab = new_tab(**PHONE)
    tab.open_game(secret="1__2", rules={"blanks": "color"})
    tab.type("1-")
    expect(tab.reason).to_have_text("Fill 2 more slots.")
    tab.choice("blank").tap()
    tab.guess("2")
    expect(tab.result).to_contain_text("the code never changed")


def test_custom_rules_are_played_once_they_fit_together(tab):
    tab.visit()
    tab.pick_variant("Custom")
    expect(tab.button("Daily code")).to_be_disabled()
    tab.choose(Pegs=7, Rows=12, Palette="Symbols", A_colour_in_the_code="At most once")
    expect(tab.main).to_contain_text("No code fits")
    for name in "Play", "With friends", "Against the computer":
        expect(tab.button(name)).to_be_disabled()
    tab.choose(Colours=8, Blanks="In guesses")
    assert tab.site.game(tab.start_game())["rules"] == {
        "pegs": 7,
        "colors": 8,
        "max_guesses": 12,
        "max_copies": 1,
        "distinct_guesses": False,
        "blanks": "partial",
        "palette": "symbols",
        "leading_zero": True,
        "consistent_guesses": False,
    }


def test_h_gives_a_hint_that_can_be_played_and_ends_the_ranking(tab):
    game_id = tab.open_game()
    tab.keys("h")
    hint = tab.page.get_by_role("region", name="Hint")
    expect(hint).to_contain_text("1,296 codes still fit.")
    expect(tab.page.get_by_text("Hinted · unranked")).to_be_visible()
    tab.press("Try this")
    tab.guess("")
    expect(hint).to_have_count(0)
    suggested = tab.site.post("/v1/solve").expect(200)["suggestion"]["guess"]
    assert tab.site.game(game_id)["guesses"][0]["guess"] == suggested


def test_giving_up_asks_first(tab):
    game_id = tab.open_game()
    tab.press("Give up")
    tab.keys("1", "Escape")
    tab.expect_row("_ _ _ _")
    assert tab.site.game(game_id)["status"] == "playing"
    tab.confirm("Give up")
    expect(tab.heading("Given up.")).to_be_visible()


def test_a_restart_is_a_fresh_board_with_the_same_code(tab):
    game_id = tab.open_game("1111", secret="2345")
    tab.confirm("Restart")
    expect(tab.rows).to_have_count(0)
    tab.guess("2345")
    expect(tab.result).to_contain_text("Cracked in 1 guess!")
    assert tab.site.game(game_id)["status"] == "resigned"


def test_key_pegs_come_blacks_first(tab):
    tab.open_game("2154", secret="1234")
    kinds = [re.compile(kind) for kind in ("black", "white", "white", "none")]
    expect(tab.rows.locator(".key")).to_have_class(kinds)


def test_a_screen_reader_hears_each_score_and_the_code_only_at_the_end(tab):
    tab.open_game(secret="1112")
    tab.guess("1111", "2111")
    tab.keys("H")
    expect(tab.spoken.locator("p")).to_have_text(
        [
            "Row 1: red, red, red, red. 3 black, 0 white. 9 rows left.",
            "Row 2: blue, red, red, red. 2 black, 2 white. 8 rows left.",
            "3 codes still fit.",
        ]
    )
    tab.guess("1211", "1121")
    tab.keys("H")
    expect(tab.spoken.locator("p").last).to_have_text("1 code still fits.")
    expect(tab.spoken).not_to_contain_text("red, red, red, blue")
    tab.confirm("Give up")
    expect(tab.spoken).to_contain_text("Given up. The code was red, red, red, blue.")
