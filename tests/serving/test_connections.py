"""Crowds of connections, low limits on open files, and Ctrl-C."""

import os
import re
import resource
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from server.serving import worker
from server.serving.listener import hold_off_newcomers, listen
from tests.support.clients import HttpClient
from tests.support.marks import on_sqlite
from tests.support.servers import COMMAND, ROOT, Server, eventually, free_port, is_listening

pytestmark = on_sqlite


@pytest.fixture
def connect():
    """Opens connections that last as long as the test, however many."""
    limits = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(limits[0], 2048), limits[1]))
    with ExitStack() as stack:
        yield lambda server: stack.enter_context(socket.create_connection(server.address, 30))
    resource.setrlimit(resource.RLIMIT_NOFILE, limits)


@pytest.fixture
def shell(tmp_path):
    """Makes a command from a line of shell, in which `codebreaker` is the one under test."""

    def write(line):
        script = tmp_path / "start"
        script.write_text(f'#!/bin/sh\nPATH="{COMMAND.parent}:$PATH"\n{line}\n')
        script.chmod(0o755)
        return script

    return write


def test_800_clients_can_queue_before_any_is_accepted(database_url, connect):
    with Server(database_url, workers=1) as server:
        os.killpg(server.process.pid, signal.SIGSTOP)
        crowd = [connect(server) for _ in range(800)]
        os.killpg(server.process.pid, signal.SIGCONT)
        crowd[-1].sendall(b"GET /healthz HTTP/1.0\r\n\r\n")
        assert b" 200 " in crowd[-1].recv(4096)


def test_more_silent_connections_than_files_kill_no_worker_and_give_way(
    database_url, connect, shell
):
    command = shell('ulimit -n 1024; exec codebreaker "$@"')
    with Server(database_url, workers=1, command=command) as server:
        for _ in range(1130):
            connect(server)
        HttpClient(server.url, timeout=30).get("/healthz").expect(200)
        assert len(server.worker_ids) == 1
        assert "Traceback" not in server.log


def test_under_a_low_limit_on_files_waiters_leave_room_for_play(database_url, connect, shell):
    command = shell('ulimit -n 128; exec codebreaker "$@"')
    with Server(database_url, workers=1, command=command) as server:
        wait = f"GET /v1/games/{server.new_game()}?after=1&wait=25 HTTP/1.0\r\n\r\n"
        for _ in range(70):
            connect(server).sendall(wait.encode())
        server.play(server.new_game(), "1122")
        assert not re.search(r"GET /v1/games/<game_id> 200 2\d\.", server.log), "play had to wait"


def test_a_client_that_falls_silent_in_a_request_is_cut_off(database_url, connect, shell):
    imports = "from server.cli import main; from server.serving import worker"
    impatient = f"{imports}; worker.SILENCE_SECONDS = 1; main.main()"
    command = shell(f'exec python -c "{impatient}" "$@"')
    with Server(database_url, workers=1, command=command) as server:
        in_head, in_body = connect(server), connect(server)
        in_head.sendall(b"POST /v1/games HTTP/1.1\r\nHost")
        in_body.sendall(b"POST /v1/games HTTP/1.0\r\nContent-Length: 2\r\n\r\n{")
        for silent in (in_head, in_body):
            with silent.makefile("rb") as reply:
                assert b" 201 " not in reply.read()


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="needs IPv6")
def test_the_ipv6_wildcard_takes_ipv4_too(database_url, shell):
    port = free_port()
    server = Server(database_url, port=port, command=shell('exec codebreaker "$@" --host ::'))
    with ExitStack() as stack:
        stack.push(server)
        eventually(lambda: "Codebreaker is at" in server.printed)
        for host in ("[::1]", "127.0.0.1"):
            HttpClient(f"http://{host}:{port}").get("/healthz").expect(200)


def test_the_manuals_command_serves_on_the_hosts_port_and_database(database_url, db, shell):
    manual = (ROOT / "docs/operations.md").read_text()
    [line] = re.findall(r'^.*--port "\$PORT"$', manual, re.MULTILINE)
    port = free_port()
    server = Server(None, command=shell(line), PORT=str(port), DATABASE_URL=database_url)
    with ExitStack() as stack:
        stack.push(server)
        eventually(lambda: "Codebreaker is at" in server.printed)
        HttpClient(f"http://127.0.0.1:{port}").new_game()
        assert db.name in server.printed


def test_ctrl_c_does_not_wait_for_a_browsers_spare_socket(database_url, connect):
    with Server(database_url, workers=1) as server:
        spare = connect(server)
        # A request held open shows that it is not the end of the grace that closes the socket.
        with closing(HTTPConnection(*server.address, timeout=60)) as slow:
            slow.request("POST", "/v1/games", "{", {"Content-Length": "2"})
            server.get("/healthz").expect(200)
            os.killpg(server.process.pid, signal.SIGINT)
            assert spare.recv(1) == b""
            slow.send(b"}")
            assert slow.getresponse().status == 201
        assert server.process.wait(60) == 0


def test_a_second_ctrl_c_does_not_wait_for_requests(database_url, connect):
    with Server(database_url, workers=1) as server:
        slow = connect(server)
        slow.sendall(b"POST /v1/games HTTP/1.1\r\nHost: x\r\nContent-Length: 2\r\n\r\n{")
        os.killpg(server.process.pid, signal.SIGINT)
        eventually(lambda: not is_listening(server.address[1]))
        with pytest.raises(subprocess.TimeoutExpired):
            server.process.wait(0.5)
        server.process.send_signal(signal.SIGINT)
        # Only less than the grace of 20 s, which would end it anyway.
        assert server.process.wait(12) == 0
        assert "SIGKILL" not in server.log


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_a_closing_queue_takes_no_newcomer_and_still_hears_those_in_it(backend):
    with listen("127.0.0.1", 0) as door, socket.create_connection(door.getsockname()) as queued:
        hold_off_newcomers(door)
        with pytest.raises(TimeoutError):
            socket.create_connection(door.getsockname(), 0.2)
        queued.sendall(b"heard")
        with door.accept()[0] as accepted:
            accepted.settimeout(30)
            assert accepted.recv(5) == b"heard"


@pytest.mark.parametrize("alive", [True, False])
def test_a_busy_worker_yields_a_newcomer_unless_it_is_stopping(backend, monkeypatch, alive):
    pauses, busy = [], object.__new__(worker.Worker)
    busy.alive, busy.nr_conns, busy.loads = alive, 9, [9, 0]
    monkeypatch.setattr(worker, "time", SimpleNamespace(sleep=pauses.append))
    monkeypatch.setattr(worker.ThreadWorker, "accept", lambda *_: None)
    busy.accept(None)
    assert bool(pauses) == alive
