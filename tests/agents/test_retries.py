"""What the MCP server does when the game server fails or is silent, or a call is cancelled."""

import asyncio
import json
import subprocess
import threading
from collections import Counter
from contextlib import suppress

import pytest

from server.agents import attempts, client
from tests.support.agents import (
    HANDSHAKE,
    error,
    in_process,
    over_http,
    over_stdio,
    reply,
    session,
    use,
)
from tests.support.clients import Reply
from tests.support.mock_http import mock_server
from tests.support.servers import COMMAND, environment, eventually, free_port

UNAVAILABLE = '{"code": "unavailable", "detail": "Try again."}'


@pytest.fixture(autouse=True)
def no_delays(monkeypatch):
    monkeypatch.setattr(client, "RETRY_DELAYS", (0, 0))


def keys_sent(server):
    return [each.headers["Idempotency-Key"] for each in server.received if each.method == "POST"]


class Outage:
    """Forwards every request. Until it is `over`, answers each POST with `failure` afterwards."""

    def __init__(self, upstream, failure):
        self.upstream, self.failure, self.over = upstream, failure, False

    def __call__(self, request):
        answer = request.forward(self.upstream)
        return answer if self.over or request.method == "GET" else self.failure


def test_a_server_that_is_down_is_a_tool_error_that_names_it():
    url = f"http://127.0.0.1:{free_port()}"
    assert f"{url} does not answer: ConnectError" in error(in_process(url), "new_game")


def test_a_lost_reply_is_retried_under_its_key_and_costs_no_row(node):
    def lose_first_replies(request):
        answer, key = request.forward(node), request.headers["Idempotency-Key"]
        return None if keys_sent(server).count(key) == 1 else answer

    game_id = node.new_game(secret="1234")
    with mock_server(lose_first_replies) as server:
        tools = in_process(server.url)
        reply(tools, "new_game")
        assert reply(tools, "guess", game_id=game_id, guess="1122")["guesses_left"] == 9
        assert "duplicate_guess" in error(tools, "guess", game_id=game_id, guess="1122")
        assert reply(tools, "guess", game_id=game_id, guess="1234")["status"] == "won"
    assert node.game(game_id)["refusals"] == 1
    assert list(Counter(keys_sent(server)).values()) == [2] * 4


@pytest.mark.parametrize(
    "failure",
    [
        None,
        Reply(503, {}, UNAVAILABLE),
        Reply(502, {}, "Bad Gateway"),
        Reply(429, {"Retry-After": "60"}, '{"code": "rate_limited", "detail": "Wait."}'),
    ],
)
def test_an_unanswered_guess_that_the_agent_repeats_is_scored_once(node, failure):
    outage, game_id = Outage(node, failure), node.new_game(secret="1234")
    with mock_server(outage) as server:
        tools, guess = in_process(server.url), {"game_id": game_id, "guess": "1122"}
        error(tools, "guess", **guess)
        outage.over = True
        score = reply(tools, "guess", **guess)
        assert score == {"black": 1, "white": 1, "status": "playing", "guesses_left": 9}
        assert node.game(game_id)["refusals"] == 0
        assert "duplicate_guess" in error(tools, "guess", **guess)
        assert node.game(game_id)["refusals"] == 1


def test_an_unanswered_bad_guess_that_the_agent_repeats_is_counted_once(node):
    outage, game_id = Outage(node, None), node.new_game()
    with mock_server(outage) as server:
        tools = in_process(server.url)
        error(tools, "guess", game_id=game_id, guess="12")
        outage.over = True
        for refusals in (1, 2):
            assert "wrong_length" in error(tools, "guess", game_id=game_id, guess="12")
            assert node.game(game_id)["refusals"] == refusals


def test_an_unanswered_new_game_that_the_agent_repeats_reuses_its_key(node):
    outage = Outage(node, None)
    with mock_server(outage) as server:
        tools = in_process(server.url)
        error(tools, "new_game")
        outage.over = True
        reply(tools, "new_game")
    assert list(Counter(keys_sent(server)).values()) == [4]


def test_two_equal_calls_at_once_start_two_games(node):
    async def act(agent):
        return await asyncio.gather(use(agent, "new_game"), use(agent, "new_game"))

    first, second = session(in_process(node.url), act)
    assert first["game_id"] != second["game_id"]


def test_only_the_latest_unanswered_requests_are_remembered(monkeypatch):
    monkeypatch.setattr(attempts, "MAX_REMEMBERED", 2)
    remembered = attempts.Attempts()

    def fail(path):
        with suppress(TimeoutError), remembered.start(path, {}) as attempt:
            raise TimeoutError
        return attempt.key

    a, b, c = map(fail, "abc")
    assert (fail("b"), fail("c")) == (b, c)
    assert fail("a") != a


@pytest.mark.parametrize("transport", [over_stdio, over_http])
@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_a_cancelled_guess_is_not_sent_again_until_the_agent_repeats_it(node, transport, mode):
    arrived, cancelled = threading.Event(), threading.Event()

    def fail_after_the_cancel(request):
        answer = request.forward(node)
        if request.method == "GET" or arrived.is_set():
            return answer
        arrived.set()
        cancelled.wait(60)
        return Reply(503, {"Retry-After": "0"}, UNAVAILABLE)

    async def act(agent):
        call = asyncio.create_task(use(agent, "guess", **guess))
        await asyncio.to_thread(arrived.wait, 60)
        call.cancel()
        await asyncio.wait([call])
        # Each round trip gives the MCP server time: first to see the cancel, then to retry.
        await use(agent, "show_game", game_id=guess["game_id"])
        cancelled.set()
        await asyncio.sleep(0.2)
        await use(agent, "show_game", game_id=guess["game_id"])
        return keys_sent(server), await use(agent, "guess", **guess)

    guess = {"game_id": node.new_game(secret="1234"), "guess": "1122"}
    with mock_server(fail_after_the_cancel) as server, transport("--url", server.url) as target:
        [first_key], score = session(target, act, mode=mode)
    assert keys_sent(server) == [first_key] * 2
    assert (score["guesses_left"], node.game(guess["game_id"])["refusals"]) == (9, 0)


def test_closing_stdin_ends_the_process_without_waiting_for_a_silent_server():
    finished = threading.Event()
    messages = [
        HANDSHAKE,
        {"jsonrpc": "2.0", "method": "notifications/initialized"},
        {"jsonrpc": "2.0", "id": 2, "method": "tools/call", "params": {"name": "new_game"}},
    ]

    def stay_silent(_request):
        finished.wait(60)

    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.DEVNULL, "text": True}
    with (
        mock_server(stay_silent) as server,
        subprocess.Popen([COMMAND, "mcp", "--url", server.url], env=environment(), **pipes) as mcp,
    ):
        try:
            print(*map(json.dumps, messages), sep="\n", file=mcp.stdin, flush=True)
            eventually(lambda: server.received)
            mcp.stdin.close()
            assert mcp.wait(client.TIMEOUT / 2) == 0
        finally:
            mcp.kill()
            finished.set()
    assert len(server.received) == 1
