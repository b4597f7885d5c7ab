"""The spec that a server publishes generates clients, with no warning, that can play on it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.marks import needs, on_sqlite
from tests.support.servers import ROOT

HERE = Path(__file__).parent
PYTHON_TOOLS = Path(sys.executable).parent
NODE_TOOLS = ROOT / "node_modules/.bin"

pytestmark = on_sqlite


@pytest.fixture
def run(server, tmp_path):
    """Runs a command in a folder that holds `openapi.json`. It must not fail, or warn on stderr."""
    (tmp_path / "openapi.json").write_text(server.get("/openapi.json").text)
    # The Python generator looks for ruff on the PATH.
    path = f"{PYTHON_TOOLS}{os.pathsep}{os.environ['PATH']}"
    options = {"cwd": tmp_path, "env": os.environ | {"PATH": path}, "timeout": 120}

    def run_quietly(*command):
        done = subprocess.run(command, capture_output=True, text=True, **options)
        assert (done.returncode, done.stderr) == (0, ""), done.stdout
        return done.stdout.strip()

    return run_quietly


def test_the_generated_python_client_plays_a_game(server, run, tmp_path):
    options = ["--meta", "none", "--output-path", "codebreaker_client", "--fail-on-warning"]
    run(PYTHON_TOOLS / "openapi-python-client", "generate", "--path", "openapi.json", *options)
    game_id = run(
        sys.executable, "-W", "error", shutil.copy(HERE / "play.py", tmp_path), server.url
    )
    assert server.game(game_id)["status"] == "won"


@needs("node")
@pytest.mark.skipif(not NODE_TOOLS.exists(), reason="needs the Node tools: run npm ci")
def test_the_generated_typescript_types_play_a_game(server, run, tmp_path):
    (tmp_path / "node_modules").symlink_to(NODE_TOOLS.parent)
    (tmp_path / "package.json").write_text('{"type": "module"}')
    shutil.copy(HERE / "play.ts", tmp_path)
    run(NODE_TOOLS / "openapi-typescript", "openapi.json", "--output", "api.d.ts")
    run(NODE_TOOLS / "tsc", "--strict", "--module", "nodenext", "--target", "es2022", "play.ts")
    assert server.game(run("node", "play.js", server.url))["status"] == "won"
