"""Create-and-guess on the real server, beside an empty Flask route on gunicorn.

python -m benchmarks.throughput [sqlite] [postgresql]
"""

import statistics
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask

from benchmarks.databases import backends, empty_database
from benchmarks.driver import Connection, measure, percentile, play_a_game
from tests.support.servers import COMMAND, ROOT, Server, eventually, free_port, is_listening

ROUNDS = 5
SECONDS = 3

empty_app = Flask(__name__)
empty_app.get("/")(dict)


@contextmanager
def empty_server() -> Iterator[int]:
    port = free_port()
    options = f"-b 127.0.0.1:{port} -w 2 --threads 8 --no-control-socket --log-level warning"
    command = [
        str(COMMAND.with_name("gunicorn")),
        *options.split(),
        "benchmarks.throughput:empty_app",
    ]
    with subprocess.Popen(command, cwd=ROOT) as process:
        try:
            eventually(lambda: is_listening(port))
            yield port
        finally:
            process.terminate()


async def call_the_empty_route(connection: Connection) -> None:
    await connection.call("GET", "/")


def compare(backend: str, empty_port: int) -> None:
    with empty_database(backend) as url, Server(url) as server:
        port = server.address[1]
        # In turns, so that a machine whose speed drifts slows both alike. The first is a warm-up.
        _, *rounds = [
            (
                measure(empty_port, call_the_empty_route, 16, SECONDS),
                measure(port, play_a_game, 16, SECONDS),
            )
            for _ in range(ROUNDS + 1)
        ]
        crowd = measure(port, play_a_game, 160, 10)
        outages = server.log.count("database unavailable")
    empty, real = (
        statistics.median(each.rate for each in side) for side in zip(*rounds, strict=True)
    )
    latencies = [seconds for _, record in rounds for seconds in record.latencies]
    median, slow = percentile(latencies, 50), percentile(latencies, 99)
    print(f"{backend}: {real:,.0f} requests/s, the empty route {empty:,.0f}")
    print(f"  ratio {real / empty:.2f} (target 0.25), {sum(r.failures for _, r in rounds)} errors")
    print(
        f"  median {median * 1e3:.1f} ms, p99 {slow * 1e3:.1f} ms: {slow / median:.1f}x (target 5x)"
    )
    print(f"  160 connections: {crowd.rate:,.0f}/s, {crowd.failures} errors, {outages} lock errors")


if __name__ == "__main__":
    with empty_server() as baseline:
        for name in backends():
            compare(name, baseline)
