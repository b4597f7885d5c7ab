"""What is shown once a game is over."""

import hashlib

import pytest
from playwright.sync_api import expect


def _falsify(tab, game_id, change):
    """The server's Game is changed on its way to the page."""

    def answer(route):
        game = route.fetch().json()
        change(game)
        route.fulfill(json=game)

    tab.page.route(f"**/v1/games/{game_id}", answer)


def _new_commitment_for_a_new_salt(game):
    game["salt"] = "0" * 32
    game["commitment"] = hashlib.sha256(f"{game['salt']}:1,2,3,4".encode()).hexdigest()


def _wrong_score(game):
    game["guesses"][0]["white"] += 1


@pytest.mark.parametrize(
    ("change", "finding"),
    [
        (lambda _: None, "the code never changed, and every score was right"),
        (_new_commitment_for_a_new_salt, "The code does not match the commitment."),
        (_wrong_score, "A score does not fit the code."),
    ],
    ids=["honest", "new commitment", "wrong score"],
)
def test_the_browser_checks_the_code_against_what_it_saw_in_play(tab, change, finding):
    game_id = tab.open_game("1122", secret="1234")
    tab.reload()
    _falsify(tab, game_id, change)
    tab.guess("1234")
    expect(tab.result).to_contain_text(finding)


def test_the_check_claims_less_of_a_game_first_seen_after_its_end(tab):
    tab.open_game("1234", secret="1234")
    expect(tab.result).to_contain_text("this browser did not see that before the end")


def test_the_review_tells_what_each_row_left_and_which_could_not_win(tab):
    tab.open_game("1111", "1222", "2345", secret="2345")
    rows = tab.page.get_by_role("region", name="Review").get_by_role("listitem")
    expect(rows).to_contain_text(["625 codes left 1.1 bits", "Could not be", "1 code left"])
    expect(rows.first).not_to_contain_text("Could not be")


def test_the_review_tells_what_each_guess_cost(tab):
    tab.open_game("1111", "2345", secret="2345")
    review = tab.page.get_by_role("region", name="Review")
    expect(review.get_by_role("listitem").first).to_contain_text("Cost 0.53")
    tab.open_game("6645", secret="6645")
    expect(review).to_contain_text("Every row was as good as the solver’s.")
    expect(review.get_by_role("listitem")).to_contain_text("As good as the solver’s")


def _replay(tab):
    """The rows on the page, and how many the solver needs."""
    game_id = tab.open_game("3615", secret="3615")
    tab.hold_timers()
    tab.press("Replay")
    played = tab.site.get(f"/v1/games/{game_id}/replay").expect(200)["guesses"]
    assert len(played) > 2
    return tab.page.get_by_role("region", name="Replay").get_by_role("listitem"), len(played)


def test_the_replay_shows_a_row_every_600_ms(new_tab):
    tab = new_tab(reduced_motion="no-preference")
    rows, count = _replay(tab)
    for shown in range(1, count):
        assert (tab.held_timer(), rows.count()) == (600, shown)
        tab.release_timer()
    expect(rows.last).to_contain_text("4 black")


def test_under_reduced_motion_the_replay_comes_at_once_and_nothing_moves(tab):
    rows, count = _replay(tab)
    expect(rows).to_have_count(count)
    expect(rows.last).to_have_css("animation-name", "none")


def test_another_strategy_replaces_the_rows_and_a_replay_past_the_last_row_says_so(new_tab):
    tab = new_tab(reduced_motion="no-preference")
    game_id = tab.open_game("3615", secret="3615", rules={"max_guesses": 2})
    replay = tab.page.get_by_role("region", name="Replay")
    tab.press("Replay")
    expect(replay.get_by_role("img").first).to_have_accessible_name("red, red, blue, blue")
    tab.choose(Strategy="Best on average")
    expect(replay).to_contain_text("which is more than this game’s 2 rows.")
    expect(replay.get_by_role("img").first).to_have_accessible_name("red, red, blue, green")
    best = tab.site.get(f"/v1/games/{game_id}/replay?strategy=best").json["guesses"]
    expect(replay.get_by_role("listitem")).to_have_count(len(best))
