"""Guests, names, and the key that carries a player to another device."""

import pytest
from playwright.sync_api import expect


def test_a_guests_win_reaches_the_leaderboard_once_they_pick_a_name(tab, secret_of, name):
    tab.visit()
    tab.pick_variant("No repeats")
    tab.guess(secret_of(tab.start_game()))
    tab.visit("leaderboard")
    tab.link("Pick a name").click()
    expect(tab.main).to_contain_text("1 ranked win")
    tab.sign_up(name)
    tab.visit("leaderboard")
    expect(tab.page.get_by_role("row", name=f"{name} you")).to_be_visible()


def test_a_copied_key_carries_a_player_and_a_new_name_follows(new_tab, name):
    first = new_tab(permissions=["clipboard-read", "clipboard-write"])
    second = new_tab()
    token = first.sign_up(name)
    first.press("Copy")
    expect(first.main).to_contain_text("Copied.")
    key = first.page.evaluate("navigator.clipboard.readText()")
    second.enter_key(f' "{key[:20]} {key[20:]}" ')
    expect(second.heading(name)).to_be_visible()
    assert second.sign_up(f"{name} II") == token
    first.reload()
    expect(first.heading(f"{name} II")).to_be_visible()


@pytest.mark.parametrize("kind", ["unknown", "not a key", "a seat's"])
def test_a_wrong_key_is_refused_and_the_player_stays(tab, name, kind):
    tab.foresee("401", "403")
    token = tab.sign_up(name)
    keys = {"unknown": token[:-1], "not a key": "☃", "a seat's": tab.site.new_match()[1][1]}
    tab.enter_key(keys[kind])
    expect(tab.notice).to_contain_text("No player on this server has that key.")
    assert tab.token == token


def test_another_key_replaces_this_browsers_player_only_after_a_warning(tab, name):
    tab.visit()
    tab.start_game()
    guest, other = tab.token, tab.site.sign_up(name)
    tab.enter_key(other)
    expect(tab.page.get_by_role("dialog")).to_contain_text("This browser forgets Guest")
    tab.press("Cancel")
    assert tab.token == guest
    tab.press("Enter")
    tab.press("Switch")
    expect(tab.heading(name)).to_be_visible()


def test_another_players_game_is_watched_and_is_not_offered_as_ones_own(tab, name):
    owner = tab.site.sign_up(name)
    tab.visit()
    tab.start_game()
    game_id = tab.open_game(token=owner, secret="1234")
    expect(tab.main).to_contain_text("Another player’s game: you can only watch")
    expect(tab.slots).to_have_count(0)
    tab.site.play(game_id, "1111", token=owner)
    tab.expect_scores("1 black 0 white")
    tab.visit()
    expect(tab.unfinished).to_have_count(1)
    expect(tab.unfinished).to_contain_text("No guess yet")


def test_a_game_with_no_player_does_not_look_ranked(tab):
    tab.open_game()
    expect(tab.page.locator(".title .chip")).to_have_text("Unranked: it has no player")


def test_a_key_that_the_server_did_not_know_is_kept_until_the_player_forgets_it(tab, name):
    def meet_a_401():
        problem = {"status": 401, "code": "unauthorized", "detail": "Unknown."}
        tab.page.route("**/players/me", lambda r: r.fulfill(status=401, json=problem), times=1)
        tab.visit("records")
        tab.reload()
        expect(tab.main).to_contain_text(f"The server did not know {name}")

    tab.foresee("401")
    token = tab.sign_up(name)
    meet_a_401()
    tab.press("Try that key again")
    expect(tab.heading(name)).to_be_visible()
    meet_a_401()
    tab.visit()
    tab.start_game()
    assert tab.token == token
    meet_a_401()
    tab.confirm("Forget that key")
    expect(tab.button("Forget that key")).to_have_count(0)
    assert token not in str(tab.stored())


def test_the_key_is_in_forms_that_a_password_manager_saves_and_fills(tab, name):
    token = tab.sign_up(name)
    tab.page.evaluate("() => { navigator.credentials.store = async (it) => (window.saved = it) }")
    tab.field("Your key").press("x")
    expect(tab.field("Your key")).to_have_value(token)
    tab.press("Keep in a password manager")
    assert tab.page.evaluate("[saved.id, saved.password]") == [name, token]
    expect(tab.field("Key")).to_have_attribute("autocomplete", "current-password")


@pytest.mark.parametrize("in_a_challenge", [False, True])
def test_a_guess_by_a_player_deleted_elsewhere_leaves_no_board_waiting(tab, name, in_a_challenge):
    tab.foresee("401", "403")
    site, token = tab.site, tab.sign_up(name)
    if in_a_challenge:
        game_id = site.enter(site.new_challenge(token)["id"], token).json["id"]
    else:
        game_id = site.new_game(token)
    tab.visit(f"game/{game_id}")
    tab.type("1234")
    tab.page.request.delete(
        f"{site.url}/v1/players/me", headers={"Authorization": f"Bearer {token}"}
    )
    tab.keys("Enter")
    expect(tab.notice).not_to_be_empty()
    expect(tab.main).not_to_contain_text("Waiting to see")
    expect(tab.main).not_to_contain_text("Sending")
