"""The manual's commands that write secrets to a file, under the usual umask."""

import os
import re
import stat
import subprocess

from tests.support import postgres
from tests.support.marks import needs, on_postgres
from tests.support.servers import ROOT, environment


def line_with(words):
    manual = (ROOT / "docs/operations.md").read_text()
    [line] = re.findall(rf"^.*{re.escape(words)}.*$", manual, re.MULTILINE)
    return line


def mode_of_file_made(line, folder, env=None):
    subprocess.run(["sh", "-ec", line], cwd=folder, env=env, umask=0o022, check=True)
    [made] = folder.iterdir()
    return stat.S_IMODE(made.stat().st_mode)


@needs("openssl")
def test_the_file_with_the_databases_password_is_private(tmp_path):
    assert mode_of_file_made(line_with("> .env"), tmp_path) == 0o600


@on_postgres
def test_a_dump_of_postgres_is_private(database_url, tmp_path):
    line = line_with("pg_dump -Fc -f").replace("postgresql://user@host/name", f"'{database_url}'")
    env = environment(PATH=f"{postgres.programs()}:{os.environ['PATH']}")
    assert mode_of_file_made(line, tmp_path, env) == 0o600
