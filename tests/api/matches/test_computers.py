"""A computer plays differently in each game, and the same way when a turn is retried."""

import pytest

from server.services import turns
from server.solver.computers import computer_guess
from tests.support.marks import on_sqlite


def set_code(api, level, variant, secret):
    """Set a code for a computer to crack. Return the ids of the match and of the game."""
    match_id = api.post("/v1/matches", {"variant": variant, "computers": [level]}).json["id"]
    token = api.post(f"/v1/matches/{match_id}/seats").json["token"]
    return match_id, api.new_round(match_id, token, secret)


@on_sqlite
@pytest.mark.parametrize("level", ["easy", "normal", "best"])
def test_a_computer_opens_differently_in_games_with_the_same_code(api, db, level):
    openings = set()
    for _ in range(6):
        match_id, game_id = set_code(api, level, "classic", "4421")
        turns.take_due_turn(db, match_id)
        openings.add(tuple(api.game(game_id)["guesses"][0]["guess"]))
    assert len(openings) > 1


@pytest.mark.parametrize("level", ["normal", "best"])
@pytest.mark.parametrize("variant", ["classic-strict", "bulls-and-cows-no-leading-zero"])
def test_a_turn_that_is_taken_twice_chooses_the_same_guess_and_plays_it_once(
    api, db, monkeypatch, level, variant
):
    match_id, game_id = set_code(api, level, variant, "4321")
    chosen = []

    def think(*asked):
        """While the first worker of each pair is thinking, a second takes the whole turn."""
        chosen.append(guess := computer_guess(*asked))
        if len(chosen) % 2:
            turns.take_due_turn(db, match_id)
        return guess

    monkeypatch.setattr(turns, "computer_guess", think)
    while api.game(game_id)["status"] == "playing":
        turns.take_due_turn(db, match_id)
    played = [tuple(row["guess"]) for row in api.game(game_id)["guesses"]]
    assert chosen[::2] == chosen[1::2] == played
