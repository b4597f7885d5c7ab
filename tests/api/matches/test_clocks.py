"""Clocks, forfeits, seats that follow their player, and computers. The tests do what falls due."""

from datetime import UTC, datetime, timedelta

import pytest

from server import clock
from server.services import turns
from server.store.queries import matches
from server.store.queries.schedule import Work, kinds_due
from server.store.queries.versions import versions
from tests.support import stored
from tests.support.marks import on_sqlite
from tests.support.moves import before_the_next_save
from tests.support.queries import connections_lent
from tests.support.turns import START, do_all_due

ME = "/v1/players/me"


def ask(api, match_id, action, token, /, **body):
    return api.post(f"/v1/matches/{match_id}/{action}", body, token)


def outcome(match):
    return match["ending"], match["ended_by"], match["winners"], match["unscored_round"]


def led_by_seat_2(api, **options):
    """Seat 2 has cracked the first code, and set the second, which is in play."""
    match_id, tokens = api.new_match(turn_seconds=60, **options)
    api.play(api.new_round(match_id, tokens[1], "1234"), "1234", token=tokens[2])
    return match_id, tokens, api.new_round(match_id, tokens[2], "6666")


def test_a_leader_who_leaves_loses_and_cannot_finish_early(api, at):
    match_id, tokens, game_id = led_by_seat_2(api)
    early = ask(api, match_id, "finish", tokens[2])
    assert (early.refusal, "leave" in early.json["detail"]) == ((409, "too_early_to_finish"), True)
    left = ask(api, match_id, "leave", tokens[2]).expect(200)
    assert outcome(left) == ("forfeit", 2, [1], 2)
    assert [(each["rounds_won"], each["forfeited"]) for each in left["players"]] == [
        (0, False),
        (1, True),
    ]
    assert ask(api, match_id, "leave", tokens[2]).json == left
    assert outcome(ask(api, match_id, "leave", tokens[1]).json) == outcome(left)
    assert api.game(game_id)["status"] == "resigned"
    for reply in (
        ask(api, match_id, "finish", tokens[2]),
        ask(api, match_id, "rounds", tokens[2]),
        api.guess(game_id, "1111", tokens[2]),
    ):
        assert reply.refusal == (409, "seat_forfeited")


def test_a_leader_who_lets_time_run_out_loses_and_a_late_move_is_refused_before_that_is_stored(
    api, at, do_due
):
    match_id, tokens = api.new_match(turn_seconds=60)
    api.play(api.new_round(match_id, tokens[1], "1234"), "1234", token=tokens[2])
    at(59.9), do_due()
    assert api.match(match_id)["turn_ends_at"] == "2030-01-01T00:01:00.000000Z"
    at(60)
    assert ask(api, match_id, "rounds", tokens[2]).refusal == (409, "seat_forfeited")
    assert api.match(match_id)["status"] == "setting"
    do_due()
    assert outcome(api.match(match_id)) == ("forfeit", 2, [1], None)


def test_the_clock_starts_with_the_first_code_and_only_a_guess_resets_it(api, at, do_due):
    match_id, tokens = api.new_match(turn_seconds=60)
    at(1000), do_due()
    assert api.match(match_id)["turn_ends_at"] is None
    game_id = api.new_round(match_id, tokens[1], "6666")
    at(1030)
    assert [
        api.act(game_id, "hint", tokens[2]).status,
        api.guess(game_id, "1", tokens[2]).status,
    ] == [200, 422]
    assert api.match(match_id)["turn_ends_at"] == "2030-01-01T00:17:40.000000Z"
    api.play(game_id, "1111", token=tokens[2])
    assert api.match(match_id)["turn_ends_at"] == "2030-01-01T00:18:10.000000Z"


@on_sqlite
@pytest.mark.parametrize(
    ("rounds", "played", "status"),
    [(None, 0, 200), (4, 0, 200), (None, 1, 409), (None, 2, 200), (4, 2, 409)],
)
def test_with_a_clock_a_match_is_finished_only_when_that_is_fair(api, rounds, played, status):
    match_id, tokens = api.new_match(turn_seconds=60, rounds=rounds)
    for setter in (1, 2)[:played]:
        api.play(api.new_round(match_id, tokens[setter], "1234"), "1234", token=tokens[3 - setter])
    assert ask(api, match_id, "finish", tokens[1]).status == status
    assert api.match(match_id)["ending"] == ("called_off" if status == 200 else None)


def test_after_a_forfeit_the_next_seat_gets_its_whole_time(api, at, do_due):
    match_id, tokens = api.new_match(3, turn_seconds=60)
    game_id = api.new_round(match_id, tokens[1], "6666")
    at(3600), do_due()
    match = api.match(match_id)
    assert [(each["forfeited"], each["computer"]) for each in match["players"]] == [
        (False, None),
        (True, "normal"),
        (False, None),
    ]
    assert (match["turn"], match["turn_ends_at"], match["computers"]) == (
        3,
        "2030-01-01T01:01:00.000000Z",
        [],
    )
    assert [row["seat"] for row in api.game(game_id)["guesses"]] == [2]


@pytest.mark.parametrize("seats", [2, 3])
def test_a_guess_that_the_forfeit_overtakes_does_not_count(api, db, at, monkeypatch, seats):
    match_id, tokens = api.new_match(seats, turn_seconds=60)
    game_id = api.new_round(match_id, tokens[1], "6666")

    before_the_next_save(monkeypatch, lambda: (at(60), do_all_due(db, Work.CLOCK)))
    assert api.guess(game_id, "1111", tokens[2]).refusal == (409, "seat_forfeited")
    assert api.game(game_id)["guesses"] == []


def test_a_guess_that_is_saved_in_time_counts_and_no_forfeit_follows(api, db, at):
    match_id, tokens = api.new_match(turn_seconds=60)
    game_id = api.new_round(match_id, tokens[1], "6666")
    at(59.9)
    api.play(game_id, "1111", token=tokens[2])
    at(60)
    turns.take_due_turn(db, match_id)
    assert api.match(match_id)["ending"] is None


def test_a_guess_that_is_still_unsaved_at_its_deadline_does_not_count(api, at, monkeypatch):
    match_id, tokens = api.new_match(turn_seconds=60)
    game_id, lock = api.new_round(match_id, tokens[1], "6666"), matches.lock_if_unchanged
    at(59.9)
    times = [clock.now()]
    monkeypatch.setattr(clock, "now", lambda: times[-1])

    def lock_slowly(*what):
        times.append(START + timedelta(seconds=60))
        return lock(*what)

    monkeypatch.setattr(matches, "lock_if_unchanged", lock_slowly)
    assert api.guess(game_id, "1111", tokens[2]).refusal == (409, "seat_forfeited")
    assert api.game(game_id)["guesses"] == []


@pytest.mark.parametrize(
    ("set_at", "guesses", "ending", "winners"),
    [(60, [], "forfeit", [1]), (61, [], "called_off", []), (61, ["1111"], "forfeit", [1])],
)
def test_a_host_does_not_win_by_setting_the_first_code_once_the_other_has_gone(
    api, at, do_due, set_at, guesses, ending, winners
):
    match_id, tokens = api.new_match(turn_seconds=60)
    at(set_at)
    game_id = api.new_round(match_id, tokens[1], "6666")
    for guess in guesses:
        api.play(game_id, guess, token=tokens[2])
    at(set_at + 60), do_due()
    assert outcome(api.match(match_id)) == (ending, 2, winners, 1)


def clock_of(api, match_id):
    match = api.match(match_id)
    ends_at = match["turn_ends_at"] and datetime.fromisoformat(match["turn_ends_at"])
    return ends_at and (ends_at - START).total_seconds(), match["version"]


def test_an_outage_is_added_to_the_turn_once_and_raises_the_version(api, at, do_due):
    match_id, tokens = api.new_match(turn_seconds=30)
    api.new_round(match_id, tokens[1], "6666")
    _, before = clock_of(api, match_id)
    at(10), at(45, down=True), do_due(), do_due()
    ends_at, version = clock_of(api, match_id)
    assert (ends_at, version > before) == (65, True)
    at(64.9), do_due()
    assert clock_of(api, match_id) == (65, version)
    at(65), do_due()
    assert outcome(api.match(match_id)) == ("forfeit", 2, [1], 1)


@pytest.mark.parametrize(("action", "ends_at"), [("guesses", 75), ("hint", 65), ("leave", 65)])
def test_a_request_that_comes_before_any_heartbeat_allows_for_the_outage(
    api, at, do_due, action, ends_at
):
    match_id, tokens = api.new_match(3, turn_seconds=30)
    game_id = api.new_round(match_id, tokens[1], "6666")
    at(10), at(45, down=True)
    {
        "guesses": lambda: api.play(game_id, "1111", token=tokens[2]),
        "hint": lambda: api.act(game_id, "hint", tokens[2]).expect(200),
        "leave": lambda: ask(api, match_id, "leave", tokens[3]).expect(200),
    }[action]()
    do_due()
    assert clock_of(api, match_id)[0] == ends_at


def test_each_outage_of_a_turn_is_added_and_none_from_before_it(api, db, at, do_due):
    first, tokens = api.new_match(turn_seconds=100)
    api.new_round(first, tokens[1])
    at(10, down=True), do_due()
    second, tokens = api.new_match(turn_seconds=100)
    api.new_round(second, tokens[1])
    _, seen = clock_of(api, first)
    at(20), at(23, down=True), do_due()
    assert [clock_of(api, each)[0] for each in (first, second)] == [113, 113]
    with db.read() as tx:
        assert (
            versions(tx, "matches", [first], clock.now())[first]
            == api.match(first)["version"]
            > seen
        )


def test_a_move_made_before_an_outage_is_recorded_gets_a_version_above_the_outages(api, at, do_due):
    """Otherwise a waiter who had just seen the outage's version could miss the move."""
    (moved, tokens), (idle, others) = (api.new_match(turn_seconds=30) for _ in range(2))
    game_id = api.new_round(moved, tokens[1], "6666")
    api.new_round(idle, others[1])
    at(44.9, down=True)
    api.play(game_id, "1111", token=tokens[2])
    at(45, down=True), do_due()
    assert api.match(moved)["version"] > api.match(idle)["version"]


def test_recording_an_outage_rewrites_no_match(api, db, at, do_due):
    match_id, tokens = api.new_match(turn_seconds=30)
    api.new_round(match_id, tokens[1])
    before = stored.rows(db, "SELECT * FROM matches")
    at(45, down=True), do_due()
    assert (clock_of(api, match_id)[0], stored.rows(db, "SELECT * FROM matches")) == (75, before)


def test_the_first_clock_of_a_new_database_survives_a_crash_before_any_heartbeat(
    api, set_clock, do_due
):
    set_clock(START)
    match_id, tokens = api.new_match(turn_seconds=30)
    api.new_round(match_id, tokens[1])
    set_clock(START + timedelta(seconds=100)), do_due()
    assert clock_of(api, match_id)[0] == 130


def test_a_seat_that_waited_long_for_the_lobby_to_fill_does_not_forfeit_its_first_turn(
    api, at, do_due
):
    match_id = api.post("/v1/matches", {"seats": 3, "turn_seconds": 60}).json["id"]
    host = ask(api, match_id, "seats", None).json["token"]
    ask(api, match_id, "seats", None), at(61), ask(api, match_id, "seats", None)
    api.new_round(match_id, host)
    at(121), do_due()
    assert outcome(api.match(match_id)) == ("called_off", 2, [], 1)


def test_a_seat_that_was_late_before_an_outage_is_still_late(api, at, do_due):
    match_id, tokens = api.new_match(turn_seconds=30)
    game_id = api.new_round(match_id, tokens[1], "6666")
    at(30), at(100, down=True)
    assert api.guess(game_id, "6666", tokens[2]).refusal == (409, "seat_forfeited")
    do_due()
    assert outcome(api.match(match_id)) == ("forfeit", 2, [1], 1)


def test_the_heartbeat_falls_due_once_a_second_and_only_while_a_clock_runs(api, db, at, do_due):
    def is_due(seconds):
        at(seconds, down=True)
        return Work.HEARTBEAT in kinds_due(db, clock.now())

    match_id, tokens = api.new_match(turn_seconds=30)
    assert not is_due(1000)
    api.new_round(match_id, tokens[1])
    assert is_due(1000.2)
    do_due()
    assert (is_due(1001.1), is_due(1001.2), clock_of(api, match_id)) == (False, True, (1030, 4))


@on_sqlite
def test_a_guess_on_the_clock_writes_its_row_its_game_and_its_match_alone(statements, api, at):
    match_id, tokens = api.new_match(turn_seconds=30)
    game_id = api.new_round(match_id, tokens[1], "6666")
    statements.clear()
    api.play(game_id, "1111", token=tokens[2])
    writes = [each.split(" SET")[0].split(" (")[0] for each in statements if each[0] in "IUD"]
    assert writes == ["UPDATE games", "INSERT INTO guesses", "UPDATE matches"]


def play_on(api, db, do_due, match_id, tokens):
    """Play the people's seats to the end. Each of their guesses is right."""
    for _ in range(100):
        do_due()
        match = api.match(match_id)
        if match["status"] == "finished":
            return match
        if match["status"] == "setting":
            api.new_round(match_id, tokens[match["turn"]])
        else:
            game_id = match["game_ids"][-1]
            api.play(game_id, stored.secret_of(db, game_id), token=tokens[match["turn"]])
    raise AssertionError("the match did not end")


def test_in_a_match_of_three_one_leaves_and_the_others_play_to_the_end(api, db, do_due):
    match_id, tokens = api.new_match(3, rounds=3, turn_seconds=60)
    game_id = api.new_round(match_id, tokens[1], "6666")
    assert ask(api, match_id, "leave", tokens[2]).json["status"] == "playing"
    assert not api.game(game_id, tokens[2])["may_play"]
    match = play_on(api, db, do_due, match_id, tokens)
    assert (outcome(match), len(match["game_ids"])) == (("completed", None, [1], None), 3)


def test_leaving_the_lobby_calls_the_match_off(api):
    match_id = api.post("/v1/matches", {"seats": 4}).json["id"]
    tokens = [ask(api, match_id, "seats", None).json["token"] for _ in range(3)]
    assert outcome(ask(api, match_id, "leave", tokens[1]).json) == ("called_off", 2, [], None)


@on_sqlite
@pytest.mark.parametrize("variant", ["classic", "bulls-and-cows", "extreme"])
@pytest.mark.parametrize("level", ["easy", "normal", "best"])
def test_one_person_sets_and_breaks_a_whole_match_against_a_computer(
    api, db, do_due, level, variant
):
    made = api.post(
        "/v1/matches", {"variant": variant, "rounds": 2, "computers": [level.upper()]}
    ).expect(201)
    assert (made["status"], made["computers"], made["players"][0]["seat"]) == (
        "waiting",
        [level],
        2,
    )
    seat = ask(api, made["id"], "seats", None).expect(201)
    match = play_on(api, db, do_due, made["id"], {seat["seat"]: seat["token"]})
    broken_by_it, set_by_it = map(api.game, match["game_ids"])
    assert (match["ending"], set_by_it["status"]) == ("completed", "won")
    assert broken_by_it["status"] == "won" or level == "easy"
    assert {row["seat"] for row in broken_by_it["guesses"]} == {2}
    assert kinds_due(db, datetime.max.replace(tzinfo=UTC)) == []


def test_a_computer_thinks_with_no_transaction_open_and_yields_to_a_change(
    api, db, do_due, monkeypatch
):
    match_id = api.post("/v1/matches", {"computers": ["best"]}).json["id"]
    token = ask(api, match_id, "seats", None).json["token"]
    game_id, lent = api.new_round(match_id, token), []

    def think(*_):
        lent.append(connections_lent(db))
        ask(api, match_id, "finish", token).expect(200)
        return (1, 1, 1, 1)

    monkeypatch.setattr(turns, "computer_guess", think)
    do_due()
    assert (lent, api.game(game_id)["guesses"]) == ([0], [])


@on_sqlite
@pytest.mark.parametrize(
    "body",
    [
        {"computers": ["best", "best"]},
        {"computers": ["hard"]},
        {"computers": "best"},
        {"turn_seconds": 4},
        {"one_device": True, "turn_seconds": 30},
        {"one_device": True, "computers": ["easy"]},
    ],
)
def test_a_match_needs_a_seat_for_a_person_known_levels_and_time_to_move(api, body):
    [field] = api.post("/v1/matches", body).expect(422)["errors"]
    assert field.partition(".")[0] in body


def test_a_match_without_hints_gives_none(api):
    match_id, tokens = api.new_match(hints=False)
    game_id = api.new_round(match_id, tokens[1])
    assert api.act(game_id, "hint", tokens[2]).refusal == (409, "hints_disabled")
    assert not api.match(match_id)["hints"]


def test_a_player_finds_their_seat_with_only_their_token_and_plays_on(api):
    ada, bo = api.sign_up("Ada"), api.new_guest()
    match_id = api.post("/v1/matches").json["id"]
    seat = ask(api, match_id, "seats", ada, as_me=True).expect(201)
    assert seat == {"seat": 1, "name": "Ada", "token": ada}
    ask(api, match_id, "seats", bo, as_me=True).expect(201)
    assert ask(api, match_id, "seats", ada, as_me=True).expect(200) == seat
    api.new_round(match_id, ada, "1234")
    api.rename(bo, "Bo")
    bo = api.post(f"{ME}/token", {}, bo).json["token"]
    [found] = api.get(f"{ME}/matches?status=playing", bo).expect(200)["matches"]
    assert (found["your_seat"], [each["name"] for each in found["players"]]) == (2, ["Ada", "Bo"])
    [game_id] = found["game_ids"]
    assert [api.game(game_id, each)["may_play"] for each in (bo, ada, api.new_guest())] == [
        True,
        False,
        False,
    ]
    assert api.guess(game_id, "1234", api.new_guest()).status == 403
    assert api.play(game_id, "1234", token=bo)["seat"] == 2
    assert api.get(f"{ME}/matches?status=playing", bo).json["matches"] == []


@on_sqlite
def test_only_a_seat_taken_as_oneself_is_listed_and_it_takes_no_name_or_token(api):
    token = api.sign_up("Ada")
    ids = [api.post("/v1/matches").json["id"] for _ in range(3)]
    for extra in ({"name": "x"}, {"token": "t" * 32}):
        assert ask(api, ids[0], "seats", token, as_me=True, **extra).status == 422
    assert ask(api, ids[0], "seats", None, as_me=True).status == 401
    for match_id, as_me in zip(ids, (True, False, True), strict=True):
        ask(api, match_id, "seats", token, as_me=as_me).expect(201)
    first = api.get(f"{ME}/matches?limit=1", token).json
    rest = api.get(f"{ME}/matches?cursor={first['next_cursor']}", token).json
    assert [each["id"] for each in first["matches"] + rest["matches"]] == [ids[2], ids[0]]


def test_erasing_a_player_forfeits_their_seats_and_takes_their_name_off_them(api, db):
    token = api.sign_up("Telltale")
    match_id = api.post("/v1/matches").json["id"]
    ask(api, match_id, "seats", token, as_me=True), ask(api, match_id, "seats", None)
    api.new_round(match_id, token)
    api.call("DELETE", ME, token=token).expect(204)
    match = api.match(match_id)
    assert (outcome(match), match["players"][0]["name"]) == (("forfeit", 1, [2], 1), "Player 1")
    assert "Telltale" not in str(stored.everything(db))


def test_a_players_matches_of_every_status_are_paged_newest_first(api):
    token, ids = api.sign_up("Ada"), []
    for steps in (["finish"], [], ["seats"], ["seats", "rounds"], ["finish"], []):
        ids.insert(0, api.post("/v1/matches").json["id"])
        ask(api, ids[0], "seats", token, as_me=True).expect(201)
        for step in steps:
            assert ask(api, ids[0], step, None if step == "seats" else token).status < 300
    first = api.get(f"{ME}/matches?limit=4", token).json
    rest = api.get(f"{ME}/matches?limit=4&cursor={first['next_cursor']}", token).json
    assert [each["id"] for each in first["matches"] + rest["matches"]] == ids
