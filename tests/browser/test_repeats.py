"""A request that is sent again is the same request, and one that is made anew is not."""

from playwright.sync_api import expect


def test_a_second_tap_after_a_lost_reply_sets_one_challenge_and_a_later_one_another(tab):
    def challenges():
        return tab.site.get("/v1/players/me/challenges", tab.token).json["challenges"]

    tab.visit("challenge")
    tab.lose_replies("**/v1/challenges", times=1)
    tab.press("Set the challenge")
    expect(tab.notice).to_contain_text("The server cannot be reached.")
    for count in 1, 2:
        tab.visit("challenge")
        tab.press("Set the challenge")
        expect(tab.heading("Classic challenge")).to_be_visible()
        assert len(challenges()) == count


def test_a_guess_keeps_its_key_through_a_reload_so_its_refusal_is_recorded_once(tab):
    tab.foresee("422")
    game_id = tab.open_game("1111", variant="classic-strict", secret="2345")
    held = tab.hold_request("**/guesses")
    tab.send("1234")
    assert held().fetch().status == 422
    tab.reload()
    expect(tab.reason).to_have_text("Hard mode: that does not fit the score of row 1.")
    assert tab.site.game(game_id)["refusals"] == 1


def test_a_chosen_code_is_not_stored_with_its_key(tab):
    tab.visit("challenge")
    tab.choose(The_code="I choose it")
    tab.lose_replies("**/v1/challenges", times=1)
    tab.slots.first.click()
    tab.send("2114")
    expect(tab.notice).to_contain_text("The server cannot be reached.")
    assert tab.page.evaluate("Object.values(sessionStorage)") == []
