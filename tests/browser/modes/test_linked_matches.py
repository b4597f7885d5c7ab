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
    remark(host).to_have_text("Round 1: won in 2 guesses.")
    host.guess("5555")
    guest.confirm("End the match")
    for tab in host, guest:
        expect(tab.headline).to_have_text(f"{name} H wins the match!")
        remark(tab).to_have_text(f"{name} G ended it.")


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
    ending = f"{name} G left or ran out of time. Round 1 was cut short, and is not scored."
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
