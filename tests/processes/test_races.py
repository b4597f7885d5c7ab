"""Many clients at once, against several worker processes."""

from collections import Counter
from functools import partial
from itertools import combinations

import pytest

from server.engine.scoring import score
from tests.support import stored
from tests.support.servers import COMMAND, Server, at_once

SECRET = "6,6,6,6"
MISSES = stored.wrong_guesses(SECRET, 32)

pytestmark = pytest.mark.everyday


@pytest.fixture
def server(shared_servers):
    return shared_servers


def outcomes(replies):
    return Counter(reply.json["code"] if reply.status >= 400 else reply.status for reply in replies)


def test_racing_guesses_make_rows_with_no_gap_no_excess_and_nothing_after_a_win(server, db):
    for _ in range(3):
        game_id = server.new_game(secret=SECRET)
        replies = at_once([partial(server.guess, game_id, guess) for guess in MISSES])
        assert outcomes(replies) == {201: 10, "game_over": 22}
        told = {
            reply.json["number"]: reply.json["guess"] for reply in replies if reply.status == 201
        }
        assert told == {row["number"]: row["guess"] for row in server.game(game_id)["guesses"]}

        game_id = server.new_game(secret=SECRET, rules={"max_guesses": 50})
        guesses = [*MISSES[:15], SECRET, *MISSES[15:31]]
        replies = at_once([partial(server.guess, game_id, guess) for guess in guesses])
        assert outcomes(replies).keys() <= {201, "game_over"}
        assert server.game(game_id)["status"] == "won"
    stored.check_games_agree_with_their_rows(db)


def test_racing_guesses_in_hard_mode_leave_only_rows_that_fit_those_before(server):
    game_id = server.new_game(variant="classic-strict", secret=SECRET)
    replies = at_once([partial(server.guess, game_id, guess) for guess in MISSES])
    assert outcomes(replies).keys() == {201, "inconsistent_guess"}
    for earlier, later in combinations(server.game(game_id)["guesses"], 2):
        assert score(later["guess"], earlier["guess"]) == (earlier["black"], earlier["white"])


def test_one_guess_sent_32_times_is_stored_once(server):
    game_id = server.new_game(secret=SECRET)
    replies = at_once([partial(server.guess, game_id, "1122")] * 32)
    assert outcomes(replies) == {201: 1, "duplicate_guess": 31}
    assert len(server.game(game_id)["guesses"]) == 1


def test_sixteen_clients_asking_for_one_daily_get_one_game(server):
    replies = at_once(
        [partial(server.post, "/v1/games", {"daily": True}, server.sign_up("keen"))] * 16
    )
    assert outcomes(replies) == {201: 1, 200: 15}
    assert len({reply.json["id"] for reply in replies}) == 1


def test_servers_in_far_time_zones_agree_on_the_days_secret(database_url, db):
    # 26 hours apart, so their local dates always differ.
    with (
        Server(database_url, workers=1, command=COMMAND, TZ="EAST-14") as east,
        Server(database_url, workers=1, command=COMMAND, TZ="WEST+12") as west,
    ):
        calls = [partial(each.new_game, daily=True, variant="extreme") for each in (east, west) * 8]
        games = [east.game(game_id) for game_id in at_once(calls)]
    assert all(game["date"] == game["created_at"][:10] for game in games)
    secrets = {(game["date"], stored.secret_of(db, game["id"])) for game in games}
    assert len(secrets) == len({game["date"] for game in games})


def test_one_sign_up_sent_many_times_makes_one_player_whose_wins_all_count(server, db):
    body = {"name": "twin", "token": "t" * 32}
    assert outcomes(at_once([partial(server.post, "/v1/players", body)] * 8)) == {201: 1, 200: 7}
    games = [server.new_game(body["token"]) for _ in range(16)]
    at_once([partial(stored.win, server, db, game_id, 2, body["token"]) for game_id in games])
    [entry] = server.get("/v1/leaderboards/classic").json["entries"]
    assert (entry["wins"], entry["mean"]) == (16, 2)


def test_of_many_requests_to_replace_one_token_only_one_succeeds(server):
    replies = at_once(
        [partial(server.post, "/v1/players/me/token", token=server.sign_up("rotor"))] * 8
    )
    assert outcomes(replies) == {200: 1, "unauthorized": 7}
    [token] = [reply.json["token"] for reply in replies if reply.status == 200]
    assert server.get("/v1/players/me", token).status == 200


def test_a_player_deleted_while_playing_leaves_no_live_game_and_no_standing(server, db):
    for round_ in range(5):
        token = server.sign_up(f"leaver {round_}")
        games = [server.new_game(token) for _ in range(8)]
        calls = [partial(server.guess, game, stored.secret_of(db, game), token) for game in games]
        calls += [partial(server.call, "DELETE", "/v1/players/me", token=token)]
        calls += [partial(server.post, "/v1/games", token=token)] * 8
        assert outcomes(at_once(calls)).keys() <= {201, 204, "unauthorized"}
    assert stored.rows(db, "SELECT * FROM games WHERE status = 'playing'") == []
    assert stored.rows(db, "SELECT * FROM standings") == []


def test_a_match_gives_out_one_last_seat_one_round_and_one_guess_a_turn(server):
    path = server.post("/v1/matches", {"seats": 3}).headers["Location"]
    setter, breaker = (server.post(f"{path}/seats").json["token"] for _ in range(2))
    assert outcomes(at_once([partial(server.post, f"{path}/seats")] * 16)) == {
        201: 1,
        "match_full": 15,
    }
    starts = at_once([partial(server.post, f"{path}/rounds", {"secret": SECRET}, setter)] * 16)
    assert outcomes(starts) == {201: 1, "round_in_progress": 15}
    [game_id] = server.get(path).json["game_ids"]
    guesses = at_once([partial(server.guess, game_id, guess, breaker) for guess in MISSES])
    assert outcomes(guesses) == {201: 1, "not_your_turn": 31}


def test_a_match_and_its_game_written_at_once_do_not_deadlock(server, db):
    for _ in range(10):
        match_id, tokens = server.new_match()
        game_id = server.new_round(match_id, tokens[1], SECRET)
        finish = partial(server.post, f"/v1/matches/{match_id}/finish", token=tokens[1])
        guesses = [
            partial(server.guess, game_id, guess, tokens[2]) for guess in (*MISSES[:7], SECRET)
        ]
        assert outcomes(at_once([*guesses[:4], finish, *guesses[4:], finish])).keys() <= {
            200,
            201,
            "game_over",
        }
        won = server.game(game_id)["status"] == "won"
        assert server.match(match_id)["winners"] == ([2] if won else [])
    stored.check_games_agree_with_their_rows(db)


def test_overlapping_batches_and_single_guesses_in_opposite_orders_keep_every_row(server, db):
    token = server.sign_up("bot", bot=True)
    trial = server.new_trial(token, games=200)
    ids = trial["game_ids"]
    batches = [
        partial(server.batch, trial["id"], [(game, guess) for game in order], token)
        for guess in MISSES[:6]
        for order in (ids, ids[::-1])
    ]
    singles = [
        partial(server.guess, game, guess, token)
        for game in (ids[0], ids[-1])
        for guess in MISSES[3:13]
    ]
    replies = at_once(batches + singles)
    assert outcomes(replies).keys() <= {200, 201, "duplicate_guess", "game_over"}
    batched = [
        each["result"] for reply in replies[: len(batches)] for each in reply.json["results"]
    ]
    assert sum(map(bool, batched)) + outcomes(replies)[201] == len(stored.everything(db)["guesses"])
    stored.check_games_agree_with_their_rows(db)


def test_of_guests_racing_for_one_name_one_gets_it(server):
    guests = [server.new_guest() for _ in range(8)]
    replies = at_once([partial(server.rename, token, "Ada") for token in guests])
    assert Counter(reply.refusal for reply in replies) == {(200, None): 1, (409, "name_taken"): 7}


def test_sixteen_entries_at_once_by_one_player_make_one_game(server):
    token = server.new_guest()
    challenge_id = server.new_challenge(token)["id"]
    replies = at_once([partial(server.enter, challenge_id, token)] * 16)
    assert Counter(reply.status for reply in replies) == {201: 1, 200: 15}
    assert len({reply.json["id"] for reply in replies}) == 1
    assert server.get(f"/v1/challenges/{challenge_id}").json["entrants"] == 1


def test_fifty_entrants_guessing_at_once_lose_no_move_and_a_waiter_reaches_the_last(server, db):
    challenge_id = server.new_challenge(server.new_guest(), secret=SECRET)["id"]
    last_version = 1 + 50 + 50 * 3

    def enter_and_win(token):
        game_id = server.enter(challenge_id, token).expect(201)["id"]
        return server.play(game_id, *MISSES[:2], SECRET, token=token)["status"]

    def follow():
        seen = {"version": 1}
        while (after := seen["version"]) < last_version:
            seen = server.get(f"/v1/challenges/{challenge_id}?after={after}&wait=25").expect(200)
            assert seen["version"] > after
        return seen

    last, *statuses = at_once(
        [follow, *(partial(enter_and_win, server.new_guest()) for _ in range(50))]
    )
    assert (statuses, last["version"]) == (["won"] * 50, last_version)
    assert [(each["status"], each["guesses_used"]) for each in last["entries"]] == [("won", 3)] * 50
    stored.check_games_agree_with_their_rows(db)


def test_finish_racing_batches_loses_no_guess_that_was_acknowledged(server, db):
    acknowledged = []
    for _ in range(4):
        trial = server.new_trial(games=100, variant="extreme")
        batches = [
            partial(
                server.batch, trial["id"], [(game_id, guess * 7) for game_id in trial["game_ids"]]
            )
            for guess in "123"
        ]
        *replies, report = at_once(
            [*batches, partial(server.post, f"/v1/trials/{trial['id']}/finish")]
        )
        assert report.expect(200)["playing"] == 0
        for each in (outcome for reply in replies for outcome in reply.expect(200)["results"]):
            assert each["result"] or each["error"]["code"] == "game_over"
            acknowledged += [(each["game_id"], each["result"]["number"])] if each["result"] else []
    rows = stored.rows(db, "SELECT game_id, number FROM guesses")
    assert sorted(acknowledged) == sorted(tuple(row.values()) for row in rows)
    stored.check_games_agree_with_their_rows(db)
