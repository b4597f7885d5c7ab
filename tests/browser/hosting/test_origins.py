"""What the browser lets pages do: ours, another site's, and the reference."""

import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import Error, expect

from tests.support.conformance import operations
from tests.support.servers import ROOT


@pytest.fixture
def elsewhere(tab, tmp_path):
    """A tab on an empty page of another origin."""
    (tmp_path / "index.html").write_text('<!doctype html><link rel="icon" href="data:,">')
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        try:
            tab.page.goto(f"http://127.0.0.1:{server.server_port}/")
            yield tab
        finally:
            server.shutdown()


def test_another_origin_can_send_a_token_and_read_an_error_body(elsewhere, site):
    elsewhere.foresee("422")
    problem = elsewhere.page.evaluate(
        """async ([server, token]) => {
          const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
          const post = (path, body) => fetch(server + path, { method: "POST", headers, body });
          const game = (await post("/v1/games", "{}")).headers.get("Location");
          return (await post(`${game}/guesses`, '{"guess": "123"}')).json();
        }""",
        [site.url, site.sign_up("visitor")],
    )
    assert (problem["status"], problem["code"]) == (422, "wrong_length")


def test_the_manuals_example_wins_a_game_from_another_origin(elsewhere, site):
    example = re.search(r"```js\n(.*?)```", (ROOT / "docs/frontends.md").read_text(), re.DOTALL)[1]
    script = example.replace("http://127.0.0.1:8000", site.url)
    with elsewhere.page.expect_console_message() as printed:
        elsewhere.page.add_script_tag(content=script, type="module")
    assert printed.value.text == "won"


def test_the_reference_renders_every_operation_with_no_network(tab):
    tab.page.goto(f"{tab.site.url}/docs")
    expect(tab.page.locator(".opblock")).to_have_count(len(list(operations())))
    expect(tab.page.get_by_role("heading", name="Codebreaker")).to_be_visible()


def test_the_pages_policy_lets_no_text_become_markup(tab):
    tab.visit()
    tab.foresee_message("This document requires 'TrustedHTML'")
    with pytest.raises(Error, match="TrustedHTML"):
        tab.page.evaluate("document.body.innerHTML = '<b>bold</b>'")


def test_the_pages_policy_allows_nothing_but_its_own_files(site):
    policy = site.get("/").headers["Content-Security-Policy"]
    sources = dict(directive.split(" ", 1) for directive in policy.split("; "))
    assert sources.pop("default-src") == sources.pop("frame-ancestors") == "'none'"
    allowed = {source for each in sources.values() for source in each.split()}
    hashes = {source for source in allowed if source.startswith("'sha256-")}
    assert (allowed - hashes, len(hashes)) == ({"'none'", "'self'", "'script'"}, 2)


def test_the_references_sign_up_works_twice_and_it_offers_no_id_that_is_not_there(tab):
    tab.page.goto(f"{tab.site.url}/docs")
    tab.page.locator('.opblock-summary-path[data-path="/v1/players"]').click()
    tab.press("Try it out")
    for _ in range(2):
        with tab.page.expect_response("**/v1/players") as tried:
            tab.press("Execute")
        assert tried.value.status == 201
    tab.page.locator('.opblock-summary-path[data-path="/v1/games/{game_id}"]').click()
    tab.press("Try it out")
    expect(tab.page.get_by_placeholder("game_id")).to_have_value("")
