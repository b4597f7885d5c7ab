"""Matches by link, and against the computer."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.tab import PHONE, Tab


@pytest.fixture
def pair(new_tab, name):
    """A host and a guest who have both sat down, and their match's id."""
    host, guest = new_tab(), new_tab(**PHONE)

    def seated(**options):
        match_id = host.start_match(f"{name} H", Where="By a link", **options)
        expect(host.headline).to_have_text("Waiting for 1 more player.")
        expect(host.main).to_contain_text("This link works only on this computer.")
        guest.join(host.field("Link").input_value(), f"{name} G")
        expect(guest.headline).to_contain_text(f"{name} H’s turn to set the code.")
        return host, guest, match_id

    return seated


def remark(tab):
    return expect(tab.page.locator(".remark"))


@pytest.mark.screen("match")
def test_two_browsers_play_a_match_by_a_link_and_see_each_other_move(pair, name):
    host, guest, match_id = pair(Length="No limit")
    match = host.site.match(match_id)
    assert (match["turn_seconds"], match["hints"]) == (120, False)
    host.send("1234")
    guest.guess("1243")
    expect(guest.page.locator(".tools button")).to_have_text(["Give up"])
    host.expect_scores("2 black 2 white")
    expect(host.spoken).to_contain_text(f"Row 1, {name} G: red, blue, yellow, green. 2 black")
    expect(host.slots).to_have_count(0)
    guest.guess("1234")
    expect(host.result).to_contain_text("the code never changed")
    tallies = host.page.locator(".tally")
    expect(tallies).to_have_text(["2 points 0 rounds won", "0 points 1 round won"])

    guest.press("Next round")
    guest.send("5555")
    expect(host.headline).to_have_text("Round 2: your turn to guess.")
    remark(host).to_have_text("Round 1: your code was cracked in 2 guesses.")
    host.guess("5555")
    guest.confirm("End the match")
    for tab, who in (host, f"{name} G"), (guest, "You"):
        expect(tab.headline).to_have_text(f"{name} H wins the match!")
        remark(tab).to_have_text(f"{who} ended it.")


def test_a_seat_follows_its_players_key_and_a_latecomer_is_told_that_it_is_full(pair, new_tab):
    host, _, match_id = pair()
    other = new_tab()
    other.visit(f"match/{match_id}")
    remark(other).to_have_text("This match is full, so you are watching.")
    other.play_as(host.token)
    other.visit(f"match/{match_id}")
    other.send("1234")
    expect(host.headline).to_contain_text("turn to guess")


def test_the_setter_sees_a_hint_and_who_left_in_the_middle_of_a_round(pair, name):
    host, guest, _ = pair(Hints="Allowed")
    host.send("1234")
    guest.press("Hint")
    remark(host).to_have_text("A hint was taken in this round.")
    expect(guest.button("End the match")).to_have_count(0)
    guest.confirm("Leave the match")
    ending = f"{name} G left. Round 1 was cut short, and is not scored."
    remark(host).to_have_text(ending)
    expect(host.heading("Cut short: the match ended.")).to_be_visible()


def test_the_time_left_is_the_servers_and_at_its_end_the_seat_forfeits(tab):
    tab.page.clock.set_system_time(datetime.now(UTC) + timedelta(hours=3))
    match_id = tab.site.post("/v1/matches", {"turn_seconds": 5}).json["id"]
    rival = tab.site.post(f"/v1/matches/{match_id}/seats", {"name": "Rival"}).json["token"]
    tab.join(f"{tab.origin}/#/match/{match_id}")
    expect(tab.headline).to_have_text("Round 1: Rival’s turn to set the code.")
    tab.site.new_round(match_id, rival, "1234")
    expect(tab.page.get_by_role("timer")).to_have_text(re.compile("^0:0[1-6]$"))
    expect(tab.headline).to_have_text("Rival wins the match!")
    expect(tab.page.locator(".role")).to_have_text(["Winner", "Forfeited · you"])


def test_the_computer_is_one_tap_away_and_its_round_stays_until_it_has_been_seen(tab, secret_of):
    tab.visit()
    match_id = tab.start_game("Against the computer")
    tab.send("2114")
    expect(tab.headline).to_have_text("Round 1 is over, and the next code is set.")
    expect(tab.result).to_contain_text("Your code fell in")
    expect(tab.result.get_by_role("img", name="blue, red, red, yellow")).to_be_visible()
    tab.press("Next round")
    tab.guess(secret_of(tab.site.match(match_id)["game_ids"][1]))
    remark(tab).to_have_text("Every round was played.")


def test_one_of_three_can_leave_an_untimed_match_and_the_others_play_on(tab):
    match_id = tab.site.post("/v1/matches", {"seats": 3}).json["id"]
    tab.site.post(f"/v1/matches/{match_id}/seats").expect(201)
    tab.join(f"{tab.origin}/#/match/{match_id}")
    expect(tab.heading("Invite the others")).to_be_visible()
    tab.site.post(f"/v1/matches/{match_id}/seats").expect(201)
    tab.confirm("Leave the match")
    remark(tab).to_contain_text("a computer plays your seat")
    assert tab.site.match(match_id)["status"] == "setting"


def test_a_key_entered_in_another_tab_takes_this_ones_seat_away(tab, name):
    tab.visit()
    tab.start_game("Against the computer")
    Tab(tab.page.context.new_page(), tab.site).switch_to(tab.site.sign_up(name))
    remark(tab).to_have_text("This match is full, so you are watching.")


def _sit_among_rivals(tab, seats=2, **options):
    """Takes seat 2. Returns the match's id, and the other seats' tokens."""
    match_id = tab.site.post("/v1/matches", {"seats": seats, **options}).json["id"]

    def sit(name):
        return tab.site.post(f"/v1/matches/{match_id}/seats", {"name": name}).json["token"]

    rivals = [sit("Ann")]
    tab.join(f"{tab.origin}/#/match/{match_id}")
    expect(tab.page.locator(".role").nth(1)).to_contain_text("you")
    return match_id, *rivals, *(sit("Cy") for _ in range(seats - 2))


def _stop_following(tab):
    """From now on the page hears of a change only by making a move."""
    tab.page.route("**/*wait=*", lambda route: None)
    tab.reload()


def test_a_guest_is_told_of_the_first_codes_missing_clock_and_may_call_the_match_off(tab):
    tab.start_match(Where="By a link")
    expect(tab.main).to_contain_text("The first code has no clock. Each turn after it has 2:00")
    _sit_among_rivals(tab, turn_seconds=600)
    remark(tab).to_have_text(
        "The first code has no clock. If Ann does not come, you can end the match at no cost."
    )
    tab.confirm("End the match")
    expect(tab.headline).to_have_text("The match ended before any round was scored.")


def test_in_mid_cycle_an_untimed_match_can_be_left_but_not_ended(tab):
    tab.foresee("409")
    match_id, ann = _sit_among_rivals(tab, rounds=2)
    _stop_following(tab)
    tab.site.new_round(match_id, ann, "1234")
    tab.confirm("End the match")
    expect(tab.notice).to_contain_text("Play has gone on, so the match cannot be ended now.")
    expect(tab.button("End the match")).to_have_count(0)
    tab.confirm("Leave the match")
    remark(tab).to_contain_text("You left.")
    tab.press("Rematch")
    expect(tab.heading("Rematch offered")).to_be_visible()


@pytest.mark.parametrize("seats", [2, 3])
def test_a_guess_after_a_forfeit_is_neither_given_up_nor_refused_in_the_apis_words(tab, seats):
    tab.foresee("40[39]")
    match_id, ann, *_ = _sit_among_rivals(tab, seats)
    tab.site.new_round(match_id, ann, "1234")
    _stop_following(tab)
    tab.site.post(f"/v1/matches/{match_id}/leave", {}, tab.token).expect(200)
    tab.send("1111")
    remark(tab).to_contain_text("You left")
    expect(tab.slots).to_have_count(0)
    expect(tab.main).not_to_contain_text("Given up")
    expect(tab.notice).to_be_empty()


def test_a_guess_that_the_seat_may_not_make_is_refused_in_the_players_words(tab):
    tab.foresee("409")
    match_id, ann, _ = _sit_among_rivals(tab, 3)
    game_id = tab.site.new_round(match_id, ann, "1234")
    _stop_following(tab)
    # The page sees this refusal only if its next reading does not show the forfeit yet.
    late = {"status": 409, "code": "seat_forfeited", "detail": "Seat 2 has left this match."}
    tab.page.route("**/guesses", lambda route: route.fulfill(status=409, json=late), times=1)
    tab.send("1111")
    expect(tab.notice).to_have_text(
        "You have left this match or run out of time, so you can only watch."
    )
    tab.site.play(game_id, "2222", token=tab.token)
    tab.keys("Enter")
    expect(tab.notice).to_have_text("It is not your turn.")
    expect(tab.headline).to_have_text("Round 1: Cy’s turn to guess.")


def test_a_question_does_not_outlive_the_players_time(tab):
    match_id, ann, _ = _sit_among_rivals(tab, 3, turn_seconds=5)
    tab.site.new_round(match_id, ann, "1234")
    tab.press("Give up")
    expect(tab.page.get_by_role("dialog")).to_be_visible()
    remark(tab).to_have_text("You ran out of time, and a computer plays your seat.")
    assert tab.page.get_by_role("dialog").count() == 0
    expect(tab.notice).to_be_empty()


def test_a_result_stays_when_a_computer_sets_for_a_seat_that_has_gone(tab):
    match_id, ann, cy = _sit_among_rivals(tab, 3)
    tab.site.new_round(match_id, ann, "1234")
    tab.guess("1234")
    tab.press("Next round")
    tab.send("5566")
    expect(tab.headline).to_have_text("Round 2: Cy’s turn to guess.")
    game_id = tab.site.match(match_id)["game_ids"][1]
    tab.site.play(game_id, "5566", token=cy)
    tab.site.post(f"/v1/matches/{match_id}/leave", {}, cy).expect(200)
    expect(tab.headline).to_have_text("Round 2 is over, and the next code is set.")
    expect(tab.result).to_contain_text("Your code fell in 1 guess.")
    tab.press("Next round")
    expect(tab.headline).to_have_text("Round 3: Ann’s turn to guess.")


def test_a_clocked_match_reopens_on_the_code_to_be_set(new_tab):
    tab = new_tab(**PHONE)
    match_id, ann = _sit_among_rivals(tab, turn_seconds=600)
    tab.site.new_round(match_id, ann, "1234")
    tab.guess("1234")
    tab.reload()
    expect(tab.button("Hide the code")).to_be_in_viewport()
    tab.send("5566")
    expect(tab.headline).to_have_text("Round 2: Ann’s turn to guess.")
