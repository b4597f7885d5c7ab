"""examples/chat_model.py, against a real game server and a mock chat endpoint."""

import itertools
import json
import re
import runpy
import signal
import subprocess
import sys
import threading
import time

import pytest

from tests.support import stored
from tests.support.chat import completion, endpoint, losing_first_guess, play_well, prompt_of
from tests.support.clients import Reply
from tests.support.servers import ROOT, environment, eventually

KEY = "sk-not-a-real-key"


def start(server, chat, *options, model="mock", **variables):
    # Without site-packages, so that the script can use nothing but the standard library.
    command = [sys.executable, "-S", "-B", ROOT / "examples/chat_model.py", f"{chat.url}/v1", model]
    return subprocess.Popen(
        [*command, "--server", server.url, "--seed", "test", *options],
        env=environment(**{"CHAT_API_KEY": KEY} | variables),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A test run that was started in the background ignores Ctrl-C, and so would the script.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def run(*arguments, status=0, **keywords):
    """Returns what the script printed to stdout and to stderr."""
    with start(*arguments, **keywords) as process:
        try:
            out, err = process.communicate(timeout=60)
        finally:
            process.kill()
    assert (process.returncode, "Traceback" in err) == (status, False), err
    return out, err


def trial_of(node, printed):
    return node.get(f"/v1/trials/{re.search(r'--trial (.+)', printed)[1]}").expect(200)


def at_first(*answers):
    """Gives these answers to the first requests, and then plays well."""
    left = list(answers)
    return lambda request: left.pop(0) if left else play_well(request)


def test_only_the_text_is_played_from_a_message_that_comes_in_parts(node):
    parts = [{"type": "text", "text": "6 5 4 3"}, {"type": "thinking", "text": "Guess: 5555"}]
    with endpoint(at_first(completion(parts))) as chat:
        _, err = run(node, chat, "--games", "1")
    game = node.get(f"/v1/games/{trial_of(node, err)['game_ids'][0]}").expect(200)
    assert (game["guesses"][0]["guess"], game["refusals"]) == ([6, 5, 4, 3], 0)


def test_a_trial_is_finished_through_errors_an_empty_message_and_a_cut_off_one(node):
    whole = completion("Guess: 5 5 5 5").text
    respond = at_first(
        Reply(429, {"Retry-After": "0"}, '{"error": {"message": "Slow down."}}'),
        Reply(500, {}, "Oops"),
        completion(None),
        Reply(200, {"Content-Length": len(whole)}, whole[:40]),
        completion("Perhaps\nGuess: 6 6 6 6\nNo, wait, it would be better to", "length"),
        completion(""),
        completion("Guess: 1 2 3"),
    )
    with endpoint(respond) as chat:
        out, err = run(node, chat, "--games", "3", "--parallel", "1")
    trial = trial_of(node, err)
    replies = trial["total_guesses"] + 4
    assert len(chat.received) == replies + 3
    assert out.splitlines() == [
        "adjusted score: {adjusted_score:.2f} (standard error {adjusted_error:.2f})".format(
            **trial
        ),
        "score: {score:.2f} (standard error {standard_error:.2f})".format(**trial),
        "won: 3 of 3",
        "refusals: no_guess 3, wrong_length 1",
        f"replies: {replies} (1 cut off)",
        f"tokens: {100 * replies} in, {7 * replies} out",
        f"every guess: {node.url}/v1/trials/{trial['id']}/guesses.csv",
    ]
    assert re.findall(r"^(\d)/3 won", err, re.MULTILINE) == ["1", "2", "3"]
    assert (trial["metadata"]["model"], trial["hints"]) == ("mock", False)
    assert node.game(trial["game_ids"][0])["guesses"][0]["guess"] == [1, 1, 1, 1]
    told = [prompt_of(request).count("A reply of yours was refused") for request in chat.received]
    assert told[:9] == [0, 0, 0, 1, 1, 2, 3, 4, 0]


def test_a_request_has_only_fields_of_openais_reference_and_those_in_params(node):
    params = {"temperature": 0, "max_completion_tokens": 500}
    with endpoint() as chat:
        _, err = run(node, chat, "--games", "1", "--params", json.dumps(params))
    trial, first = trial_of(node, err), chat.received[0]
    assert (first.method, first.path) == ("POST", "/v1/chat/completions")
    assert first.headers["Content-Type"] == "application/json"
    assert first.headers["Authorization"] == f"Bearer {KEY}"
    messages = [{"role": "user", "content": prompt_of(first)}]
    assert first.json == {"model": "mock", "messages": messages} | params
    assert prompt_of(first).startswith(trial["instructions"])
    assert json.loads(trial["metadata"]["params"]) == params


def test_several_games_are_played_at_once(node):
    together, arrivals = threading.Barrier(3, timeout=30), itertools.count()

    def respond(request):
        if next(arrivals) < 3:
            together.wait()
        return play_well(request)

    with endpoint(respond) as chat:
        assert "won: 3 of 3" in run(node, chat, "--games", "3")[0]
    assert not together.broken


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_run_that_is_stopped_halfway_and_resumed_plays_no_row_twice(node, db, stop):
    arrivals, release = itertools.count(), threading.Event()

    def respond(request):
        if next(arrivals) < 9:
            return play_well(request)
        release.wait(60)
        return None

    with endpoint(respond) as chat, start(node, chat, "--games", "4", "--parallel", "2") as process:
        try:
            eventually(lambda: len(chat.received) == 11)
            process.send_signal(stop)
            trial = trial_of(node, process.communicate(timeout=30)[1])
        finally:
            process.kill()
            release.set()
    assert len(stored.rows(db, "SELECT * FROM guesses")) == 9
    with endpoint() as chat:
        run(node, chat, "--trial", trial["id"])
    trial = node.get(f"/v1/trials/{trial['id']}").json
    rows = trial["total_guesses"]
    assert (trial["won"], trial["refusals"], len(chat.received)) == (4, 0, rows - 9)
    assert trial["metadata"]["prompt_tokens"] == str(100 * rows)


def test_a_lost_response_from_the_game_server_costs_no_refusal(node):
    with endpoint() as chat, losing_first_guess(node) as relay:
        out, err = run(relay, chat, "--games", "1")
    assert ("trying again" in err, "refusals: none" in out) == (True, True)
    assert not any("of yours was refused" in prompt_of(request) for request in chat.received)


@pytest.mark.parametrize(
    ("change", "named"),
    [({"model": "other"}, "model 'mock'"), ({"params": '{"seed": 1}'}, "params '{}'")],
)
def test_a_trial_is_not_resumed_with_another_model_or_other_params(node, change, named):
    trial = node.new_trial(games=1, metadata={"model": "mock", "params": "{}"})
    options = "--trial", trial["id"], "--params", change.get("params", "{}")
    with endpoint() as chat:
        _, err = run(node, chat, *options, model=change.get("model", "mock"), status=1)
    assert (named in err, chat.received) == (True, [])


def test_a_model_that_never_guesses_is_stopped_in_a_contest_with_no_limit_on_refusals(node):
    token = node.sign_up("Ada")
    contest = node.post("/v1/contests", {"games": 1}, token).expect(201)
    entry = node.post(f"/v1/contests/{contest['id']}/entries", {}, token).expect(201)
    with endpoint(lambda _: completion("Hello!", usage=None)) as chat:
        out, _ = run(node, chat, "--trial", entry["id"], CODEBREAKER_TOKEN=token)
    assert "won: 0 of 1\nrefusals: no_guess 5\nreplies: 5 (0 cut off)\ntokens: 0 in" in out


def test_a_reply_of_any_size_and_characters_is_played(node):
    huge = completion("\x00\ud83d " + "🤔" * 200_000 + "\nGuess: 6 5 4 3")
    with endpoint(at_first(completion("\x00 \ud83d"), huge)) as chat:
        out, err = run(node, chat, "--games", "1")
    assert node.game(trial_of(node, err)["game_ids"][0])["guesses"][0]["guess"] == [6, 5, 4, 3]
    assert "refusals: no_guess 1\n" in out


def test_each_credential_goes_only_to_its_own_server_and_never_to_a_proxy(node):
    token = node.new_guest()
    with (
        endpoint() as chat,
        endpoint(lambda request: request.forward(node)) as relay,
        endpoint(lambda _: Reply(418, {}, "")) as proxy,
    ):
        proxies = {"http_proxy": proxy.url, "no_proxy": "", "NO_PROXY": ""}
        run(relay, chat, "--games", "1", CODEBREAKER_TOKEN=token, **proxies)
    assert {each.headers["Authorization"] for each in chat.received} == {f"Bearer {KEY}"}
    assert {each.headers["Authorization"] for each in relay.received} == {f"Bearer {token}"}
    assert KEY not in "".join(f"{each.headers}{each.data}" for each in relay.received)
    assert proxy.received == []


@pytest.mark.parametrize("status", [302, 307])
def test_a_redirect_is_not_followed(node, status):
    with (
        endpoint() as elsewhere,
        endpoint(lambda _: Reply(status, {"Location": elsewhere.url}, "")) as chat,
    ):
        assert f"answered {status}" in run(node, chat, "--games", "1", status=1)[1]
    assert elsewhere.received == []


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (Reply(401, {}, f"Wrong key {KEY}\x1b[2J"), "answered 401 Wrong key [hidden] [2J"),
        (Reply(200, {}, '{"choices": []}'), "did not answer with a chat completion"),
        (Reply(503, {"Retry-After": "0"}, "Busy"), "Gave up after 9 attempts"),
    ],
)
def test_a_failing_endpoint_stops_the_run_and_costs_the_model_nothing(node, answer, message):
    with endpoint(lambda _: answer) as chat:
        out, err = run(node, chat, "--games", "2", status=1)
    trial = trial_of(node, err.splitlines()[-1])
    assert (out, message in err, KEY in err) == ("", True, False)
    assert (trial["playing"], trial["refusals"]) == (2, 0)


@pytest.fixture
def json_api():
    return runpy.run_path(str(ROOT / "examples/json_api.py"))


def test_the_client_waits_as_long_as_it_is_asked_to_and_otherwise_backs_off(json_api, monkeypatch):
    pauses = []
    monkeypatch.setattr(time, "sleep", pauses.append)
    answers = Reply(500, {}, ""), None, Reply(429, {"Retry-After": "20"}, ""), Reply(200, {}, "7")
    with endpoint(at_first(*answers)) as server:
        assert json_api["Api"](server.url, "UNSET_TOKEN").call("GET", "/") == 7
    assert pauses == [0.25, 0.5, 20]


def test_a_key_that_cannot_be_sent_is_refused_without_being_shown(json_api, monkeypatch):
    monkeypatch.setenv("CHAT_API_KEY", f"{KEY}\nmore")
    with pytest.raises(json_api["ApiError"], match=r"^CHAT_API_KEY has a character that cannot"):
        json_api["Api"]("http://127.0.0.1", "CHAT_API_KEY")


def test_every_spelling_of_this_machine_counts_as_local_and_no_other_host_does(json_api):
    local = ["localhost", "LOCALHOST.", "a.localhost", "127.8.9.1", "127.1", "0.0.0.0", "[::1]"]
    local.append("[::ffff:127.0.0.1]")
    others = ["game.example", "localhost.example", "127.0.0.1.example", "192.0.2.1", "[2001:db8::]"]
    assert [host for host in local + others if json_api["is_local"](f"http://{host}:1")] == local


def test_the_manuals_command_prints_what_the_page_shows(node):
    page = (ROOT / "docs/agents.md").read_text()
    options, shown = re.search(r"chat_model.py \S+ my-model (.*)\n([^`]*)", page).groups()
    with endpoint() as chat:
        out, err = run(node, chat, *options.split())
    address = out.replace(node.url, "http://127.0.0.1:8000")
    assert address.replace(trial_of(node, err)["id"], "ID") == shown
