"""Sending a guess as `reply`, which is free text."""

from urllib.parse import urlencode

import pytest

from tests.support import stored

KEY = {"Idempotency-Key": "the-key-of-a-reply"}
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
THOUGHTS = "Row 1 & row 2 leave 50% of the codes.\r\n" * 1000


def send(api, game_id, reply, **options):
    return api.post(f"/v1/games/{game_id}/guesses", {"reply": reply}, **options)


def batch(api, trial, entries, **options):
    guesses = [{"game_id": trial["game_ids"][0], **entry} for entry in entries]
    path = f"/v1/trials/{trial['id']}/guesses"
    return api.post(path, {"guesses": guesses}, **options).expect(200)["results"]


def log(db):
    rows = stored.rows(db, "SELECT code, text FROM refusal_log ORDER BY number")
    return [(row["code"], row["text"]) for row in rows]


def test_a_long_reply_is_played_from_json_and_from_a_form(api):
    game_id = api.new_game(secret="6666")
    assert send(api, game_id, THOUGHTS + r"\boxed{1\,1\,2\,2}").expect(201)["guess"] == [1, 1, 2, 2]
    form = urlencode({"reply": THOUGHTS + "Guess: 6666"})
    assert api.post(f"/v1/games/{game_id}/guesses", data=form, headers=FORM).json["status"] == "won"


def test_a_batch_takes_replies_beside_guesses(api, db):
    trial = api.new_trial(games=1)
    first, second = stored.wrong_guesses(stored.secret_of(db, trial["game_ids"][0]), 2)
    entries = [{"guess": first}, {"reply": "Hmm."}, {"reply": f"{THOUGHTS * 3}Guess: {second}"}]
    results = batch(api, trial, entries)
    assert [each["result"] and each["result"]["number"] for each in results] == [1, None, 2]
    assert results[1]["error"]["code"] == "no_guess"


def test_guess_still_refuses_prose(api):
    assert api.guess(api.new_game(), "Guess: 1234").json["code"] == "unknown_peg"


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({}, {"guess"}),
        ({"reply": None}, {"guess"}),
        ({"replies": "1234"}, {"guess", "replies"}),
        ({"guess": "1234", "reply": "1234"}, {"guess", "reply"}),
    ],
)
def test_a_request_needs_exactly_one_of_guess_and_reply(api, db, body, named):
    trial = api.new_trial(games=1)
    assert set(api.post(f"/v1/games/{trial['game_ids'][0]}/guesses", body).json["errors"]) == named
    assert set(batch(api, trial, [body])[0]["error"]["errors"]) == named
    assert log(db) == []


def test_a_null_guess_may_come_with_a_reply(api):
    body = {"guess": None, "reply": "[1 2 3 4]"}
    api.post(f"/v1/games/{api.new_game()}/guesses", body).expect(201)


def test_an_empty_reply_or_one_that_is_not_text_counts_toward_max_refusals(api):
    [game_id] = api.new_trial(games=1, max_refusals=3)["game_ids"]
    assert send(api, game_id, ["1234"]).expect(422)["errors"].keys() == {"reply"}
    as_form = api.post(f"/v1/games/{game_id}/guesses", data="reply=", headers=FORM).expect(422)
    last = send(api, game_id, "").expect(422)
    assert (as_form["code"], last["code"], last["status_after"]) == ("no_guess", "no_guess", "lost")


def test_a_refused_reply_is_recorded_as_its_answer_or_else_as_its_end(api, db):
    game_id = api.new_game()
    for ending in ("Guess: 1 2 3\nGood luck!", "x" * 99, "I give\r\nup.\0\ud800"):
        send(api, game_id, THOUGHTS + ending).expect(422)
    answer, long, end = log(db)
    assert (answer, long) == (("wrong_length", "1 2 3"), ("no_guess", "x" * 64))
    assert len(end[1]) == 64
    assert end[1].endswith("of the codes. I give up.\ufffd\ufffd")


def test_a_retry_with_the_same_key_is_not_recorded_again(api, db):
    [game_id] = api.new_trial(games=1, max_refusals=2)["game_ids"]
    [miss] = stored.wrong_guesses(stored.secret_of(db, game_id), 1)
    send(api, game_id, f"Guess: {miss}", headers=KEY).expect(201)
    assert send(api, game_id, f"Guess: {miss}", headers=KEY).json["previous"]["number"] == 1
    for count, reply in enumerate(("Hmm.", "Well. Hmm."), start=1):
        first, again = (send(api, game_id, reply, headers=KEY).expect(422) for _ in range(2))
        assert (again, len(log(db))) == (first, count)
    assert again["status_after"] == "lost"


def test_a_retried_batch_of_replies_gets_the_same_errors(api, db):
    trial = api.new_trial(games=1, max_refusals=2)
    entries = [{"reply": THOUGHTS}, {"reply": "Guess: 12"}, {"reply": "Guess: 1234"}]
    first = batch(api, trial, entries, headers=KEY)
    assert [each["error"]["code"] for each in first] == ["no_guess", "wrong_length", "game_over"]
    assert batch(api, trial, entries, headers=KEY) == first
    assert len(log(db)) == 2
