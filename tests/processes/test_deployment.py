"""The topology of docker-compose.yml, with its proxy configuration, as processes on loopback."""

import json
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection, HTTPResponse
from types import SimpleNamespace

import pytest

from server.app import openapi_spec
from server.engine.refusals import KINDS
from server.serving.runner import THREADS
from server.settings import Settings
from tests.support.load import Load
from tests.support.marks import needs, on_postgres, on_sqlite
from tests.support.nginx import listening, proxy_for
from tests.support.servers import (
    ROOT,
    Server,
    environment,
    eventually,
    free_port,
    is_listening,
    waiters_at,
)

with_topology = needs("nginx", "redis-server")


@pytest.fixture
def site(empty_url):
    with ExitStack() as stack:
        port = free_port()

        def start_store():
            options = ["--bind", "127.0.0.1", "--port", str(port), "--save", ""]
            return stack.enter_context(listening(port, "redis-server", *options))

        store = start_store()
        settings = {
            "CODEBREAKER_RATE_LIMIT": "1000/minute",
            "CODEBREAKER_RATE_LIMIT_STORAGE": f"redis://127.0.0.1:{port}",
            "CODEBREAKER_TRUSTED_PROXIES": "1",
            "CODEBREAKER_METRICS": "on",
        }
        # All three are started before any is waited for.
        nodes = [stack.push(Server(empty_url, workers=1, **settings)) for _ in range(3)]
        nodes = [node.__enter__() for node in nodes]
        yield SimpleNamespace(
            nodes=nodes,
            store=store,
            start_store=start_store,
            proxy=stack.enter_context(proxy_for(nodes)),
        )


@with_topology
@on_postgres
def test_three_nodes_migrate_once_and_play_goes_on_when_one_is_killed(site):
    proxy = site.proxy
    assert sum("Migrated" in node.printed for node in site.nodes) == 1
    game_id = proxy.new_game(secret="6666")
    match_id, tokens = proxy.new_match()
    round_id = proxy.new_round(match_id, tokens[1], "6666")
    proxy.play(game_id, "1111", "2222", "3333")
    assert all("/guesses 201" in node.log for node in site.nodes)
    with ThreadPoolExecutor(6) as pool:
        waits = [
            pool.submit(proxy.get, f"/v1/matches/{match_id}?after=4&wait=25") for _ in range(6)
        ]
        eventually(lambda: waiters_at(site.nodes[0]) > 0)
        site.nodes[0].kill()
        eventually(lambda: not is_listening(site.nodes[0].address[1]))
        assert proxy.play(game_id, "4444", "5555", "6666")["status"] == "won"
        proxy.play(round_id, "6666", token=tokens[2])
        assert [wait.result().expect(200)["status"] for wait in waits] == ["setting"] * 6
    for node in site.nodes:
        node.kill()
    down = proxy.post("/v1/games")
    assert (down.refusal, down.headers["Retry-After"]) == ((503, "unavailable"), "1")
    assert down.headers["Access-Control-Expose-Headers"] == "Date, Retry-After"
    assert down.json["title"] == KINDS["unavailable"].title


@with_topology
@on_postgres
def test_nodes_share_one_rate_limit_and_play_on_without_its_store(site):
    def call(number):
        forged = {"X-Forwarded-For": f"203.0.113.{number % 200}"}
        return site.proxy.get("/v1/games/none.", headers=forged).status

    assert [call(number) for number in range(1003)] == [404] * 1000 + [429] * 3
    site.store.terminate()
    site.store.wait()
    site.proxy.play(site.proxy.new_game(secret="6666"), "1111", "2222", "6666")
    site.start_store()
    node = site.nodes[0]
    eventually(lambda: node.get("/v1/variants").status and "storage recovered" in node.log)


@with_topology
@on_postgres
def test_the_proxy_keeps_half_sent_requests_from_the_threads_and_metrics_from_the_public(server):
    with proxy_for([server]) as proxy, ExitStack() as stack:
        for _ in range(THREADS * server.workers + 50):
            stalled = stack.enter_context(socket.create_connection(proxy.address))
            stalled.sendall(b"POST /v1/games HTTP/1.1\r\nHost: x\r\nContent-Length: 50\r\n\r\n{")
        proxy.play(proxy.new_game(), "1122")
        stack.close()
        assert proxy.get("/metrics").refusal == (404, "not_found")
        for path, headers, code in [
            ("/v1/games", {"Content-Length": str(2**20 + 1)}, "too_large"),
            ("/v1/games?" + "x" * 9000, {}, "too_large"),
            ("/v1/games", {"Content-Length": "many"}, "malformed_request"),
        ]:
            problem = proxy.post(path, headers=headers).json
            assert (problem["code"], problem["status"], problem["title"]) == (
                code,
                KINDS[code].status,
                KINDS[code].title,
            )
    assert server.log.count("POST /v1/games ") == 1
    assert "unmatched" not in server.log


@needs("nginx")
@on_sqlite
def test_the_proxy_passes_on_no_prefix_of_a_clients_own(database_url):
    with (
        Server(database_url, workers=1, CODEBREAKER_TRUSTED_PROXIES="1") as node,
        proxy_for([node]) as proxy,
    ):
        forged = {"X-Forwarded-Prefix": "/forged"}
        assert node.post("/v1/games", headers=forged).headers["Location"].startswith("/forged/")
        assert proxy.post("/v1/games", headers=forged).headers["Location"].startswith("/v1/")


@needs("nginx")
@on_sqlite
def test_under_a_prefix_the_proxy_hides_metrics_and_every_problem_stays_inside(database_url):
    with (
        Server(database_url, workers=1, SCRIPT_NAME="/games/", CODEBREAKER_METRICS="on") as node,
        proxy_for([node], "set $prefix /games;") as proxy,
    ):
        assert f"{node.url}/games/docs" in node.printed
        assert proxy.get(proxy.post("/games/v1/games").headers["Location"]).status == 200
        assert [each.get("/games/metrics").status for each in (node, proxy)] == [200, 404]
        for each in (node, proxy):
            assert each.get("/games/" + "x" * 9000).json["type"] == "/games/problems/too_large"


@needs("nginx")
@on_sqlite
def test_a_rolling_restart_under_load_fails_no_request(database_url, db):
    with ExitStack() as stack:

        def start(port=0):
            return stack.enter_context(Server(database_url, workers=1, port=port))

        nodes = [start(), start()]
        proxy = stack.enter_context(proxy_for(nodes))
        with Load(proxy.url) as load:
            for node in nodes:
                load.await_more(50)
                node.process.terminate()
                assert node.process.wait(60) == 0
                start(node.address[1])
            load.await_more(50)
    assert load.statuses == {201}
    load.check_nothing_is_lost(db)


@needs("nginx")
@on_sqlite
def test_the_proxys_own_errors_are_problems_and_what_it_compresses_varies(database_url):
    post = "POST /v1/games HTTP/1.1\r\nHost: x"
    with (
        Server(database_url, workers=1) as node,
        proxy_for([node], "location /private { deny all; }") as proxy,
    ):
        for head, code in [
            ("TRACE / HTTP/1.1\r\nHost: x", "method_not_allowed"),
            ("GET /.errors/unavailable HTTP/1.1\r\nHost: x", "not_found"),
            ("GET /private HTTP/1.1\r\nHost: x", "forbidden"),
            ("GET /../x HTTP/1.1\r\nHost: x", "malformed_request"),
            ("GET / HTTP/1.1", "malformed_request"),
            ("GET / HTTP/3.0\r\nHost: x", "malformed_request"),
            (f"{post}\r\nTransfer-Encoding: gzip", "malformed_request"),
            (f"{post}\r\nX-Long: {'x' * 9000}", "too_large"),
        ]:
            with socket.create_connection(proxy.address, 30) as connection:
                connection.sendall(f"{head}\r\n\r\n".encode())
                with HTTPResponse(connection) as reply:
                    reply.begin()
                    assert reply.headers["Content-Type"] == "application/problem+json", head[:60]
                    assert reply.headers["Access-Control-Expose-Headers"] == "Date", head[:60]
                    problem = json.load(reply)
            assert (problem["code"], reply.status, problem["title"]) == (
                code,
                KINDS[code].status,
                KINDS[code].title,
            )
        trial_id = proxy.post("/v1/trials", {"games": 1}).expect(201)["id"]
        for path in ("/openapi.json", f"/v1/trials/{trial_id}/guesses.csv"):
            packed = proxy.call("HEAD", path, headers={"Accept-Encoding": "gzip"}).headers
            assert (packed["Content-Encoding"], packed["Vary"]) == ("gzip", "Accept-Encoding"), path


def status_and_code(address, head):
    with socket.create_connection(address, 30) as connection:
        connection.sendall(f"{head}\r\n\r\n".encode())
        with HTTPResponse(connection) as reply:
            reply.begin()
            return reply.status, json.load(reply).get("code")


@needs("nginx")
@on_sqlite
def test_the_proxy_and_the_server_alone_agree_on_what_is_too_large(database_url):
    def get(query="", *headers):
        return "\r\n".join([f"GET /healthz?{query} HTTP/1.1", "Host: x", *headers])

    too_large = [
        *(get("x" * size) for size in (4200, 9 * 1024, 40 * 1024)),
        *(get("", f"X-Long: {'x' * size}") for size in (8183, 9 * 1024, 40 * 1024)),
        get("", f"Cookie: {'x' * 9 * 1024}"),
        get("", *(f"X-{number}: x" for number in range(150))),
        *(
            f"POST /v1/games HTTP/1.1\r\nHost: x\r\nContent-Length: {size}\r\n\r\n{body}"
            for size, body in [(65 * 1024, " " * 65 * 1024), (2**20 + 1, "")]
        ),
    ]
    allowed = [get("x" * 4000), get("", *(f"X-{number}: {'x' * 8000}" for number in range(3)))]
    expected = [(413, "too_large")] * len(too_large) + [(200, None)] * len(allowed)
    with Server(database_url, workers=1) as node, proxy_for([node]) as proxy:
        for each in (node, proxy):
            assert [status_and_code(each.address, head) for head in too_large + allowed] == expected


@needs("nginx")
@on_sqlite
def test_the_proxy_allows_every_method_of_the_api(database_url):
    methods = {method.upper() for path in openapi_spec()["paths"].values() for method in path}
    with Server(database_url, workers=1) as node, proxy_for([node]) as proxy:
        allowed = proxy.call("TRACE", "/").headers["Allow"].split(", ")
    assert methods - {"PARAMETERS"} <= set(allowed)


def is_ever_refused(server, source, calls=3001):
    """Whether so many calls from this address meet the rate limit."""
    with closing(HTTPConnection(*server.address, 60, (source, 0))) as connection:
        for _ in range(calls):
            connection.request("GET", "/v1/games/none.")
            with connection.getresponse() as reply:
                if json.load(reply)["code"] == "rate_limited":
                    return True
    return False


@needs("nginx")
@pytest.mark.skipif(sys.platform != "linux", reason="needs more loopback addresses than one")
@on_sqlite
def test_with_no_setting_a_local_proxys_visitors_have_a_limit_each_and_a_bot_none(database_url):
    with Server(database_url, workers=1) as node, proxy_for([node]) as proxy:
        assert is_ever_refused(proxy, "127.0.0.2")
        assert not is_ever_refused(proxy, "127.0.0.3", calls=1)
        assert is_ever_refused(proxy, "127.0.0.1")
        assert not is_ever_refused(node, "127.0.0.1")


@needs("nginx", "curl")
@on_sqlite
@pytest.mark.parametrize(
    ("count", "named"), [("0", "loopback"), ("1", "127.0.0.1"), ("3", "192.0.2.2")]
)
def test_the_manuals_check_tells_a_right_count_of_proxies(database_url, count, named):
    manual = (ROOT / "docs/operations.md").read_text()
    [check] = re.findall(r"^for _ in .*?sort -u$", manual, re.MULTILINE | re.DOTALL)
    settings = {"CODEBREAKER_RATE_LIMIT": "1/minute", "CODEBREAKER_TRUSTED_PROXIES": count}
    with Server(database_url, **settings) as node, proxy_for([node]) as proxy:
        command = ["sh", "-c", check.replace("https://example.com", proxy.url)]
        assert subprocess.check_output(command, text=True) == f"This address ({named})\n"


def test_the_image_works_in_a_volume():
    image = (ROOT / "Dockerfile").read_text().rpartition("FROM ")[2]
    assert re.findall(r"^(?:VOLUME|WORKDIR) (.*)", image, re.MULTILINE) == ["/data", "/data"]


def compose_config(**variables):
    command = ["docker-compose", "--env-file", "/dev/null", "config", "--format", "json"]
    return subprocess.run(
        command, cwd=ROOT, env=environment(**variables), capture_output=True, text=True
    )


@needs("docker-compose")
def test_compose_needs_a_password_publishes_only_the_proxy_and_can_scale():
    assert "POSTGRES_PASSWORD" in compose_config(POSTGRES_PASSWORD="").stderr
    services = json.loads(compose_config(POSTGRES_PASSWORD="for this test").stdout)["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["proxy"]
    assert "container_name" not in services["api"]
    assert {"healthcheck", "volumes"} <= services["db"].keys()
    settings = Settings.read(services["api"]["environment"])
    assert (settings.trusted_proxies, settings.rate_limit_storage) == (1, "redis://limits:6379")


@needs("docker-compose")
@pytest.mark.parametrize(
    ("setting", "address", "port"),
    [
        ("", "127.0.0.1", "8000"),
        ("9000", "127.0.0.1", "9000"),
        ("0.0.0.0:9000", "0.0.0.0", "9000"),
        ("[::1]:9000", "::1", "9000"),
    ],
)
def test_compose_publishes_on_loopback_unless_an_address_is_named(setting, address, port):
    config = json.loads(compose_config(POSTGRES_PASSWORD="x", CODEBREAKER_PORT=setting).stdout)
    proxy = config["services"]["proxy"]
    [published], [network] = proxy["ports"], proxy["networks"]
    options = config["networks"][network]["driver_opts"]
    default_address = options["com.docker.network.bridge.host_binding_ipv4"]
    assert (published.get("host_ip", default_address), published["published"]) == (address, port)
