"""What a match tells a player, so that no frontend has to work it out from the rules."""

from datetime import datetime, timedelta

import pytest

from tests.support import duels
from tests.support.duels import CODES, ask
from tests.support.marks import on_sqlite


def of_players(match, field):
    return [player[field] for player in match["players"]]


def read(api, match_id, what, token):
    return api.get(f"/v1/matches/{match_id}/{what}", token)


def duel(api, *guesses, **options):
    """Start a duel and play the guesses in turn. Return its id and the tokens by seat."""
    match_id, tokens = api.new_match(format="duel", **options)
    games = duels.set_codes(api, match_id, tokens)
    for number, guess in enumerate(guesses):
        seat = number % 2 + 1
        api.play(games[seat], guess, token=tokens[seat])
    return match_id, tokens


@on_sqlite
@pytest.mark.parametrize(
    ("guesses", "results", "left"),
    [
        (["1111"], [None, None], [9, 10]),
        ([CODES[2]], [None, None], [0, 1]),
        ([CODES[2], "1111"], ["won", "lost"], [0, 0]),
        ([CODES[2], CODES[1]], ["drawn", "drawn"], [0, 0]),
    ],
)
def test_each_player_of_a_duel_has_a_result_and_guesses_left(api, guesses, results, left):
    match = api.match(duel(api, *guesses)[0])
    assert (of_players(match, "result"), of_players(match, "guesses_left")) == (results, left)


@on_sqlite
def test_a_win_that_only_some_seats_share_is_not_a_draw(api):
    match_id, tokens = api.new_match(3, one_device=True)
    api.play(api.new_round(match_id, tokens[1], "1234"), "1234", token=tokens[2])
    match = ask(api, match_id, "finish", tokens[1]).expect(200)
    assert of_players(match, "result") == ["lost", "won", "won"]


def test_a_forfeit_says_whether_the_player_left_or_ran_out_of_time(api, at, do_due):
    left, tokens = duel(api, turn_seconds=60)
    late, _ = duel(api, turn_seconds=60)
    ask(api, left, "leave", tokens[1]).expect(200)
    at(61)
    do_due()
    assert of_players(api.match(left), "forfeit_reason") == ["left", None]
    assert of_players(api.match(late), "forfeit_reason") == ["timed_out", None]


def test_a_rating_is_known_not_to_be_at_stake_as_soon_as_a_guest_is_paired(api):
    ada, guest = api.sign_up("Ada"), api.new_guest()
    match_id, tokens = duels.pair(api, ada, guest)
    is_guest = [tokens[seat] == guest for seat in (1, 2)]
    match = api.match(match_id)
    assert of_players(match, "guest") == of_players(match, "rated") == is_guest
    duels.set_codes(api, match_id, tokens)
    rated = [read(api, match_id, "exits", tokens[seat]).json["leave"]["rated"] for seat in (1, 2)]
    assert rated == is_guest
    ask(api, match_id, "leave", guest).expect(200)
    api.rename(guest, "Bob").expect(200)
    assert of_players(api.match(match_id), "rated") == is_guest


@on_sqlite
def test_leaving_a_paired_duel_costs_a_seat_from_when_its_own_code_is_set(api, two):
    match_id, tokens = duels.pair(api, *two)
    api.new_round(match_id, tokens[1])
    assert [read(api, match_id, "exits", tokens[seat]).json["leave"] for seat in (1, 2)] == [
        {"ending": "forfeit", "winners": [2], "result": "lost", "rated": True},
        {"ending": "no_show", "winners": [], "result": "no_result", "rated": False},
    ]


@on_sqlite
@pytest.mark.parametrize("action", ["leave", "finish"])
@pytest.mark.parametrize("seat", [1, 2])
@pytest.mark.parametrize(
    ("guess", "options", "seconds"),
    [
        ("1111", {}, 600),
        (CODES[2], {}, 599),
        (CODES[2], {}, 600),
        (CODES[2], {"one_device": True}, 0),
        (CODES[2], {"turn_seconds": 60}, 0),
    ],
)
def test_an_exit_foretells_what_the_request_then_does(
    api, at, action, seat, guess, options, seconds
):
    match_id, tokens = duel(api, guess, **options)
    before = api.match(match_id)
    at(seconds)
    foretold = read(api, match_id, "exits", tokens[seat]).expect(200)[action]
    assert api.match(match_id) == before
    reply = ask(api, match_id, action, tokens[seat])
    if foretold is None:
        assert reply.refusal == (409, "too_early_to_finish")
        return
    match = reply.expect(200)
    own = match["players"][seat - 1]
    assert foretold == {
        **{name: match[name] for name in ("ending", "winners")},
        **{name: own[name] for name in ("result", "rated")},
    }
    assert read(api, match_id, "exits", tokens[seat]).status == 409


@on_sqlite
def test_only_a_turn_with_no_clock_can_stall(api, at):
    untimed, timed = (api.match(duel(api, **each)[0]) for each in ({}, {"turn_seconds": 60}))
    made, stalls = (datetime.fromisoformat(untimed[key]) for key in ("created_at", "stalls_at"))
    assert (stalls - made, timed["stalls_at"]) == (timedelta(minutes=10), None)


def test_a_seat_reads_its_own_code_and_nobody_else_does(api):
    match_id, tokens = duel(api)
    for seat, game_id in enumerate(api.match(match_id)["game_ids"], start=1):
        own = {"game_id": game_id, "secret": [int(peg) for peg in CODES[seat]]}
        assert read(api, match_id, "secret", tokens[seat]).expect(200) == own
    strangers = None, api.new_guest(), duel(api)[1][1]
    assert [read(api, match_id, "secret", each).status for each in strangers] == [401, 403, 403]
    shared, tokens = duel(api, one_device=True)
    assert read(api, shared, "secret", tokens[1]).refusal == (403, "forbidden")


@on_sqlite
@pytest.mark.parametrize("options", [{"format": "duel"}, {"seats": 3}])
def test_a_seat_that_has_set_no_code_reads_none(api, options):
    match_id, tokens = api.new_match(**options)
    api.new_round(match_id, tokens[1], "1234")
    secrets = [read(api, match_id, "secret", token).json["secret"] for token in tokens.values()]
    assert secrets == [[1, 2, 3, 4]] + [None] * (len(tokens) - 1)


@on_sqlite
@pytest.mark.parametrize("options", [{"format": "duel"}, {"seats": 4}])
def test_a_random_code_is_hidden_from_its_setter_until_its_game_ends(api, options):
    match_id, tokens = api.new_match(**options)
    game_id = ask(api, match_id, "rounds", tokens[1]).expect(201)["id"]
    hidden = {"game_id": game_id, "secret": None}
    assert read(api, match_id, "secret", tokens[1]).expect(200) == hidden
    ask(api, match_id, "finish", tokens[2]).expect(200)
    assert len(read(api, match_id, "secret", tokens[1]).expect(200)["secret"]) == 4


@on_sqlite
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_only_the_setter_of_each_round_reads_its_code(api, seats):
    match_id, tokens = api.new_match(seats)
    for setter in [*tokens, 1]:
        game_id = api.new_round(match_id, tokens[setter], str(setter) * 4)
        seen = {seat: read(api, match_id, "secret", tokens[seat]).json["secret"] for seat in tokens}
        assert seen == dict.fromkeys(tokens) | {setter: [setter] * 4}
        api.play(game_id, str(setter) * 4, token=tokens[api.match(match_id)["turn"]])


@on_sqlite
def test_a_player_who_has_left_cannot_read_the_code_that_a_computer_sets_for_them(api, do_due):
    match_id, tokens = api.new_match(3)
    ask(api, match_id, "leave", tokens[1]).expect(200)
    do_due()
    assert api.match(match_id)["game_ids"]
    assert read(api, match_id, "secret", tokens[1]).refusal == (409, "seat_forfeited")


def test_a_list_can_hide_the_matches_that_ended_with_a_free_seat(api, two):
    played = duels.rated(api, *two)["id"]
    cancelled = api.post("/v1/pairings", {}, two[0]).expect(201)["id"]
    ask(api, cancelled, "leave", two[0]).expect(200)
    waiting = api.post("/v1/pairings", {}, two[0]).expect(201)["id"]

    def listed(query):
        page = api.get(f"/v1/players/me/matches?{query}", two[0]).expect(200)
        return [match["id"] for match in page["matches"]]

    assert listed("") == [waiting, cancelled, played]
    assert listed("status=finished") == [cancelled, played]
    assert listed("hide_unfilled=true") == [waiting, played]
    assert listed("hide_unfilled=true&status=finished&limit=1") == [played]


@pytest.mark.parametrize("answer", ["accept", "withdraw"])
def test_a_rematch_is_open_until_it_is_accepted_or_withdrawn(api, two, answer):
    match_id = duels.rated(api, *two)["id"]
    assert not api.match(match_id)["rematch_open"]
    rematch_id = ask(api, match_id, "rematch", two[0]).expect(201)["match_id"]
    offered = api.match(match_id)
    if answer == "accept":
        ask(api, match_id, "rematch", two[1]).expect(201)
    else:
        ask(api, rematch_id, "leave", two[0]).expect(200)
    answered = api.match(match_id)
    assert (offered["rematch_open"], answered["rematch_open"]) == (True, False)
    assert answered["version"] > offered["version"]
