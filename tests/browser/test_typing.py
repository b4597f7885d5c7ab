"""Only what the player meant is played."""

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE


def played(tab, game_id):
    return [row["guess"] for row in tab.site.game(game_id)["guesses"]]


def test_typing_after_a_refusal_begins_a_new_row_and_the_refusal_stands_out(tab):
    game_id = tab.open_game("0123", variant="bulls-and-cows", secret="9876")
    quiet = tab.reason.evaluate("(node) => getComputedStyle(node).color")
    tab.send("0123")
    expect(tab.reason).to_have_text("That was played in row 1.")
    expect(tab.reason).not_to_have_css("color", quiet)
    tab.guess("4567")
    assert played(tab, game_id) == [[0, 1, 2, 3], [4, 5, 6, 7]]


def test_a_row_with_pegs_left_over_is_not_overwritten_and_needs_a_second_enter(tab):
    game_id = tab.open_game(secret="6666")
    tab.type("56")
    tab.send("1234")
    tab.expect_row("5 6 1 2")
    expect(tab.reason).to_contain_text("A key was left out.")
    assert played(tab, game_id) == []
    tab.guess("")
    assert played(tab, game_id) == [[5, 6, 1, 2]]


@pytest.mark.parametrize(
    ("variant", "typed", "row"),
    [("bulls-and-cows", "0 1 2 3 4 5 6 7", "0 1 2 3"), ("easy", "1923", "1 2 3 _")],
)
def test_a_row_that_is_not_as_it_was_typed_is_not_sent_unseen(tab, variant, typed, row):
    game_id = tab.open_game(variant=variant)
    tab.send(typed)
    expect(tab.reason).to_contain_text("A key was left out.")
    tab.expect_row(row)
    assert played(tab, game_id) == []


@pytest.mark.parametrize("by_giving_up", [False, True])
def test_a_restarted_game_keeps_its_code_hidden_in_another_window(tab, secret_of, by_giving_up):
    tab.visit()
    game_id = latest = tab.start_game()
    for _ in range(2):
        tab.site.act(latest, "hint", tab.token).expect(200)
        latest = tab.site.act(latest, "restart", tab.token).expect(201)["id"]
    if by_giving_up:
        tab.confirm("Give up")
    else:
        tab.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(tab.heading("This game was restarted")).to_be_visible()
    expect(tab.spoken).to_be_empty()
    tab.link("Carry on").click()
    tab.guess(secret_of(latest))
    tab.visit(f"game/{game_id}")
    expect(tab.heading("Given up.")).to_be_visible()


@pytest.mark.parametrize("rows", [1, 9])
def test_the_tray_stays_under_the_finger_after_a_hint(new_tab, rows):
    tab = new_tab(**PHONE)
    guesses = [[colour] + [None] * 6 for colour in range(1, rows + 1)]
    tab.open_game(*guesses, variant="extreme", secret="1234567")
    tab.press("Hint")
    expect(tab.button("Try this")).to_be_visible()
    tab.choice("brown").scroll_into_view_if_needed()
    box = tab.choice("brown").bounding_box()
    for _ in range(8):
        tab.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        assert tab.choice("brown").bounding_box()["y"] == pytest.approx(box["y"], abs=3)
    tab.expect_row("7 7 7 7 7 7 7")


def test_enter_on_the_colour_safe_switch_submits_nothing(tab):
    game_id = tab.open_game()
    tab.type("1122")
    tab.page.get_by_role("switch").focus()
    tab.keys("Enter", "Backspace")
    tab.expect_row("1 1 2 _")
    assert played(tab, game_id) == []


def test_backspace_takes_the_last_peg_of_a_copied_row(tab):
    tab.open_game("1234", secret="6666")
    tab.press("Copy row 1")
    tab.keys("Backspace")
    tab.expect_row("1 2 3 _")


def test_restart_in_a_stale_window_asks_first(tab):
    game_id = tab.open_game(secret="1234")
    tab.site.play(game_id, "1111")
    tab.press("Restart")
    expect(tab.page.get_by_role("dialog")).to_contain_text("Restart?")
    tab.press("Cancel")
    tab.expect_scores("1 black 0 white")
    assert tab.site.game(game_id)["status"] == "playing"


def test_letters_are_shown_and_typed_as_letters_and_h_among_them(tab):
    tab.visit()
    tab.pick_variant("Custom")
    tab.choose(Palette="Letters", Colours=8)
    game_id = tab.start_game()
    expect(tab.page.locator(".choice")).to_have_text(list("ABCDEFGH"))
    tab.type("hEa?")
    expect(tab.button("Try this")).to_be_visible()
    tab.guess("d")
    assert played(tab, game_id) == [[8, 5, 1, 4]]


def test_a_peg_too_many_never_wipes_a_row_that_could_be_played(tab):
    tab.open_game(secret="6666")
    tab.send("12345")
    tab.type("5")
    tab.expect_row("1 2 3 4")


def test_after_the_last_slot_comes_the_first_empty_one_unless_it_was_typed_as_a_blank(tab):
    tab.open_game(variant="extreme")
    tab.slots.last.click()
    tab.type("12")
    tab.expect_row("2 _ _ _ _ _ 1")
    tab.type("-345678")
    tab.expect_row("2 _ 3 4 5 6 7")
    expect(tab.reason).to_contain_text("That was the last slot.")


def test_typing_after_a_refusal_and_a_reload_begins_a_new_row(tab):
    game_id = tab.open_game(variant="bulls-and-cows", secret="0123")
    tab.send("4455")
    tab.reload()
    tab.guess("9876")
    assert played(tab, game_id) == [[9, 8, 7, 6]]
