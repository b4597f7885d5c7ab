"""Many connections at once, on real workers."""

import re
import socket
from contextlib import ExitStack
from functools import partial

from tests.support.marks import needs, on_sqlite
from tests.support.nginx import listening
from tests.support.servers import Server, at_once, eventually, free_port, waiters_at


@on_sqlite
def test_a_waiter_that_hangs_up_gives_its_place_back(database_url):
    with Server(database_url, workers=1, CODEBREAKER_METRICS="on") as server:
        request = f"GET /v1/games/{server.new_game()}?wait=25 HTTP/1.1\r\nHost: localhost\r\n\r\n"
        with ExitStack() as stack:
            for _ in range(20):
                stack.enter_context(socket.create_connection(server.address)).send(request.encode())
            eventually(lambda: waiters_at(server) == 20)
        eventually(lambda: server.log.count("GET /v1/games/<game_id> 200") == 20)
        assert not re.search(r"<game_id> 200 2\d\.", server.log), "one waited its time out"


@needs("redis-server")
@on_sqlite
def test_hundreds_of_requests_at_once_all_reach_the_shared_count(database_url):
    port = free_port()
    settings = {
        "CODEBREAKER_RATE_LIMIT": "1000/minute",
        "CODEBREAKER_RATE_LIMIT_STORAGE": f"redis://127.0.0.1:{port}",
    }
    with (
        listening(port, "redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""),
        Server(database_url, workers=1, **settings) as server,
    ):
        senders = [{"X-Forwarded-For": f"203.0.113.{number % 200}"} for number in range(300)]
        replies = at_once([partial(server.get, "/v1/nowhere", headers=each) for each in senders])
        assert {reply.status for reply in replies} == {404}
        assert "unreachable" not in server.log
