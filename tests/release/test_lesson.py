"""A release's contest with a roster plays on, with its luck, tickets and unfinished erasure."""

import pytest

from server.services import erasure
from tests.release.frozen import since
from tests.release.sample_lesson import LABEL
from tests.support import stored

pytestmark = since("1.3.0")


@pytest.fixture
def database_url(upgraded_url):
    return upgraded_url


@pytest.fixture
def lesson(db):
    [row] = stored.rows(db, f"SELECT id, maker_id FROM contests WHERE label = '{LABEL}'")
    return row


def test_a_second_try_plays_on_and_its_stored_luck_counts(api, db, tokens, lesson):
    query = "SELECT * FROM games WHERE status = 'playing' AND guesses_used = 1"
    [game] = stored.rows(db, f"{query} AND contest_id = '{lesson['id']}'")
    token = tokens["players"][game["player_id"]]
    api.play(game["id"], game["secret"], token=token)
    games = api.get(f"/v1/trials/{game['trial_id']}/games").expect(200)["games"]
    luck = sum(api.get(f"/v1/games/{it['game_id']}/review").expect(200)["luck"] for it in games)
    you = api.get(f"/v1/contests/{lesson['id']}", token).expect(200)["you"]
    assert (you["attempt"], you["ticket_name"], you["score"]) == (2, "Zoë", 2.5)
    assert you["adjusted_score"] == pytest.approx(2.5 + luck / 2, abs=1e-3)


def test_an_unfinished_erasure_finishes_and_takes_its_pupils_name(api, db, tokens, lesson):
    [unfinished] = stored.rows(db, "SELECT player_id FROM erasures")
    erasure.finish(db, unfinished["player_id"])
    teacher, path = tokens["players"][lesson["maker_id"]], f"/v1/contests/{lesson['id']}"
    tickets = api.get(f"{path}/tickets", teacher).expect(200)["tickets"]
    assert [it["name"] for it in tickets] == ["Zoë", "=1+1", None, "Absent"]
    assert stored.rows(db, "SELECT * FROM erasures") == []
