import socket
import sqlite3

import pytest

from server.settings import BadSetting, Settings
from server.store.backends.urls import read_url
from tests.support.servers import COMMAND, Server, at_once, free_port, run_command


def test_with_no_settings_serve_makes_its_database_and_says_what_to_try():
    with Server(None, command=COMMAND) as server:
        assert f"curl -X POST {server.url}/v1/games" in server.printed
        assert server.play(server.new_game(secret="1234"), "1234")["status"] == "won"
        assert (server.folder / "codebreaker.db").exists()


def only_line(run):
    assert run.returncode != 0
    [line] = (run.stdout + run.stderr).splitlines()
    return line


def test_a_busy_port_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = only_line(run_command("serve", "--port", port, cwd=tmp_path, command=COMMAND))
    assert f"port {port}: Address already in use" in line


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("RATE_LIMIT", "lots"),
        ("RATE_LIMIT", "0/minute"),
        ("RATE_LIMIT_STORAGE", "redis://:hunter2@localhost:port"),
        ("TRUSTED_PROXIES", "-1"),
        ("CORS_ORIGINS", ","),
        ("DATABASE_URL", "postgresql://localhost/games?port=abc"),
        ("METRICS", "maybe"),
        ("CORS_ORIGINS", "example.com"),
        ("DATABASE_URL", "mysql://user:hunter2@localhost/games"),
        ("DATABASE_URL", "games.db"),
    ],
)
def test_a_bad_setting_is_one_line_that_names_it(tmp_path, variable, value):
    line = only_line(
        run_command("serve", "--port", 0, cwd=tmp_path, **{f"CODEBREAKER_{variable}": value})
    )
    assert f"CODEBREAKER_{variable}" in line
    assert "hunter2" not in line


@pytest.mark.parametrize(
    "url",
    [
        "memcached://localhost:11211",
        "async+redis://localhost:6379",
        "unix:///run/redis.sock",
        "valkey://",
        "redis+unix://",
        "redis+cluster://one:6379,two",
        "valkey+sentinel://localhost:26379",
    ],
)
def test_a_store_that_the_limit_cannot_use_is_a_bad_setting(url):
    with pytest.raises(BadSetting, match="CODEBREAKER_RATE_LIMIT_STORAGE"):
        Settings.read({"CODEBREAKER_RATE_LIMIT_STORAGE": url})


@pytest.mark.parametrize(
    ("url", "says"),
    [
        ("postgres://user:hunter2@127.0.0.1:{port}/games", "Connection refused"),
        ("sqlite:///no/such/folder/games.db", "no folder no/such/folder"),
        ("sqlite:///notes.txt", "not a database"),
        ("sqlite:///games.db?timeout=abc", "no options"),
        ("sqlite://", "must name a file"),
    ],
)
def test_a_database_that_cannot_be_used_is_one_line(tmp_path, url, says):
    (tmp_path / "notes.txt").write_text("These are somebody's notes. " * 20)
    line = only_line(
        run_command("serve", "--port", 0, cwd=tmp_path, database_url=url.format(port=free_port()))
    )
    assert says in line
    assert "hunter2" not in line


def test_an_sqlite_that_is_too_old_is_one_line(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    run = cli(None, "migrate")
    [line] = run.output.splitlines()
    assert (run.exit_code, "3.35 or later" in line) == (1, True)
    assert list(tmp_path.iterdir()) == []


def test_windows_is_one_line_that_says_what_to_use(tmp_path):
    without_unix = "import sys; sys.modules.update(fcntl=None, resource=None)"
    (tmp_path / "sitecustomize.py").write_text(without_unix)
    run = run_command("serve", "--port", 0, cwd=tmp_path, command=COMMAND, PYTHONPATH=str(tmp_path))
    assert "WSL or Docker" in only_line(run)


def test_a_database_from_a_newer_release_is_one_line(db, database_url):
    with db.write() as tx:
        tx.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    assert "newer release" in only_line(
        run_command("serve", "--port", 0, database_url=database_url)
    )


def test_processes_that_migrate_at_once_migrate_once(empty_url):
    runs = at_once([lambda: run_command("migrate", database_url=empty_url)] * 4)
    assert (
        sorted((run.returncode, run.stdout.split()[0]) for run in runs)
        == [(0, "Migrated")] + [(0, "Nothing")] * 3
    )


def test_the_projects_own_variable_comes_before_database_url():
    assert Settings.read({"DATABASE_URL": "a", "CODEBREAKER_DATABASE_URL": ""}).database_url == "a"
    assert Settings.read({"DATABASE_URL": "a", "CODEBREAKER_DATABASE_URL": "b"}).database_url == "b"


def test_a_password_may_hold_an_escaped_character():
    assert read_url("postgres://user:p%40ss@localhost/games").password == "p@ss"
