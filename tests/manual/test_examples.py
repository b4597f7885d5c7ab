"""The example bots, against a real server behind a relay that misbehaves."""

import re
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta

import pytest

from tests.support import stored
from tests.support.clients import Reply
from tests.support.contests import Held
from tests.support.marks import needs, on_sqlite
from tests.support.mock_http import mock_server
from tests.support.servers import ROOT, environment

PAUSE = 2


class Unreliable:
    """Asks for a pause at the second request, and loses the first reply to each POST but hints."""

    def __init__(self, upstream):
        self.upstream, self.arrivals, self.lost = upstream, [], set()

    def __call__(self, request):
        self.arrivals.append(time.monotonic())
        if len(self.arrivals) == 2:
            problem = '{"code": "rate_limited", "detail": "Slow down."}'
            return Reply(429, {"Retry-After": str(PAUSE)}, problem)
        reply, key = request.forward(self.upstream), request.headers["Idempotency-Key"]
        if request.method == "POST" and not request.path.endswith("/hint") and key not in self.lost:
            self.lost.add(key)
            return None
        return reply


@pytest.fixture
def run_bot(server):
    unreliable = Unreliable(server)
    with mock_server(unreliable) as relay:

        def run(*command, then=()):
            done = subprocess.run(
                [*command, relay.url, *then],
                env=environment(),
                capture_output=True,
                text=True,
                timeout=120,
            )
            assert done.returncode == 0, done.stderr
            assert unreliable.lost
            assert unreliable.arrivals[2] - unreliable.arrivals[1] >= PAUSE
            return done.stdout

        yield run


@on_sqlite
@needs("curl", "jq")
def test_the_shell_bot_wins_through_lost_replies_and_a_pause(run_bot, db):
    printed = run_bot(ROOT / "examples/play.sh")
    [game] = stored.everything(db)["games"]
    assert printed.endswith(f"won in {game['guesses_used']}\n")
    assert game["refusals"] == 0


@on_sqlite
def test_the_python_bot_finishes_a_trial_through_lost_replies_and_a_pause(run_bot, db):
    # Without site-packages, so that it can use nothing but the standard library.
    printed = run_bot(sys.executable, "-S", ROOT / "examples/trial.py")
    total = len(stored.everything(db)["guesses"])
    assert printed.endswith(f"won 1296 of 1296 with {total} guesses; par is 5625\n")
    assert sum(map(int, re.findall(r"guesses +(\d+) #", printed))) == 1296
    assert printed in (ROOT / "docs/bots.md").read_text()


@on_sqlite
def test_the_contest_bot_enters_with_a_ticket_and_no_lost_reply_costs_it_a_game(run_bot, server):
    order = {"games": 20, "tickets": 1, "max_refusals": 1}
    made = server.post("/v1/contests", order, server.sign_up("Teacher")).expect(201)
    bot = sys.executable, "-S", "-B", ROOT / "examples/contest.py"
    printed = run_bot(*bot, then=[made["id"], *made["tickets"]])
    [entry] = server.get(f"/v1/contests/{made['id']}").expect(200)["entries"]
    assert (entry["ticket"], entry["won"], entry["refusals"]) == (1, 20, 0)
    result = "{name} won 20 of 20, and ranks 1 of 1 with adjusted_score {adjusted_score:.2f}\n"
    assert printed == result.format(**entry)


@on_sqlite
def test_the_contest_bot_waits_until_the_maker_opens_the_contest(server):
    tomorrow = datetime.now(UTC) + timedelta(days=1)
    contest = Held(server, server.new_guest(), opens_at=tomorrow.isoformat())
    bot = [sys.executable, "-S", "-B", ROOT / "examples/contest.py", server.url, contest.made["id"]]
    env, pipe = environment(CODEBREAKER_TOKEN=server.sign_up("Ada")), subprocess.PIPE
    with subprocess.Popen(bot, env=env, text=True, stdout=pipe, stderr=pipe) as running:
        first_words = running.stderr.readline()
        contest.change(opens_at=contest.made["created_at"]).expect(200)
        assert running.communicate(timeout=120)[0].startswith("Ada won 2 of 2")
    assert first_words.startswith("waiting")


@on_sqlite
def test_the_contest_bot_plays_as_its_token_and_leaves_a_finished_entry_alone(server):
    token = server.sign_up("Ada")
    made = server.post("/v1/contests", {"games": 2}, token).expect(201)
    command = [sys.executable, "-S", "-B", ROOT / "examples/contest.py", server.url, made["id"]]
    env = environment(CODEBREAKER_TOKEN=token)
    first, again = (
        subprocess.check_output(command, env=env, text=True, timeout=120) for _ in range(2)
    )
    assert first.startswith("Ada won 2 of 2")
    assert again == first


@on_sqlite
def test_the_comparison_pairs_two_strategies_and_prints_what_the_page_shows(server, db):
    command = [sys.executable, "-S", "-B", ROOT / "examples/compare.py", server.url]
    printed = subprocess.run(
        command, capture_output=True, text=True, timeout=120, check=True
    ).stdout
    first, second = (
        row["adjusted_score"]
        for row in stored.rows(db, "SELECT * FROM trial_summary ORDER BY label")
    )
    assert f"{first - second:+.2f} a game" in printed
    assert printed in (ROOT / "docs/bots.md").read_text()
