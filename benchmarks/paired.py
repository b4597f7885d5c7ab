"""Compare this checkout's speed with that of another build of the server.

python -m benchmarks.paired [--databases NAME ...] [--loads NAME ...] [--rounds N]

The other build is release 1.2.0, installed from git. To measure a tuned piece instead, remove it
from a second checkout, and put that checkout's `codebreaker` command in OTHER_BUILD.
"""

import argparse
import asyncio
import os
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from benchmarks.batches import batched_rate
from benchmarks.support.databases import empty_database, installed_backends
from benchmarks.support.driver import (
    Connection,
    Script,
    measure,
    play_a_game,
    play_signed_in,
    play_with_keys,
)
from benchmarks.support.report import Report
from tests.support.servers import ROOT, Server

RELEASE = "544acad"
TARGET = 0.95
TARGET_WITH_KEYS = 0.85
SECONDS = 0.6


@contextmanager
def other_build() -> Iterator[str]:
    if command := os.environ.get("OTHER_BUILD"):
        yield command
        return
    with tempfile.TemporaryDirectory() as folder:
        pip = [f"{folder}/.venv/bin/pip", "install", "--quiet"]
        for step in (
            ["git", "clone", "--quiet", str(ROOT), "."],
            ["git", "checkout", "--quiet", RELEASE],
            [sys.executable, "-m", "venv", ".venv"],
            [*pip, "--constraint", "requirements/runtime.txt", "."],
        ):
            subprocess.run(step, cwd=folder, check=True)
        yield str(Path(folder, ".venv/bin/codebreaker"))


def rate_of(script: Script) -> Callable[[int], float]:
    def rate(port: int) -> float:
        record = measure(port, script, 16, SECONDS)
        assert not record.failures, record.statuses
        return record.rate

    return rate


async def batches(port: int) -> float:
    connection = await Connection.open(port)
    try:
        return await batched_rate(connection)
    finally:
        connection.transport.close()


LOADS: dict[str, Callable[[int], float]] = {
    "anonymous": rate_of(play_a_game),
    "signed-in": rate_of(play_signed_in),
    "batches": lambda port: asyncio.run(batches(port)),
}
KEYS = "keys"
"""This load compares requests with and without idempotency keys, both on this checkout."""


def in_turns(rounds: int, *sides: Callable[[], float]) -> list[float]:
    """Return each side's mean rate. Many short turns even out changes in the machine's speed."""
    _warm_up, *measured = [[rate() for rate in sides] for _ in range(rounds + 1)]
    return [statistics.mean(rates) for rates in zip(*measured, strict=True)]


def compare(report: Report, backend: str, command: str, loads: list[str], rounds: int) -> None:
    with (
        empty_database(backend) as our_url,
        empty_database(backend) as other_url,
        Server(our_url) as ours,
        Server(other_url, command=command) as other,
    ):
        for name in loads:
            if name == KEYS:
                rates = rate_of(play_with_keys), rate_of(play_a_game)
                sides = [partial(rate, ours.address[1]) for rate in rates]
            else:
                sides = [partial(LOADS[name], each.address[1]) for each in (ours, other)]
            here, there = in_turns(rounds, *sides)
            title = f"{backend}, {name}: {here:,.0f} a second against {there:,.0f}"
            target = TARGET_WITH_KEYS if name == KEYS else TARGET
            report.at_least(title, here / there, target, "{:.2f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Compare this checkout with another build.")
    for flag, names in (("--databases", installed_backends()), ("--loads", [*LOADS, KEYS])):
        parser.add_argument(flag, nargs="+", choices=names, default=names)
    parser.add_argument("--rounds", type=int, default=20, help="turns that each build takes")
    asked = parser.parse_args()
    figures = Report("This checkout against another build")
    with other_build() as its_command:
        for database in asked.databases:
            compare(figures, database, its_command, asked.loads, asked.rounds)
    figures.finish()
