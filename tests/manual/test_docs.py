"""The manual, run as it is written."""

import re
import subprocess
import uuid

import pytest
import sqlalchemy as sa

from server.engine.refusals import KINDS
from server.store.models import metadata
from tests.support import stored
from tests.support.marks import needs, on_postgres, on_sqlite
from tests.support.mix import play_mix
from tests.support.servers import ROOT

ADMIN = (ROOT / "docs/admin.md").read_text()

pytestmark = pytest.mark.everyday


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


@on_sqlite
@pytest.mark.parametrize(
    "page",
    [
        pytest.param("README.md", marks=needs("curl")),
        *(
            pytest.param(f"docs/{name}.md", marks=needs("curl", "jq"))
            for name in ("bots", "contests", "duels", "exports", "matches", "players", "solver")
        ),
    ],
)
def test_the_curl_examples_print_what_the_page_shows(server, page):
    script = "".join(block for block in blocks((ROOT / page).read_text(), "sh") if "curl" in block)
    shown = re.findall(r"^# (.*)", script, re.MULTILINE)
    command = [
        "bash",
        "-euo",
        "pipefail",
        "-c",
        script.replace("http://127.0.0.1:8000", server.url),
    ]
    run = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.splitlines() == shown != []


def test_the_query_of_a_classs_contest_gives_its_table(api, db):
    made = api.post("/v1/contests", {"label": "Week 3", "tickets": 1}, api.sign_up("Teacher")).json
    ticket = {"ticket": made["tickets"][0]}
    api.post(f"/v1/contests/{made['id']}/entries", ticket, api.sign_up("Ada")).expect(201)
    [query] = blocks((ROOT / "docs/contests.md").read_text(), "sql")
    assert [tuple(row.values()) for row in stored.rows(db, query)] == [(1, "Ada", 1, 11, 0, 0, 0)]


def test_each_of_the_admins_queries_finds_rows(api, db, set_clock):
    play_mix(api, db, set_clock)
    stored.lose(api, db, api.new_game(rules={"max_guesses": 8}))
    stored.win(api, db, api.new_game(rules={"max_guesses": 12}), 9)
    stored.lose(api, db, api.new_game(rules={"max_copies": 2, "max_guesses": 12}))
    for game_id in api.new_trial(exhaustive=True, rules={"pegs": 2, "colors": 2})["game_ids"]:
        api.play(game_id, stored.secret_of(db, game_id))
    results = [stored.rows(db, query) for query in blocks(ADMIN, "sql")[0].split("\n\n")]
    assert len(results) == 15
    assert all(results)
    assert [tuple(row.values()) for row in results[1]] == [(8, 1, 0), (12, 1, 1)]


def test_the_admins_page_lists_every_column_of_every_view_and_table(db):
    inspector = sa.inspect(db.engine)
    section = re.compile(r"### `(\w+)`\n(.*?)(?=\n##|\Z)", re.DOTALL)
    views, _, tables = ADMIN.partition("## Tables")
    sections = dict(section.findall(views))
    assert sections.keys() == set(inspector.get_view_names())
    preface = tables.partition("\n###")[0]
    for name, text in section.findall(tables):
        sections[name] = text.replace("The rule columns", preface)
    for name in (*inspector.get_view_names(), *metadata.tables):
        columns = {column["name"] for column in inspector.get_columns(name)}
        assert columns <= set(re.findall(r"`(\w+)`", sections[name])), name


@on_postgres
def test_the_dashboards_role_reads_every_view_and_no_table(db):
    role = f"dashboard_{uuid.uuid4().hex}"
    # A role belongs to the whole server, so this one is never committed.
    with db.engine.connect() as session:
        views = sa.inspect(session).get_view_names()
        session.exec_driver_sql("BEGIN")
        session.exec_driver_sql(blocks(ADMIN, "sql")[1].replace("dashboard", role))
        session.exec_driver_sql(f"SET ROLE {role}")
        assert [
            session.exec_driver_sql(f"SELECT count(*) FROM {view}").scalar() for view in views
        ] == [0] * len(views)
        for table in metadata.tables:
            session.exec_driver_sql("SAVEPOINT before")
            with pytest.raises(sa.exc.ProgrammingError, match="permission denied"):
                session.exec_driver_sql(f"SELECT * FROM {table}")
            session.exec_driver_sql("ROLLBACK TO before")


def test_the_api_page_lists_every_error_with_its_status():
    listed = re.findall(r"^\| (\d{3}) \| `(\w+)`", (ROOT / "docs/api.md").read_text(), re.MULTILINE)
    assert {code: int(status) for status, code in listed} == {
        code: kind.status for code, kind in KINDS.items()
    }


def test_every_link_between_pages_leads_somewhere():
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")):
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
                assert anchor in [each.replace(" ", "-") for each in headings], (page.name, anchor)
