"""A player's token goes only to the game server, and only its holder can play with it."""

import os
import subprocess
import sys

import pytest

from server.agents import proxies
from tests.support.agents import HANDSHAKE, error, in_process, over_http, reply
from tests.support.clients import HttpClient, Reply
from tests.support.marks import needs
from tests.support.mock_http import mock_server
from tests.support.servers import ROOT, environment, free_port


def answer_teapot(_request):
    return Reply(418, {}, "A teapot")


@pytest.fixture
def proxy(monkeypatch):
    """A server that the environment names as the proxy for everything."""
    for name in list(os.environ):
        if name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    with mock_server(answer_teapot) as server:
        for name in ("http_proxy", "https_proxy", "all_proxy"):
            monkeypatch.setenv(name, server.url)
        yield server


def run_contest_bot(url, contest_id, token):
    command = [sys.executable, "-S", "-B", ROOT / "examples/contest.py", url, contest_id]
    env = environment(CODEBREAKER_TOKEN=token)
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)


def handshake_status(url, **headers):
    usual = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    port = HttpClient(url.removesuffix("/mcp"))
    return port.post("/mcp", HANDSHAKE, headers=usual | headers).status


def test_the_mcp_server_reaches_a_loopback_url_without_the_proxy(node, proxy):
    reply(in_process(node.url, node.new_guest()), "new_game")
    assert proxy.received == []


@pytest.mark.parametrize(
    "host",
    [
        *("localhost", "LOCALHOST.", "game.localhost", "127.8.9.1", "127.1", "0.0.0.0"),
        *("[::1]", "[::ffff:127.0.0.1]"),
    ],
)
def test_no_spelling_of_this_machine_gets_a_proxy(proxy, host):
    assert proxies.proxy_for(f"http://{host}:8000") is None


@pytest.mark.parametrize("host", ["game.example", "localhost.example", "127.0.0.1.example"])
def test_another_host_gets_the_proxy_unless_no_proxy_lists_it(proxy, monkeypatch, host):
    assert proxies.proxy_for(f"https://{host}") == proxy.url
    monkeypatch.setenv("no_proxy", host)
    assert proxies.proxy_for(f"https://{host}") is None


def test_an_error_says_when_a_proxy_was_used(proxy, monkeypatch):
    monkeypatch.setattr(proxies, "_is_local", lambda _: False)
    url = f"http://127.0.0.1:{free_port()}"
    assert "or your proxy, answered 418" in error(in_process(url), "new_game")
    assert [each.path for each in proxy.received] == [f"{url}/v1/games"]


@pytest.mark.parametrize("value", ["ftp://127.0.0.1:1", "http://127.0.0.1:port"])
def test_a_proxy_that_cannot_be_used_is_named_by_its_variable(proxy, monkeypatch, value):
    monkeypatch.setattr(proxies, "_is_local", lambda _: False)
    monkeypatch.setenv("http_proxy", value)
    assert "http_proxy or https_proxy is not" in error(in_process(proxy.url), "new_game")


def test_the_python_examples_reach_a_loopback_url_without_the_proxy(node, proxy):
    token = node.sign_up("Behind a proxy")
    contest = node.post("/v1/contests", {"games": 1}, token).expect(201)
    assert "won 1 of 1" in run_contest_bot(node.url, contest["id"], token).stdout
    assert proxy.received == []


@needs("curl", "jq")
def test_the_shell_example_reaches_a_loopback_url_without_the_proxy(node, proxy):
    command = [ROOT / "examples/play.sh", node.url]
    assert "won in" in subprocess.check_output(command, env=environment(), text=True, timeout=120)
    assert proxy.received == []


@pytest.mark.parametrize("status", [302, 307])
def test_the_mcp_server_follows_no_redirect(status):
    with (
        mock_server(answer_teapot) as elsewhere,
        mock_server(lambda _request: Reply(status, {"Location": elsewhere.url}, "")) as server,
    ):
        assert f"answered {status}" in error(in_process(server.url, "secret"), "new_game")
    assert elsewhere.received == []


def test_the_python_examples_send_no_token_after_a_redirect():
    with (
        mock_server(answer_teapot) as elsewhere,
        mock_server(lambda _request: Reply(302, {"Location": elsewhere.url}, "")) as server,
    ):
        run_contest_bot(server.url, "contest", "secret")
    assert [each.headers["Authorization"] for each in server.received] == ["Bearer secret"]
    assert [each.headers["Authorization"] for each in elsewhere.received] == [None]


def test_with_a_token_the_port_accepts_only_callers_that_send_it(node):
    token = node.new_guest()
    with over_http("--url", node.url, CODEBREAKER_TOKEN=token) as url:
        assert handshake_status(url) == 401
        for wrong in ("", token[:-1], f"{token}x", node.new_guest(), "é"):
            assert handshake_status(url, Authorization=f"Bearer {wrong}") == 401
        assert handshake_status(url, Authorization=f"Bearer {token}") == 200


def test_the_port_refuses_another_sites_page(node):
    with over_http("--url", node.url) as url:
        assert handshake_status(url) == 200
        for origin in ("https://site.example", "null", node.url):
            assert handshake_status(url, Origin=origin) == 403
        assert handshake_status(url, Host="site.example") == 421
