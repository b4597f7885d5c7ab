"""A SQLite database holds live secrets, so its files are made for their owner alone."""

import errno
import os
import sqlite3
import stat
import subprocess
from contextlib import closing
from pathlib import Path

import pytest

from server.store.backends import sqlite
from server.store.database import Database
from server.store.migrate import migrate
from tests.support.marks import on_sqlite
from tests.support.servers import COMMAND, ROOT, Server, environment, run_command

pytestmark = on_sqlite

ENDINGS = ("", "-wal", "-shm", "-lock")


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def modes(file):
    found = file.parent.glob(f"{file.name}*")
    return {each.name.removeprefix(file.name): stat.S_IMODE(each.stat().st_mode) for each in found}


def test_a_new_database_its_side_files_and_its_copies_are_private(empty_url, tmp_path):
    with Server(empty_url, workers=1) as server:
        server.new_game()
        assert modes(tmp_path / "empty.db") == dict.fromkeys(ENDINGS, 0o600)
    (tmp_path / "empty.db").chmod(0o644)
    run_command("backup", "backup.db", database_url=empty_url, cwd=tmp_path)
    run_command("copy", "sqlite:///copy.db", database_url=empty_url, cwd=tmp_path)
    assert modes(tmp_path / "backup.db") == {"": 0o600}
    assert modes(tmp_path / "copy.db") == {"": 0o600, "-lock": 0o600}


def test_a_database_that_alembic_makes_is_private(empty_url, tmp_path):
    command = [COMMAND.with_name("alembic"), "upgrade", "head"]
    subprocess.run(command, env=environment(empty_url), cwd=ROOT, check=True, capture_output=True)
    assert modes(tmp_path / "empty.db") == {"": 0o600, "-lock": 0o600}


def test_a_database_that_a_request_makes_before_any_migration_is_private(
    api_with, empty_url, tmp_path
):
    """As under `flask run` and `gunicorn wsgi:app`."""
    api = api_with(database_url=empty_url)
    assert api.get("/readyz").status == 503
    assert modes(tmp_path / "empty.db") == {"": 0o600}
    assert api.post("/v1/games").status == 503
    assert modes(tmp_path / "empty.db") == {"": 0o600, "-lock": 0o600}


def test_a_database_that_is_made_through_a_link_is_private(empty_url, tmp_path):
    (tmp_path / "empty.db").symlink_to(tmp_path / "real.db")
    with closing(Database(empty_url)) as db:
        migrate(db)
    assert modes(tmp_path / "real.db") == {"": 0o600}


@pytest.mark.parametrize(("before", "after"), [(0o644, 0o640), (0o666, 0o660), (0o604, 0o600)])
def test_opening_a_database_takes_the_rights_of_others_from_all_its_files(
    db, caplog, before, after
):
    sqlite.lock_path(db.file).touch()
    with closing(sqlite3.connect(db.file)) as older_release:
        older_release.execute("SELECT * FROM games")
        for ending in ENDINGS:
            Path(f"{db.file}{ending}").chmod(before)
        with db.read():
            assert modes(db.file) == dict.fromkeys(ENDINGS, after)
    [message] = caplog.messages
    assert all(f"{db.file}{ending}" in message for ending in ENDINGS)


@pytest.mark.parametrize("command", ["stats", "migrate", "backup backup.db"])
def test_a_command_says_that_it_took_the_rights_of_others(db, database_url, tmp_path, command):
    db.file.chmod(0o644)
    run = run_command(*command.split(), database_url=database_url, cwd=tmp_path)
    assert (run.returncode, "Removed other users' access" in run.stderr) == (0, True)
    assert set(modes(db.file).values()) == {0o640}


@pytest.mark.parametrize("code", [errno.EPERM, errno.EROFS])
def test_a_database_whose_mode_cannot_be_changed_still_opens(api, db, caplog, monkeypatch, code):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    db.file.chmod(0o644)
    monkeypatch.setattr(Path, "chmod", refuse)  # Root, who may run the tests, is never refused.
    assert api.get("/v1/leaderboards/classic").status == 200
    assert f"Cannot remove other users' access to {db.file}:" in caplog.text


def test_a_file_that_is_not_a_database_keeps_its_mode(empty_url, tmp_path):
    (tmp_path / "empty.db").write_text("not a database " * 100)
    assert run_command("stats", database_url=empty_url).returncode == 1
    assert modes(tmp_path / "empty.db") == {"": 0o644}


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o660], ids=oct)
def test_a_private_database_keeps_its_mode_and_its_side_files_follow_it(api, db, mode):
    db.file.chmod(mode)
    migrate(db)
    api.new_game()
    assert modes(db.file) == dict.fromkeys(ENDINGS, mode)
    sqlite.lock_path(db.file).unlink()
    api.new_game()
    assert modes(db.file) == dict.fromkeys(ENDINGS, mode)


def test_a_lock_file_belongs_to_the_owner_of_the_database_even_if_root_makes_it(db):
    owner = os.geteuid() or 12345
    os.chown(db.file, owner, -1)
    migrate(db)
    assert sqlite.lock_path(db.file).stat().st_uid == owner
