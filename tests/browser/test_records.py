"""Players, their records and the leaderboards."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)>"


def _win(tab, secret_of, misses):
    secret = secret_of(tab.shown_id)
    tab.guess(*[guess for guess in ("1111", "2222", "3333") if guess != secret][:misses], secret)


@pytest.mark.screen("records")
def test_a_named_players_wins_reach_the_histogram_and_the_leaderboard(tab, secret_of):
    tab.sign_up("minimax")
    for misses in (0, 2):
        tab.visit()
        tab.start_game()
        _win(tab, secret_of, misses)
    tab.visit("records")
    bars = tab.page.get_by_role("list", name="Wins by guesses").get_by_role("listitem")
    expect(bars).to_have_text(["1 guess1", "2 guesses0", "3 guesses1"])
    expect(tab.page.get_by_role("definition")).to_have_text(["2", "2", "1", "2.00"])
    tab.visit("leaderboard")
    own_row = tab.page.get_by_role("row", name="minimax you")
    expect(own_row.get_by_role("cell")).to_have_text(["1", "2", "1", "2.00"])


def test_the_history_reaches_every_game_with_its_date_and_marks_hinted_wins(tab, secret_of, name):
    token = tab.sign_up(name)
    oldest = tab.site.new_game(token)
    tab.site.act(oldest, "hint", token).expect(200)
    tab.site.play(oldest, secret_of(oldest), token=token)
    for _ in range(8):
        tab.site.new_game(token)
    tab.reload()
    tab.press("Show more")
    games = tab.page.get_by_role("list", name="Games").get_by_role("listitem")
    expect(games).to_have_count(9)
    expect(games.last).to_have_text(re.compile(r"Classic Won in 1 guess · hinted · \d+ \w+ \d{4}"))


@pytest.mark.screen("leaderboard")
def test_a_long_leaderboard_comes_a_page_at_a_time(tab, secret_of):
    for number in range(21):
        token = tab.site.sign_up(f"bot {number}", bot=True)
        game_id = tab.site.new_game(token, variant="super")
        tab.site.play(game_id, secret_of(game_id), token=token)
    tab.visit("leaderboard")
    tab.choose(Variant="Super", Players="Bots")
    expect(tab.page.get_by_role("rowheader")).to_have_count(20)
    tab.press("Show more")
    expect(tab.page.get_by_role("rowheader")).to_have_count(21)
    expect(tab.button("Show more")).to_be_hidden()


def test_a_name_is_written_as_text(tab, secret_of):
    token = tab.sign_up(MARKUP)
    game_id = tab.site.new_game(token, variant="easy")
    tab.site.play(game_id, secret_of(game_id), token=token)
    tab.visit("leaderboard")
    tab.choose(Variant="Easy")
    expect(tab.page.get_by_role("rowheader")).to_contain_text(MARKUP)
    tab.start_match()
    expect(tab.heading(f"Pass the device to {MARKUP}")).to_be_visible()
    expect(tab.page.locator("main img")).to_have_count(0)


def test_a_taken_name_is_refused_and_kept_in_its_field(tab):
    tab.site.sign_up("taken")
    tab.foresee("409")
    tab.visit("records")
    tab.field("Name").fill("TAKEN")
    tab.press("Save")
    expect(tab.notice).to_contain_text(re.compile("is taken.*enter your key"))
    expect(tab.field("Name")).to_have_value("TAKEN")


def test_a_token_that_has_become_unknown_is_dropped(tab):
    tab.foresee("401")
    token = tab.sign_up("replaced")
    tab.site.post("/v1/players/me/token", {}, token).expect(200)
    tab.visit()
    expect(tab.notice).to_contain_text("no longer knows your player")
    assert tab.stored()["player"] is None
    assert tab.site.game(tab.start_game())["status"] == "playing"


def test_a_player_can_be_deleted(tab):
    token = tab.sign_up("leaving")
    tab.confirm("Delete my player")
    expect(tab.heading("Keep your records")).to_be_visible()
    assert tab.site.get("/v1/players/me", token).status == 401


def test_deleting_a_player_by_an_unknown_token_signs_out(tab):
    tab.foresee("401")
    tab.site.post("/v1/players/me/token", {}, tab.sign_up("gone")).expect(200)
    tab.confirm("Delete my player")
    expect(tab.heading("Keep your records")).to_be_visible()
    expect(tab.notice).to_contain_text("no longer knows your player")


def test_a_sign_up_never_replaces_the_token_that_another_tab_stored(tab):
    tab.visit("records")
    tab.store("player", json.dumps({"name": "first tab", "token": tab.site.sign_up("first tab")}))
    tab.field("Name").fill("second tab")
    tab.press("Save")
    expect(tab.heading("first tab")).to_be_visible()


def test_a_dates_board_has_the_players_rank_and_leads_to_yesterdays(new_tab, secret_of, name):
    tab = new_tab(timezone_id="UTC")
    token, today = tab.sign_up(name), datetime.now(UTC).date()
    game_id = tab.site.new_game(token, variant="no-repeats", daily=True, date=str(today))
    tab.site.play(game_id, secret_of(game_id), token=token)
    tab.visit(f"leaderboard?variant=no-repeats&date={today}")
    own = tab.page.get_by_role("row", name=f"{name} you").get_by_role("cell")
    expect(own).to_have_text(["1", "1"])
    with tab.page.expect_response(re.compile(f"/no-repeats.*date={today - timedelta(days=1)}")):
        tab.choose(Period="Yesterday’s code")
    expect(tab.main).to_contain_text("Nobody is on this board yet.")
    tab.visit("leaderboard?variant=no-repeats&date=2021-03-04")
    expect(tab.page.locator("option:checked").nth(1)).to_have_text("The code of 4 Mar 2021")


def test_a_name_picked_on_another_device_shows_on_the_next_screen(new_tab, name):
    tab, other = new_tab(), new_tab()
    tab.visit()
    tab.start_game()
    other.play_as(tab.token)
    other.sign_up(name)
    tab.visit("leaderboard")
    expect(tab.link("Pick a name")).to_have_count(0)
    other.sign_up(f"{name} anew")
    tab.visit("opponent")
    expect(tab.main).to_contain_text(f"You play as {name} anew.")
