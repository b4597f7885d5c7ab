"""`backup` and `copy` leave nothing behind when they are told to stop, or lose their terminal."""

import subprocess
import sys
from contextlib import closing

import pytest
import sqlalchemy as sa

from server.store.database import Database
from tests.support.marks import on_sqlite
from tests.support.servers import environment

pytestmark = on_sqlite

# The real command, which is sent the signal while its copy is unfinished.
SIGNALLED = """
import signal
from server.cli.main import main
from server.store.maintenance import backup, copying

def signalled(step):
    return lambda *arguments: signal.raise_signal(signal.{name}) or step(*arguments)

backup._publish, copying._copy_table = signalled(backup._publish), signalled(copying._copy_table)
main()
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "copies").mkdir()
    return tmp_path / "copies"


@pytest.fixture
def signalled(database_url, folder):
    def run(name, *arguments, nohup=False):
        # Whatever the tests themselves were started under.
        reset = "" if nohup else "import signal; signal.signal(signal.SIGHUP, signal.SIG_DFL)"
        command = ["nohup"] * nohup + [sys.executable, "-c", reset + SIGNALLED.format(name=name)]
        options = {"env": environment(database_url), "capture_output": True, "text": True}
        return subprocess.run([*command, *arguments], cwd=folder, timeout=120, **options)

    return run


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_backup_that_is_stopped_leaves_no_file(signalled, folder, name):
    run = signalled(name, "backup", "copy.db")
    assert (run.returncode, "Aborted" in run.stderr, list(folder.iterdir())) == (1, True, [])


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP"])
def test_a_copy_that_is_stopped_says_so_and_leaves_no_table(signalled, folder, name):
    run = signalled(name, "copy", "sqlite:///copy.db")
    assert (run.returncode, "Nothing was kept" in run.stderr) == (1, True)
    with closing(Database(f"sqlite:///{folder}/copy.db")) as target:
        assert sa.inspect(target.engine).get_table_names() == []


@pytest.mark.parametrize("command", ["backup copy.db", "copy sqlite:///copy.db"])
def test_under_nohup_a_hang_up_stops_nothing(signalled, command):
    run = signalled("SIGHUP", *command.split(), nohup=True)
    assert (run.returncode, "Copied" in run.stdout) == (0, True)
