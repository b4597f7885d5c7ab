"""Guesses through a trial's batches, beside single requests.

python -m benchmarks.batches [sqlite] [postgresql]
"""

import asyncio
import json
import statistics
import time

from benchmarks.support.databases import backends, empty_database
from benchmarks.support.driver import OPENING, Connection, Record, play_a_game, repeat
from benchmarks.support.report import Report
from tests.support.servers import Server

ROUNDS = 9


async def deal(connection: Connection, games: int) -> tuple[str, list[str]]:
    trial = await connection.call("POST", "/v1/trials", json.dumps({"games": games}))
    return f"/v1/trials/{trial['id']}/guesses", trial["game_ids"]


async def send_batch(connection: Connection, path: str, game_ids: list[str], guess: str) -> int:
    batch = {"guesses": [{"game_id": game_id, "guess": guess} for game_id in game_ids]}
    reply = await connection.call("POST", path, json.dumps(batch))
    return sum(outcome["result"] is not None for outcome in reply["results"])


async def batched_rate(connection: Connection) -> float:
    path, game_ids = await deal(connection, 1296)
    began = time.perf_counter()
    stored = sum([await send_batch(connection, path, game_ids, guess) for guess in OPENING])
    return stored / (time.perf_counter() - began)


async def single_rate(connection: Connection) -> float:
    _, game_ids = await deal(connection, 150)
    began = time.perf_counter()
    replies = [await connection.guess(game_id, guess) for guess in OPENING for game_id in game_ids]
    return sum("black" in reply for reply in replies) / (time.perf_counter() - began)


async def beside_the_largest_batch(connection: Connection, port: int) -> Record:
    others = asyncio.create_task(repeat(port, play_a_game, 4, 5))
    await asyncio.sleep(0.5)
    await send_batch(connection, *await deal(connection, 5040), "1122")
    assert not others.done(), "the batch outlasted the other players"
    return await others


async def compare(report: Report, backend: str, port: int) -> None:
    connection = await Connection.open(port)
    # In turns, so that a machine whose speed drifts slows both alike.
    rounds = [
        (await single_rate(connection), await batched_rate(connection)) for _ in range(ROUNDS)
    ]
    single, batched = map(statistics.median, zip(*rounds, strict=True))
    others = await beside_the_largest_batch(connection, port)
    report.note(f"{backend}: guesses a second", f"{batched:,.0f} in batches, {single:,.0f} singly")
    report.at_least("  the one over the other", batched / single, 15, "{:.1f}x")
    report.at_most(
        "  others' longest wait beside 5,040 games", max(others.latencies), 1, "{:.2f} s"
    )
    report.none("  errors", others.failures + connection.record.statuses[503])


if __name__ == "__main__":
    figures = Report("Batches")
    for name in backends():
        with empty_database(name) as url, Server(url) as server:
            asyncio.run(compare(figures, name, server.address[1]))
    figures.finish()
