"""No leading zero, the digits from 1, and hard mode, in every part that deals or judges."""

import pytest

from tests.support import stored
from tests.support.marks import on_sqlite
from tests.support.moves import before_the_next_save

NO_ZERO, STRICT = "bulls-and-cows-no-leading-zero", "classic-strict"


def test_each_refusal_names_its_cause_and_costs_no_row(api):
    game_id = api.new_game(variant=STRICT, secret="2114")
    api.play(game_id, "1122", "1213")
    problem = api.guess(game_id, "1214").expect(422)
    assert (problem["code"], problem["row"]) == ("inconsistent_guess", 2)
    assert "Row 2 scored 1 in the right place and 2 elsewhere" in problem["detail"]
    assert api.guess(game_id, "6666").json["row"] == 1
    assert api.guess(game_id, "1122").refusal == (409, "duplicate_guess")
    assert api.play(game_id, "2115")["number"] == 3
    game_id = api.new_game(variant=NO_ZERO, secret="1023")
    assert api.guess(game_id, "0123").refusal == (422, "leading_zero")
    assert api.play(game_id, "1023")["number"] == 1
    assert "1 to 9" in api.guess(api.new_game(variant="baseball"), "012").json["detail"]


@on_sqlite
def test_no_chosen_code_starts_with_0(api):
    match_id, tokens = api.new_match(variant=NO_ZERO)
    for path, body, token in [
        ("/v1/games", {"variant": NO_ZERO}, None),
        ("/v1/challenges", {"variant": NO_ZERO}, api.new_guest()),
        (f"/v1/matches/{match_id}/rounds", {}, tokens[1]),
    ]:
        assert api.post(path, body | {"secret": "0123"}, token).refusal == (422, "invalid_secret")


def test_every_mode_keeps_the_rules_and_the_view_shows_them(api, db):
    rules = {"pegs": 2, "colors": 2, "palette": "digits"}
    rules |= {"leading_zero": False, "consistent_guesses": True}
    token, (match_id, seats) = api.new_guest(), api.new_match(rules=rules)
    api.new_round(match_id, seats[1])
    api.enter(api.new_challenge(token, rules=rules)["id"], token)
    trial = api.new_trial(rules=rules, exhaustive=True)
    assert sorted(stored.secret_of(db, each) for each in trial["game_ids"]) == ["1,0", "1,1"]
    shown = stored.rows(db, "SELECT leading_zero, consistent_guesses FROM game_summary")
    assert shown == [{"leading_zero": False, "consistent_guesses": True}] * 4


def strict_game_of_a_trial(api, db):
    trial = api.new_trial(games=1, variant=STRICT)
    with db.write() as tx:
        tx.exec_driver_sql("UPDATE games SET secret = '2,1,1,4'")
    return trial["id"], trial["game_ids"][0]


def test_a_batch_in_hard_mode_is_judged_by_its_own_earlier_entries(api, db):
    trial_id, game_id = strict_game_of_a_trial(api, db)
    entries = [(game_id, guess) for guess in ("1122", "3344", "1213")]
    _, refused, played = api.batch(trial_id, entries).json["results"]
    assert (refused["error"]["row"], played["result"]["number"]) == (1, 2)


@pytest.mark.parametrize("how", ["guess", "batch"])
def test_a_guess_in_hard_mode_is_judged_by_a_row_that_overtook_it(api, db, monkeypatch, how):
    trial_id, game_id = strict_game_of_a_trial(api, db)
    before_the_next_save(monkeypatch, lambda: api.play(game_id, "1122"))
    if how == "guess":
        problem = api.guess(game_id, "3344").json
    else:
        problem = api.batch(trial_id, [(game_id, "3344")]).json["results"][0]["error"]
    assert (problem["code"], len(api.game(game_id)["guesses"])) == ("inconsistent_guess", 1)


def test_a_short_number_is_not_told_to_add_a_zero_that_the_rules_forbid(api):
    game_id = api.new_game(variant="bulls-and-cows-no-leading-zero")
    refused = api.guess(game_id, 123)
    assert (refused.refusal, "0123" in refused.text) == ((422, "wrong_length"), False)
