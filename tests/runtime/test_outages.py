"""A turn's clock runs only while some real server can take a move."""

import signal
import socket
import time
from datetime import datetime

import psycopg
import pytest

from tests.support import postgres
from tests.support.marks import on_postgres, on_sqlite
from tests.support.servers import Server, eventually

TURN = 5


class Turn:
    """Seat 2's first turn in a new match with a clock."""

    def __init__(self, client):
        self.match_id, self.tokens = client.new_match(turn_seconds=TURN)
        self.game_id = client.new_round(self.match_id, self.tokens[1], "2114")
        self.match = client.match(self.match_id)

    def wait_until_past(self):
        ends_at = datetime.fromisoformat(self.match["turn_ends_at"]).timestamp()
        time.sleep(max(0, ends_at + 0.5 - time.time()))

    def guess(self, client):
        """Sends the right code until the server takes or refuses it."""

        def answer():
            reply = client.guess(self.game_id, "2114", self.tokens[2])
            return reply.status != 503 and reply

        return eventually(answer)

    def changed(self, client):
        path = f"/v1/matches/{self.match_id}?after={self.match['version']}&wait=25"
        return client.get(path).expect(200)

    def check_was_extended(self, client):
        match = self.changed(client)
        assert (match["ending"], match["turn"]) == (None, 2)
        assert match["turn_ends_at"] > self.match["turn_ends_at"]


def test_nobody_forfeits_while_the_server_is_down_but_a_seat_late_before_it_does(database_url, db):
    with Server(database_url, workers=1) as server:
        late = Turn(server)
        # As if a worker had claimed its forfeit, and not yet stored it.
        with db.write() as tx:
            tx.exec_driver_sql("UPDATE matches SET due_at = '2999-01-01 00:00:00.000000'")
        late.wait_until_past()
        time.sleep(1.5)
        played, watched = Turn(server), Turn(server)
    watched.wait_until_past()
    with Server(database_url, workers=1) as server:
        assert played.guess(server).status == 201
        watched.check_was_extended(server)
        assert late.guess(server).refusal == (409, "seat_forfeited")


@pytest.mark.skipif(not postgres.programs(), reason="needs PostgreSQL's programs")
def test_nobody_forfeits_while_postgresql_alone_is_down():
    with postgres.Cluster() as cluster, Server(cluster.url, workers=1) as server:
        played, watched = Turn(server), Turn(server)
        cluster.stop()
        watched.wait_until_past()
        cluster.start()
        assert played.guess(server).status == 201
        watched.check_was_extended(server)


@on_postgres
@pytest.mark.parametrize("lock", ["guesses IN SHARE MODE", "tokens"])
def test_nobody_forfeits_while_a_migration_holds_a_table(database_url, lock):
    with Server(database_url, workers=1) as server:
        turn = Turn(server)
        with psycopg.connect(database_url) as migration:
            migration.execute(f"LOCK TABLE {lock}")
            turn.wait_until_past()
        assert turn.guess(server).status == 201


def test_with_one_of_two_nodes_down_a_late_seat_still_forfeits(database_url):
    with Server(database_url, workers=1) as one, Server(database_url, workers=1) as other:
        turn = Turn(one)
        one.kill()
        match = turn.changed(other)
    assert (match["ending"], match["winners"]) == ("forfeit", [1])
    assert match["version"] == turn.match["version"] + 1


@on_sqlite
def test_a_server_that_is_stopping_does_not_keep_the_clock_running(database_url, api):
    with (
        Server(database_url, workers=1) as server,
        socket.create_connection(server.address) as slow,
    ):
        slow.sendall(b"POST /v1/games HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n")
        turn = Turn(server)
        server.process.send_signal(signal.SIGTERM)
        turn.wait_until_past()
        assert server.process.poll() is None
        assert turn.guess(api).status == 201
