"""Reloads, lost connections, refusals, and storage that does not work."""

import json

import pytest
from playwright.sync_api import expect

GUESSES = "**/guesses"
KEYS = (
    "player set-aside sign-up seats games setup custom unfinished safe-shades new-match match-names"
)


def _answer_once(tab, status, code, retry_after):
    problem = {"status": status, "code": code, "detail": "Not now."}
    headers = {"Retry-After": str(retry_after)}
    tab.foresee(status)
    tab.page.route(
        GUESSES, lambda route: route.fulfill(status=status, json=problem, headers=headers), times=1
    )


def test_a_reload_resumes_the_game_and_the_unsent_row(tab, secret_of):
    tab.visit()
    tab.guess("1111" if secret_of(tab.start_game()) != "1111" else "2222")
    tab.type("56")
    tab.reload()
    expect(tab.rows).to_have_count(1)
    tab.expect_row("5 6 _ _")
    tab.visit()
    tab.link("Classic").click()
    tab.expect_row("5 6 _ _")


def test_a_lost_connection_is_told_and_the_row_is_played_when_it_is_back(tab):
    tab.open_game(secret="1234")
    tab.foresee("ERR_INTERNET_DISCONNECTED")
    tab.page.context.set_offline(True)
    tab.send("1243")
    expect(tab.notice).to_contain_text("The server cannot be reached.")
    tab.expect_row("1 2 4 3")
    tab.page.context.set_offline(False)
    tab.expect_scores("2 black 2 white")
    expect(tab.notice).to_be_empty()


def test_a_winning_guess_whose_reply_was_lost_costs_one_row(tab):
    game_id = tab.open_game(secret="1234")
    tab.lose_replies(GUESSES, times=1)
    tab.guess("1234")
    tab.expect_scores("4 black 0 white")
    expect(tab.notice).to_be_empty()
    assert tab.site.game(game_id)["guesses_left"] == 9


@pytest.mark.parametrize(("status", "code"), [(429, "rate_limited"), (503, "unavailable")])
def test_a_moves_retry_after_is_told_and_waited_out(tab, status, code):
    tab.open_game(secret="1234")
    tab.hold_timers()
    _answer_once(tab, status, code, 40)
    tab.send("1111")
    expect(tab.notice).to_contain_text("Trying again in 40 seconds.")
    assert (tab.held_timer(), tab.rows.count()) == (40_000, 0)
    tab.release_timer()
    tab.expect_scores("1 black 0 white")


def test_a_refusal_is_told_and_keeps_the_row(tab):
    tab.foresee("401")
    tab.visit()
    tab.start_game()
    tab.site.post("/v1/players/me/token", {}, tab.token).expect(200)
    tab.send("1234")
    expect(tab.notice).to_contain_text("no longer knows your player")
    tab.expect_row("1 2 3 4")


def test_a_game_that_moved_on_elsewhere_is_caught_up_with(tab):
    tab.foresee("409")
    game_id = tab.open_game(secret="1234")
    tab.site.play(game_id, "1111")
    tab.send("1122")
    tab.expect_scores("1 black 0 white", "1 black 1 white")
    tab.site.act(game_id, "reveal").expect(200)
    tab.send("1234")
    expect(tab.notice).to_contain_text("This game is over")
    expect(tab.heading("Given up.")).to_be_visible()


def test_a_tab_catches_up_when_the_player_comes_back_to_it(tab):
    game_id = tab.open_game(secret="1234")
    tab.type("56")
    tab.site.play(game_id, "1111")
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    tab.expect_scores("1 black 0 white")
    tab.expect_row("5 6 _ _")


@pytest.mark.screen("trouble")
def test_an_address_that_leads_nowhere_says_so_and_is_not_offered_again(tab):
    tab.foresee("404")
    tab.visit("game/../x")
    expect(tab.page.get_by_role("main")).to_contain_text("no such page")
    tab.store("unfinished", '"#/game/pruned"')
    tab.visit()
    expect(tab.unfinished).to_have_count(0)
    assert tab.stored()["unfinished"] is None
    tab.visit("game/pruned")
    expect(tab.main).to_contain_text("This is not on the server.")
    expect(tab.button("Try again")).to_have_count(0)


def test_a_player_and_a_match_work_without_storage(tab):
    tab.page.add_init_script(
        """Object.defineProperty(window, "localStorage", {
          get() { throw new DOMException("Denied", "SecurityError"); },
        })"""
    )
    tab.visit("records")
    tab.field("Name").fill("unstored")
    tab.press("Save")
    expect(tab.heading("unstored")).to_be_visible()
    tab.start_match()
    tab.press("Set the code")
    tab.send("1234")
    tab.press("Start guessing")
    tab.guess("1234")
    expect(tab.result).to_contain_text("the code never changed")


def test_whatever_is_in_storage_the_page_works(tab):
    tab.visit("records")
    game_id = tab.site.new_game(secret="1234")
    match_id, _ = tab.site.new_match()
    wrong_inside = [
        {"variant": "custom", "rules": None, "name": "x", "token": "\u2603"},
        [
            None,
            7,
            {"id": match_id, "claims": [None]},
            {"id": game_id, "commitment": "", "row": [99, {}]},
        ],
    ]
    for text in ["{not json", '"gone"', *map(json.dumps, wrong_inside)]:
        for key in KEYS.split():
            tab.store(key, text)
        tab.reload()
        tab.visit()
        tab.start_game()
        tab.store("games", text)
        tab.visit(f"game/{game_id}")
        tab.expect_row("_ _ _ _")
        tab.visit(f"match/{match_id}")
        expect(tab.page.get_by_text("The code is being chosen.")).to_be_visible()
        tab.start_match()
