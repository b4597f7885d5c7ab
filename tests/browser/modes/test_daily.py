"""The daily code: one try a date, by the player's own clock."""

import re
from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect


def figures(tab):
    return expect(tab.page.get_by_role("definition"))


def test_a_daily_win_shows_streak_rank_and_others_and_counts_in_the_records(tab, secret_of, name):
    tab.sign_up(name)
    tab.visit()
    tab.pick_variant("Bulls and cows 3")
    game = tab.site.game(tab.start_game("Daily code"))
    expect(tab.main).to_contain_text("You have one try at this code.")
    rival = tab.site.sign_up(f"{name} rival")
    theirs = tab.site.new_game(rival, variant=game["variant"], daily=True, date=game["date"])
    secret = secret_of(theirs)
    tab.site.play(theirs, secret, token=rival)
    tab.guess(secret[1:] + secret[0], secret)
    figures(tab).to_have_text(["1", "1", "2"])
    expect(tab.main).to_contain_text("Of 2 ranked tries, 2 cracked it.")
    link = f"{tab.origin}/#/daily?variant=bulls-and-cows-3&date={game['date']}"
    shared = f"Codebreaker Bulls and cows 3 {game['date']}: 2/10\n⚪⚪⚪\n⚫⚫⚫\n{link}"
    expect(tab.field("Result to share")).to_have_value(shared)
    tab.visit("records")
    expect(tab.main).to_contain_text("1 ranked win")
    expect(tab.main).not_to_contain_text("Finish a")
    tab.visit("leaderboard")
    tab.choose(Period="Today’s code")
    expect(tab.page.get_by_role("rowheader")).to_have_text([f"{name} rival", f"{name} you"])


def test_a_guest_has_one_try_and_is_asked_before_a_hint_or_restart_spends_it(tab, secret_of):
    tab.visit()
    game_id = tab.start_game("Daily code")
    tab.guess("1111" if secret_of(game_id) != "1111" else "2222")
    for move in "Hint", "Restart":
        tab.press(move)
        expect(tab.page.get_by_role("dialog")).to_contain_text("one try")
        tab.press("Cancel")
    tab.visit(f"daily?date={tab.site.game(game_id)['date']}")
    assert tab.start_game("Carry on") == game_id
    assert tab.site.game(game_id)["ranked"]


def test_a_past_date_can_be_played_and_says_that_it_is_not_ranked(tab):
    tab.visit("daily?date=2999-01-01")
    expect(tab.main).to_contain_text("There are codes from 1 Jan 2020 to today.")
    tab.field("Date").fill("2024-02-29")
    expect(tab.main).to_contain_text("This date has closed, so a win is not ranked.")
    assert tab.site.game(tab.start_game())["date"] == "2024-02-29"
    expect(tab.page.locator(".title .chip")).to_have_text(["Daily code · 29 Feb 2024", "Unranked"])


def test_a_daily_that_runs_past_the_players_midnight_counts_and_the_next_is_offered(
    new_tab, secret_of
):
    # The latest date to have begun anywhere, and the one before it, are both open for hours yet.
    tomorrow = (datetime.now(UTC) + timedelta(hours=14)).date()
    midnight = datetime.combine(tomorrow, time.min, ZoneInfo("Pacific/Auckland"))
    tab = new_tab(timezone_id="Pacific/Auckland")
    tab.page.clock.set_fixed_time(midnight - timedelta(seconds=90))
    tab.visit()
    tab.pick_variant("Easy")
    first = tab.start_game("Daily code")
    tab.guess("1")
    tab.page.clock.set_fixed_time(midnight + timedelta(seconds=5))
    tab.guess(secret_of(first))
    second = tab.start_game("Play today’s code")
    tab.guess(secret_of(second))
    figures(tab).to_have_text(["2", "2", "–"])
    expect(tab.main).to_contain_text(re.compile(r"Next code in 2\d:59:55"))
    dates = [tab.site.game(game_id)["date"] for game_id in (first, second)]
    assert dates == [str(tomorrow - timedelta(days=1)), str(tomorrow)]


@pytest.mark.screen("daily")
def test_a_date_with_no_code_says_why_and_offers_todays(tab):
    tab.visit("daily")
    tab.field("Date").fill("2019-12-31")
    expect(tab.main).to_contain_text("There are codes from 1 Jan 2020 to today.")
    tab.visit("daily?date=2999-01-01")
    expect(tab.main).to_contain_text("The code of 1 Jan 2999 opens when that day begins")
    assert tab.site.game(tab.start_game("Play today’s code"))["ranked"]


def test_a_late_or_hinted_win_says_that_it_does_not_count(tab, secret_of):
    tab.visit("daily?date=2024-02-28")
    tab.guess(secret_of(tab.start_game()))
    expect(tab.heading("Cracked in 1 guess, after the date closed.")).to_be_visible()
    tab.visit("daily")
    game_id = tab.start_game()
    tab.site.act(game_id, "hint", tab.token).expect(200)
    tab.guess(secret_of(game_id))
    expect(tab.heading("Cracked in 1 guess, with a hint.")).to_be_visible()
    expect(tab.main).to_contain_text("A win with a hint adds to no streak or rank.")


def test_a_guest_who_wins_picks_a_name_on_the_spot_and_sees_the_rank(tab, secret_of, name):
    tab.visit("daily?variant=baseball")
    game = tab.site.game(tab.start_game())
    tab.guess(secret_of(game["id"]))
    tab.field("Name").fill(name)
    tab.press("Save")
    figures(tab).to_have_text(["1", "1", "1"])
    yesterday = datetime.fromisoformat(game["date"]).date() - timedelta(days=1)
    board = f"#/leaderboard?variant=baseball&date={yesterday}"
    expect(tab.link("Yesterday’s board")).to_have_attribute("href", board)
