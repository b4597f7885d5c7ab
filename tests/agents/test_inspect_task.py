"""examples/inspect_task.py, with the real Inspect AI package and a real server."""

import json
import subprocess
import sys
from statistics import mean, stdev

import pytest

from tests.support import stored
from tests.support.servers import ROOT, environment


def test_under_the_mock_model_the_task_reports_the_servers_figures(node, db, tmp_path):
    # Inspect runs in its own process, because it patches asyncio and changes the logging setup.
    command = [sys.executable, "-m", "tests.agents.inspect_run", "examples/inspect_task.py"]
    folders = {f"XDG_{kind}_HOME": str(tmp_path / kind) for kind in ("DATA", "CACHE")}
    printed = subprocess.check_output(
        [*command, node.url, tmp_path], cwd=ROOT, env=environment(**folders), timeout=180
    )
    results = json.loads(printed)
    games = stored.rows(db, "SELECT * FROM games WHERE status = 'won' ORDER BY secret")
    trials = [node.get(f"/v1/trials/{game['trial_id']}").json for game in games]
    # Both epochs played the same three secrets.
    adjusted = [trial["adjusted_score"] for trial in trials]
    assert (len(adjusted), adjusted[::2]) == (6, adjusted[1::2])
    expected = {"mean": mean(adjusted), "stderr": stdev(adjusted[::2]) / 3**0.5}
    assert results["good"]["adjusted_score"] == pytest.approx(expected)
    assert trials[0]["metadata"]["model"] == "mockllm/model"

    def means(run):
        return [results[run][name]["mean"] for name in ("score", "won", "refusals")]

    assert means("good") == pytest.approx([mean(game["guesses_used"] for game in games), 1, 0])
    assert means("cut_off") == [11, 0, 5]
    assert means("limited") == [11, 0, 1]
    assert stored.rows(db, "SELECT * FROM games WHERE status = 'playing'") == []
