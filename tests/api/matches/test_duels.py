"""Duels: each seat hides a code, and they guess in turn."""

import pytest

from tests.support import stored
from tests.support.duels import CODES, ask, set_codes

TWO_ROWS = {"max_guesses": 2}


def start(api, **options):
    match_id, tokens = api.new_match(format="duel", **options)
    return match_id, tokens, set_codes(api, match_id, tokens)


def alternate(api, tokens, games, *guesses):
    for place, guess in enumerate(guesses):
        api.play(games[place % 2 + 1], guess, token=tokens[place % 2 + 1])


@pytest.mark.parametrize("option", [{"seats": 3}, {"rounds": 4}, {"seats": 4, "rounds": 4}])
def test_a_duel_has_two_seats_and_two_rounds(api, option):
    refused = api.post("/v1/matches", {"format": "duel", **option})
    assert refused.refusal == (422, "invalid_request")
    assert set(refused.json["errors"]) <= set(option)
    made = api.post("/v1/matches", {"format": "duel", "rounds": None}).expect(201)
    assert (made["format"], made["seats"], made["rounds"]) == ("duel", 2, 2)


def test_both_codes_are_set_in_order_and_then_the_seats_alternate(api):
    match_id, tokens = api.new_match(format="duel")
    assert ask(api, match_id, "rounds", tokens[2]).refusal == (409, "not_your_turn")
    first = api.new_round(match_id, tokens[1], "1234")
    assert (api.match(match_id)["status"], api.game(first)["turn"]) == ("setting", None)
    assert api.guess(first, "1111", tokens[2]).refusal == (409, "match_not_ready")
    second = api.new_round(match_id, tokens[2], "6543")
    assert api.match(match_id)["game_ids"] == [first, second]
    assert ask(api, match_id, "rounds", tokens[1]).refusal == (409, "round_in_progress")
    for seat, own, other in ((1, second, first), (2, first, second)):
        waiting = api.game(other)
        turns = api.match(match_id)["turn"], api.game(own)["turn"], waiting["turn"]
        assert turns == (seat, seat, None)
        for game_id, mover in ((other, 3 - seat), (other, seat), (own, 3 - seat)):
            assert api.guess(game_id, "2222", tokens[mover]).refusal == (409, "not_your_turn")
        api.play(own, "1111", token=tokens[seat])
        assert api.game(other)["version"] > waiting["version"]


@pytest.mark.parametrize("scoring", ["rounds_won", "points"])
@pytest.mark.parametrize(
    ("guesses", "winners", "statuses"),
    [
        ("6543 1111", [1], ["won", "lost"]),
        ("1111 1234", [2], ["lost", "won"]),
        ("6543 1234", [1, 2], ["won", "won"]),
        ("1111 1111 6543 2222", [1], ["won", "lost"]),
        ("1111 1111 2222 1234", [2], ["lost", "won"]),
        ("1111 1111 2222 2222", [1, 2], ["lost", "lost"]),
    ],
)
def test_turns_are_equal_and_the_fewer_guesses_win(api, scoring, guesses, winners, statuses):
    match_id, tokens, games = start(api, rules=TWO_ROWS, scoring=scoring)
    alternate(api, tokens, games, *guesses.split())
    match, ended = api.match(match_id), [api.game(games[seat]) for seat in (1, 2)]
    assert (match["ending"], match["winners"], match["turn"]) == ("completed", winners, None)
    assert [game["status"] for game in ended] == statuses
    assert ["".join(map(str, game["secret"])) for game in ended] == [CODES[2], CODES[1]]


def test_no_reply_shows_a_code_before_the_duel_is_decided(api, db):
    match_id, tokens, games = start(api, rules=TWO_ROWS)
    salts = [row["salt"] for row in stored.rows(db, "SELECT salt FROM games")]
    hidden = [*salts, *CODES.values(), *(",".join(code) for code in CODES.values())]
    for seat, guess in ((1, "1111"), (2, "1111"), (1, "2222")):
        made, again = (api.guess(games[seat], guess, tokens[seat]) for _ in range(2))
        assert made.expect(201)["status"] == again.expect(409)["previous"]["status"] == "playing"
        replies = [made, again, api.get(f"/v1/matches/{match_id}?after=0&wait=1", tokens[seat])]
        for breaker, game_id in games.items():
            tails = ("", "?after=0&wait=1", "/review", "/replay")
            replies += [api.get(f"/v1/games/{game_id}{tail}", tokens[breaker]) for tail in tails]
            assert [each.refusal for each in replies[-2:]] == [(409, "game_not_over")] * 2
            replies.append(api.act(game_id, "restart", tokens[breaker]))
        replies.append(api.act(games[seat], "hint", tokens[seat]))
        assert replies[-1].refusal == (409, "not_your_turn")
        for text in (each.text.replace('"', "").replace(" ", "") for each in replies):
            assert not [each for each in hidden if f":{each}" in text or f"[{each}]" in text]
    assert api.guess(games[1], "3333", tokens[1]).refusal == (409, "not_your_turn")


@pytest.mark.parametrize("seat", [1, 2])
def test_a_reveal_is_leave_whoever_has_the_turn(api, seat):
    match_id, tokens, games = start(api)
    assert api.act(games[seat], "reveal").status == 401
    assert api.act(games[seat], "reveal", api.new_guest()).status == 403
    shown = api.act(games[seat], "reveal", tokens[seat]).expect(200)
    assert api.act(games[seat], "reveal", tokens[seat]).expect(200) == shown
    match = api.match(match_id)
    assert (match["ending"], match["winners"]) == ("forfeit", [3 - seat])
    assert [api.game(each)["status"] for each in games.values()] == ["resigned"] * 2


def test_a_crack_cannot_be_cashed_in_before_it_is_answered(api):
    match_id, tokens, games = start(api, scoring="points")
    alternate(api, tokens, games, CODES[2])
    assert 1 not in ask(api, match_id, "finish", tokens[1]).expect(200)["winners"]


def test_each_turn_has_its_own_clock_which_a_hint_does_not_wind(api, at, do_due):
    match_id, tokens, games = start(api, turn_seconds=60)
    at(50), alternate(api, tokens, games, "1111")
    at(109), api.act(games[2], "hint", tokens[2]).expect(200), do_due()
    assert api.match(match_id)["turn"] == 2
    at(110)
    assert api.guess(games[2], CODES[1], tokens[2]).refusal == (409, "seat_forfeited")
    do_due()
    assert (api.match(match_id)["ending"], api.match(match_id)["winners"]) == ("forfeit", [1])


def test_a_computer_duels_from_either_seat(api, db, at, do_due):
    match_id = api.post("/v1/matches", {"format": "duel", "computers": ["best"]}).json["id"]
    token = api.sign_up("Ada")
    ask(api, match_id, "seats", token, as_me=True).expect(201)
    for seat in (1, 2):
        do_due(), api.new_round(match_id, token, "1234"), do_due(), do_due()
        game_id = api.match(match_id)["game_ids"][2 - seat]
        misses = iter(stored.wrong_guesses(stored.secret_of(db, game_id), 10))
        while api.match(match_id)["status"] == "playing":
            api.play(game_id, next(misses), token=token), do_due()
        assert api.match(match_id)["winners"] == [3 - seat]
        match_id = ask(api, match_id, "rematch", token).expect(201)["match_id"]


def test_on_one_device_a_duel_is_finished_at_no_cost(api):
    match_id, tokens, games = start(api, one_device=True)
    alternate(api, tokens, games, "1111")
    ended = ask(api, match_id, "finish", tokens[2], only_if_fair=True).expect(200)
    assert (ended["ending"], ended["winners"]) == ("called_off", [])
    assert [each["points"] for each in ended["players"]] == [0, 0]


def test_in_hard_mode_a_refused_guess_keeps_the_turn(api):
    match_id, tokens, games = start(api, rules={"consistent_guesses": True})
    alternate(api, tokens, games, "1111", "1111")
    assert api.guess(games[1], "1222", tokens[1]).refusal == (422, "inconsistent_guess")
    assert api.match(match_id)["turn"] == 1


def test_a_guess_at_ones_own_code_is_told_which_game_to_guess_at(api):
    _, tokens, games = start(api)
    refused = api.guess(games[2], "1111", tokens[1])
    assert refused.refusal == (409, "not_your_turn")
    assert f"Guess at game {games[1]}" in refused.json["detail"]


def test_the_title_of_match_not_ready_is_true_when_only_a_code_is_missing(api):
    match_id, tokens = api.new_match(format="duel")
    refused = api.guess(api.new_round(match_id, tokens[1]), "1111", tokens[2])
    assert refused.json["title"] == "The match is waiting for a player or a code"


@pytest.mark.parametrize("action", ["finish", "leave"])
@pytest.mark.parametrize("caller", [1, 2])
def test_a_seat_that_has_cracked_the_code_wins_a_duel_that_the_other_stalls(
    api, at, action, caller
):
    match_id, tokens, games = start(api)
    alternate(api, tokens, games, CODES[2])
    at(600)
    assert ask(api, match_id, action, tokens[caller]).expect(200)["winners"] == [1]


@pytest.mark.parametrize(
    ("options", "seconds", "action", "winners"),
    [({}, 599, "finish", []), ({}, 599, "leave", [2]), ({"turn_seconds": 3600}, 600, "leave", [2])],
)
def test_a_crack_does_not_let_a_seat_take_away_a_reply_that_is_still_in_time(
    api, at, options, seconds, action, winners
):
    match_id, tokens, games = start(api, **options)
    alternate(api, tokens, games, CODES[2])
    at(seconds)
    assert ask(api, match_id, action, tokens[1]).expect(200)["winners"] == winners
