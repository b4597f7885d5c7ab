"""The page uses the players' own words, says what is true, and hides nothing that is needed."""

from playwright.sync_api import expect

from tests.browser.access import expect_accessible


def test_baseball_is_scored_in_strikes_and_balls(sized_tab):
    tab = sized_tab
    tab.open_game("198", variant="baseball", secret="918")
    expect(tab.page.locator(".choice")).to_have_text(list("123456789"))
    tab.guess("912")
    tab.expect_scores("1 strike 2 balls", "2 strikes 0 balls")
    expect(tab.spoken).to_contain_text("2 strikes, 0 balls")
    counts, copy = (tab.rows.last.locator(each).bounding_box() for each in (".counts", ".copy"))
    assert counts["x"] + counts["width"] <= copy["x"]
    expect(tab.main).to_contain_text("Strike: a right digit in the right place.")
    expect_accessible(tab)


def test_a_notice_covers_no_control_wherever_the_page_is_scrolled(sized_tab):
    tab = sized_tab
    tab.visit()
    tab.lose_replies("**/v1/games", times=1)
    tab.press("Play")
    expect(tab.notice).to_contain_text("try again")
    for scroll in 0, 300:
        tab.page.evaluate("(top) => scrollTo(0, top)", scroll)
        notice, play = tab.notice.bounding_box(), tab.button("Play").bounding_box()
        assert 0 <= notice["y"] <= play["y"] - notice["height"]
    tab.page.evaluate("scrollTo(0, 0)")
    parts = (tab.page.locator(each).bounding_box() for each in ("nav", "#notice", "main"))
    navigation, notice, main = parts
    assert navigation["y"] + navigation["height"] <= notice["y"] <= main["y"] - notice["height"]
    expect_accessible(tab)


def test_after_a_hinted_daily_win_the_panel_does_not_say_that_nobody_finished(sized_tab, secret_of):
    tab = sized_tab
    tab.visit("daily?variant=intermediate")
    game_id = tab.start_game()
    tab.site.act(game_id, "hint", tab.token).expect(200)
    tab.site.play(game_id, secret_of(game_id), token=tab.token)
    tab.reload()
    panel = tab.page.get_by_role("region", name="Daily code")
    expect(panel).to_contain_text("Nobody has finished it without a hint yet.")
    expect_accessible(tab)
