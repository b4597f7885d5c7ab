"""The commands that a Flask developer types in a checkout."""

import shutil
import subprocess

import pytest

from tests.support.clients import HttpClient
from tests.support.marks import on_sqlite
from tests.support.servers import COMMAND, ROOT, environment, eventually, free_port, is_listening

NEW_COLUMNS = """
players.append_column(sa.Column("friend_id", Key))
players.append_column(sa.Column("seen_at", Moment))
"""


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "checkout"
    for name in ("server", "migrations"):
        shutil.copytree(ROOT / name, folder / name)
    for name in ("pyproject.toml", "wsgi.py"):
        shutil.copy(ROOT / name, folder)
    return folder


def start(command, folder, database_url):
    program, *arguments = command.split()
    return subprocess.Popen(
        [COMMAND.with_name(program), *arguments],
        cwd=folder,
        env=environment(database_url, PYTHONPATH=str(folder)),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def run(*what):
    with start(*what) as process:
        printed = process.communicate(timeout=120)[0]
    return process.returncode, printed


def test_alembic_finds_a_change_to_the_models_writes_its_revision_and_runs_it(checkout, empty_url):
    def alembic(words):
        return run(f"alembic {words}", checkout, empty_url)

    assert alembic("upgrade head")[0] == 0
    with (checkout / "server/store/models.py").open("a") as models:
        models.write(NEW_COLUMNS)
    status, printed = alembic("check")
    assert (status != 0, "seen_at" in printed) == (True, True)
    assert alembic("revision --autogenerate -m friends")[0] == 0
    written = max((checkout / "migrations/versions").glob("0*.py"))
    assert written.name.endswith("_friends.py")
    assert "server." not in written.read_text()
    assert [alembic(words)[0] for words in ("upgrade head", "check")] == [0, 0]


def test_flask_lists_the_routes():
    status, printed = run("flask routes", ROOT, None)
    assert (status, "/v1/games/<game_id>/guesses" in printed) == (0, True)


@on_sqlite
@pytest.mark.parametrize(
    "command", ["flask run --port {}", "gunicorn --no-control-socket -b 127.0.0.1:{} wsgi:app"]
)
def test_other_servers_play_a_game_and_log_its_requests_without_its_id(database_url, command):
    port = free_port()
    with start(command.format(port), ROOT, database_url) as process:
        try:
            eventually(lambda: is_listening(port))
            client = HttpClient(f"http://127.0.0.1:{port}")
            game_id = client.new_game(secret="1234")
            assert client.play(game_id, "1234")["status"] == "won"
        finally:
            process.terminate()
        log = process.communicate(timeout=60)[0]
    assert "POST /v1/games/<game_id>/guesses 201" in log
    assert client.url in log
    assert game_id not in log
