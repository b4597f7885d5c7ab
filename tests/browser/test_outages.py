"""Lost replies, a 502 and a hang, through a real proxy."""

import pytest
from playwright.sync_api import expect

from tests.support.servers import eventually

API, GUESS = " /v1/", "POST .*/guesses"


@pytest.fixture(autouse=True)
def _failures_are_foreseen(tab):
    tab.foresee("ERR_EMPTY_RESPONSE", "502", "409")


def rows_of(tab, game_id):
    return ["".join(map(str, row["guess"])) for row in tab.site.game(game_id)["guesses"]]


@pytest.mark.parametrize("fault", ["lose_reply", "refuse", "refuse_after_passing_on"])
def test_a_guess_that_meets_one_fault_costs_one_row_and_leaves_no_notice(tab, relay, fault):
    game_id = tab.open_game(secret="1234")
    relay.fail(GUESS, fault, times=1)
    tab.guess("1243")
    tab.expect_row("_ _ _ _")
    expect(tab.notice).to_be_empty()
    assert rows_of(tab, game_id) == ["1243"]


def test_a_row_whose_fate_is_unknown_cannot_be_edited_into_a_second_one(tab, relay):
    game_id = tab.open_game(secret="1234")
    relay.fail(GUESS, "lose_reply")
    relay.fail(API, "refuse")
    tab.send("1243")
    expect(tab.notice).to_contain_text("The server cannot be reached.")
    expect(tab.button("Give up")).to_be_disabled()
    tab.keys("Backspace", "5", "Enter", "6", "6", "6", "6", "Enter")
    tab.expect_row("1 2 4 3")
    relay.mend()
    tab.expect_scores("2 black 2 white")
    tab.expect_row("_ _ _ _")
    expect(tab.notice).to_be_empty()
    assert rows_of(tab, game_id) == ["1243"]


def test_a_hang_is_told_before_it_times_out_and_its_late_guess_is_not_a_second_row(tab, relay):
    game_id = tab.open_game(secret="1234")
    relay.fail(GUESS, "hang", times=1)
    tab.send("1243")
    expect(tab.notice).to_contain_text("The server is silent.")
    expect(tab.reason).to_have_text("Sending…")
    tab.expect_scores("2 black 2 white")
    relay.released.set()
    assert relay.arrived_late.wait(30)
    expect(tab.notice).to_be_empty()
    assert rows_of(tab, game_id) == ["1243"]


def test_a_row_that_is_on_its_way_at_a_reload_is_seen_through_and_not_left_to_edit(tab, relay):
    game_id = tab.open_game(secret="1234")
    relay.fail(GUESS, "hang", times=1)
    with tab.page.expect_request("**/guesses"):
        tab.send("1243")
    tab.reload()
    tab.expect_scores("2 black 2 white")
    tab.expect_row("_ _ _ _")
    assert rows_of(tab, game_id) == ["1243"]


def test_a_screen_that_did_not_open_opens_when_the_server_is_back(tab, relay):
    relay.fail(API, "refuse")
    tab.visit()
    expect(tab.heading("That did not open")).to_be_visible()
    relay.mend()
    expect(tab.heading("Crack the code")).to_be_visible()


def test_after_a_failed_hint_no_row_is_sent_until_the_game_has_been_read(tab, relay):
    game_id = tab.open_game(secret="1234")
    relay.fail("POST .*/hint", "lose_reply")
    relay.fail(API, "refuse")
    tab.press("Hint")
    expect(tab.reason).to_have_text("Waiting to see how the game stands.")
    tab.send("1243")
    expect(tab.button("Submit")).to_be_disabled()
    relay.mend()
    expect(tab.button("Try this")).to_be_visible()
    expect(tab.main).to_contain_text("Hinted · unranked")
    tab.expect_row("1 2 4 3")
    expect(tab.reason).to_be_empty()
    assert rows_of(tab, game_id) == []


@pytest.mark.parametrize("reloads", [False, True])
def test_a_restart_whose_reply_was_lost_opens_its_one_new_game_and_shows_no_code(
    tab, relay, secret_of, reloads
):
    tab.visit()
    old = tab.start_game()
    tab.guess("1111" if secret_of(old) != "1111" else "2222")
    relay.fail("POST .*/restart", "lose_reply")
    relay.fail("GET .*/me/games", "refuse")
    tab.confirm("Restart")
    eventually(lambda: tab.page.title() and tab.site.game(old)["status"] == "resigned")
    if reloads:
        tab.reload()
    expect(tab.heading("Restarting…")).to_be_visible()
    relay.mend()
    tab.expect_row("_ _ _ _")
    playing = tab.site.get("/v1/players/me/games?status=playing", tab.token).json["games"]
    assert [game["id"] for game in playing] == [tab.shown_id]
    assert secret_of(tab.shown_id) == secret_of(old)


def test_the_notice_of_a_failed_play_goes_when_the_server_is_back(tab, relay):
    tab.visit()
    relay.fail(API, "refuse")
    tab.press("Play")
    expect(tab.notice).to_contain_text("The server cannot be reached.")
    relay.mend()
    expect(tab.notice).to_be_empty()


def test_play_shows_as_busy_and_its_late_reply_leaves_another_screen_alone(tab, relay):
    tab.visit()
    relay.fail("POST /v1/games", "hang")
    tab.press("Play")
    expect(tab.button("Play")).to_have_attribute("aria-busy", "true")
    tab.link("Leaderboard").click()
    expect(tab.heading("Leaderboard")).to_be_visible()
    with tab.page.expect_response("**/v1/games") as late:
        relay.released.set()
    late.value.finished()
    tab.choose(Players="Bots")
    expect(tab.page.locator(".standings, .nobody")).to_be_visible()
    assert "#/leaderboard" in tab.page.url
    tab.visit()
    expect(tab.unfinished).to_have_count(1)


def test_a_newcomer_whose_sign_up_replies_were_all_lost_becomes_one_guest(tab, relay):
    tab.visit()
    relay.fail("POST /v1/players", "lose_reply")
    tab.press("Play")
    expect(tab.notice).to_contain_text("The server cannot be reached.")
    token = tab.stored()["sign-up"]["token"]
    relay.mend()
    tab.reload()
    game_id = tab.start_game()
    assert [game["id"] for game in tab.site.get("/v1/players/me/games", token).json["games"]] == [
        game_id
    ]


def test_a_code_whose_reply_was_lost_starts_one_round(tab, relay):
    match_id = tab.start_match()
    tab.press("Set the code")
    relay.fail("POST .*/rounds", "lose_reply")
    tab.send("1234")
    expect(tab.heading("Pass the device to Player 2")).to_be_visible()
    expect(tab.notice).to_be_empty()
    assert len(tab.site.match(match_id)["game_ids"]) == 1


def test_a_seat_whose_reply_was_lost_is_taken_once_and_kept(tab, relay):
    match_id = tab.site.post("/v1/matches", {"seats": 3}).json["id"]
    relay.fail("POST .*/seats", "lose_reply")
    tab.join(f"{relay.url}/#/match/{match_id}")
    expect(tab.page.locator(".role")).to_have_text(["Ready · you"])
    assert len(tab.site.match(match_id)["players"]) == 1
