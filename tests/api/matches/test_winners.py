"""Who wins a match: nobody gains by stopping, and the other score breaks a tie."""

from datetime import timedelta

import pytest

from server import clock
from server.services.admin import pruning
from tests.support import stored
from tests.support.marks import on_sqlite


def crack(api, db, match_id, tokens, guesses):
    """The next setter sets a code, and the other seat cracks it in so many guesses."""
    setter = api.match(match_id)["setter"]
    stored.win(api, db, api.new_round(match_id, tokens[setter]), guesses, tokens[3 - setter])


def finish(api, match_id, token):
    return api.post(f"/v1/matches/{match_id}/finish", token=token)


@pytest.mark.parametrize(
    ("one_device", "finisher", "winners"), [(False, 1, []), (False, 2, [1]), (True, 1, [1])]
)
def test_a_leader_who_finishes_in_mid_cycle_does_not_win_unless_all_share_a_device(
    api, db, one_device, finisher, winners
):
    match_id, tokens = api.new_match(rounds=2, scoring="points", one_device=one_device)
    crack(api, db, match_id, tokens, 1)
    api.play(api.new_round(match_id, tokens[2], "1234"), "1111", "2222", token=tokens[1])
    match = finish(api, match_id, tokens[finisher]).expect(200)
    assert (match["winners"], match["one_device"]) == (winners, one_device)
    assert api.match(match_id)["winners"] == winners


@on_sqlite
@pytest.mark.parametrize(("guesses", "status"), [([], 200), (["1111"], 409)])
def test_a_code_set_at_once_does_not_keep_the_others_from_finishing(api, db, guesses, status):
    match_id, tokens = api.new_match(turn_seconds=60)
    crack(api, db, match_id, tokens, 2), crack(api, db, match_id, tokens, 3)
    game_id = api.new_round(match_id, tokens[1], "6666")
    for guess in guesses:
        api.play(game_id, guess, token=tokens[2])
    assert finish(api, match_id, tokens[2]).status == status
    assert api.match(match_id)["winners"] == ([2] if status == 200 else [])


@on_sqlite
@pytest.mark.parametrize(("rows", "winners"), [((5, 4), [1]), ((4, 5), [2]), ((4, 4), [1, 2])])
def test_seats_level_on_rounds_are_parted_by_points(api, db, rows, winners):
    match_id, tokens = api.new_match(rounds=2)
    for guesses in rows:
        crack(api, db, match_id, tokens, guesses)
    assert api.match(match_id)["winners"] == winners


@on_sqlite
def test_a_tie_stands_while_one_seat_has_set_more_often(api, db):
    match_id, tokens = api.new_match(scoring="points", one_device=True)
    for guesses in (1, 2, 1):
        crack(api, db, match_id, tokens, guesses)
    assert finish(api, match_id, tokens[1]).json["winners"] == [1, 2]


@pytest.mark.parametrize(("scoring", "winners"), [("rounds_won", []), ("points", [1])])
def test_a_leader_who_stalls_until_the_match_is_pruned_does_not_win(api, db, scoring, winners):
    match_id, tokens = api.new_match(scoring=scoring)
    crack(api, db, match_id, tokens, 3)
    assert pruning.end_idle_matches(db, timedelta(0), dry_run=False) == 1
    assert api.match(match_id)["winners"] == winners


@on_sqlite
def test_a_match_on_one_device_takes_no_seat_as_oneself(api):
    seats = api.post("/v1/matches", {"one_device": True}).headers["Location"] + "/seats"
    assert list(api.post(seats, {"as_me": True}, api.new_guest()).expect(422)["errors"]) == [
        "as_me"
    ]


@on_sqlite
@pytest.mark.parametrize(("idle", "winners"), [(599, [1]), (600, [])])
def test_a_leader_who_stalls_until_the_other_gives_in_does_not_win(
    api, db, set_clock, idle, winners
):
    set_clock(start := clock.now())
    match_id, tokens = api.new_match(rounds=2, scoring="points")
    crack(api, db, match_id, tokens, 1)
    api.play(api.new_round(match_id, tokens[2], "1234"), "1111", token=tokens[1])
    set_clock(start + timedelta(seconds=idle))
    assert finish(api, match_id, tokens[2]).json["winners"] == winners


@on_sqlite
def test_a_finish_that_asks_to_be_fair_is_refused_once_a_move_has_made_it_unfair(api):
    match_id, tokens = api.new_match()
    game_id = api.new_round(match_id, tokens[1], "1234")
    assert api.match(match_id)["fair_to_finish"]
    api.play(game_id, "1111", token=tokens[2])
    asked = api.post(f"/v1/matches/{match_id}/finish", {"only_if_fair": True}, tokens[1])
    assert asked.refusal == (409, "too_early_to_finish")
    assert not api.match(match_id)["fair_to_finish"]
