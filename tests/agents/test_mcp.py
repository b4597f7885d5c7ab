"""`codebreaker mcp`, as the SDK's own client meets it, in front of a real server."""

import asyncio
import itertools
import json
import re
import subprocess
import sys
import textwrap
import threading
from collections import Counter
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from click.testing import CliRunner
from mcp import Client, StdioServerParameters

from server.agents import client, serving
from server.agents.tools import Tools
from server.cli.main import main
from tests.support.clients import HttpClient
from tests.support.marks import needs
from tests.support.servers import COMMAND, ROOT, environment, eventually, free_port, is_listening


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture
def node(shared_servers):
    return shared_servers.nodes[0]


@contextmanager
def over_stdio(*arguments, **variables):
    env = environment(**variables)
    yield StdioServerParameters(command=str(COMMAND), args=["mcp", *arguments], env=env)


@contextmanager
def over_http(*arguments, **variables):
    port = free_port()
    command = [COMMAND, "mcp", *arguments, "--port", str(port)]
    with subprocess.Popen(command, env=environment(**variables)) as process:
        try:
            eventually(lambda: process.poll() is not None or is_listening(port))
            yield f"http://127.0.0.1:{port}/mcp"
        finally:
            process.kill()


def in_process(url, token=None, trial=None, hints=False):
    return serving.build(Tools(client.Api(url, token), trial), hints=hints)


def session(target, act, **options):
    async def run():
        async with Client(target, **options) as agent:
            return await act(agent)

    return asyncio.run(run())


async def use(agent, tool, **arguments):
    result = await agent.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


def reply(target, tool, **arguments):
    return session(target, lambda agent: use(agent, tool, **arguments))


def error(target, tool, **arguments):
    result = session(target, lambda agent: agent.call_tool(tool, arguments))
    assert result.is_error
    return result.content[0].text


def codes_allowed_by(rules):
    length = int(re.search(r"code of (\d+) pegs", rules)[1])
    pegs = re.findall(r"\d+", re.search(r"The pegs are: (.*?)\.", rules)[1])
    codes = itertools.product(pegs, repeat=length)
    if "repeats no peg" in rules:
        codes = (code for code in codes if len(set(code)) == length)
    return [code for code in codes if code[0] != "0" or "starts with 0" not in rules]


def score(guess, code):
    black = sum(a == b for a, b in zip(guess, code, strict=True))
    return black, (Counter(guess) & Counter(code)).total() - black


async def play(agent, game):
    """Plays by the rules' words alone, and gives the last status."""
    codes = codes_allowed_by(game["rules"])
    while True:
        guess = codes[len(codes) // 2]
        result = await use(agent, "guess", game_id=game["game_id"], guess=" ".join(guess))
        if result["status"] != "playing":
            return result["status"]
        codes = [code for code in codes if score(guess, code) == (result["black"], result["white"])]


async def play_one(agent, **arguments):
    return await play(agent, await use(agent, "new_game", **arguments))


async def play_trial(agent):
    while (game := await use(agent, "new_game"))["game_id"]:
        await play(agent, game)
    return game["progress"]


@pytest.mark.parametrize("transport", [over_stdio, over_http])
def test_an_agent_wins_a_game_with_a_new_or_an_old_handshake(node, transport):
    with transport("--url", node.url) as target:
        assert [session(target, play_one, mode=mode) for mode in ("auto", "legacy")] == ["won"] * 2


@pytest.mark.parametrize("transport", [over_stdio, over_http])
def test_an_agent_finishes_its_players_trial(node, transport):
    token = node.sign_up("Agent", bot=True)
    trial = node.new_trial(token, games=3, seed="agents")["id"]
    with transport("--url", node.url, "--trial", trial, CODEBREAKER_TOKEN=token) as target:
        assert "you won 3 of 3" in session(target, play_trial)
    assert node.get(f"/v1/trials/{trial}").json["won"] == 3


def test_the_rules_in_words_are_enough_to_play_by(node):
    for variant in ("baseball", "bulls-and-cows-no-leading-zero", "classic-strict", "easy"):
        trial = node.new_trial(variant=variant, games=1, seed="agents")["id"]
        assert "you won 1 of 1" in session(in_process(node.url, trial=trial), play_trial)


def test_a_blank_that_is_a_colour_is_told_and_shown(node):
    tools = in_process(node.url, trial=node.new_trial(games=1, rules={"blanks": "color"})["id"])
    game = reply(tools, "new_game")
    assert "6 (orange). " in game["rules"]
    assert "written _" in game["rules"]
    reply(tools, "guess", game_id=game["game_id"], guess="1 _ 2 3")
    assert reply(tools, "show_game", game_id=game["game_id"])["rows"][0]["guess"] == "1 _ 2 3"


def test_the_secret_shows_only_once_the_game_has_ended(node):
    tools, game_id = in_process(node.url), node.new_game(secret="1234")
    reply(tools, "guess", game_id=game_id, guess=1122)
    rows = [{"guess": "1 1 2 2", "black": 1, "white": 1}]
    board = {"status": "playing", "guesses_left": 9, "rows": rows, "secret": None}
    assert reply(tools, "show_game", game_id=game_id) == board
    ended = board | {"status": "resigned", "secret": "1 2 3 4"}
    assert reply(tools, "give_up", game_id=game_id) == ended


def test_a_refusal_is_a_tool_error_with_its_detail(node):
    tools, game_id = in_process(node.url), node.new_game(secret="1234")
    node.play(game_id, "1122")
    for guess in ("1122", "12", "I say 1234"):
        detail = node.guess(game_id, guess).json["detail"]
        assert detail in error(tools, "guess", game_id=game_id, guess=guess)
    assert "bulls-and-cows" in error(tools, "new_game", variant="chess")


def test_a_refusal_that_loses_the_game_says_so(node):
    tools = in_process(node.url, trial=node.new_trial(games=2, max_refusals=2)["id"])
    game = reply(tools, "new_game")
    assert "refusal number 2 loses" in game["rules"]
    first, second = (error(tools, "guess", game_id=game["game_id"], guess=g) for g in "12")
    assert "lost" not in first
    assert "status is now lost" in second
    assert "Game 2 of 2" in reply(tools, "new_game")["progress"]


def test_a_closed_contest_deals_no_more_games(node):
    maker, token = node.sign_up("Contest maker"), node.sign_up("Contest agent", bot=True)
    contest = "/v1/contests/" + node.post("/v1/contests", {"games": 2}, maker).json["id"]
    tools = in_process(node.url, token, node.post(f"{contest}/entries", {}, token).json["id"])
    game_id = reply(tools, "new_game")["game_id"]
    node.post(f"{contest}/close", {}, maker).expect(200)
    assert re.search("contest_closed.*stop", error(tools, "guess", game_id=game_id, guess="1122"))
    after = reply(tools, "new_game")
    assert after["game_id"] is None
    assert "has closed: you won 0 of 2, with a score of 11.00" in after["progress"]


def test_a_server_that_is_down_is_a_tool_error_that_names_it(monkeypatch):
    monkeypatch.setattr(client, "PAUSES", (0, 0))
    url = f"http://127.0.0.1:{free_port()}"
    assert re.search(f"{url} does not answer.*refused", error(in_process(url), "new_game"))


def test_a_bad_token_is_a_tool_error_that_names_its_variable(node):
    text = error(in_process(node.url, token="not-a-token"), "new_game")
    assert re.search("unauthorized.*CODEBREAKER_TOKEN", text)
    assert "not-a-token" not in text


def test_there_is_a_hint_tool_only_with_hints(node):
    with over_stdio("--url", node.url) as target:
        listed = session(target, lambda agent: agent.list_tools()).tools
    assert [tool.name for tool in listed] == ["new_game", "guess", "show_game", "give_up"]
    with over_stdio("--url", node.url, "--hints") as target:
        hint = reply(target, "hint", game_id=node.new_game())
    assert (hint["remaining"], len(hint["suggestion"].split())) == (1296, 4)


def test_with_a_trial_no_tool_starts_or_reaches_another_game(node):
    trial, twin = (node.new_trial(games=1, seed="same") for _ in range(2))
    tools, outside = in_process(node.url, trial=trial["id"], hints=True), twin["game_ids"][0]
    assert reply(tools, "new_game", variant="super")["game_id"] == trial["game_ids"][0]
    for tool in ("guess", "show_game", "give_up", "hint"):
        assert "not in this trial" in error(tools, tool, game_id=outside, guess="1122")
        assert "pattern" in error(tools, tool, game_id="../solve?", guess="1122")
    assert node.game(outside)["version"] == 1


class LosesFirstReplies(BaseHTTPRequestHandler):
    """Passes requests on, and drops the reply to the first POST with each key."""

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        key = self.headers["Idempotency-Key"]
        headers = {"Idempotency-Key": key} if key else {}
        answer = self.server.upstream.send(self.command, self.path, body, headers)
        if self.command == "POST":
            self.server.keys[key] += 1
            if self.server.keys[key] == 1:
                return
        self.send_response(answer.status)
        self.end_headers()
        self.wfile.write(answer.text.encode())

    def do_GET(self):
        self.do_POST()


def test_a_lost_reply_is_asked_for_again_under_its_key_and_costs_no_row(node, monkeypatch):
    monkeypatch.setattr(client, "PAUSES", (0, 0))
    game_id = node.new_game(secret="1234")
    with HTTPServer(("127.0.0.1", 0), LosesFirstReplies) as relay:
        relay.upstream, relay.keys = node, Counter()
        threading.Thread(target=relay.serve_forever, args=[0.01]).start()
        tools = in_process(f"http://127.0.0.1:{relay.server_port}")
        try:
            reply(tools, "new_game")
            assert reply(tools, "guess", game_id=game_id, guess="1122")["guesses_left"] == 9
            assert "duplicate_guess" in error(tools, "guess", game_id=game_id, guess="1122")
            assert reply(tools, "guess", game_id=game_id, guess="1234")["status"] == "won"
            assert node.game(game_id)["refusals"] == 1
        finally:
            relay.shutdown()
    assert list(relay.keys.values()) == [2] * 4


def test_the_port_refuses_another_sites_page(node):
    usual = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
    ping = {"jsonrpc": "2.0", "id": 1, "method": "ping"}
    with over_http("--url", node.url) as url:
        port = HttpClient(url.removesuffix("/mcp"))

        def status(**headers):
            return port.post("/mcp", ping, headers=usual | headers).status

        assert status() == 200
        for origin in ("https://site.example", "null", node.url):
            assert status(Origin=origin) == 403
        assert status(Host="site.example") == 421


def test_without_the_extra_the_command_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "mcp", None)
    result = CliRunner().invoke(main, ["mcp"])
    assert (result.exit_code, result.stdout) == (1, "")
    assert "pip install '.[mcp]'" in result.stderr


@pytest.mark.parametrize(
    "option", ["--url=localhost:8000", "--url=http://a:b", "--trial=", "--trial=a/b", "--port=0"]
)
def test_a_bad_option_is_refused_by_name(option):
    result = CliRunner().invoke(main, ["mcp", option])
    assert (result.exit_code, option.partition("=")[0] in result.stderr) == (2, True)


@needs("curl", "jq")
def test_the_manuals_recipe_measures_an_agent(node, tmp_path):
    page = (ROOT / "docs/agents.md").read_text().replace("http://127.0.0.1:8000", node.url)
    deal, report = map(textwrap.dedent, re.findall(r"```sh\n(.*?)```", page, re.DOTALL))

    def shell(script):
        command = ["bash", "-euo", "pipefail", "-c", script]
        return subprocess.check_output(command, cwd=tmp_path, text=True, timeout=60)

    variables = shell(f"{deal}\ndeclare -p url trial")
    entry = json.loads((tmp_path / "mcp.json").read_text())["mcpServers"]["codebreaker"]
    command = str(COMMAND.with_name(entry["command"]))
    target = StdioServerParameters(command=command, args=entry["args"], env=environment())
    assert "The trial is over" in session(target, play_trial)
    figures = json.loads(shell(variables + report))
    assert (figures["games"], figures["won"]) == (20, 20)
    assert 0 < figures["standard_error"] < figures["score"] < 7
