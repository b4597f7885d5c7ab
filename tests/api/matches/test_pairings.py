"""Finding an opponent, and the list of matches in which it is a player's turn."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from server.api import context
from tests.support.duels import ask, pair, set_codes
from tests.support.servers import eventually

TURNS = "/v1/players/me/matches?your_turn=true"


def look(api, token, **body):
    return api.post("/v1/pairings", body, token)


def outcome(match):
    return match["ending"], match["winners"], match["players"][0]["rating_change"] is not None


def test_a_pairing_takes_a_player_a_named_variant_and_one_of_two_clocks(api):
    assert [look(api, each).status for each in (None, api.new_match()[1][1])] == [401, 403]
    for body in ({"variant": "custom"}, {"turn_seconds": 61}, {"turn_seconds": True}):
        assert list(look(api, api.new_guest(), **body).expect(422)["errors"]) == list(body)


def test_asking_again_gives_the_same_duel_until_the_caller_has_moved(api, two):
    made = look(api, two[0]).expect(201)
    assert (made["status"], made["paired"], made["hints"]) == ("waiting", True, False)
    assert look(api, two[0]).expect(200)["id"] == made["id"]
    assert ask(api, made["id"], "seats", two[1], as_me=True).refusal == (403, "forbidden")
    full = look(api, two[1]).expect(201)
    assert (full["id"], full["status"], bool(full["turn_ends_at"])) == (made["id"], "setting", True)
    first, second = two if full["your_seat"] == 2 else two[::-1]
    assert look(api, first).expect(200)["your_seat"] == 1
    api.new_round(made["id"], first)
    assert look(api, second).expect(200)["id"] == made["id"]
    assert look(api, first).expect(201)["id"] != made["id"]


def test_only_those_of_one_kind_variant_and_clock_meet(api):
    asks = [
        (False, {}),
        (True, {}),
        (False, {"variant": "super"}),
        (False, {"turn_seconds": 86400}),
    ]
    made, met = (
        [look(api, api.new_guest(bot=bot), **body).expect(201)["id"] for bot, body in asks]
        for _ in range(2)
    )
    assert (len(set(made)), met) == (4, made)


@pytest.mark.parametrize("first_goes_second", [0, 1])
def test_who_goes_first_is_drawn(api, two, monkeypatch, first_goes_second):
    monkeypatch.setattr("secrets.randbits", lambda _: first_goes_second)
    names = [each["name"] for each in api.match(pair(api, *two)[0])["players"]]
    assert names == (["Bob", "Ada"] if first_goes_second else ["Ada", "Bob"])


@pytest.mark.parametrize("seconds", [60, 86400])
def test_a_waiting_seat_lapses_a_turns_time_after_it_last_asked(api, two, at, do_due, seconds):
    match_id = look(api, two[0], turn_seconds=seconds).json["id"]
    at(seconds - 1), look(api, two[0], turn_seconds=seconds).expect(200)
    at(2 * seconds - 2), do_due()
    assert api.match(match_id)["status"] == "waiting"
    at(2 * seconds - 1), do_due()
    assert outcome(api.match(match_id)) == ("called_off", [], False)


def test_nobody_is_paired_with_a_seat_that_has_lapsed_or_been_erased(api, two, at):
    look(api, two[0]), at(60)
    assert look(api, two[1]).expect(201)["status"] == "waiting"
    api.call("DELETE", "/v1/players/me", None, two[1]).expect(204)
    assert look(api, two[0]).expect(201)["status"] == "waiting"


@pytest.mark.parametrize("action", ["leave", "finish"])
def test_leaving_withdraws_then_is_a_no_show_and_after_a_move_forfeits(api, two, action):
    waiting = look(api, two[0]).json["id"]
    assert outcome(ask(api, waiting, action, two[0]).json) == ("called_off", [], False)
    for leaver, expected in ((2, ("no_show", [], False)), (1, ("forfeit", [2], True))):
        match_id, tokens = pair(api, *two)
        api.new_round(match_id, tokens[1])
        left = ask(api, match_id, action, tokens[leaver]).expect(200)
        assert outcome(left) == expected
        assert ask(api, match_id, "leave", tokens[leaver]).expect(200) == left


@pytest.mark.parametrize("codes", [0, 1, 2])
def test_the_clock_runs_from_the_pairing(api, two, at, do_due, codes):
    match_id, tokens = pair(api, *two)
    for seat in range(1, codes + 1):
        api.new_round(match_id, tokens[seat])
    at(60), do_due()
    expected = ("forfeit", [2], True) if codes == 2 else ("no_show", [], False)
    assert outcome(api.match(match_id)) == expected


def test_your_turn_lists_a_match_only_for_the_seat_that_must_move(api, two):
    match_id, tokens = pair(api, *two)

    def listed():
        pages = (api.get(TURNS, tokens[seat]).expect(200) for seat in (1, 2))
        return [[each["id"] for each in page["matches"]] for page in pages]

    assert listed() == [[match_id], []]
    api.play(set_codes(api, match_id, tokens)[1], "1111", token=tokens[1])
    assert listed() == [[], [match_id]]
    ask(api, match_id, "leave", tokens[1]).expect(200)
    assert listed() == [[], []]


def test_wait_and_after_need_your_turn(api, two):
    refused = api.get("/v1/players/me/matches?wait=1&after=1", two[0]).expect(422)
    assert sorted(refused["errors"]) == ["after", "wait"]


def woken_by(api, path, token, move):
    """The list that a waiter is given, who must still be waiting when `move` is made."""
    with ThreadPoolExecutor(1) as pool:
        waiter = pool.submit(api.get, f"{path}&wait=10", token)
        eventually(lambda: waiter.done() or len(context.resources(api.app).waiting_room))
        assert not waiter.done()
        move()
        return waiter.result(8).expect(200)


def test_a_waiter_hears_of_a_turn_and_with_after_of_any_change_to_the_list(api, two):
    match_id, tokens = pair(api, *two)
    heard = woken_by(api, TURNS, tokens[2], lambda: api.new_round(match_id, tokens[1]))
    assert [each["id"] for each in heard["matches"]] == [match_id]
    assert api.get(f"{TURNS}&wait=25", tokens[2]).json == heard
    path = f"{TURNS}&after={heard['version']}"
    later = woken_by(api, path, tokens[2], lambda: ask(api, match_id, "leave", tokens[1]))
    assert (later["matches"], later["version"] != heard["version"]) == ([], True)


def test_a_turn_that_the_status_leaves_out_does_not_end_the_wait(api, two):
    match_id, tokens = pair(api, *two)
    path = f"{TURNS}&status=playing"
    heard = woken_by(api, path, tokens[1], lambda: set_codes(api, match_id, tokens))
    assert [each["id"] for each in heard["matches"]] == [match_id]


def no_show(api, leaver, other):
    ask(api, pair(api, leaver, other)[0], "leave", leaver).expect(200)


def test_a_third_no_show_in_an_hour_pauses_that_players_pairings_for_ten_minutes(api, two, at):
    for seconds in (0, 1800, 3600):
        at(seconds), no_show(api, *two)
    at(3700)
    refused = look(api, two[0], variant="super")
    assert (refused.refusal, refused.headers["Retry-After"]) == ((429, "rate_limited"), "500")
    look(api, two[1]).expect(201)
    at(4200)
    look(api, two[0]).expect(201)


def test_no_shows_that_are_spread_over_more_than_an_hour_cost_nothing(api, two, at):
    for seconds in (0, 1800, 3601):
        at(seconds), no_show(api, *two)
    assert look(api, two[0]).status == 201


def test_the_version_of_the_turns_changes_when_the_oldest_of_many_leaves_the_list(api, two):
    ids = []
    for _ in range(12):
        ids.append(api.post("/v1/matches").json["id"])
        for token in two:
            ask(api, ids[-1], "seats", token, as_me=True).expect(201)
    before = api.get(TURNS, two[0]).json["version"]
    ask(api, ids[0], "leave", two[1]).expect(200)
    assert api.get(TURNS, two[0]).json["version"] not in (before, 0)
