from datetime import timedelta

import pytest

from tests.support.turns import START, do_all_due, serve_until


@pytest.fixture
def ids(api):
    """Something real for each parameter of a path."""
    return {
        "game_id": api.new_game(),
        "match_id": api.post("/v1/matches").json["id"],
        "trial_id": api.new_trial(games=1)["id"],
        "challenge_id": api.new_challenge(api.new_guest())["id"],
        "contest_id": api.post("/v1/contests", {"games": 1}, api.new_guest()).json["id"],
        "variant": "classic",
    }


@pytest.fixture
def at(set_clock, db):
    """Sets the clock to so many seconds after the start. The server has run until then, or not."""

    def move_to(seconds, down=False):
        set_clock(moment := START + timedelta(seconds=seconds))
        if not down:
            serve_until(db, moment)

    move_to(0)
    return move_to


@pytest.fixture
def do_due(db):
    return lambda: do_all_due(db)
