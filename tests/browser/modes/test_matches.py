"""Matches on one device."""

import json

from playwright.sync_api import expect

from tests.browser.tab import PHONE


def _headline(tab):
    return expect(tab.headline)


def _expect_tallies(tab, *tallies):
    expect(tab.page.locator(".tally")).to_have_text(list(tallies))


def _pass_to(tab, name, then):
    expect(tab.heading(f"Pass the device to {name}")).to_be_visible()
    expect(tab.slots).to_have_count(0)
    tab.press(then)


def test_three_players_play_a_match_on_one_device(tab, secret_of):
    match_id = tab.start_match("A", "B", "C", Seats="3 players", Winner_by="Rounds won")
    _pass_to(tab, "A", "Set the code")
    tab.send("1234")
    _pass_to(tab, "B", "Start guessing")
    tab.guess("1111")
    _headline(tab).to_have_text("Round 1 of 3: C’s turn to guess.")
    tab.reload()
    tab.guess("2222", "1234")
    expect(tab.rows.locator("bdi")).to_have_text(["B", "C", "B"])
    _expect_tallies(tab, "0 rounds won 3 points", "1 round won 0 points", "1 round won 0 points")

    tab.press("Next round")
    _pass_to(tab, "B", "Set the code")
    tab.press("Random")
    _pass_to(tab, "C", "Start guessing")
    tab.guess(secret_of(tab.site.match(match_id)["game_ids"][1]))

    tab.press("Next round")
    _pass_to(tab, "C", "Set the code")
    tab.send("6666")
    _pass_to(tab, "A", "Start guessing")
    tab.confirm("Give up")
    _headline(tab).to_have_text("C wins the match!")
    _expect_tallies(tab, "1 round won 3 points", "1 round won 1 point", "3 rounds won 11 points")
    tab.page.get_by_role("link", name="Round 1").click()
    expect(tab.rows.locator("bdi")).to_have_text(["B", "C", "B"])
    tab.visit(f"match/{match_id}")
    tab.lose_replies("**/rematch", times=1)
    tab.press("Rematch")
    _pass_to(tab, "B", "Set the code")


def test_a_question_does_not_outlast_the_round_or_match_that_it_is_about(tab):
    match_id = tab.start_match()
    assert tab.site.match(match_id)["one_device"]
    token = tab.stored()["seats"][0]["claims"][1]["token"]
    tab.press("Set the code")
    tab.send("1234")
    tab.press("Start guessing")
    tab.press("Give up")
    expect(tab.page.get_by_role("dialog")).to_contain_text("The round ends, and the setter scores")
    tab.site.play(tab.site.match(match_id)["game_ids"][0], "1234", token=token)
    expect(tab.page.get_by_role("dialog")).to_have_count(0)
    tab.press("End the match")
    tab.site.post(f"/v1/matches/{match_id}/finish", {}, token).expect(200)
    expect(tab.page.get_by_role("dialog")).to_have_count(0)


def test_a_refused_name_is_pointed_out_and_any_other_is_isolated_in_a_sentence(tab):
    tab.foresee("422")
    tab.visit("match")
    tab.field("Player 1").fill("x" * 33)
    tab.press("Start the match")
    expect(tab.notice).to_contain_text("That name cannot be used. Must be 1 to 32 characters")
    expect(tab.field("Player 1")).to_be_focused()
    tab.start_match("محمد 2!")
    assert len(tab.stored()["seats"]) == 1
    expect(tab.page.locator(".headline bdi")).to_have_text("محمد 2!")


def test_a_chosen_code_is_never_read_out_and_is_left_nowhere(tab):
    tab.visit()
    tab.pick_variant("Easy")
    tab.start_match()
    tab.press("Set the code")
    tab.type("6533")
    expect(tab.reason).to_have_text("The code may use a colour only once.")
    expect(tab.button("Hide the code")).to_be_disabled()
    tab.keys("Backspace", "1")
    for number, slot in enumerate(tab.slots.all(), start=1):
        expect(slot).to_have_accessible_name(f"Slot {number}: filled")
    before = tab.stored()
    tab.keys("Enter")
    expect(tab.button("Start guessing")).to_be_visible()
    expect(tab.page.locator(".peg, [data-peg]")).to_have_count(0)
    tab.press("Start guessing")
    tab.expect_row("_ _ _ _")
    expect(tab.page.locator(".peg:not(.choice .peg)")).to_have_count(0)
    expect(tab.spoken).to_be_empty()
    after = tab.stored()
    assert [note["row"] for note in after.pop("games")] == [[""] * 4]
    assert after == before
    assert "6,5,3,1" not in json.dumps(after, separators=(",", ":"))
    assert tab.page.evaluate("[sessionStorage.length, document.cookie]") == [0, ""]


def test_the_scoring_that_is_explained_is_the_one_chosen(tab):
    tab.visit("match")
    expect(tab.main).to_contain_text("The setter earns a point for every guess")
    assert tab.site.match(tab.start_match())["scoring"] == "points"
    tab.visit("match")
    tab.choose(Winner_by="Rounds won")
    expect(tab.main).to_contain_text("Breakers win a round by cracking the code")


def test_namesakes_are_told_apart_and_the_turn_stays_in_sight_on_a_long_board(new_tab):
    tab = new_tab(**PHONE)
    tab.start_match("Sam", "sam")
    _pass_to(tab, "Sam (seat 1)", "Set the code")
    tab.send("1234")
    _pass_to(tab, "sam (seat 2)", "Start guessing")
    tab.guess(*(f"{first}{last}11" for first in "12" for last in "3456"))
    assert tab.page.evaluate("scrollY") > 100
    expect(tab.headline).to_be_in_viewport(ratio=1)
    tab.confirm("End the match")
    expect(tab.page.locator(".remark")).to_contain_text("Round 1 was cut short")


def test_a_seat_token_that_has_become_unknown_is_dropped(tab):
    match_id, _ = tab.site.new_match()
    tab.foresee("401")
    tab.visit()
    tab.store("seats", json.dumps([{"id": match_id, "claims": [{"seat": 1, "token": "x" * 40}]}]))
    tab.visit(f"match/{match_id}")
    tab.press("Random")
    expect(tab.notice).to_contain_text("no longer knows your seat")
    expect(tab.slots).to_have_count(0)
    assert tab.stored()["seats"] == [{"id": match_id, "claims": []}]


def test_a_seat_that_is_claimed_too_late_is_refused_in_the_players_words(tab):
    tab.foresee("409")
    path = f"/v1/matches/{tab.site.post('/v1/matches').expect(201)['id']}"
    token = tab.site.post(f"{path}/seats").expect(201)["token"]
    match_id = tab.site.post(f"{path}/finish", {}, token).expect(200)["id"]
    tab.visit()
    unanswered = {"seat": None, "token": "x" * 40}
    tab.store("seats", json.dumps([{"id": match_id, "claims": [unanswered]}]))
    tab.visit(f"match/{match_id}")
    expect(tab.notice).to_have_text("This match is over.")


def _watch_a_round(tab, first_wait):
    """Opens a round as an onlooker, and has `first_wait` answer the first request to wait."""
    match_id, tokens = tab.site.new_match()
    game_id = tab.site.new_round(match_id, tokens[1], "1234")
    match = tab.site.match(match_id)
    tab.visit()
    tab.hold_timers()
    tab.page.route("**/*wait=*", lambda route: first_wait(route, match), times=1)
    tab.visit(f"match/{match_id}")
    return lambda: tab.site.play(game_id, "1111", token=tokens[2])


def test_a_full_server_is_left_alone_for_as_long_as_it_asks(tab):
    full = {"Retry-After": "7"}
    move = _watch_a_round(tab, lambda route, match: route.fulfill(json=match, headers=full))
    move()
    assert (tab.held_timer(), tab.rows.count()) == (7000, 0)
    tab.release_timer()
    tab.expect_scores("1 black 0 white")


def test_a_match_catches_up_after_a_lost_connection(tab):
    tab.foresee("ERR_FAILED")
    move = _watch_a_round(tab, lambda route, _: route.abort())
    expect(tab.notice).to_contain_text("The server cannot be reached.")
    move()
    tab.release_timer()
    tab.expect_scores("1 black 0 white")
    expect(tab.notice).to_be_empty()
