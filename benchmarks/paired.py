"""Play and batches on this checkout, in turns with another build of the server.

python -m benchmarks.paired [sqlite] [postgresql]

The other build is release 1.1.0, installed from git. To judge a tuned piece instead, take it
out of a second checkout, and put that checkout's `codebreaker` command in OTHER_BUILD.
"""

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
from benchmarks.support.databases import backends, empty_database
from benchmarks.support.driver import (
    Connection,
    Script,
    measure,
    play_a_game,
    play_signed_in,
    play_with_keys,
)
from benchmarks.support.report import Report
from tests.support.servers import COMMAND, ROOT, Server

RELEASE = "369d321"
ROUNDS = 20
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
    "signed in": rate_of(play_signed_in),
    "batches": lambda port: asyncio.run(batches(port)),
}
TARGETS = {"anonymous": 1.1, "signed in": 1.1, "batches": 1}


def calls_a_guess(command: str | Path, backend: str) -> float:
    """Count a guess's Python calls in the build that this `codebreaker` command belongs to."""
    with empty_database(backend) as url:
        python = Path(command).with_name("python")
        return float(subprocess.check_output([python, ROOT / "benchmarks/support/calls.py", url]))


def in_turns(*sides: Callable[[], float]) -> list[float]:
    """Give each side's mean rate. Many short turns even out the machine's drift."""
    _warm_up, *rounds = [[rate() for rate in sides] for _ in range(ROUNDS + 1)]
    return [statistics.mean(rates) for rates in zip(*rounds, strict=True)]


def compare(report: Report, backend: str, command: str) -> None:
    with (
        empty_database(backend) as our_url,
        empty_database(backend) as other_url,
        Server(our_url) as ours,
        Server(other_url, command=command) as other,
    ):
        for name, rate in LOADS.items():
            here, there = in_turns(*(partial(rate, each.address[1]) for each in (ours, other)))
            title = f"{backend}, {name}: {here:,.0f} a second against {there:,.0f}"
            report.at_least(title, here / there, TARGETS[name], "{:.2f}")
        keyed, plain = in_turns(
            partial(rate_of(play_with_keys), ours.address[1]),
            partial(LOADS["anonymous"], ours.address[1]),
        )
        title = f"{backend}, with keys: {keyed:,.0f} a second against {plain:,.0f} with none"
        report.at_least(title, keyed / plain, 0.85, "{:.2f}")
    here, there = (calls_a_guess(each, backend) for each in (COMMAND, command))
    title = f"{backend}, Python calls in a guess: {here:.0f} against {there:.0f}"
    report.at_most(title, here / there, 0.8, "{:.2f}")


if __name__ == "__main__":
    figures = Report("This checkout against another build")
    with other_build() as its_command:
        for database in backends():
            compare(figures, database, its_command)
    figures.finish()
