"""Pairings, rematches and ratings, against several worker processes."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import partial

import pytest
import sqlalchemy as sa

from server import clock
from server.store.models import matches
from server.store.queries import ratings
from tests.support import crashes, duels, stored
from tests.support.load import SECRET
from tests.support.marks import on_postgres
from tests.support.servers import at_once, eventually, waiters_at

RACES = 12


@pytest.fixture
def server(shared_servers):
    return shared_servers


def test_200_players_who_ask_at_once_are_in_100_duels_each_once(server, db):
    tokens = [server.new_guest() for _ in range(200)]

    def pair(token):
        """Ask again after a 503, which the last in so long a queue can get on a busy machine."""
        reply = server.post("/v1/pairings", {}, token)
        if reply.status != 503:
            return reply.expect(201)["id"]
        return eventually(lambda: server.post("/v1/pairings", {}, token).json.get("id"))

    told = Counter(at_once([partial(pair, token) for token in tokens]))
    assert list(told.values()) == [2] * 100
    seats = stored.rows(db, "SELECT match_id, player_id FROM seats")
    assert Counter(seat["match_id"] for seat in seats) == told
    assert len({seat["player_id"] for seat in seats}) == 200
    assert stored.rows(db, "SELECT status FROM matches") == [{"status": "setting"}] * 100


def test_a_player_who_asks_many_times_at_once_has_one_seat_and_never_meets_themselves(server, db):
    replies = at_once([partial(server.post, "/v1/pairings", {}, server.new_guest())] * 16)
    assert Counter(reply.status for reply in replies) == {201: 1, 200: 15}
    [seat] = stored.rows(db, "SELECT match_id FROM seats")
    assert {reply.json["id"] for reply in replies} == {seat["match_id"]}


def test_both_seats_asking_for_a_rematch_at_once_make_one_match(server, db):
    for _ in range(5):
        match_id, tokens = server.new_match(format="duel")
        path = f"/v1/matches/{match_id}"
        server.post(f"{path}/finish", token=tokens[1]).expect(200)
        asks = [partial(server.post, f"{path}/rematch", token=tokens[seat]) for seat in (1, 2)]
        replies = at_once(asks * 3)
        assert Counter(reply.status for reply in replies) == {201: 2, 200: 4}
        rematch_id = server.match(match_id)["rematch_id"]
        told = [(reply.json["match_id"], reply.json["seat"]) for reply in replies]
        assert told == [(rematch_id, 2), (rematch_id, 1)] * 3
        assert server.match(rematch_id)["status"] == "setting"
    assert len(stored.rows(db, "SELECT id FROM matches")) == 10


def duels_at_their_last_guess(server):
    """Duels of the same two players, in which seat 1 has cracked the code and seat 2 may draw."""
    players = [server.sign_up(name) for name in ("Ada", "Bo")]
    started = [duels.start(server, players) for _ in range(RACES)]
    for match, tokens in started:
        server.play(duels.target(match, 1), SECRET, token=tokens[1])
    guesses = [
        partial(server.guess, duels.target(match, 2), SECRET, tokens[2])
        for match, tokens in started
    ]
    return started, guesses


def check_each_is_rated_once(server, db, started, guessed):
    """A guess that was taken draws. One that was refused came after a forfeit."""
    for (match, _), guess in zip(started, guessed, strict=True):
        assert guess.status in (201, 409), guess.text
        ending = eventually(lambda id_=match["id"]: server.match(id_)["ending"])
        assert ending == ("completed" if guess.status == 201 else "forfeit")
    assert duels.check_replay_gives_every_rating(db) == RACES
    assert not stored.rows(db, "SELECT id FROM games WHERE status = 'playing'")
    assert not any("deadlock" in node.log for node in server.nodes)


def test_a_last_guess_that_races_with_leave_moves_the_ratings_once(server, db):
    started, guesses = duels_at_their_last_guess(server)
    guessed = []
    for first in range(0, RACES, 3):
        leaves = [
            partial(server.post, f"/v1/matches/{match['id']}/leave", token=token)
            for match, tokens in started[first : first + 3]
            for token in tokens.values()
        ]
        replies = at_once([*leaves[:3], *guesses[first : first + 3], *leaves[3:]])
        guessed += replies[3:6]
        assert [reply.status for reply in replies[:3] + replies[6:]] == [200] * 6
    check_each_is_rated_once(server, db, started, guessed)


def test_a_last_guess_that_races_with_the_clock_moves_the_ratings_once(server, db):
    started, guesses = duels_at_their_last_guess(server)
    with db.write() as tx:
        for place, (match, _) in enumerate(started):
            ends_at = clock.now() + place * timedelta(milliseconds=20)
            its_row = matches.update().filter_by(id=match["id"])
            downtime = tx.execute(sa.select(matches.c.downtime).filter_by(id=match["id"])).scalar()
            due_at = ends_at - timedelta(microseconds=downtime)
            tx.execute(its_row.values(turn_ends_at=ends_at, due_at=due_at))
    check_each_is_rated_once(server, db, started, at_once(guesses))


def test_after_kills_under_load_replaying_the_rated_duels_gives_every_rating(api, db, database_url):
    tokens = [api.new_guest(), *(api.sign_up(f"player {number}") for number in range(4))]
    load = crashes.kill_the_server(database_url, 2, partial(duels.Duellists, tokens))
    assert load.statuses <= {200, 201, 409}
    assert not load.lost(db)
    assert duels.check_replay_gives_every_rating(db) >= 10


def test_a_bot_that_waits_for_its_turn_on_one_node_is_woken_by_a_move_on_the_other(server):
    here, there = server.nodes
    match, tokens = duels.start(server, [server.sign_up(name, bot=True) for name in ("Ada", "Bo")])
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(here.get, "/v1/players/me/matches?your_turn=true&wait=25", tokens[2])
        eventually(lambda: waiters_at(here) == 1)
        there.play(duels.target(match, 1), "1122", token=tokens[1])
        # A wait that ran out would list the match too, so this gives up well before it could.
        [listed] = waiting.result(timeout=15).expect(200)["matches"]
    assert (listed["id"], listed["turn"]) == (match["id"], 2)


def test_a_withdrawal_that_races_with_an_acceptance_leaves_at_most_one_rematch(server):
    for _ in range(10):
        match_id, tokens = server.new_match()
        duels.ask(server, match_id, "finish", tokens[1]).expect(200)
        offer = duels.ask(server, match_id, "rematch", tokens[1]).expect(201)
        withdraw = partial(duels.ask, server, offer["match_id"], "leave", offer["token"])
        accept = partial(duels.ask, server, match_id, "rematch", tokens[2])
        left, accepted = at_once([withdraw, accept])
        assert (left.status, accepted.status) == (200, 201)
        assert server.match(match_id)["rematch_id"] == accepted.json["match_id"]


@on_postgres
@pytest.mark.parametrize(("method", "body"), [("DELETE", None), ("PATCH", {"name": "Bo"})])
def test_rating_a_duel_does_not_deadlock_with_a_change_to_its_player(server, db, method, body):
    def wait_for_waiters(count):
        waiting = "SELECT 1 FROM pg_locks l JOIN pg_database d ON d.oid = l.database"
        waiting += " WHERE NOT granted AND datname = current_database()"
        eventually(lambda: len(stored.rows(db, waiting)) == count)

    ada, guest = server.sign_up("Ada"), server.new_guest()
    match, _ = duels.start(server, [ada, guest])
    with ThreadPoolExecutor(2) as pool:
        with db.write() as tx:
            ratings._lock(tx)
            left = pool.submit(duels.ask, server, match["id"], "leave", ada)
            wait_for_waiters(1)
            changed = pool.submit(server.call, method, "/v1/players/me", body, guest)
            wait_for_waiters(2)
        assert (left.result().status, changed.result().status < 300) == (200, True)
