import re
import socket
from dataclasses import replace
from functools import cache

import limits as rates
import pytest
from werkzeug.test import EnvironBuilder

from server.api.context import resources
from server.app import create_app
from server.fairness import limiter, windows
from server.fairness.addresses import client_of
from server.fairness.allowances import Allowances
from server.fairness.windows import MemoryWindows
from server.settings import Settings
from tests.support.conformance import AppClient
from tests.support.marks import on_sqlite
from tests.support.servers import free_port

pytestmark = on_sqlite


def statuses(api, count, **options):
    return [api.get("/v1/variants", **options).status for _ in range(count)]


def test_one_limit_covers_all_of_v1_and_nothing_else(api_with):
    api = api_with(rate_limit="3/minute")
    allowed = [api.post("/v1/games"), api.get("/v1/nowhere"), api.get("/v1/variants", "unknown")]
    assert [(reply.status, reply.headers.get("Retry-After")) for reply in allowed] == [
        (201, None),
        (404, None),
        (401, None),
    ]
    refused = api.get("/v1/variants")
    assert refused.refusal == (429, "rate_limited")
    assert 1 <= int(refused.headers["Retry-After"]) <= 60
    assert refused.headers["Access-Control-Allow-Origin"] == "*"
    assert api.get("/healthz").status == api.get("/readyz").status == 200
    assert statuses(api.from_address("203.0.113.9"), 1) == [200]


@pytest.mark.parametrize("limit", ["10/hour;2/second", "2/second;10/hour"])
def test_a_refused_call_costs_nothing_in_any_window(api_with, now, limit):
    api = api_with(rate_limit=limit)
    for _ in range(5):
        assert statuses(api, 10) == [200] * 2 + [429] * 8
        now[0] += 1
    assert int(api.get("/v1/variants").headers["Retry-After"]) == 3595


def test_a_call_that_obeys_retry_after_is_let_in(api_with, now):
    api = api_with(rate_limit="3/minute")
    for _ in range(3):
        api.get("/v1/variants")
        now[0] += 10
    now[0] += int(api.get("/v1/variants").headers["Retry-After"])
    assert statuses(api, 2) == [200, 429]


def test_the_limiter_forgets_an_address_once_its_window_is_empty(backend, now):
    windows, rate = MemoryWindows(), rates.parse("2/minute")
    assert not any(windows.hit([rate], str(address)) for address in range(500))
    now[0] += 40
    assert [windows.hit([rate], "7"), windows.hit([rate], "7")] == [None, (rate, 20)]
    assert len(windows) == 500
    now[0] += 20
    assert [windows.hit([rate], "7"), len(windows)] == [None, 1]


def names_allowed(api, address):
    client = api.from_address(address)
    token = client.new_guest()
    replies = [client.post("/v1/players", {"name": f"{address} {n}"}) for n in range(3)]
    return sum(reply.status < 300 for reply in (*replies, client.rename(token, address)))


def test_names_have_a_quota_and_the_default_spares_loopback_and_off_everyone(api_with, monkeypatch):
    assert str(limiter.QUOTAS["names"]) == "2000 per 1 hour"
    monkeypatch.setitem(limiter.QUOTAS, "names", rates.parse("2/hour"))
    api = api_with()
    assert [names_allowed(api, each) for each in ("127.0.0.1", "::1", "203.0.113.9")] == [4, 4, 2]
    assert names_allowed(api_with(rate_limit="OFF"), "203.0.113.10") == 4


@pytest.mark.parametrize(
    "addresses",
    [
        ["203.0.113.7:51123", "203.0.113.7:40000", "203.0.113.8:51123"],
        ["[2001:db8::1]:51123", "2001:db8::1", "[2001:db8:1::1]:51123"],
    ],
)
def test_a_port_after_a_forwarded_address_is_no_part_of_it(api_with, addresses):
    api = api_with(rate_limit="1/minute", trusted_proxies="1")
    sent = [api.get("/v1/variants", headers={"X-Forwarded-For": each}) for each in addresses]
    assert [reply.status for reply in sent] == [200, 429, 200]


def test_an_ipv6_network_counts_as_one_address(api_with):
    api = api_with(rate_limit="1/minute")
    addresses = ["2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"]
    assert [statuses(api.from_address(each), 1)[0] for each in addresses] == [200, 429, 200]


@pytest.mark.parametrize(("hops", "expected"), [("0", [200, 429, 429]), ("1", [200, 200, 429])])
def test_a_forwarded_address_is_believed_only_from_trusted_proxies(api_with, hops, expected):
    api = api_with(rate_limit="1/minute", trusted_proxies=hops)
    chains = ["203.0.113.1", "203.0.113.2", "198.51.100.7, 203.0.113.2"]
    assert [statuses(api, 1, headers={"X-Forwarded-For": chain})[0] for chain in chains] == expected


app_for = cache(create_app)


def client_named(peer, forwarded, proxies=""):
    """Who is refused under a default limit of one request, or None if nobody is."""
    settings = Settings.read({"CODEBREAKER_TRUSTED_PROXIES": proxies})
    settings = replace(settings, rate_limit="1/minute")
    api = AppClient(app_for(settings), peer)
    resources(api.app).scheduler.stop()
    resources(api.app).limiter = limiter.Limiter(settings)  # It has counted no request yet.
    headers = {} if forwarded is None else {"X-Forwarded-For": forwarded}
    reply = [api.get("/v1/variants", headers=headers) for _ in range(2)][-1]
    return re.search(r"\((.*)\)", reply.json["detail"])[1] if reply.status == 429 else None


@pytest.mark.parametrize(
    ("peer", "client"),
    [
        ("127.0.0.1", "203.0.113.2"),
        ("::1", "203.0.113.2"),
        ("::ffff:127.0.0.1", "203.0.113.2"),
        pytest.param("", "203.0.113.2", id="gunicorn on a Unix socket"),
        pytest.param("<local>", "203.0.113.2", id="werkzeug on a Unix socket"),
        ("10.0.0.5", "10.0.0.5"),
    ],
)
def test_with_no_setting_only_a_proxy_on_this_machine_names_its_client(backend, peer, client):
    assert client_named(peer, "198.51.100.7, 203.0.113.2") == client


def test_at_an_explicit_0_all_that_loopback_forwards_is_one_client(backend):
    sent = [("127.0.0.1", "203.0.113.1"), ("::1", "203.0.113.2")]
    assert {client_named(peer, forwarded, "0") for peer, forwarded in sent} == {"loopback"}


@pytest.mark.parametrize("proxies", ["", "0", "1", "2"])
def test_loopback_is_spared_only_when_it_forwards_nothing(backend, proxies):
    assert client_named("127.0.0.1", None, proxies) is None
    for forwarded in ("127.0.0.1", "::1, ::1", "loopback", "", ",", '"'):
        assert client_named("127.0.0.1", forwarded, proxies), forwarded
    assert client_named("10.0.0.5", "127.0.0.1, 127.0.0.1", proxies)


@pytest.mark.parametrize("proxies", ["", "1"])
def test_a_quote_from_the_client_does_not_hide_the_proxys_entry(backend, proxies):
    assert client_named("127.0.0.1", '"x, 203.0.113.2', proxies) == "203.0.113.2"


@pytest.mark.parametrize(
    "headers",
    [
        {"Forwarded": "for=203.0.113.2"},
        {"X-Real-IP": "203.0.113.2"},
        {"X-Forwarded-Host": "example.com"},
        {"X-Forwarded-Proto": "https"},
        {"Via": "1.1 proxy"},
        {"Host": "example.com"},
        {"Host": "localhost.example.com:8000"},
        {"Host": "127.0.0.1.example.com"},
        {"Host": "203.0.113.2:8000"},
    ],
    ids=str,
)
def test_loopback_is_not_spared_when_a_header_shows_a_proxy(backend, headers):
    assert client_of(local_request(headers), Settings()) == "loopback"


@pytest.mark.parametrize("host", ["localhost", "LocalHost:8000", "127.0.0.2:80", "[::1]:8000"])
def test_loopback_is_spared_under_any_of_its_own_names(backend, host):
    assert client_of(local_request({"Host": host}), Settings()) is None


def local_request(headers):
    return EnvironBuilder(headers=headers, environ_base={"REMOTE_ADDR": "127.0.0.1"}).get_environ()


@pytest.mark.parametrize("step", [-7200, 7200])
def test_a_step_of_the_wall_clock_changes_no_window_and_no_allowance(backend, now, step):
    counts, rate, allowance = MemoryWindows(), rates.parse("1/minute"), Allowances(10, 60)
    counts.hit([rate], "first")
    allowance.charge("first", 15)
    windows.time.time = lambda: now[0] + step
    assert (counts.hit([rate], "first"), allowance.pause_for("first")) == ((rate, 60), 30)
    counts.hit([rate], "slow")
    now[0] += 61
    assert counts.standing(rate, "slow").remaining == 1
    assert (counts.hit([rate], "next"), len(counts)) == (None, 1)


@pytest.mark.parametrize("store", ["down", "silent"])
@pytest.mark.parametrize("url", ["redis://{}", "redis+cluster://{}", "redis+sentinel://{}/limits"])
def test_an_outage_of_the_store_leaves_play_going_and_limited_in_memory(api_with, url, store):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        port = silent.getsockname()[1] if store == "silent" else free_port()
        api = api_with(rate_limit="300/minute", rate_limit_storage=url.format(f"127.0.0.1:{port}"))
        api.new_trial(games=1)
        assert statuses(api, 300) == [200] * 299 + [429]


def test_a_limited_caller_is_told_how_much_of_the_nearest_limit_is_left(api_with, now):
    def standing(reply):
        names = ("Limit", "Remaining", "Reset")
        return [int(reply.headers[f"X-RateLimit-{name}"]) for name in names]

    api, now[0] = api_with(rate_limit="2/minute;100/hour"), 1000
    replies = [api.get("/v1/variants"), api.get("/v1/nowhere"), api.get("/v1/variants")]
    assert list(map(standing, replies)) == [[2, 1, 1060], [2, 0, 1060], [2, 0, 1060]]
    assert "X-RateLimit-Limit" not in api_with().get("/v1/variants").headers
