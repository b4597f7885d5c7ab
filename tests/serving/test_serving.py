"""What only a real server shows: sockets, signals, logs and shared counts."""

import json
import os
import re
import signal
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.support import stored
from tests.support.clients import HttpClient
from tests.support.marks import on_postgres, on_sqlite
from tests.support.servers import COMMAND, Server, at_once, eventually, is_listening

SECRET = [9, 8, 7, 10, 9, 8, 7]
EXTREME = {"variant": "extreme"}


def holds(text, secret):
    """As a whole code, however its pegs are separated."""
    return re.search(r"""[\[("' ]""" + "[, ]*".join(secret.split(",")) + r"(?!,? ?\d)", text)


def every_reply_about(server, game_id, token):
    replies = [server.guess(game_id, guess, token) for guess in ("1111223", "1111223", "1", True)]
    replies += [server.act(game_id, "hint", token, limit=0)]
    tails = ("", "/review", "/replay", "/nothing")
    replies += [server.get(f"/v1/games/{game_id}{tail}", token) for tail in tails]
    assert [reply.status for reply in replies] == [201, 409, 422, 422, 200, 200, 409, 409, 404]
    return replies


def test_no_reply_or_log_line_holds_a_live_secret_salt_or_seed_nor_the_log_a_token_or_id(
    server, db
):
    token = server.sign_up("player")
    sources = [{}, {"secret": SECRET}, {"seed": "telling-seed"}, {"daily": True}]
    replies = [server.post("/v1/games", EXTREME | source, token) for source in sources]
    keys, playable = [token], [(reply.json["id"], token) for reply in replies]
    for secret in (SECRET, None):
        match_id, seats = server.new_match(**EXTREME)
        replies += [server.post(f"/v1/matches/{match_id}/rounds", {"secret": secret}, seats[1])]
        playable += [(replies[-1].json["id"], seats[2])]
        replies += [
            server.get(f"/v1/{path}", seats[1])
            for path in (f"matches/{match_id}", f"games/{playable[-1][0]}")
        ]
        keys += [match_id, *seats.values()]
    replies += [server.post("/v1/trials", EXTREME | {"games": 1, "seed": "telling-seed"}, token)]
    trial_id, [dealt] = replies[-1].json["id"], replies[-1].json["game_ids"]
    replies += [
        server.batch(trial_id, [(dealt, "4444556")] * 2, token),
        server.get(f"/v1/trials/{trial_id}"),
    ]
    replies += [server.get("/v1/players/me/games", token)]
    assert all(reply.status in (200, 201) for reply in replies)
    for game_id, its_token in (*playable, (dealt, token)):
        replies += every_reply_about(server, game_id, its_token)
    games = stored.everything(db)["games"]
    for text in (*(reply.text for reply in replies), server.log):
        assert "telling-seed" not in text
        assert not any(holds(text, game["secret"]) or game["salt"] in text for game in games)
    assert not any(key in server.log for key in (*keys, trial_id, *(game["id"] for game in games)))
    assert f"{replies[0].headers['X-Request-Id']} POST /v1/games 201" in server.log
    assert holds(server.act(dealt, "reveal", token).text, stored.secret_of(db, dealt))


@on_postgres
def test_a_failure_tells_nothing_of_the_inside_and_logs_no_row(server, db):
    with db.write() as tx:
        tx.exec_driver_sql("ALTER TABLE games ADD CONSTRAINT sabotage CHECK (pegs < 7)")
    reply = server.post("/v1/games", {"variant": "extreme", "secret": SECRET})
    assert reply.refusal == (500, "internal_error")
    assert "sabotage" not in reply.text
    assert "CheckViolation" in server.log
    assert not holds(server.log, "9,8,7,10,9,8,7")


def exchange(server, request):
    with socket.create_connection(server.address, timeout=30) as connection:
        connection.sendall(request)
        connection.shutdown(socket.SHUT_WR)
        head, _, body = b"".join(iter(partial(connection.recv, 65536), b"")).partition(b"\r\n\r\n")
    assert b"Access-Control-Allow-Origin: *" in head
    return int(head.split()[1]), json.loads(body).get("code")


@on_sqlite
def test_broken_or_oversized_http_is_a_problem_and_stores_nothing(server, db):
    post = b"POST /v1/games HTTP/1.1\r\nHost: x\r\nConnection: close\r\n"
    chunked = post + b"Transfer-Encoding: chunked\r\n\r\n"
    for request, refusal in [
        (chunked + b"10001\r\n" + b"{}".ljust(0x10001) + b"\r\n0\r\n\r\n", (413, "too_large")),
        (chunked + b"zz\r\n", (400, "malformed_json")),
        (post + b"Content-Length: 20\r\n\r\n", (400, "malformed_json")),
        (post + b"Content-Length: 99999999999\r\n\r\n", (413, "too_large")),
        (post + b"Content-Length: many\r\n\r\n", (400, "malformed_request")),
        (post + b"SCRIPT_NAME: /elsewhere\r\nContent-Length: 1\r\n\r\n[", (400, "malformed_json")),
        (b"GET /v1/games/" + b"x" * 9000 + b" HTTP/1.1\r\n\r\n", (413, "too_large")),
        (b"GET /v1/games/key-to-a-game oops HTTP/1.1\r\n\r\n", (400, "malformed_request")),
        (
            b"GET /v1/games/x?\xff=\xfe HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n",
            (400, "malformed_request"),
        ),
    ]:
        assert exchange(server, request) == refusal, request[:120]
    assert stored.everything(db)["games"] == []
    assert "key-to-a-game" not in server.log
    assert exchange(server, chunked + b"2\r\n{}\r\n0\r\n\r\n") == (201, None)


@on_sqlite
def test_clients_that_do_not_hang_up_stall_nobody(database_url):
    with Server(database_url, workers=1) as server, ExitStack() as lingering:
        # On gunicorn's main loop, each would cost 2 s: 200 s in all, far past any timeout here.
        sockets = [
            lingering.enter_context(socket.create_connection(server.address, 30))
            for _ in range(100)
        ]
        for connection in sockets:
            connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n")
        for connection in sockets:
            while connection.recv(4096):
                pass
        assert HttpClient(server.url, timeout=30).post("/v1/games").status == 201


def start_request(stack, server, method, path, **headers):
    """Sends the head of a request, on a connection that a worker has already accepted."""
    connection = stack.enter_context(closing(HTTPConnection(*server.address, timeout=60)))
    connection.request("GET", "/healthz")
    connection.getresponse().read()
    connection.putrequest(method, path)
    for name, value in headers.items():
        connection.putheader(name.replace("_", "-"), value)
    connection.endheaders()
    return connection


@on_sqlite
def test_sigterm_finishes_requests_in_flight_and_releases_waiters(server):
    played, watched = server.new_game(), server.new_game()
    # Connections that came and went must not upset a worker's count of those still open.
    at_once([partial(exchange, server, b"GET /healthz HTTP/1.0\r\n\r\n")] * 20)
    body = b'{"guess": "1122"}'
    with ExitStack() as stack:
        waiter = start_request(stack, server, "GET", f"/v1/games/{watched}?after=1&wait=25")
        slow = start_request(
            stack, server, "POST", f"/v1/games/{played}/guesses", Content_Length=len(body)
        )
        server.process.send_signal(signal.SIGTERM)
        with waiter.getresponse() as released:
            assert (released.status, released.headers["Retry-After"]) == (200, "1")
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(1)
        slow.send(body)
        with slow.getresponse() as finished:
            assert finished.status == 201
    assert server.process.wait(60) == 0
    assert not is_listening(server.address[1])
    assert "Traceback" not in server.log


@on_sqlite
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_to_the_whole_group_releases_every_waiter(server, stop):
    path = f"/v1/games/{server.new_game()}?after=1&wait=25"
    with ExitStack() as stack:
        waiters = [start_request(stack, server, "GET", path) for _ in range(150)]
        os.killpg(server.process.pid, stop)
        for waiter in waiters:
            with waiter.getresponse() as released:
                assert (released.status, released.headers["Retry-After"]) == (200, "1")
    assert server.process.wait(60) == 0
    assert "SIGKILL" not in server.log
    assert "Traceback" not in server.log


def test_a_wait_ends_when_the_change_comes_through_another_server(server, database_url):
    with Server(database_url, workers=1) as other, ExitStack() as stack:
        game_id = server.new_game()
        waiters = [
            start_request(stack, server, "GET", f"/v1/games/{game_id}?after=1&wait=25")
            for _ in range(8)
        ]
        other.play(game_id, "1122")
        assert [json.load(waiter.getresponse())["version"] for waiter in waiters] == [2] * 8
    assert not re.search(r"GET /v1/games/<game_id> 200 2\d\.", server.log), (
        "one waited its time out"
    )


@on_sqlite
def test_a_full_waiting_room_leaves_threads_for_play(database_url):
    with Server(database_url, workers=1) as server, ExitStack() as stack:
        watched = server.new_game()
        for _ in range(520):
            start_request(stack, server, "GET", f"/v1/games/{watched}?after=1&wait=25")
        eventually(lambda: server.log.count("GET /v1/games/<game_id> 200") >= 8)
        server.play(server.new_game(), "1122")
        assert server.log.count("GET /v1/games/<game_id> 200") == 8


@on_sqlite
def test_metrics_add_up_across_workers_by_route_pattern(database_url, api):
    assert api.get("/metrics").status == 404
    with Server(database_url, CODEBREAKER_METRICS="on") as server:
        game_id, sent = server.new_game(), 0
        while len(set(re.findall(r"\[(\d+)\] \S+ GET /v1/games/", server.log))) < 2 and sent < 2000:
            sent += len(at_once([partial(server.game, game_id)] * 20))
        text = server.get("/metrics").text
    labels = 'method="GET",route="/v1/games/<game_id>"'
    assert f'codebreaker_requests_total{{{labels},status="200"}} {sent}.0' in text
    assert f"codebreaker_request_seconds_count{{{labels}}} {sent}.0" in text
    assert game_id not in text


@on_sqlite
def test_with_the_solver_saturated_guesses_are_still_answered(database_url):
    clues = [
        {"guess": [(row + 3 * at) % 10 + 1 for at in range(10)], "black": 1, "white": 9}
        for row in range(4)
    ]
    body = {"rules": {"pegs": 10, "colors": 10}, "clues": clues}
    with Server(database_url, workers=1) as server, ThreadPoolExecutor(80) as pool:
        solves = [pool.submit(server.post, "/v1/solve", body) for _ in range(80)]
        eventually(lambda: any(solve.done() and solve.result().status == 503 for solve in solves))
        server.play(server.new_game(secret="6666"), "1111", "2222", "6666")
        assert not all(solve.done() for solve in solves)
        assert {solve.result().status for solve in solves} == {200, 503}


@pytest.mark.long
def test_generated_requests_find_no_fault_against_the_spec(server, tmp_path):
    command = [
        COMMAND.with_name("schemathesis"),
        "--config-file",
        Path(__file__).with_name("schemathesis.toml"),
        "run",
        f"{server.url}/openapi.json",
    ]
    env = {"PLAYER_TOKEN": server.sign_up("fuzzer"), "NO_COLOR": "1"}
    env["SCHEMATHESIS_HOOKS"] = str(Path(__file__).with_name("schemathesis_hooks.py"))
    run = subprocess.run(
        command, cwd=tmp_path, env=env, capture_output=True, text=True, timeout=400
    )
    assert run.returncode == 0, run.stdout[-8000:] + run.stderr
    assert " 500 " not in server.log
