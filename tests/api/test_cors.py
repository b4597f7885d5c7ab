import pytest

from tests.support.marks import on_sqlite

pytestmark = on_sqlite

ORIGIN = {"Origin": "https://game.example"}


@pytest.mark.parametrize("path", ["/v1/variants", "/v1/games/none", "/v1/nowhere"])
def test_any_origin_may_read_replies_and_errors(api, path):
    headers = api.get(path, headers=ORIGIN).headers
    assert headers["Access-Control-Allow-Origin"] == "*"
    exposed = headers["Access-Control-Expose-Headers"].split(", ")
    assert {"Date", "Location", "Retry-After"} <= set(exposed)
    assert {"Idempotent-Replayed", "X-RateLimit-Remaining", "X-RateLimit-Reset"} <= set(exposed)


def test_a_preflight_allows_tokens_and_deletion(api):
    asked = ORIGIN | {"Access-Control-Request-Method": "DELETE"}
    reply = api.call("OPTIONS", "/v1/players/me", headers=asked)
    assert (reply.status, reply.headers["Access-Control-Allow-Origin"]) == (204, "*")
    assert "Authorization" in reply.headers["Access-Control-Allow-Headers"]
    assert "DELETE" in reply.headers["Access-Control-Allow-Methods"]


def test_a_list_of_origins_lets_in_those_alone(api_with):
    api = api_with(cors_origins="https://Game.example/, http://localhost:3000")
    allowed = api.get("/v1/variants", headers=ORIGIN).headers
    assert (allowed["Access-Control-Allow-Origin"], allowed["Vary"]) == (ORIGIN["Origin"], "Origin")
    other = api.get("/v1/variants", headers={"Origin": "https://game.example.org"}).headers
    assert "Access-Control-Allow-Origin" not in other


def test_an_origin_set_with_its_default_port_matches_as_a_browser_sends_it(api_with):
    api = api_with(cors_origins="https://a.example:443 http://b.example:80/ http://c.example:443")
    for origin, allowed in [
        ("https://a.example", True),
        ("http://b.example", True),
        ("http://c.example:443", True),
        ("http://c.example", False),
    ]:
        headers = api.get("/v1/variants", headers={"Origin": origin}).headers
        assert ("Access-Control-Allow-Origin" in headers) == allowed, origin
