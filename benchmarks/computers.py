"""How soon a computer answers with 200 classic matches under way, and what an idle server costs.

python -m benchmarks.computers [sqlite] [postgresql]

In each match a person and a `best` computer break another computer's codes, taking turns, and the
person sets every third code. A person takes 1 to 3 s over each move. Linux only.
"""

import asyncio
import json
import os
import random
import time
from pathlib import Path
from typing import Any

from benchmarks.support.databases import backends, empty_database
from benchmarks.support.driver import Connection, Record, percentile
from benchmarks.support.report import Report
from tests.support.servers import Server

MATCHES = 200
SECONDS = 25
chance = random.Random(1)


async def play(port: int, record: Record, answers: list[float]) -> None:
    """Play one match, and note how long each wait for a computer's move takes."""
    connection = await Connection.open(port, record)
    await asyncio.sleep(chance.uniform(0, 2))
    made = await connection.call(
        "POST", "/v1/matches", '{"seats": 3, "computers": ["best", "best"]}'
    )
    path = f"/v1/matches/{made['id']}"
    seat = await connection.call("POST", f"{path}/seats")
    connection.headers = f"Authorization: Bearer {seat['token']}\r\n"
    match, deadline = await connection.call("GET", path), time.perf_counter() + SECONDS
    while time.perf_counter() < deadline:
        await asyncio.sleep(chance.uniform(1, 3))
        if not await move(connection, path, match):
            continue
        match = await connection.call("GET", f"{path}?after={match['version']}")
        while match["turn"] != 1:
            began = time.perf_counter()
            match = await connection.call("GET", f"{path}?after={match['version']}&wait=25")
            answers.append(time.perf_counter() - began)
    connection.transport.close()


async def move(connection: Connection, path: str, match: dict[str, Any]) -> bool:
    if match["status"] == "setting":
        return "id" in await connection.call("POST", f"{path}/rounds")
    guess = json.dumps({"guess": chance.choices(range(1, 7), k=4)})
    return "black" in await connection.call(
        "POST", f"/v1/games/{match['game_ids'][-1]}/guesses", guess
    )


async def play_all(port: int, record: Record, answers: list[float]) -> None:
    await asyncio.gather(*(play(port, record, answers) for _ in range(MATCHES)))


def cpu_seconds(server: Server) -> float:
    stats = (Path(f"/proc/{worker}/stat").read_text().split() for worker in server.worker_ids)
    return sum(int(stat[13]) + int(stat[14]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def measure(report: Report, backend: str) -> None:
    record, answers = Record(), list[float]()
    with empty_database(backend) as url, Server(url) as server:
        asyncio.run(play_all(server.address[1], record, answers))
        before = cpu_seconds(server)
        time.sleep(5)
        idle = (cpu_seconds(server) - before) / 5
    report.note(
        f"{backend}: answers, and their median",
        f"{len(answers):,}, {percentile(answers, 50):.2f} s",
    )
    report.at_most("  95th percentile", percentile(answers, 95), 1, "{:.2f} s")
    report.none(
        "  errors", sum(count for status, count in record.statuses.items() if status >= 500)
    )
    report.at_most("  two idle workers' share of a core", idle, 0.02, "{:.1%}")


if __name__ == "__main__":
    figures = Report("Matches against computers")
    for database in backends():
        measure(figures, database)
    figures.finish()
