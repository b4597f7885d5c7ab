import pytest


@pytest.fixture
def ids(api):
    """Something real for each parameter of a path."""
    return {
        "game_id": api.new_game(),
        "match_id": api.post("/v1/matches").json["id"],
        "trial_id": api.new_trial(games=1)["id"],
        "challenge_id": api.new_challenge(api.new_guest())["id"],
        "variant": "classic",
    }
