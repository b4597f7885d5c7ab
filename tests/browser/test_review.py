"""The review of an ended game: each row's cost and luck, and the sentence that sums it up."""

from playwright.sync_api import expect

from tests.browser.access import expect_accessible


def review_in(tab):
    return tab.page.get_by_role("region", name="Review")


def open_resigned(tab, *guesses, **setup):
    game_id = tab.site.new_game(**setup)
    tab.site.play(game_id, *guesses)
    tab.site.act(game_id, "reveal").expect(200)
    tab.visit(f"game/{game_id}")


def test_a_review_shows_each_rows_luck_beside_its_cost_and_sums_the_game_up(sized_tab):
    sized_tab.open_game("1122", "1344", "1113", secret="1113")
    review = review_in(sized_tab)
    summary = "You took 3 guesses. With average luck, that play takes about 4.8."
    expect(review.locator(".summary")).to_have_text(summary)
    chips = review.get_by_role("listitem").locator(".chips")
    expect(chips).to_contain_text(["Cost 0.06Luck +0.18", "Luck −0.18", "Luck +1.78"])
    expect_accessible(sized_tab)


def test_a_game_that_was_not_won_gets_its_luck_and_no_adjusted_length(sized_tab):
    tab = sized_tab
    summary = expect(review_in(tab).locator(".summary"))
    unwon = "without cracking the code."
    open_resigned(tab, "1122", secret="1113")
    summary.to_have_text(
        f"You made 1 guess {unwon} Lucky scores saved about 0.2 guesses along the way."
    )
    tab.open_game("1122", "1111", secret="1113", rules={"max_guesses": 2})
    summary.to_contain_text(f"You made 2 guesses {unwon}")
    summary.not_to_contain_text("average luck")
    open_resigned(tab, "1122", secret="3456")
    summary.to_contain_text(f"{unwon} Unlucky scores added about 0.2 guesses to the search.")
    expect_accessible(tab)


def test_the_review_of_another_players_game_does_not_say_you(sized_tab):
    tab = sized_tab
    site, summary = tab.site, expect(review_in(tab).locator(".summary"))
    token = site.new_guest()
    game_id = site.new_game(token, secret="2114")
    site.play(game_id, "2114", token=token)
    tab.visit(f"game/{game_id}")
    summary.to_have_text("The player took 1 guess. With average luck, that play takes about 4.7.")
    match_id, tokens = site.new_match()
    game_id = site.new_round(match_id, tokens[1], "2114")
    site.play(game_id, "2114", token=tokens[2])
    tab.visit(f"game/{game_id}")
    summary.to_contain_text(f"{site.match(match_id)['players'][1]['name']} took 1 guess.")
    expect_accessible(tab)


def test_rows_that_were_not_judged_are_marked_and_a_good_last_row_does_not_hide_them(sized_tab):
    tab, review = sized_tab, review_in(sized_tab)
    tab.open_game("111____", "______3", "___222_", "1112223", secret="1112223", variant="extreme")
    summary = "You took 4 guesses. Luck is not measured on a board this large."
    expect(review.locator(".summary")).to_have_text(summary)
    expect(review).to_contain_text("Only 1 of the 4 rows could be judged, so the review cannot say")
    chips = review.get_by_role("listitem").locator(".chips")
    expect(chips).to_have_text([*["Not judged"] * 3, "The solver’s choice"])
    expect_accessible(tab)
    open_resigned(tab, "111____", secret="1112223", variant="extreme")
    expect(review).to_contain_text("No row could be judged")
