"""Today's API reads all that a release stored, and plays on with it."""

from contextlib import closing

import pytest

from server.services import games
from server.solver.review import review
from server.store.database import Database
from server.store.migrate import migrate
from tests.release.replies import answer, trimmed_to
from tests.solver.plain import scored
from tests.support import stored


@pytest.fixture
def database_url(old_url):
    """Gives `api` and `db` the release's database, migrated."""
    with closing(Database(old_url)) as db:
        migrate(db)
    return old_url


@pytest.fixture
def tokens(release, backend):
    return release.read(f"{backend}-tokens")


def games_in_play(db, condition):
    found = stored.rows(db, f"SELECT * FROM games WHERE status = 'playing' AND {condition}")
    assert found
    return found


def correct_suggestions(game, old_rows, new_rows):
    """Put today's suggestion in a released review, only where the released one loses guesses."""
    for made, (old, new) in enumerate(zip(old_rows, new_rows, strict=True)):
        clues = [*game.clues[:made], *scored(game.secret, tuple(old["suggestion"]["guess"]))]
        if review(game.rules, clues)[-1].cost:
            old["suggestion"]["guess"] = new["suggestion"]["guess"]


def test_every_reply_that_the_release_gave_is_still_given(release, backend, api, db):
    for path, token, old in release.read(f"{backend}-replies"):
        new = answer(api, path, token)
        if path.endswith("/review") and old[0] == new[0] == 200:
            game = games.get(db, path.split("/")[-2])
            correct_suggestions(game, old[1]["guesses"], new[1]["guesses"])
        assert trimmed_to(old, new) == old, (path, token)


def test_solo_and_daily_games_play_on_for_their_owners_alone(api, db, tokens):
    for game in games_in_play(db, "mode IN ('solo', 'daily')"):
        token = tokens["players"].get(game["player_id"])
        if token:
            assert api.guess(game["id"], game["secret"]).refusal == (401, "unauthorized")
        result = api.play(game["id"], game["secret"], token=token)
        assert (result["status"], result["number"]) == ("won", game["guesses_used"] + 1)
    stored.check_games_agree_with_their_rows(db)


def test_a_win_adds_to_the_standing_that_the_release_kept(api, db, tokens):
    [game] = games_in_play(db, "mode = 'solo' AND ranked AND player_id IS NOT NULL")
    board = f"/v1/leaderboards/{game['variant']}"
    before = api.get(board).expect(200)["entries"][0]
    api.play(game["id"], game["secret"], token=tokens["players"][game["player_id"]])
    after = api.get(board).expect(200)["entries"][0]
    assert (after["name"], after["wins"]) == (before["name"], before["wins"] + 1)


def test_names_stay_taken_and_their_players_can_leave(api, db, tokens):
    players = stored.rows(db, "SELECT id, name FROM players WHERE deleted_at IS NULL")
    assert players
    for player in players:
        assert api.post("/v1/players", {"name": player["name"]}).refusal == (409, "name_taken")
        token = tokens["players"][player["id"]]
        assert api.call("DELETE", "/v1/players/me", token=token).status == 204


def test_matches_play_on_from_every_status(api, db, tokens):
    matches = stored.rows(db, "SELECT id, status FROM matches WHERE status <> 'finished'")
    assert {match["status"] for match in matches} == {"waiting", "setting", "playing"}
    for match in matches:
        before = api.match(match["id"])
        crack_a_code(api, db, match["id"], tokens["seats"][match["id"]])
        after = api.match(match["id"])
        assert after["status"] == "setting"
        assert rounds_won(after) == rounds_won(before) + after["seats"] - 1


def crack_a_code(api, db, match_id, seats):
    """Takes a match from wherever it stands to the end of a round."""
    while api.match(match_id)["status"] == "waiting":
        seats = [*seats, api.post(f"/v1/matches/{match_id}/seats").expect(201)["token"]]
    if (match := api.match(match_id))["status"] == "setting":
        api.new_round(match_id, seats[match["turn"] - 1])
    match = api.match(match_id)
    stored.win(api, db, match["game_ids"][-1], 1, seats[match["turn"] - 1])


def rounds_won(match):
    return sum(player["rounds_won"] for player in match["players"])


def test_a_trial_plays_on_to_its_end(api, db, tokens):
    games = games_in_play(db, "mode = 'trial'")
    [(trial_id, player_id)] = {(game["trial_id"], game["player_id"]) for game in games}
    before = api.get(f"/v1/trials/{trial_id}").expect(200)
    winning = [(game["id"], game["secret"]) for game in games]
    api.batch(trial_id, winning, tokens["players"][player_id]).expect(200)
    after = api.get(f"/v1/trials/{trial_id}").expect(200)
    assert (after["playing"], after["won"]) == (0, before["won"] + len(games))
