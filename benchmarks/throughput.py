"""Create-and-guess on the real server, beside an empty Flask route on gunicorn.

python -m benchmarks.throughput [sqlite] [postgresql]
"""

import statistics
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

from flask import Flask

from benchmarks.support.databases import backends, empty_database
from benchmarks.support.driver import Connection, measure, percentile, play_a_game
from benchmarks.support.report import Report
from tests.support.servers import COMMAND, ROOT, Server, eventually, free_port, is_listening

ROUNDS = 9
SECONDS = 2
SHARES = {"sqlite": 0.30, "postgresql": 0.21}
"""The targets: 0.85 of the lowest shares that the first release measured."""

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


def compare(report: Report, backend: str, empty_port: int) -> None:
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
    report.note(f"{backend}: requests a second", f"{real:,.0f}, the empty route {empty:,.0f}")
    report.at_least("  share of the empty route's", real / empty, SHARES[backend], "{:.2f}")
    report.note("  median and 99th percentile", f"{median * 1e3:.1f} ms, {slow * 1e3:.1f} ms")
    report.at_most("  the one over the other", slow / median, 5, "{:.1f}x")
    report.note("  requests a second at 160 connections", f"{crowd.rate:,.0f}")
    report.none("  errors", crowd.failures + outages + sum(each.failures for _, each in rounds))


if __name__ == "__main__":
    figures = Report("Create and guess")
    with empty_server() as baseline:
        for name in backends():
            compare(figures, name, baseline)
    figures.finish()
