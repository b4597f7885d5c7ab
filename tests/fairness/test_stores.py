"""Each kind of URL for the rate limit's store, against a real server of that kind."""

import subprocess
import tempfile
import uuid
from contextlib import ExitStack, contextmanager

import limits
import pytest
from redis import Redis

from server.fairness import shared_windows
from server.fairness.shared_windows import SharedWindows
from server.settings import Settings
from tests.support.marks import needs
from tests.support.nginx import listening
from tests.support.servers import eventually, free_port

pytestmark = needs("redis-server", "openssl")

RATE = limits.parse("2/minute")


@contextmanager
def redis_server(port, *lines, sentinel=False):
    with tempfile.TemporaryDirectory() as folder, tempfile.NamedTemporaryFile("w") as config:
        print(f"port {port}", "bind 127.0.0.1", f"dir {folder}", *lines, sep="\n", file=config)
        config.flush()
        with listening(port, "redis-server", config.name, *["--sentinel"] * sentinel):
            yield


@contextmanager
def cluster(port):
    lines = ["cluster-enabled yes", f"cluster-port {free_port()}", "cluster-announce-ip 127.0.0.1"]
    with redis_server(port, *lines), Redis("127.0.0.1", port) as node:
        node.execute_command("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
        eventually(lambda: "ok" in str(node.cluster("info")["cluster_state"]))
        yield


def tls_lines(port, folder):
    request = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key -out cert -subj /CN=limits"
    command = [*request.split(), "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    files = [f"tls-cert-file {folder}/cert", f"tls-key-file {folder}/key"]
    return [f"tls-port {port}", "tls-auth-clients no", *files]


@pytest.fixture(scope="module")
def urls():
    """For each ending of a scheme, the rest of a URL."""
    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        plain, tls = free_port(), free_port()
        lines = [f"unixsocket {folder}/socket", "requirepass hunter2", *tls_lines(tls, folder)]
        stack.enter_context(redis_server(plain, *lines))
        sentinel = free_port()
        lines = [f"sentinel monitor limits 127.0.0.1 {plain} 1", "requirepass hunter2"]
        lines.append("sentinel auth-pass limits hunter2")
        stack.enter_context(redis_server(sentinel, *lines, sentinel=True))
        node = free_port()
        stack.enter_context(cluster(node))
        yield {
            "": f":hunter2@127.0.0.1:{plain}/1",
            "s": f":hunter2@127.0.0.1:{tls}?ssl_ca_certs={folder}/cert",
            "+unix": f":hunter2@{folder}/socket",
            "+sentinel": f":hunter2@127.0.0.1:{free_port()},127.0.0.1:{sentinel}/limits",
            "+cluster": f"127.0.0.1:{node}",
        }


def worker_on(url):
    return SharedWindows(Settings.read({"CODEBREAKER_RATE_LIMIT_STORAGE": url}).rate_limit_storage)


def share_a_count(one, other):
    key = uuid.uuid4().hex
    return [bool(worker.hit([RATE], key)) for worker in (one, other, one)] == [False, False, True]


@pytest.mark.parametrize("name", ["redis", "valkey"])
@pytest.mark.parametrize("kind", ["", "s", "+unix", "+sentinel", "+cluster"])
def test_workers_share_a_count_in_every_kind_of_store(urls, name, kind):
    url = f"{name}{kind}://{urls[kind]}"
    workers = worker_on(url), worker_on(url)
    eventually(lambda: share_a_count(*workers))


def test_a_cluster_that_starts_after_the_workers_is_taken_up(monkeypatch):
    monkeypatch.setattr(shared_windows, "STORE_RETRY_SECONDS", 0)
    port = free_port()
    workers = [worker_on(f"redis+cluster://127.0.0.1:{port}") for _ in range(2)]
    assert not share_a_count(*workers)
    with cluster(port):
        eventually(lambda: share_a_count(*workers))


@pytest.mark.parametrize("rates", ["3/hour;2/minute", "2/minute;3/hour"])
def test_a_refused_call_costs_nothing_in_any_window_of_a_store(urls, rates):
    worker, key = worker_on(f"redis://{urls['']}"), uuid.uuid4().hex
    refused = [bool(worker.hit(limits.parse_many(rates), key)) for _ in range(5)]
    hourly = [bool(worker.hit([limits.parse("3/hour")], key)) for _ in range(2)]
    assert (refused, hourly) == ([False] * 2 + [True] * 3, [False, True])


def test_a_store_tells_every_worker_how_much_is_left(urls):
    one, other = (worker_on(f"redis://{urls['']}") for _ in range(2))
    one.hit([RATE], key := uuid.uuid4().hex)
    assert other.standing(RATE, key)[:2] == (2, 1)


@pytest.mark.parametrize("kind", ["", "+sentinel", "+cluster"])
def test_workers_share_an_allowance_and_its_debt_lasts_one_window_at_most(urls, kind):
    url, address = f"redis{kind}://{urls[kind]}", uuid.uuid4().hex
    one, other = (worker_on(url).allowances("test", 100, 1000) for _ in range(2))
    one.charge(address, 75)
    assert other.pause_for(address) == 0
    other.charge(address, 75)
    assert 480 < one.pause_for(address) <= 500
    one.charge(address, 10_000)
    assert 980 < other.pause_for(address) <= 1000


def test_an_allowance_is_kept_in_memory_while_its_store_is_down():
    allowance = worker_on(f"redis://127.0.0.1:{free_port()}").allowances("test", 100, 1000)
    allowance.charge("address", 150)
    assert 480 < allowance.pause_for("address") <= 500
