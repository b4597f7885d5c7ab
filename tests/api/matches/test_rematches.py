"""Playing again with the same seats."""

from datetime import timedelta

import pytest

from server.services.admin import pruning
from tests.support import duels
from tests.support.duels import ask

OPTIONS = ("variant", "rules", "format", "seats", "rounds", "scoring", "turn_seconds", "hints")


def finished(api, seats=2, **options):
    match_id, tokens = api.new_match(seats, **options)
    ask(api, match_id, "finish", tokens[1]).expect(200)
    return match_id, tokens


def test_only_a_seat_of_a_finished_match_may_ask(api):
    match_id, tokens = api.new_match()
    assert ask(api, match_id, "rematch", tokens[1]).refusal == (409, "match_not_over")
    ask(api, match_id, "leave", tokens[1]).expect(200)
    strangers = None, api.new_guest(), api.new_match()[1][1]
    assert [ask(api, match_id, "rematch", each).status for each in strangers] == [401, 403, 403]
    assert ask(api, match_id, "rematch", tokens[1]).status == 201


def test_a_rematch_keeps_the_options_and_names_and_moves_each_seat_up(api):
    options = {"rounds": 6, "scoring": "points", "turn_seconds": 90, "hints": False}
    match_id, tokens = finished(api, 3, variant="super", **options)
    old, taken = api.match(match_id), {}
    for seat, status in ((2, "waiting"), (1, "waiting"), (3, "setting")):
        taken[seat] = ask(api, match_id, "rematch", tokens[seat]).expect(201)
        assert ask(api, match_id, "rematch", tokens[seat]).expect(200) == taken[seat]
        new = api.match(taken[seat]["match_id"])
        assert new["status"] == status
        assert ask(api, new["id"], "seats", None).refusal == (403, "forbidden")
    assert [new[name] for name in OPTIONS] == [old[name] for name in OPTIONS]
    assert [each["name"] for each in new["players"]] == ["Player 2", "Player 3", "Player 1"]
    heard = api.get(f"/v1/matches/{match_id}?after={old['version']}&wait=5").json
    assert (heard["rematch_id"], new["rematch_of"]) == (new["id"], match_id)
    assert heard["version"] > old["version"]
    assert ask(api, new["id"], "rounds", tokens[2]).status == 403
    api.new_round(new["id"], taken[2]["token"])


def test_players_keep_their_tokens_and_a_rematch_is_never_paired_or_rated(api):
    ada, bob = api.sign_up("Ada"), api.sign_up("Bob")
    old = duels.rated(api, ada, bob)
    taken = [ask(api, old["id"], "rematch", token).expect(201) for token in (ada, bob)]
    assert [each["token"] for each in taken] == [ada, bob]
    assert taken[0]["seat"] == 3 - old["your_seat"]
    duels.set_codes(api, taken[0]["match_id"], {each["seat"]: each["token"] for each in taken})
    new = ask(api, taken[0]["match_id"], "leave", ada).expect(200)
    assert (new["paired"], new["format"], new["ending"]) == (False, "duel", "forfeit")
    assert [each["rating_change"] for each in new["players"]] == [None, None]


def test_there_is_no_rematch_with_an_erased_player(api):
    ada, bob = api.sign_up("Ada"), api.sign_up("Bob")
    match_id = duels.rated(api, ada, bob)["id"]
    api.call("DELETE", "/v1/players/me", None, bob).expect(204)
    assert ask(api, match_id, "rematch", ada).refusal == (409, "match_over")


@pytest.mark.parametrize("asker", [1, 2])
@pytest.mark.parametrize("action", ["leave", "finish"])
def test_after_a_rematch_is_withdrawn_either_seat_can_offer_again(api, asker, action):
    match_id, tokens = finished(api)
    first = ask(api, match_id, "rematch", tokens[1]).expect(201)
    offered = api.match(match_id)
    assert ask(api, first["match_id"], action, first["token"]).json["ending"] == "called_off"
    withdrawn = api.match(match_id)
    assert (withdrawn["rematch_id"], withdrawn["version"] > offered["version"]) == (None, True)
    second = ask(api, match_id, "rematch", tokens[asker]).expect(201)["match_id"]
    assert api.match(match_id)["rematch_id"] == second != first["match_id"]
    assert ask(api, match_id, "rematch", tokens[3 - asker]).expect(201)["match_id"] == second


@pytest.mark.parametrize(
    ("accepted_at", "ending", "winners"), [(30, "forfeit", [1]), (45, "called_off", [])]
)
def test_a_rematch_that_is_accepted_late_is_not_forfeited_by_the_seat_that_has_gone(
    api, at, do_due, accepted_at, ending, winners
):
    match_id, tokens = finished(api, format="duel", turn_seconds=30)
    ask(api, match_id, "rematch", tokens[1]).expect(201)
    at(accepted_at)
    seat = ask(api, match_id, "rematch", tokens[2]).expect(201)
    api.new_round(seat["match_id"], seat["token"])
    at(accepted_at + 30), do_due()
    match = api.match(seat["match_id"])
    assert (match["ending"], match["winners"]) == (ending, winners)


def test_a_rematch_that_nobody_joined_is_pruned_and_can_be_asked_for_again(api, db, at):
    match_id, tokens = finished(api)
    first = ask(api, match_id, "rematch", tokens[1]).expect(201)
    at(100_000)
    pruned = pruning.prune(db, timedelta(days=1), all_trials=False, dry_run=False)
    assert (pruned.things["matches"], api.match(match_id)["rematch_id"]) == (1, None)
    assert ask(api, match_id, "rematch", tokens[1]).expect(201)["token"] != first["token"]
