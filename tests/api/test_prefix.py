"""Under a path prefix, every address in a reply stays inside it."""

import re

import pytest

from server.settings import BadSetting, Settings
from tests.support.marks import on_sqlite

pytestmark = on_sqlite

FORWARDED = {"X-Forwarded-Prefix": "/games/"}
NOT_PREFIXES = [
    "//elsewhere.example",
    "https://elsewhere.example",
    "/\\elsewhere.example",
    "/..//elsewhere.example",
    "/a/..",
    "/%2e%2e",
    '/"><script>',
    "/a?b",
    "games",
    "/" + "a" * 300,
]


def test_a_trusted_proxys_prefix_is_on_locations_and_problems(api_with):
    api = api_with(trusted_proxies="2")
    for path in ("/v1/games", "/v1/matches", "/v1/trials"):
        made = api.post(path, {"games": 1} if "trials" in path else {}, headers=FORWARDED)
        assert made.headers["Location"] == f"/games{path}/{made.json['id']}"
    batch = {"guesses": [{"game_id": made.json["game_ids"][0], "guess": "1"}]}
    refused = api.post(f"/v1/trials/{made.json['id']}/guesses", batch, headers=FORWARDED)
    assert refused.json["results"][0]["error"]["type"] == "/games/problems/wrong_length"
    lost = api.get("/nothing", headers=FORWARDED).json
    assert (lost["type"], "/games/docs" in lost["detail"]) == ("/games/problems/not_found", True)


def test_a_trusted_proxys_prefix_is_on_pages_and_in_the_spec(api_with):
    api = api_with(trusted_proxies="1")
    for path in ("/", "/docs", "/docs/"):
        assert set(re.findall(r'"(/\w+)', api.get(path, headers=FORWARDED).text)) == {"/games"}
    assert api.get("/openapi.json", headers=FORWARDED).json["servers"] == [{"url": "/games"}]
    assert "servers" not in api.get("/openapi.json").json


def test_a_prefix_is_ignored_unless_a_proxy_is_trusted(api):
    for headers in (FORWARDED, FORWARDED | {"X-Forwarded-For": "203.0.113.1"}):
        assert api.post("/v1/games", headers=headers).headers["Location"].startswith("/v1/")


def test_what_is_not_a_plain_path_is_no_prefix(api_with):
    api = api_with(trusted_proxies="1")
    for text in NOT_PREFIXES:
        assert api.get("/", headers={"X-Forwarded-Prefix": text}).text == api.get("/").text, text
        with pytest.raises(BadSetting, match="SCRIPT_NAME"):
            Settings.read({"SCRIPT_NAME": text})


def test_script_name_serves_a_path_with_or_without_it_and_outranks_a_proxy(api_with):
    api = api_with({"SCRIPT_NAME": "/v/"}, trusted_proxies="1")
    for path in ("/v/v1/nothing", "/v1/nothing"):
        reply = api.get(path, headers=FORWARDED)
        assert reply.json["type"] == "/v/problems/not_found"
        assert reply.headers["Cache-Control"] == "no-store"


def test_a_page_cached_before_the_prefix_was_set_is_sent_anew(api_with):
    api = api_with(trusted_proxies="1")
    cached = {"If-None-Match": api.get("/").headers["ETag"]}
    assert api.get("/", headers=cached).status == 304
    page = api.get("/", headers=cached | FORWARDED)
    assert (page.status, page.text) == (200, api.get("/", headers=FORWARDED).text)
    assert page.headers["ETag"] != cached["If-None-Match"]
