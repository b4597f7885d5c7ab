"""What the page of an earlier release stored in a browser still opens."""

import json

import pytest
from playwright.sync_api import expect


def _open_with(tab, stored, address=""):
    tab.visit()
    for key, value in stored.items():
        tab.store(key, json.dumps(value))
    tab.reload()
    tab.visit(address)


def _player_of_1_1_0(site, token):
    player = site.get("/v1/players/me", token).expect(200)
    return {"name": player["name"], "guest": player["guest"], "token": token}


def _note_of_1_1_0(game, **more):
    note = {"id": game["id"], "commitment": game["commitment"], "early": True}
    return note | {"row": [""] * 4, "cursor": 0, "rows": 1, "sending": False} | more


def _game_with_a_row(site, token=None):
    game_id = site.new_game(token, secret="3615")
    site.play(game_id, "1122", token=token)
    return site.game(game_id, token)


def _claim_of_1_1_0(seat, name, token):
    return {"seat": seat, "name": name, "token": token}


def test_what_release_1_0_0_stored_still_opens(tab, name):
    site, token = tab.site, tab.site.sign_up(name)
    game = site.game(site.new_game(secret="1234"))
    (shared, seats), (linked, one) = site.new_match(), site.new_match()
    claims = [{"seat": seat, "name": f"Player {seat}", "token": seats[seat]} for seat in (1, 2)]
    rules = game["rules"] | {"pegs": 6}
    stored = {
        "player": {"name": name, "token": token},
        "sign-up": None,
        "games": [
            {
                "id": game["id"],
                "commitment": game["commitment"],
                "early": True,
                "row": [1, 2, "", ""],
            }
        ],
        "unfinished": f"#/game/{game['id']}",
        "seats": [
            {"id": shared, "claims": claims},
            {"id": linked, "claims": [claims[0] | {"token": one[1]}]},
        ],
        "setup": {"variant": "custom", "rules": rules},
        "safe-shades": True,
    }
    _open_with(tab, stored)
    expect(tab.unfinished).to_have_count(3)
    expect(tab.page.get_by_role("switch")).to_be_checked()
    tab.pick_variant("Super")
    tab.reload()
    tab.pick_variant("Custom")
    expect(tab.page.get_by_role("combobox", name="Pegs")).to_have_value("6")
    tab.link("Classic").click()
    tab.expect_row("1 2 _ _")
    tab.guess("34")
    expect(tab.result).to_contain_text("the code never changed")
    tab.visit(f"match/{shared}")
    expect(tab.heading("Pass the device to Player 1")).to_be_visible()
    tab.visit(f"match/{linked}")
    tab.send("1234")
    expect(tab.headline).to_have_text("Round 1: Player 2’s turn to guess.")
    tab.visit("records")
    expect(tab.heading(name)).to_be_visible()


def test_a_sign_up_that_release_1_0_0_never_heard_back_from_is_taken_up(tab, name):
    tab.visit()
    tab.store("sign-up", json.dumps({"name": name, "token": tab.site.sign_up(name)}))
    tab.start_game()
    tab.visit("records")
    expect(tab.heading(name)).to_be_visible()


@pytest.mark.parametrize("is_guest", [False, True])
def test_a_player_of_release_1_1_0_is_still_signed_in(tab, name, is_guest):
    token = tab.site.new_guest() if is_guest else tab.site.sign_up(name)
    player = _player_of_1_1_0(tab.site, token)
    tab.site.new_game(token)
    _open_with(tab, {"player": player, "sign-up": None, "unfinished": None, "safe-shades": True})
    expect(tab.unfinished).to_have_count(1)
    expect(tab.page.get_by_role("switch")).to_be_checked()
    tab.visit("records")
    expect(tab.heading(player["name"])).to_be_visible()
    expect(tab.heading("Pick a name" if is_guest else "Your name")).to_be_visible()
    expect(tab.field("Your key")).to_have_value(token)


def test_a_sign_up_that_release_1_1_0_never_heard_back_from_is_taken_up(tab):
    token = tab.site.new_guest()
    _open_with(tab, {"player": None, "sign-up": {"token": token}})
    tab.start_game()
    assert tab.token == token


def test_a_game_of_release_1_1_0_keeps_its_row_cursor_hint_and_commitment(tab):
    game = _game_with_a_row(tab.site)
    tab.site.act(game["id"], "hint").expect(200)
    note = _note_of_1_1_0(game, row=[3, "", "", 5], cursor=2, hintedAt=1)
    _open_with(tab, {"games": [note]}, f"game/{game['id']}")
    expect(tab.page.get_by_role("region", name="Hint")).to_contain_text("256 codes still fit.")
    tab.type("1")
    tab.expect_row("3 _ 1 5")
    tab.slots.nth(1).click()
    tab.guess("6")
    expect(tab.result).to_contain_text("the code never changed")


def test_a_row_that_release_1_1_0_was_sending_is_seen_through(tab):
    game = _game_with_a_row(tab.site)
    note = _note_of_1_1_0(game, row=[3, 6, 5, 1], cursor=4, sending=True)
    _open_with(tab, {"games": [note]}, f"game/{game['id']}")
    tab.expect_scores("0 black 1 white", "2 black 2 white")


def test_a_restart_that_release_1_1_0_began_is_seen_through(tab, secret_of):
    token = tab.site.new_guest()
    game = _game_with_a_row(tab.site, token)
    note = _note_of_1_1_0(game, restartAt=game["version"])
    stored = {"player": _player_of_1_1_0(tab.site, token), "games": [note]}
    _open_with(tab, stored, f"game/{game['id']}")
    tab.expect_row("_ _ _ _")
    assert tab.shown_id != game["id"]
    assert secret_of(tab.shown_id) == "3615"


def test_the_seats_of_release_1_1_0_are_held_whether_answered_unanswered_or_over(tab):
    site = tab.site
    matches = [site.new_match() for _ in range(3)]
    shared, unanswered, over = (
        {"id": match_id, "claims": [_claim_of_1_1_0(n, f"Player {n}", seats[n]) for n in (1, 2)]}
        for match_id, seats in matches
    )
    unanswered["claims"][1] |= {"seat": None, "name": ""}
    site.post(f"/v1/matches/{over['id']}/leave", {}, over["claims"][0]["token"]).expect(200)
    _open_with(tab, {"seats": [shared, unanswered, over | {"over": True}]})
    expect(tab.unfinished).to_have_count(2)
    for match in shared, unanswered:
        tab.visit(f"match/{match['id']}")
        expect(tab.heading("Pass the device to Player 1")).to_be_visible()
        tab.press("Set the code")
        tab.send("1234")
        tab.press("Start guessing")
        tab.guess("1111")


@pytest.mark.parametrize("variant", ["custom", "super"])
def test_the_set_up_of_release_1_1_0_is_still_chosen_and_its_custom_rules_are_played(tab, variant):
    rules = {"pegs": 5, "colors": 7, "max_guesses": 9, "palette": "letters", "max_copies": 2}
    rules |= {"distinct_guesses": False, "blanks": "partial"}
    setup = {"variant": variant} | ({"rules": rules} if variant == "custom" else {})
    _open_with(tab, {"setup": setup, "custom": rules})
    expect(tab.page.get_by_role("radio", checked=True)).to_have_value(variant)
    tab.pick_variant("Custom")
    assert tab.site.game(tab.start_game())["rules"].items() >= rules.items()


def test_the_forms_of_release_1_1_0_are_still_filled(tab):
    match = {"place": "here", "seats": "3", "level": "best", "length": "2"}
    match |= {"scoring": "rounds_won", "clock": "600", "hints": "on"}
    stored = {
        "new-match": match,
        "match-names": {"0": "Ann", "1": "Bo", "2": "Cy", "3": ""},
        "new-challenge": {"label": "Lunch", "hours": "24", "code": "chosen"},
    }
    chosen = tab.page.locator("option:checked")
    _open_with(tab, stored, "challenge")
    expect(tab.field("Title (optional)")).to_have_value("Lunch")
    expect(chosen).to_have_text(["Classic", "A day", "I choose it"])
    tab.visit("match")
    values = chosen.evaluate_all("(all) => all.map((option) => option.value)")
    assert values == ["rounds", *match.values()]
    players = tab.site.match(tab.start_match())["players"]
    assert [player["name"] for player in players] == ["Ann", "Bo", "Cy"]


def test_a_challenge_whose_code_was_chosen_in_release_1_1_0_can_only_be_watched(tab):
    token = tab.site.new_guest()
    challenge_id = tab.site.new_challenge(token, secret="1234")["id"]
    stored = {"player": _player_of_1_1_0(tab.site, token), "chosen": [{"id": challenge_id}]}
    _open_with(tab, stored | {"new-challenge": None}, f"challenge/{challenge_id}")
    expect(tab.main).to_contain_text("You chose the code, so you can only watch.")


def test_the_tickets_unanswered_order_and_contest_form_of_release_1_2_0_still_open(tab):
    site, token = tab.site, tab.site.new_guest()
    order = {"variant": "classic", "label": None, "games": 3, "hours": 168, "tickets": 2}
    held = site.post("/v1/contests", order, token).expect(201)
    key = {"Idempotency-Key": "k" * 48}
    lost = site.post("/v1/contests", order, token, headers=key).expect(201)
    form = {"label": "Quiz", "variant": "super", "games": "5", "hours": "24", "tickets": "30"}
    stored = {
        "player": _player_of_1_1_0(site, token),
        "tickets": [{"id": held["id"], "tickets": held["tickets"]}],
        "contest-orders": [{"id": "k" * 48, "order": order}],
        "new-contest": form,
    }
    _open_with(tab, stored, "contest")
    expect(tab.field("Title (optional)")).to_have_value("Quiz")
    chosen = ["Super", "5 games", "30 tickets", "Now", "A day"]
    expect(tab.page.locator("option:checked")).to_have_text(chosen)
    for contest in held, lost:
        tab.visit(f"manage/{contest['id']}")
        link = tab.field("Link of ticket 2").input_value()
        assert link.endswith(f"#/contest/{contest['id']}?ticket={contest['tickets'][1]}")
