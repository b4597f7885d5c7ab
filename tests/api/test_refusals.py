"""The record of refused guesses."""

import csv
import io
import json
from collections import Counter
from datetime import timedelta

import pytest
from click.testing import CliRunner

from server.cli.main import main
from tests.support import duels, stored
from tests.support.turns import START

KEY = {"Idempotency-Key": "the-key-of-a-guess"}


def log(db, column="text"):
    rows = stored.rows(db, "SELECT * FROM refusal_log ORDER BY game_id, number")
    return [row[column] for row in rows]


def keyed(api, game_id, guess, token=None):
    return api.post(f"/v1/games/{game_id}/guesses", {"guess": guess}, token, headers=KEY)


def keyed_batch(api, trial, guesses):
    body = {"guesses": [{"game_id": trial["game_ids"][0], "guess": each} for each in guesses]}
    reply = api.post(f"/v1/trials/{trial['id']}/guesses", body, headers=KEY)
    return [each["error"] for each in reply.expect(200)["results"]]


def test_a_mistake_is_counted_and_costs_no_row_and_no_version(api, db):
    game_id = api.new_game(secret="6666")
    api.play(game_id, "1122")
    before = api.game(game_id)
    for guess in ("12", 1122, [1, None, "red"]):
        assert "status_after" not in api.guess(game_id, guess).json
    assert api.game(game_id) == before | {"refusals": 3}
    assert log(db) == ["12", "1122", '[1, null, "red"]']
    api.play(game_id, "6666")
    assert api.game(game_id)["refusals"] == 3


def test_a_stranger_a_malformed_request_and_an_ended_game_record_nothing(api, db):
    ada, stranger = api.sign_up("Ada"), api.sign_up("Bo")
    trial, ended = api.new_trial(ada, games=1), api.new_game(secret="6666")
    challenge = api.enter(api.new_challenge(stranger)["id"], ada).json["id"]
    own = [api.new_game(ada), api.new_game(ada, daily=True), challenge, *trial["game_ids"]]
    api.play(ended, "6666")
    before = stored.everything(db)
    for game_id in own:
        assert [api.guess(game_id, "bad", each).status for each in (None, stranger)] == [401, 403]
        assert api.guess(game_id, None, ada).json["code"] == "invalid_request"
    assert api.batch(trial["id"], [(own[-1], "bad")], stranger).status == 403
    api.batch(trial["id"], [(own[0], "bad"), (own[-1], None)], ada).expect(200)
    assert all(api.guess(ended, guess).status >= 400 for guess in ("bad", "6666", "1122"))
    assert stored.everything(db) == before
    for game_id in own:
        api.guess(game_id, "bad", ada)
    assert sorted(log(db, "mode")) == ["challenge", "daily", "solo", "trial"]


def test_in_a_round_only_the_seat_whose_turn_it_is_is_recorded(api, db):
    match_id, seats = api.new_match(3)
    game_id = api.new_round(match_id, seats[1], "6666")
    before = api.match(match_id)
    for seat, token in seats.items():
        api.guess(game_id, f"seat {seat}", token)
    assert api.match(match_id) == before
    api.play(game_id, "1122", token=seats[2])
    assert api.guess(game_id, "1122", seats[2]).json["code"] == "duplicate_guess"
    assert log(db) == ["seat 2"]


def test_in_a_duel_only_the_game_that_is_to_move_records(api, db):
    match_id, seats = api.new_match(format="duel")
    duels.set_codes(api, match_id, seats)
    for game in stored.rows(db, "SELECT id FROM games"):
        for seat, token in seats.items():
            api.guess(game["id"], f"seat {seat}", token)
    assert log(db) == [f"seat {api.match(match_id)['turn']}"]


def test_endless_mistakes_keep_fifty_texts_of_sixty_four_characters(api, db):
    trial, alone = api.new_trial(games=1), api.new_game()
    api.batch(trial["id"], [(trial["game_ids"][0], "名" * 100)] * 60).expect(200)
    for _ in range(50):
        api.guess(alone, "名" * 100)
    before = stored.everything(db)
    for game_id in (alone, *trial["game_ids"]):
        assert keyed(api, game_id, "bad").status == 422
        assert api.game(game_id)["refusals"] == 50
    assert stored.everything(db) == before
    assert log(db) == ["名" * 64] * 100


@pytest.mark.parametrize("odd", ["\0", "\x1b", "\x9b", "\ud800", "\u202e", "\n"])
def test_no_kept_text_holds_what_a_database_or_a_terminal_would_act_on(api, db, odd):
    trial = api.new_trial(games=1)
    for game_id in (api.new_game(), *trial["game_ids"]):
        for guess in (f"a{odd}z", [f"a{odd}z"]):
            assert keyed(api, game_id, guess).status == 422
    assert keyed_batch(api, trial, [f"a{odd}z"])[0]["status"] == 422
    assert (len(log(db)), log(db).count("a\ufffdz")) == (5, 3)
    assert all(text.isprintable() for text in log(db))


def test_the_refusal_that_reaches_the_limit_loses_the_game_once(api, db):
    [game_id] = api.new_trial(games=1, max_refusals=2)["game_ids"]
    [miss] = stored.wrong_guesses(stored.secret_of(db, game_id), 1)
    version = api.play(game_id, miss)["version"]
    first, second, third = (api.guess(game_id, miss).json for _ in range(3))
    assert [each.get("status_after") for each in (first, second, third)] == [None, "lost", None]
    assert second["previous"]["status"] == "lost"
    game = api.game(game_id)
    assert (game["status"], game["refusals"], game["version"]) == ("lost", 2, version + 1)


def test_a_batch_plays_nothing_in_a_game_after_the_refusal_that_loses_it(api, db):
    trial = api.new_trial(games=1, max_refusals=2)
    guesses = ["x", "y", stored.secret_of(db, trial["game_ids"][0])]
    errors = keyed_batch(api, trial, guesses)
    assert [each.get("status_after") for each in errors] == [None, "lost", None]
    assert errors[-1]["code"] == "game_over"
    assert keyed_batch(api, trial, guesses) == errors
    assert log(db) == ["x", "y"]


def test_a_resend_is_recorded_unless_it_has_the_same_key(api, db):
    trial = api.new_trial(games=1)
    for game_id in (api.new_game(), *trial["game_ids"]):
        [miss] = stored.wrong_guesses(stored.secret_of(db, game_id), 1)
        keyed(api, game_id, miss).expect(201)
        assert keyed(api, game_id, miss).json["code"] == "duplicate_guess"
        assert keyed(api, game_id, "bad").json == keyed(api, game_id, "bad").json
        assert api.game(game_id)["refusals"] == 1
        api.guess(game_id, miss)
        assert api.game(game_id)["refusals"] == 2


def test_a_resent_mistake_gets_its_own_refusal_though_it_has_ended_the_game(api, db):
    [game_id] = api.new_trial(variant="no-repeats", games=1, max_refusals=1)["game_ids"]
    first = keyed(api, game_id, "1111").json
    assert (first["status_after"], keyed(api, game_id, "1111").json) == ("lost", first)
    assert len(log(db)) == 1


def test_a_resent_batch_tells_of_a_loss_at_the_guess_that_caused_it(api, db):
    trial = api.new_trial(games=1, max_refusals=1)
    guesses = stored.wrong_guesses(stored.secret_of(db, trial["game_ids"][0]), 1) * 3
    first, again = (keyed_batch(api, trial, guesses) for _ in range(2))
    assert [each.get("status_after") for each in again] == [None, "lost", None]
    assert again[1:] == first[1:]


def test_a_ledger_agrees_with_the_views_and_with_stats_which_prints_no_text(api, db, database_url):
    ledger, formula = [], "=HYPERLINK(1)\x1b[2J"
    for variant in ("classic", "classic", "super"):
        game_id = api.new_game(variant=variant)
        [miss] = stored.wrong_guesses(stored.secret_of(db, game_id), 1)
        for after_row, guess in ((0, "12"), (0, miss), (1, miss), (1, "1"), (1, formula)):
            if code := api.guess(game_id, guess).json.get("code"):
                ledger.append((variant, "solo", code, game_id, after_row))
    columns = (log(db, each) for each in ("variant", "mode", "code", "game_id", "after_row"))
    assert sorted(zip(*columns, strict=True)) == sorted(ledger)
    games = Counter(each[:3] for each in {each[:4] for each in ledger})
    counts = Counter(each[:3] for each in ledger)
    wanted = sorted([*kind, str(count), str(games[kind])] for kind, count in counts.items())
    env = {"CODEBREAKER_DATABASE_URL": database_url}
    table, as_json, as_csv = printed = [
        CliRunner().invoke(main, f"stats --format {form}", env=env).stdout
        for form in ("table", "json", "csv")
    ]
    names = ("variant", "mode", "code", "refusals", "games")
    for rows in (
        stored.rows(db, "SELECT * FROM refusal_stats"),
        json.loads(as_json)["refusals"],
        [row for row in csv.DictReader(io.StringIO(as_csv)) if row["table"] == "refusals"],
    ):
        assert sorted([str(row[name]) for name in names] for row in rows) == wanted
    lines = [line.replace("│", " ").split() for line in table.splitlines()]
    assert all(row in lines for row in wanted), table
    assert not any("HYPERLINK" in text or "\x1b" in text for text in printed)


def test_a_text_is_hidden_while_its_daily_or_challenge_is_open(api, db, set_clock):
    set_clock(START.replace(year=2020))
    ada = api.sign_up("Ada")
    for text, year in (("closed", 2020), ("open", 2200)):
        set_clock(START.replace(year=year))
        daily = api.new_game(ada, daily=True)
        for game_id in (daily, api.enter(api.new_challenge(ada)["id"], ada).json["id"]):
            api.guess(game_id, text, ada)
        set_clock(START.replace(year=year) + timedelta(seconds=1))
        api.act(daily, "reveal", ada).expect(200)
        api.guess(api.act(daily, "restart", ada).expect(201)["id"], text, ada)
    assert Counter(log(db)) == {"closed": 3, None: 3}


def test_a_text_is_erased_with_its_player_and_its_count_stays(api, db):
    ada, bo = api.sign_up("Ada"), api.sign_up("Bo")
    match_id = api.post("/v1/matches").json["id"]
    for token in (bo, ada):
        api.post(f"/v1/matches/{match_id}/seats", {"as_me": True}, token).expect(201)
    in_round = api.new_round(match_id, bo)
    for game_id in (in_round, api.new_game(ada), *api.new_trial(ada, games=1)["game_ids"]):
        api.guess(game_id, "private", ada)
    api.guess(api.new_game(bo), "kept", bo)
    api.call("DELETE", "/v1/players/me", None, ada).expect(204)
    assert Counter(log(db)) == {None: 3, "kept": 1}
    assert "private" not in str(stored.everything(db))


TOO_LONG = ["1" * 300, ["1" * 300], [1] * 65, 10**256]
OF_NO_TYPE = [True, 1.5, -1, {"pegs": "1122"}, [[1, 1, 2, 2]]]


@pytest.mark.parametrize("in_batch", [False, True], ids=["singly", "in a batch"])
def test_a_guess_of_any_size_or_type_counts_toward_max_refusals(api, db, in_batch):
    def refusal(trial, game_id, guess):
        if in_batch:
            return api.batch(trial["id"], [(game_id, guess)]).json["results"][0]["error"]
        return api.guess(game_id, guess).expect(422)

    trial = api.new_trial(games=len(TOO_LONG + OF_NO_TYPE), max_refusals=2)
    for game_id, guess in zip(trial["game_ids"], TOO_LONG + OF_NO_TYPE, strict=True):
        first, second = (refusal(trial, game_id, guess) for _ in range(2))
        assert first["code"] == ("wrong_length" if guess in TOO_LONG else "invalid_request")
        assert (first.get("status_after"), second["status_after"]) == (None, "lost")
        assert api.game(game_id)["status"] == "lost"
    assert {"1" * 64, "true", '{"pegs": "1122"}'} <= set(log(db))
    assert max(map(len, log(db))) == 64


def test_a_guess_that_is_too_long_is_recorded_once_under_one_key(api):
    game_id = api.new_game()
    assert [keyed(api, game_id, "1" * 300).status for _ in range(2)] == [422, 422]
    assert api.game(game_id)["refusals"] == 1


def test_a_key_that_comes_again_with_another_guess_plays_that_guess(api):
    game_id = api.new_game(secret="6666")
    assert [keyed(api, game_id, each).json["number"] for each in ("1122", "3344")] == [1, 2]
