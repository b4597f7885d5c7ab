import pytest
from click.testing import CliRunner

from server.cli.main import main


@pytest.fixture
def cli(tmp_path, monkeypatch):
    """Runs a command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(url, *arguments):
        env = {"CODEBREAKER_DATABASE_URL": url, "DATABASE_URL": None}
        return CliRunner().invoke(main, list(map(str, arguments)), env=env, catch_exceptions=False)

    return run
