"""PostgreSQL must keep and carry text as UTF-8."""

import pytest

from tests.support import postgres
from tests.support.marks import on_postgres, on_sqlite
from tests.support.servers import run_command


@on_sqlite
@pytest.mark.parametrize("encoding", ["LATIN1", "SQL_ASCII"])
def test_a_database_that_is_not_utf8_is_refused_with_how_to_make_one(
    cli, database_url, postgres_url, encoding
):
    with postgres.new_database(postgres_url, options=f"ENCODING {encoding} LOCALE 'C'") as url:
        served = run_command("serve", "--port", 0, database_url=url)
        assert served.returncode == 1
        for run in (cli(url, "migrate"), cli(database_url, "copy", url), served):
            [line] = (run.stdout + run.stderr).splitlines()
            assert (encoding in line, "createdb -O USER -E UTF8" in line) == (True, True)
        assert postgres.ask(url, "SELECT FROM pg_tables WHERE schemaname = 'public'") == []


@on_postgres
def test_any_name_can_be_sent_whatever_client_encoding_the_url_asks_for(api_with, database_url):
    joint = "&" if "?" in database_url else "?"
    api = api_with(database_url=f"{database_url}{joint}client_encoding=latin1")
    assert api.get("/v1/players/me", api.sign_up("Łukasz")).json["name"] == "Łukasz"
