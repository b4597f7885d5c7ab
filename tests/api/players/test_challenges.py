from concurrent.futures import ThreadPoolExecutor, wait
from datetime import UTC, datetime, timedelta

import sqlalchemy as sa

from server.engine import competitions as rules
from server.store.queries import challenges as queries
from tests.support import stored
from tests.support.marks import on_sqlite
from tests.support.moves import before_the_next_save
from tests.support.stored import win

START = datetime(2020, 5, 1, tzinfo=UTC)


def read(api, challenge_id, token=None):
    return api.get(f"/v1/challenges/{challenge_id}", token).expect(200)


def test_wins_in_time_rank_by_guesses_then_seconds_and_the_rest_follow(
    api, db, set_clock, monkeypatch
):
    set_clock(START)
    made = api.new_challenge(api.sign_up("Ada"), hours=1, label="Friday")
    assert (made["maker"], made["open"], made["closes_at"]) == (
        "Ada",
        True,
        "2020-05-01T01:00:00.000000Z",
    )
    plays = {
        "late": (1, 3600),
        "slow": (3, 90),
        "idle": None,
        "twin": (3, 90),
        "quick": (3, 61.2),
        "few": (2, 500),
    }
    tokens = {name: api.sign_up(name) for name in plays}
    for minute, (name, play) in enumerate(plays.items()):
        set_clock(entered := START + timedelta(minutes=minute))
        game_id = api.enter(made["id"], tokens[name]).expect(201)["id"]
        if play:
            set_clock(entered + timedelta(seconds=play[1]))
            win(api, db, game_id, play[0], tokens[name])
    seen = read(api, made["id"], tokens["quick"])
    assert [
        (e["rank"], e["name"], e["guesses_used"], e["seconds"], e["you"]) for e in seen["entries"]
    ] == [
        (1, "few", 2, 500, False),
        (2, "quick", 3, 61.2, True),
        (3, "slow", 3, 90, False),
        (3, "twin", 3, 90, False),
        (None, "late", 1, 3600, False),
        (None, "idle", 0, None, False),
    ]
    assert (seen["entrants"], seen["version"]) == (6, 1 + 6 + 12)
    cut_short = api.get(f"/v1/challenges/{made['id']}?limit=1", tokens["quick"]).expect(200)
    assert (len(cut_short["entries"]), cut_short["you"]) == (1, seen["entries"][1])


def test_an_entrant_has_one_unranked_try_with_no_hint_or_restart(api, db):
    maker, token = api.new_guest(), api.sign_up("Bo")
    challenge_id = api.new_challenge(maker, secret="2114")["id"]
    game = api.enter(challenge_id, token).expect(201)
    assert (game["mode"], game["challenge_id"], game["ranked"]) == (
        "challenge",
        challenge_id,
        False,
    )
    assert api.act(game["id"], "hint", token).refusal == (409, "hints_disabled")
    assert api.act(game["id"], "restart", token).refusal == (409, "not_restartable")
    assert api.guess(game["id"], "2114", maker).status == 403
    assert api.play(game["id"], "2114", token=token)["secret"] == [2, 1, 1, 4]
    assert api.enter(challenge_id, token).expect(200)["id"] == game["id"]
    assert read(api, challenge_id, token)["your_game_id"] == game["id"]
    assert api.get("/v1/players/me/records", token).json["wins"] == 0


@on_sqlite
def test_only_players_take_part_and_a_maker_only_if_the_code_is_random(api):
    maker, seat = api.new_guest(), api.new_match()[1][1]
    chosen, drawn = (api.new_challenge(maker, secret=secret)["id"] for secret in ("1234", None))
    assert [api.enter(chosen, each).status for each in (None, seat, maker)] == [401, 403, 403]
    assert [api.post("/v1/challenges", {}, each).status for each in (None, seat)] == [401, 403]
    readers = [(chosen, maker), (chosen, None), (chosen, api.new_guest()), (drawn, maker)]
    assert [read(api, *each)["may_enter"] for each in readers] == [False, False, True, True]
    assert api.enter(drawn, maker).status == 201
    assert not read(api, drawn, maker)["may_enter"]


def test_a_closed_or_full_challenge_takes_nobody_new(api, set_clock, monkeypatch):
    set_clock(START)
    first, second = api.new_guest(), api.new_guest()
    challenge_id = api.new_challenge(first)["id"]
    api.enter(challenge_id, first).expect(201)
    with monkeypatch.context() as patch:
        patch.setattr(rules, "MAX_ENTRANTS", 1)
        assert api.enter(challenge_id, second).refusal == (409, "challenge_closed")
    set_clock(START + timedelta(hours=168))
    assert api.enter(challenge_id, second).refusal == (409, "challenge_closed")
    assert (api.enter(challenge_id, first).status, read(api, challenge_id)["open"]) == (200, False)


def test_no_reply_or_view_shows_an_open_challenges_pegs_or_code(api, db):
    maker, token, code, miss = api.new_guest(), api.new_guest(), "9,8,7,9,8,7,6", "5,5,4,4,3,3,2"
    made = api.new_challenge(maker, variant="extreme", secret=code)
    game_id = api.enter(made["id"], token).json["id"]
    api.play(game_id, miss, code, token=token)

    def views():
        names = sa.inspect(db.engine).get_view_names()
        return str([stored.rows(db, f"SELECT * FROM {name}") for name in names])

    replies = str(
        [made, read(api, made["id"], maker), api.get("/v1/players/me/challenges", maker).json]
    )
    assert game_id not in replies
    assert not any(pegs in (replies + views()).replace(" ", "") for pegs in (code, miss))
    with db.write() as tx:
        tx.exec_driver_sql("UPDATE challenges SET closes_at = '2020-01-01 00:00:00.000000'")
    assert (code in views(), miss in views()) == (True, True)


def test_a_player_lists_the_challenges_that_they_made_or_entered_newest_first(api):
    token, other = api.new_guest(), api.new_guest()
    ids = [api.new_challenge(maker)["id"] for maker in (token, other, other, token, other)]
    for entered in (ids[1], ids[3], ids[4]):
        api.enter(entered, token)
    listed, cursor = [], ""
    while cursor is not None:
        page = api.get(f"/v1/players/me/challenges?limit=3&cursor={cursor}", token).expect(200)
        listed, cursor = listed + page["challenges"], page["next_cursor"]
    assert [(each["id"], bool(each["you"])) for each in listed] == [
        (ids[4], True),
        (ids[3], True),
        (ids[1], True),
        (ids[0], False),
    ]
    assert "entries" not in listed[0]


def test_a_game_in_an_open_challenge_is_shown_to_its_entrant_alone(api, set_clock):
    set_clock(START)
    maker, token, friend = (api.new_guest() for _ in range(3))
    challenge_id = api.new_challenge(maker, secret="2114", hours=1)["id"]
    path = api.enter(challenge_id, token).headers["Location"]
    assert api.get(path, friend).refusal == (403, "forbidden")
    api.post(f"{path}/reveal", token=token).expect(200)

    def statuses(caller):
        return {api.get(path + page, caller).status for page in ("", "/review", "/replay")}

    assert [statuses(each) for each in (token, friend, maker, None)] == [{200}, *[{403}] * 3]
    set_clock(START + timedelta(hours=1))
    assert statuses(None) == {200}


def test_the_ranks_of_a_closed_challenge_are_final(api, db, set_clock):
    def ranked():
        table = read(api, challenge_id)
        return table["entrants"], [it | {"name": None} for it in table["entries"] if it["rank"]]

    set_clock(START)
    winner, late, quitter = tokens = [api.new_guest() for _ in range(3)]
    challenge_id = api.new_challenge(winner, hours=1)["id"]
    games = {token: api.enter(challenge_id, token).expect(201)["id"] for token in tokens}
    win(api, db, games[winner], 3, winner)
    set_clock(START + timedelta(hours=1))
    final = ranked()
    win(api, db, games[late], 1, late)
    api.act(games[quitter], "reveal", quitter).expect(200)
    api.call("DELETE", "/v1/players/me", token=winner).expect(204)
    assert (ranked(), len(final[1])) == (final, 1)


def test_a_win_that_the_close_overtakes_before_it_is_saved_has_no_rank(
    api, db, set_clock, monkeypatch
):
    set_clock(START)
    token = api.new_guest()
    challenge_id = api.new_challenge(token, hours=1)["id"]
    game_id = api.enter(challenge_id, token).expect(201)["id"]
    before_the_next_save(monkeypatch, lambda: set_clock(START + timedelta(hours=1)))
    win(api, db, game_id, 1, token)
    assert read(api, challenge_id, token)["you"]["rank"] is None


def test_a_read_just_after_the_close_includes_a_win_that_got_in_before_it(
    api, db, set_clock, monkeypatch
):
    set_clock(START)
    token, count_move, reads = api.new_guest(), queries.count_move, []
    challenge_id = api.new_challenge(token, hours=1)["id"]
    game_id = api.enter(challenge_id, token).expect(201)["id"]
    with ThreadPoolExecutor(1) as pool:

        def count_as_the_challenge_closes(*arguments):
            set_clock(START + timedelta(hours=1))
            reads.append(pool.submit(read, api, challenge_id))
            wait(reads, timeout=0.3)
            count_move(*arguments)

        monkeypatch.setattr(queries, "count_move", count_as_the_challenge_closes)
        win(api, db, game_id, 1, token)
    table = reads[0].result()
    assert (table["open"], table["entries"][0]["rank"]) == (False, 1)
