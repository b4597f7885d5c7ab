"""A trial's guesses as CSV agree with the JSON and the views, and show nothing that those hide."""

import random

import pytest

from server.services import exports
from tests.support import sheets, stored
from tests.support.marks import on_sqlite

HINTS = ("secret", "consistent", "remaining", "luck")


def guesses(api, trial, token=None):
    return sheets.download(api, f"/v1/trials/{trial['id']}/guesses.csv", token)


def finish(api, trial, token=None):
    api.post(f"/v1/trials/{trial['id']}/finish", token=token).expect(200)


def written(pegs):
    return ",".join("_" if peg is None else str(peg) for peg in pegs)


@pytest.fixture
def played(api, db, monkeypatch):
    """A trial of several chunks, with a won, a lost, two resigned games and one never guessed."""
    monkeypatch.setattr(exports, "GAMES_AT_ONCE", 2)
    trial, pick = api.new_trial(games=5, seed="sheets"), random.Random(1).choices
    won, lost, _, *resigned = trial["game_ids"]
    stored.win(api, db, won, 4)
    stored.lose(api, db, lost)
    batch = [(it, "".join(pick("123456", k=4))) for it in resigned for _ in range(3)]
    api.batch(trial["id"], batch).expect(200)
    finish(api, trial)
    return trial


def test_every_line_agrees_with_the_json_of_its_game_and_its_review(api, played):
    wanted = []
    for place, game_id in enumerate(played["game_ids"], start=1):
        game, review = api.game(game_id), api.get(f"/v1/games/{game_id}/review").expect(200)
        for row, reviewed in zip(game["guesses"], review["guesses"], strict=True):
            line = {"game": place, "game_id": game_id, "status": game["status"]}
            line |= {"secret": written(game["secret"]), "guess": written(row["guess"])}
            line |= {name: row[name] for name in ("number", "black", "white", "created_at")}
            line |= {name: reviewed[name] for name in ("consistent", "remaining", "luck")}
            wanted.append(line | {"refusal": None, "text": None})
    assert len(wanted) == 20
    assert guesses(api, played) == wanted


def test_the_rows_of_a_game_add_up_to_its_luck_and_guesses_in_the_json_and_the_view(
    api, db, played
):
    by_game = sheets.frame(api.get(f"/v1/trials/{played['id']}/guesses.csv").text).groupby(
        "game_id"
    )
    listed = api.get(f"/v1/trials/{played['id']}/games").json["games"]
    viewed = stored.rows(db, "SELECT id AS game_id, luck, guesses_used FROM game_summary")
    for source in (listed, viewed):
        games = {game["game_id"]: game for game in source if game["guesses_used"]}
        assert by_game.size().to_dict() == {key: it["guesses_used"] for key, it in games.items()}
        luck = {key: game["luck"] for key, game in games.items()}
        assert by_game["luck"].sum().to_dict() == pytest.approx(luck, abs=0.0006)


@on_sqlite
def test_the_file_is_an_attachment_that_excel_reads_as_utf_8(api):
    reply = api.get(f"/v1/trials/{api.new_trial(games=1)['id']}/guesses.csv")
    assert reply.headers["Content-Type"] == "text/csv; charset=utf-8"
    assert reply.headers["Content-Disposition"] == "attachment; filename=guesses.csv"
    assert reply.text.startswith('\ufeff"game","game_id"')
    assert list(sheets.frame(reply.text)) == [
        *("game", "game_id", "status", "secret", "number", "guess", "black", "white"),
        *("consistent", "remaining", "luck", "refusal", "text", "created_at"),
    ]


def test_refused_guesses_are_in_the_order_of_play_and_a_code_keeps_its_zero(api):
    trial = api.new_trial(games=1, variant="bulls-and-cows", seed="zero")
    typed = ["=1+1", "0123", "0123", 'Zoë, "Z"\n山田', "4567", "NA"]
    api.batch(trial["id"], [(trial["game_ids"][0], each) for each in typed]).expect(200)
    lines = guesses(api, trial)
    assert [(line["number"], line["guess"], line["text"]) for line in lines] == [
        (1, None, "'=1+1"),
        (1, "0,1,2,3", None),
        (2, None, "'0123"),
        (2, None, 'Zoë, "Z"\ufffd山田'),
        (2, "4,5,6,7", None),
        (3, None, "'NA"),
    ]
    assert lines[2]["refusal"] == "duplicate_guess"
    assert [bool(line["refusal"]) for line in lines] == [line["black"] is None for line in lines]


def test_a_game_in_play_shows_no_hint_even_to_its_owner(api, db):
    token = api.sign_up("Ada")
    trial = api.new_trial(token, games=2)
    in_play, won = trial["game_ids"]
    api.play(in_play, *stored.wrong_guesses(stored.secret_of(db, in_play), 2), token=token)
    api.guess(in_play, "bad", token).expect(422)
    stored.win(api, db, won, 1, token)
    shown = [{line[name] is not None for name in HINTS} for line in guesses(api, trial, token)]
    assert shown == [{False}, {False}, {False}, {True}]


def test_refused_text_is_given_only_to_a_caller_who_may_play_the_trial(api):
    maker, owner, (_, seats) = api.sign_up("Maker"), api.sign_up("Ada"), api.new_match()
    contest_id = api.post("/v1/contests", {"games": 1}, maker).json["id"]
    entry = api.post(f"/v1/contests/{contest_id}/entries", {}, owner).expect(201)
    unowned = api.new_trial(games=1)
    for trial, token in ((entry, owner), (unowned, None)):
        api.guess(trial["game_ids"][0], "my typo", token).expect(422)
    callers = (owner, maker, None, seats[1])
    assert [guesses(api, entry, it)[0]["text"] for it in callers] == ["my typo", None, None, None]
    assert [guesses(api, unowned, it)[0]["text"] for it in callers] == ["my typo"] * 3 + [None]


@on_sqlite
def test_a_large_board_shows_the_secret_and_no_analysis(api):
    trial = api.new_trial(games=1, rules={"pegs": 8, "colors": 8, "blanks": "partial"})
    api.play(trial["game_ids"][0], [None, *[1] * 7])
    finish(api, trial)
    [line] = guesses(api, trial)
    assert [name for name in HINTS if line[name] is not None] == ["secret"]
    assert line["guess"] == "_,1,1,1,1,1,1,1"


def test_a_game_that_ended_after_its_contest_closed_has_no_luck(api, db):
    token = api.sign_up("Ada")
    contest = f"/v1/contests/{api.post('/v1/contests', {'games': 2}, token).json['id']}"
    trial = api.post(f"{contest}/entries", {}, token).expect(201)
    in_time, late = trial["game_ids"]
    stored.win(api, db, in_time, 1, token)
    api.play(late, *stored.wrong_guesses(stored.secret_of(db, late), 1), token=token)
    api.post(f"{contest}/close", token=token).expect(200)
    finish(api, trial, token)
    missing = [[name for name in HINTS if line[name] is None] for line in guesses(api, trial)]
    assert missing == [[], ["luck"]]


@on_sqlite
def test_a_trial_from_before_luck_was_measured_has_no_luck(api, db, played):
    with db.write() as tx:
        tx.exec_driver_sql("UPDATE trials SET has_luck = false")
        tx.exec_driver_sql("UPDATE games SET luck = NULL")
    lines = guesses(api, played)
    assert {(line["luck"], line["remaining"] >= 1) for line in lines} == {(None, True)}
