import pytest

from tests.support import stored

SECRET = "6543"
MISSES = ["1111", "2222", "3333", "4444"]
FOUR_ROWS = {"max_guesses": 4}


def play_round(api, match_id, tokens, misses, ending):
    """Checks the order of turns on the way. `ending` is crack, give up, or None for a loss."""
    setter = api.match(match_id)["setter"]
    game_id = api.new_round(match_id, tokens[setter], SECRET)
    seats = sorted(tokens)
    breakers = (seats[setter:] + seats[: setter - 1]) * 5
    for seat, guess in zip(
        breakers, MISSES[:misses] + [SECRET] * (ending == "crack"), strict=False
    ):
        assert api.match(match_id)["turn"] == api.game(game_id)["turn"] == seat
        assert api.play(game_id, guess, token=tokens[seat])["seat"] == seat
    if ending == "give up":
        api.act(game_id, "reveal", tokens[breakers[misses]]).expect(200)
    return setter


def scores(match):
    return [(player["rounds_won"], player["points"]) for player in match["players"]]


@pytest.mark.parametrize(
    ("scoring", "rounds", "expected", "winners"),
    [
        ("rounds_won", [(1, "crack"), (2, "crack")], [(1, 2), (1, 3)], [2]),
        ("points", [(1, "crack"), (2, "crack")], [(1, 2), (1, 3)], [2]),
        ("rounds_won", [(3, "crack"), (4, None), (1, "give up")], [(0, 4), (2, 5), (2, 5)], [2, 3]),
        (
            "points",
            [(0, "give up"), (0, "crack"), (4, None), (3, "crack")],
            [(3, 5), (1, 1), (3, 5), (1, 4)],
            [1, 3],
        ),
    ],
)
def test_a_whole_match_is_scored_both_ways(api, scoring, rounds, expected, winners):
    seats = len(rounds)
    match_id, tokens = api.new_match(seats, rounds=seats, scoring=scoring, rules=FOUR_ROWS)
    setters = [play_round(api, match_id, tokens, *round_) for round_ in rounds]
    match = api.match(match_id)
    assert setters == sorted(tokens)
    assert (scores(match), match["winners"]) == (expected, winners)
    assert (match["status"], match["setter"], match["turn"]) == ("finished", None, None)
    assert api.post(f"/v1/matches/{match_id}/rounds", token=tokens[1]).refusal == (
        409,
        "match_over",
    )


def test_a_match_waits_for_its_seats_and_then_is_full(api):
    created = api.post("/v1/matches")
    path = created.headers["Location"]
    assert (created.json["status"], created.json["setter"]) == ("waiting", None)
    first = api.post(f"{path}/seats", {"name": "Host"}).expect(201)
    assert api.post(f"{path}/rounds", token=first["token"]).refusal == (409, "match_not_ready")
    assert api.post(f"{path}/seats", token=first["token"]).expect(201)["name"] == "Player 2"
    assert api.post(f"{path}/seats").refusal == (409, "match_full")
    match = api.get(path, first["token"]).json
    assert (match["status"], match["turn"], match["your_seat"], match["version"]) == (
        "setting",
        1,
        1,
        3,
    )
    assert api.get(path, api.new_match()[1][1]).json["your_seat"] is None


def test_rounds_must_be_a_multiple_of_seats(api):
    assert list(api.post("/v1/matches", {"seats": 3, "rounds": 4}).expect(422)["errors"]) == [
        "rounds"
    ]


def test_a_seat_asked_for_again_with_its_token_is_the_same_seat(api):
    path = api.post("/v1/matches").headers["Location"] + "/seats"
    api.post(path)
    body = {"name": "Guest", "token": "s" * 40}
    seat = api.post(path, body).expect(201)
    assert api.post(path, body).expect(200) == seat
    assert "seat 2" in api.post(path, body | {"name": "Other"}).expect(422)["detail"]
    elsewhere = api.post("/v1/matches").headers["Location"] + "/seats"
    assert list(api.post(elsewhere, body).expect(422)["errors"]) == ["token"]


def test_only_the_next_setter_starts_a_round_and_one_at_a_time(api):
    match_id, tokens = api.new_match()
    rounds = f"/v1/matches/{match_id}/rounds"
    assert api.post(rounds).refusal == (401, "unauthorized")
    assert api.post(rounds, token=api.sign_up("fan")).refusal == (403, "forbidden")
    assert api.post(rounds, token=tokens[2]).refusal == (409, "not_your_turn")
    assert api.post(rounds, {"secret": "12"}, tokens[1]).refusal == (422, "invalid_secret")
    game = api.post(rounds, token=tokens[1]).expect(201)
    assert (game["mode"], game["match_id"], game["ranked"]) == ("match", match_id, False)
    for token in tokens.values():
        assert api.post(rounds, token=token).refusal == (409, "round_in_progress")


def test_only_the_breaker_in_turn_may_guess_hint_or_reveal(api):
    match_id, tokens = api.new_match(3)
    game = api.game(api.new_round(match_id, tokens[1], SECRET))
    for token, code in [
        (tokens[1], "not_your_turn"),
        (tokens[3], "not_your_turn"),
        (api.new_match()[1][2], "forbidden"),
        (api.sign_up("fan"), "forbidden"),
        (None, "unauthorized"),
    ]:
        assert api.guess(game["id"], SECRET, token).json["code"] == code
        for action in ("hint", "reveal"):
            assert api.act(game["id"], action, token).json["code"] == code
    assert api.game(game["id"]) == game
    assert api.act(game["id"], "restart", tokens[2]).refusal == (409, "not_restartable")


def test_a_seats_token_acts_nowhere_else(api):
    token = api.new_match()[1][1]
    for path in (
        "/v1/games",
        "/v1/trials",
        "/v1/matches",
        api.post("/v1/matches").headers["Location"] + "/seats",
    ):
        assert api.post(path, token=token).refusal == (403, "forbidden")
    assert api.guess(api.new_game(), "1122", token).refusal == (403, "forbidden")
    assert api.get("/v1/players/me", token).refusal == (403, "forbidden")


def test_a_guess_sent_again_after_the_turn_has_passed_gets_its_score(api):
    match_id, tokens = api.new_match(3)
    game_id = api.new_round(match_id, tokens[1], SECRET)
    result = api.play(game_id, "6534", token=tokens[2])
    assert (result["black"], result["white"], result["seat"], result["turn"]) == (2, 2, 2, 3)
    assert api.guess(game_id, "6534", tokens[2]).expect(409)["previous"] == result


def test_every_change_to_a_round_raises_the_matchs_version(api):
    match_id, tokens = api.new_match()
    game_id = api.new_round(match_id, tokens[1], SECRET)
    start = api.match(match_id)["version"]
    api.play(game_id, "1122", token=tokens[2])
    api.act(game_id, "hint", tokens[2]).expect(200)
    api.act(game_id, "reveal", tokens[2]).expect(200)
    assert api.match(match_id)["version"] == start + 3
    for action in ("review", "replay"):
        assert api.get(f"/v1/games/{game_id}/{action}").expect(200)["guesses"]


def test_finish_resigns_an_open_round_without_scoring_it(api, db):
    match_id, tokens = api.new_match(rules=FOUR_ROWS)
    for _ in range(3):
        play_round(api, match_id, tokens, 0, "crack")
    game_id = api.new_round(match_id, tokens[2])
    finish = f"/v1/matches/{match_id}/finish"
    assert api.post(finish).status == 401
    match = api.post(finish, token=tokens[1]).expect(200)
    assert (scores(match), match["winners"]) == ([(1, 2), (2, 1)], [2])
    assert api.game(game_id)["status"] == "resigned"
    assert api.post(finish, token=tokens[1]).expect(200) == match
    [summary] = stored.rows(db, "SELECT * FROM match_summary")
    expected = {"status": "finished", "seats_taken": 2, "rounds_started": 4, "rounds_scored": 3}
    assert summary == summary | expected | {"rounds_cracked": 3, "guesses": 3}


def test_a_match_with_no_scored_round_has_no_winners(api):
    match_id, tokens = api.new_match()
    api.new_round(match_id, tokens[1])
    assert api.post(f"/v1/matches/{match_id}/finish", token=tokens[2]).expect(200)["winners"] == []


def test_an_open_ended_match_is_complete_after_the_most_rounds(api, monkeypatch):
    monkeypatch.setattr("server.engine.match.match.MAX_OPEN_ROUNDS", 4)
    match_id, tokens = api.new_match()
    for setter in (1, 2, 1, 2):
        api.play(api.new_round(match_id, tokens[setter], "1234"), "1234", token=tokens[3 - setter])
    match = api.match(match_id)
    assert (match["ending"], match["winners"]) == ("completed", [1, 2])
