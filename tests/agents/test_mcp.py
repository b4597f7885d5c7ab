"""`codebreaker mcp`, as the SDK's own client meets it, in front of a real server."""

import itertools
import json
import re
import subprocess
import sys
import textwrap
import tomllib
from collections import Counter

import pytest
from click.testing import CliRunner
from mcp import StdioServerParameters

from server.cli.main import main
from tests.support.agents import error, in_process, over_http, over_stdio, reply, session, use
from tests.support.marks import needs
from tests.support.servers import COMMAND, ROOT, environment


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
        assert "you won 3 of 3" in session(target, play_trial, token=token)
    assert node.get(f"/v1/trials/{trial}").json["won"] == 3


def test_the_rules_in_words_are_enough_to_play_by(node):
    for variant in ("baseball", "bulls-and-cows-no-leading-zero", "classic-strict", "easy"):
        trial = node.new_trial(variant=variant, games=1, seed="agents")["id"]
        assert "you won 1 of 1" in session(in_process(node.url, trial=trial), play_trial)


def test_the_rules_that_the_tools_show_are_the_instructions_from_the_api(node):
    tools, trial = in_process(node.url), node.new_trial(games=1, max_refusals=2)
    new = reply(tools, "new_game", variant="hard")
    assert new["rules"] == node.game(new["game_id"])["instructions"]
    custom = node.game(node.new_game(rules={"pegs": 3}))
    assert reply(tools, "show_game", game_id=custom["id"])["rules"] == custom["instructions"]
    in_trial = reply(in_process(node.url, trial=trial["id"]), "new_game")
    assert in_trial["rules"] == trial["instructions"]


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
    board["rules"] = node.game(game_id)["instructions"]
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
    assert "has closed: you won 0 of 2, with an adjusted score of 11.00" in after["progress"]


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
    assert reply(tools, "new_game")["game_id"] == trial["game_ids"][0]
    for tool in ("guess", "show_game", "give_up", "hint"):
        rest = {"guess": "1122"} if tool == "guess" else {}
        assert "not in this trial" in error(tools, tool, game_id=outside, **rest)
        assert "pattern" in error(tools, tool, game_id="../solve?", **rest)
    assert node.game(outside)["version"] == 1


def listed_tools(trial):
    tools = in_process("http://127.0.0.1:1", trial=trial, hints=True)
    return session(tools, lambda agent: agent.list_tools()).tools


@pytest.mark.parametrize("trial", [None, "trial"])
def test_no_tool_claims_to_reach_an_open_world(trial):
    assert [tool.annotations.open_world_hint for tool in listed_tools(trial)] == [False] * 5


@pytest.mark.parametrize("trial", [None, "trial"])
def test_every_input_schema_forbids_unknown_arguments(trial):
    schemas = [tool.input_schema for tool in listed_tools(trial)]
    assert [schema["additionalProperties"] for schema in schemas] == [False] * 5


@pytest.mark.parametrize("name", ["pegs", "seed", "varient"])
def test_new_game_refuses_an_unknown_argument_by_name(node, name):
    text = error(in_process(node.url), "new_game", **{name: 5})
    assert text == f"Unknown argument '{name}'. new_game takes variant."


def test_in_a_trial_new_game_refuses_a_variant(node):
    tools = in_process(node.url, trial=node.new_trial(games=1)["id"])
    assert "'variant'. new_game takes no arguments" in error(tools, "new_game", variant="super")


def test_a_call_with_an_unknown_argument_changes_nothing(node):
    tools, game_id = in_process(node.url, hints=True), node.new_game()
    for tool, rest in {"guess": {"guess": "1122"}, "give_up": {}, "hint": {}}.items():
        assert "'dry_run'" in error(tools, tool, game_id=game_id, dry_run=True, **rest)
    assert node.game(game_id)["version"] == 1


def test_a_missing_argument_is_named_in_one_sentence(node):
    text = error(in_process(node.url), "guess", game_id=node.new_game())
    assert text == "Bad argument guess: Field required."


@pytest.mark.parametrize(
    "guess",
    [[1, None, 2, 3], ["1", "_", "2", "3"], ["red", "", "blue", "green"], "[1, null, 2, 3]"],
)
def test_a_guess_may_be_a_list(node, guess):
    game_id = node.new_game(rules={"blanks": "color"})
    reply(in_process(node.url), "guess", game_id=game_id, guess=guess)
    assert node.game(game_id)["guesses"][0]["guess"] == [1, None, 2, 3]


@pytest.mark.parametrize("guess", [[1, 2], [], [[1.5]], {"pegs": 1}, None, "null", True, -1])
def test_a_bad_guess_of_any_type_counts_as_a_refusal(node, guess):
    game_id = node.new_game()
    error(in_process(node.url), "guess", game_id=game_id, guess=guess)
    assert node.game(game_id)["refusals"] == 1


def test_the_manuals_entry_for_each_client_starts_the_same_working_server(node):
    page = (ROOT / "docs/agents.md").read_text().replace("http://127.0.0.1:8000", node.url)
    common, vs_code = map(json.loads, re.findall(r"```json\n(.*?)```", page, re.DOTALL))
    [codex] = map(tomllib.loads, re.findall(r"```toml\n(.*?)```", page, re.DOTALL))
    entry = common["mcpServers"]["codebreaker"]
    assert vs_code["servers"]["codebreaker"] == entry | {"type": "stdio"}
    assert codex["mcp_servers"]["codebreaker"] == entry
    command = str(COMMAND.with_name(entry["command"]))
    target = StdioServerParameters(command=command, args=entry["args"], env=environment())
    assert node.game(reply(target, "new_game")["game_id"])["status"] == "playing"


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
    assert 0 < figures["adjusted_error"] < figures["adjusted_score"] < 7
