"""Input is bounded before any work on it, and a call's work does not grow where it need not."""

import unicodedata

from server.api.schemas import inputs
from server.store.queries import matches
from tests.support.conformance import first_example, query_of, spec, v1_operations
from tests.support.marks import on_sqlite

SLOW_TO_NORMALISE = "a" + "\u0301" * 150 + "\u0316" * 150


def fields_of(operation):
    reference = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"]
    return spec()["components"]["schemas"][reference.rpartition("/")[2]]["properties"]


@on_sqlite
def test_text_past_its_limit_is_refused_in_every_field_before_it_is_normalised(
    api, ids, monkeypatch
):
    longest, normalize = [0], unicodedata.normalize

    def watched(form, text):
        longest.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", watched)
    text = SLOW_TO_NORMALISE
    for method, path, operation in v1_operations(**ids):
        for parameter in query_of(operation):
            problem = api.call(method, f"{path}?{parameter['name']}={text}").expect(422)
            assert "256 characters" in problem["detail"]
        for field in fields_of(operation) if "requestBody" in operation else ():
            if field == "reply":  # A reply may be long. The answer within it is checked below.
                continue
            problem = api.call(method, path, first_example(operation) | {field: text}).expect(422)
            assert "256 characters" in problem["detail"]
    for reply in (
        text,
        f"[{text}]",
        f"Guess: {text}",
        f"<guess>{text}</guess>",
        f"\\boxed{{{text}}}",
    ):
        api.post(f"/v1/games/{ids['game_id']}/guesses", {"reply": reply}).expect(422)
    for guess in (text, [text], [1] * 65, 10**256, [10**256]):
        assert api.guess(ids["game_id"], guess).refusal == (422, "wrong_length")
        trial = api.new_trial(games=1)
        [outcome] = api.batch(trial["id"], [(trial["game_ids"][0], guess)]).json["results"]
        assert outcome["error"]["code"] == "wrong_length"
    assert api.get(f"/v1/leaderboards/{text}").status == 404
    assert max(longest) <= 256


@on_sqlite
def test_clues_stop_being_read_at_their_first_few_bad_entries(api, monkeypatch):
    read, path = [], "/v1/solve"
    monkeypatch.setattr(inputs.Query, "handle_error", lambda *error, **_: read.append(error))
    assert len(api.post(path, {"clues": [{"x": 1}] * 50}).expect(422)["errors"]) == 20
    assert len(read) == 21
    assert "64 fields" in api.post(path, dict.fromkeys(map(str, range(65)))).expect(422)["detail"]


@on_sqlite
def test_text_at_its_limit_is_read(api):
    assert api.play(api.new_game(secret="1234"), "1 2 3 4".center(256))["status"] == "won"


def test_a_move_reads_no_earlier_round(api, monkeypatch):
    match_id, tokens = api.new_match()
    with monkeypatch.context() as patch:
        patch.setattr(matches, "_rounds_of", None)
        for setter, breaker in [(1, 2), (2, 1)] * 2:
            game_id = api.new_round(match_id, tokens[setter], "1234")
            api.play(game_id, "1122", "1234", token=tokens[breaker])
    assert [seat["points"] for seat in api.match(match_id)["players"]] == [4, 4]


def test_a_rename_touches_none_of_a_players_challenges(api):
    token = api.sign_up("Ada")
    path = f"/v1/challenges/{api.new_challenge(token)['id']}"
    api.rename(token, "Bo").expect(200)
    assert [api.get(path).json[field] for field in ("maker", "version")] == ["Bo", 1]
