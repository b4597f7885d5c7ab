"""Today's API reads all that a release stored, and plays on with it."""

from dataclasses import replace
from datetime import timedelta

import pytest

from server import clock
from server.engine.rules import MAX_GUESSES
from server.solver.review import review
from server.store.queries import games
from tests.release.frozen import since
from tests.release.replies import answer, trimmed_to
from tests.solver.plain import scored
from tests.support import stored


@pytest.fixture
def database_url(upgraded_url):
    return upgraded_url


def games_in_play(db, condition):
    found = stored.rows(db, f"SELECT * FROM games WHERE status = 'playing' AND {condition}")
    assert found
    return found


def correct_suggestions(game, old_rows, new_rows):
    """Put today's suggestion in a released review, only where the released one loses guesses.

    Released costs ignored the row limit, so they must equal today's costs with no limit.
    """
    no_limit = replace(game.rules, max_guesses=MAX_GUESSES)
    rows = zip(old_rows, new_rows, review(no_limit, game.clues), strict=True)
    for made, (old, new, unlimited) in enumerate(rows):
        clues = [*game.clues[:made], *scored(game.secret, tuple(old["suggestion"]["guess"]))]
        if any(review(rules, clues)[-1].cost for rules in (game.rules, no_limit)):
            old["suggestion"]["guess"] = new["suggestion"]["guess"]
        if "cost" in old and old["cost"] == unlimited.cost:
            old["cost"] = new["cost"]


def count_the_close(old, new):
    """Allow the one more version that a competition now gets when its time runs out."""
    for key in ("challenges", "contests"):
        for pair in zip(old.get(key, []), new.get(key, []), strict=True):
            count_the_close(*pair)
    if old.get("open") is False and "entrants" in old and new["version"] == old["version"] + 1:
        old["version"] += 1


def test_every_reply_that_the_release_gave_is_still_given(release, backend, api, db):
    for path, token, old in release.read(f"{backend}-replies"):
        new = answer(api, path, token)
        if path.endswith("/review") and old[0] == new[0] == 200:
            game = games.load(db, path.split("/")[-2])
            correct_suggestions(game, old[1]["guesses"], new[1]["guesses"])
        count_the_close(old[1], new[1])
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
    players = stored.rows(db, "SELECT id, name FROM players WHERE deleted_at IS NULL AND NOT guest")
    assert players
    for player in players:
        assert api.post("/v1/players", {"name": player["name"]}).refusal == (409, "name_taken")
        token = tokens["players"][player["id"]]
        assert api.call("DELETE", "/v1/players/me", token=token).status == 204


def test_a_trial_plays_on_to_its_end(api, db, tokens):
    games = games_in_play(db, "mode = 'trial' AND contest_id IS NULL")
    [(trial_id, player_id)] = {(game["trial_id"], game["player_id"]) for game in games}
    before = api.get(f"/v1/trials/{trial_id}").expect(200)
    winning = [(game["id"], game["secret"]) for game in games]
    api.batch(trial_id, winning, tokens["players"][player_id]).expect(200)
    after = api.get(f"/v1/trials/{trial_id}").expect(200)
    assert (after["playing"], after["won"]) == (0, before["won"] + len(games))


def table_of(api, challenge_id):
    entries = api.get(f"/v1/challenges/{challenge_id}").expect(200)["entries"]
    return [(entry["rank"], entry["guesses_used"]) for entry in entries if entry["rank"]]


def challenges(api, db, *, is_open):
    listed = stored.rows(db, "SELECT id, secret FROM challenges")
    found = [it for it in listed if api.get(f"/v1/challenges/{it['id']}").json["open"] == is_open]
    assert found
    return found


def win_the_entry_in_play(api, db, tokens, challenge):
    [game] = games_in_play(db, f"challenge_id = '{challenge['id']}'")
    result = api.play(game["id"], game["secret"], token=tokens["players"][game["player_id"]])
    assert result["status"] == "won"


@since("1.1.0")
def test_an_open_challenge_ranks_old_entrants_and_new_on_the_same_code(api, db, tokens):
    newcomer = api.new_guest()
    for challenge in challenges(api, db, is_open=True):
        assert table_of(api, challenge["id"]) == [(1, 2)]
        win_the_entry_in_play(api, db, tokens, challenge)
        game = api.enter(challenge["id"], newcomer).expect(201)
        api.play(game["id"], challenge["secret"], token=newcomer)
        assert table_of(api, challenge["id"]) == [(1, 1), (2, 2), (3, 2)]


@since("1.1.0")
def test_a_closed_challenge_takes_no_entrant_and_ranks_no_late_win(api, db, tokens):
    for challenge in challenges(api, db, is_open=False):
        before = table_of(api, challenge["id"])
        assert api.enter(challenge["id"], api.new_guest()).refusal == (409, "challenge_closed")
        win_the_entry_in_play(api, db, tokens, challenge)
        assert table_of(api, challenge["id"]) == before


@pytest.fixture
def guest(db, tokens):
    [row] = stored.rows(db, "SELECT id FROM players WHERE guest AND deleted_at IS NULL")
    return tokens["players"][row["id"]]


def past_of(api, token):
    pages = ("games?limit=100", "records")
    return [api.get(f"/v1/players/me/{page}", token).expect(200) for page in pages]


@since("1.1.0")
def test_a_guest_who_takes_a_name_keeps_their_past_and_joins_the_boards(api, guest):
    boards = ["/v1/leaderboards/classic", "/v1/leaderboards/classic?date=today"]
    history, records = before = past_of(api, guest)
    assert {game["mode"] for game in history["games"]} >= {"solo", "daily", "challenge"}
    assert records["setups"]
    api.rename(guest, "Newly named").expect(200)
    assert past_of(api, guest) == before
    for board in boards:
        assert "Newly named" in [entry["name"] for entry in api.get(board).expect(200)["entries"]]


@since("1.1.0")
def test_a_guests_streak_goes_on(api, db, guest, set_clock):
    set_clock(clock.now() + timedelta(days=1))
    stored.win(api, db, api.new_game(guest, daily=True), 1, guest)
    [record] = api.get("/v1/players/me/records", guest).expect(200)["dailies"]
    assert record["streak"] == 3
