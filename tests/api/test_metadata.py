"""A trial's metadata: pairs of text that whoever may play the trial can change."""

import json

import pytest

from server.fairness import limiter
from server.services import access, trials
from tests.support import stored
from tests.support.marks import on_sqlite

AWKWARD = {"model": "=1+1", "seed": "007", 'Zoë, "Z"': " 山田 \\ 😀", "'; --": "<b>null</b>"}
FULL = {f"{number:040}": "v" * 256 for number in range(20)}


def patch(api, trial_id, metadata, token=None):
    return api.call("PATCH", f"/v1/trials/{trial_id}", {"metadata": metadata}, token)


def metadata_of(api, trial_id):
    return api.get(f"/v1/trials/{trial_id}").expect(200)["metadata"]


def test_metadata_comes_back_as_it_was_sent_from_the_api_and_the_view(api, db):
    token = api.sign_up("Ada")
    trial = api.new_trial(token, games=1, metadata=AWKWARD)
    [listed] = api.get("/v1/players/me/trials", token).expect(200)["trials"]
    [row] = stored.rows(db, "SELECT metadata FROM trial_summary")
    assert trial["metadata"] == listed["metadata"] == json.loads(row["metadata"]) == AWKWARD
    assert "山田" in row["metadata"]


def test_a_patch_adds_replaces_and_removes_pairs_and_keeps_the_rest(api):
    trial_id = api.new_trial(games=1, metadata=dict.fromkeys("abcd", "old") | {"e": ""})["id"]
    changes = {" a ": "new", "b": "", "c": None, "f": "added", "never set": ""}
    wanted = {"a": "new", "d": "old", "f": "added"}
    assert patch(api, trial_id, changes).expect(200)["metadata"] == wanted
    assert patch(api, trial_id, changes).expect(200)["metadata"] == wanted
    assert metadata_of(api, trial_id) == wanted


def test_no_metadata_is_an_empty_object_in_the_api_and_null_in_the_view(api, db):
    emptied = api.new_trial(games=1, metadata={"a": "1"})["id"]
    assert patch(api, emptied, {"a": ""}).expect(200)["metadata"] == {}
    assert api.new_trial(games=1)["metadata"] == {}
    assert stored.rows(db, "SELECT metadata FROM trial_summary") == [{"metadata": None}] * 2


def test_only_someone_who_may_play_the_trial_may_patch_it_even_after_its_end(api):
    owner, (_, seats) = api.sign_up("Ada"), api.new_match()
    trial_id = api.new_trial(owner, games=1)["id"]
    api.post(f"/v1/trials/{trial_id}/finish", token=owner).expect(200)
    others = (None, api.sign_up("Bob"), seats[1])
    assert [patch(api, trial_id, {"a": "1"}, token).status for token in others] == [401, 403, 403]
    assert patch(api, trial_id, {"b": "2"}, owner).expect(200)["metadata"] == {"b": "2"}


@on_sqlite
@pytest.mark.parametrize(
    ("metadata", "cause"),
    [
        (FULL | {"more": "1"}, "20 pairs at most, and this would make 21"),
        ({"k" * 41: "1"}, "key must be 1 to 40 characters long, not 41"),
        ({"k" * 9000: "1"}, "key must be 1 to 40 characters long, not 9,000"),
        ({"": "1"}, "key must be 1 to 40 characters long, not 0"),
        ({"a\0": "1"}, "take out U+0000"),
        ({"a": "1", "a ": "2"}, "Given more than once"),
        ({"a": "v" * 257}, "metadata.a: The value may be 256 characters at most, not 257"),
        ({"tokens": 12}, "metadata.tokens: The value must be text"),
        ({"a": False}, "must be text"),
        ({"a": {"b": "c"}}, "must be text"),
        ({"a": "x\ny"}, "take out U+000A"),
        ({"a": "\ud800"}, "take out U+D800"),
        ("model=x", "Must be a JSON object"),
        (["a"], "Must be a JSON object"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_bad_metadata_is_refused_with_its_cause_and_changes_nothing(api, db, metadata, cause):
    trial_id = api.new_trial(games=1)["id"]
    before = stored.everything(db)
    for reply in (api.post("/v1/trials", {"metadata": metadata}), patch(api, trial_id, metadata)):
        assert reply.refusal == (422, "invalid_request")
        assert cause in reply.json["detail"]
    assert stored.everything(db) == before


def test_the_limit_on_pairs_applies_to_the_merged_result(api):
    trial_id = api.new_trial(games=1, metadata=FULL)["id"]
    assert "empty value" in patch(api, trial_id, {"more": "1"}).expect(422)["detail"]
    others = {f"other {number}": "1" for number in range(20)}
    assert patch(api, trial_id, others | dict.fromkeys(FULL, "")).expect(200)["metadata"] == others


def test_metadata_is_erased_with_its_player_and_nobody_elses_is(api):
    tokens = [api.sign_up(name) for name in ("Ada", "Bob")]
    trial_ids = [api.new_trial(token, games=1, metadata={"a": "1"})["id"] for token in tokens]
    api.call("DELETE", "/v1/players/me", token=tokens[0]).expect(204)
    assert [metadata_of(api, trial_id) for trial_id in trial_ids] == [{}, {"a": "1"}]


def test_a_patch_that_was_admitted_before_its_player_was_erased_stores_nothing(api, monkeypatch):
    token = api.sign_up("Ada")
    trial_id = api.new_trial(token, games=1)["id"]

    def erase_first(*_):
        monkeypatch.undo()
        api.call("DELETE", "/v1/players/me", token=token).expect(204)

    monkeypatch.setattr(access, "check_owner", erase_first)
    assert patch(api, trial_id, {"name": "Ada"}, token).status == 401
    assert metadata_of(api, trial_id) == {}


def test_a_patch_keeps_pairs_that_were_saved_after_it_first_read_the_trial(api, monkeypatch):
    trial_id, read = api.new_trial(games=1)["id"], trials.with_games

    def read_and_be_overtaken(*arguments):
        monkeypatch.undo()
        found = read(*arguments)
        patch(api, trial_id, {"a": "1"}).expect(200)
        return found

    monkeypatch.setattr(trials, "with_games", read_and_be_overtaken)
    assert patch(api, trial_id, {"b": "2"}).expect(200)["metadata"] == {"a": "1", "b": "2"}


def test_growing_metadata_counts_towards_the_storage_limit_and_shrinking_it_always_works(
    api_with, monkeypatch
):
    monkeypatch.setattr(limiter, "STORAGE_BYTES", 15_000)
    api = api_with()
    greedy = api.from_address("203.0.113.1")
    trial_ids = [api.new_trial(games=1)["id"] for _ in range(5)]
    replies = [patch(greedy, trial_id, FULL) for trial_id in trial_ids]
    assert [reply.status for reply in replies] == [200, 200, 200, 429, 429]
    assert "storage" in replies[-1].json["detail"]
    assert metadata_of(api, trial_ids[-1]) == {}
    patch(greedy, trial_ids[0], dict.fromkeys(FULL, "short")).expect(200)
