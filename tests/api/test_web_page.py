"""How the playable page's files are served: versions, caching and compression."""

import gzip
import re
import shutil

import pytest

from server.api.web_page import WEB, WebPage, installed_page
from tests.support.marks import on_sqlite

FILES = f"/web/{installed_page().version}"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(WEB, tmp_path / "web")


@on_sqlite
def test_the_html_is_always_revalidated_and_every_file_that_it_names_is_cached_for_good(api):
    page = api.get("/")
    assert page.headers["Cache-Control"] == "no-cache"
    assert api.get("/", headers={"If-None-Match": page.headers["ETag"]}).status == 304
    paths = set(re.findall(r'"(/web/[^"]+)"', page.text))
    assert {f"{FILES}/main.js", f"{FILES}/icon.svg"} <= paths
    for path in paths:
        assert "immutable" in api.get(path).headers["Cache-Control"]


@on_sqlite
def test_html_that_was_cached_by_its_date_is_sent_anew(api):
    """Release 1.2.0 sent `Last-Modified`, and a file's date says nothing about its version."""
    assert (
        api.get("/", headers={"If-Modified-Since": "Fri, 01 Jan 2100 00:00:00 GMT"}).status == 200
    )


@on_sqlite
def test_a_file_of_another_version_or_of_none_is_not_found(api):
    for path in ("/web/000000000000/main.js", f"{FILES}/nothing.js", f"{FILES}/../settings.py"):
        reply = api.get(path)
        assert (reply.status, reply.headers["Cache-Control"]) == (404, "no-store")
    api.get("/web/main.js").expect(404)
    api.get("/web/api/http.js").expect(404)


@pytest.mark.parametrize("path", ["/", f"{FILES}/main.js"], ids=["html", "module"])
@on_sqlite
def test_a_file_is_compressed_only_for_a_client_that_accepts_gzip(api, path):
    client = api.app.test_client()
    plain = client.get(path, headers={"Accept-Encoding": "gzip;q=0, br"})
    packed = client.get(path, headers={"Accept-Encoding": "gzip, br"})
    assert (plain.content_encoding, packed.content_encoding) == (None, "gzip")
    assert gzip.decompress(packed.data) == plain.data
    assert packed.headers["Vary"] == "Accept-Encoding"


@on_sqlite
def test_a_module_does_not_vary_by_origin(api_with):
    reply = api_with(cors_origins="https://example.org").get(f"{FILES}/main.js")
    assert reply.headers.get_all("Vary") == ["Accept-Encoding"]


@on_sqlite
def test_the_pages_files_do_not_count_against_the_rate_limit(api_with):
    api = api_with(rate_limit="1/minute")
    assert {api.get(path).status for path in ["/", f"{FILES}/main.js"] * 2} == {200}
    assert [api.get("/v1/variants").status for _ in range(2)] == [200, 429]


def test_the_version_changes_with_any_files_content_or_name_and_with_nothing_else(folder):
    (folder / ".main.js.swp").write_text("an editor's file")
    versions = [WebPage(folder).version]
    assert versions == [installed_page().version]
    for name in ("index.html", "styles/theme.css", "api/http.js"):
        with (folder / name).open("a") as file:
            file.write("\n")
        versions.append(WebPage(folder).version)
    (folder / "icon.svg").rename(folder / "icon2.svg")
    versions.append(WebPage(folder).version)
    assert len(set(versions)) == 5


def test_every_import_in_the_source_is_found_and_names_a_file():
    page = installed_page()
    for name, imported in page.imports.items():
        written = re.findall(
            r"""(?:from|^import) ["'](\.\S+)["'];""", (WEB / name).read_text(), re.M
        )
        assert len(imported) == len(set(written)), name
        assert set(imported) <= set(page.files), name


def test_every_module_that_is_loaded_by_name_exists():
    source = "".join(path.read_text() for path in WEB.rglob("*.js"))
    names = set(re.findall(r'(?:load|prefetch)Module\("([^"]+)"', source))
    assert names
    assert names <= set(installed_page().files)


@on_sqlite
def test_every_style_sheet_is_inside_the_html(api):
    html = api.get("/").text
    assert "stylesheet" not in html
    assert [path.name for path in WEB.glob("styles/*.css") if path.read_text() not in html] == []
