"""Play and memory while 40 connections keep the solver busy with 10 x 10 boards. Linux only.

python -m benchmarks.saturation
"""

import asyncio
import json
import random
import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import product
from pathlib import Path

from benchmarks.support.databases import empty_database
from benchmarks.support.driver import Connection, percentile, play_a_game, repeat
from benchmarks.support.report import Report
from server.engine.scoring import score
from tests.support.servers import Server

SECONDS = 20
chance = random.Random(1)


async def solve_a_large_board(connection: Connection) -> None:
    secret, *guesses = (
        tuple(chance.choices(range(1, 11), k=10)) for _ in range(chance.randint(2, 12))
    )
    clues = [{"guess": guess, **score(secret, guess)._asdict()} for guess in guesses]
    rules = {
        "pegs": 10,
        "colors": 10,
        "max_copies": max(chance.randint(2, 10), *map(secret.count, secret)),
    }
    reply = await connection.call("POST", "/v1/solve", json.dumps({"rules": rules, "clues": clues}))
    if reply.get("code") == "unavailable":
        await asyncio.sleep(2)


def ask_about_every_board(server: Server) -> None:
    """Twice over, so that each worker is likely to see most of them."""
    bodies = [
        {"rules": {"pegs": pegs, "colors": colors}, "strategy": strategy, "limit": 1000}
        for pegs, colors, strategy in product(range(2, 11), range(2, 11), ["knuth", "best"] * 2)
    ]
    _solve_all(server, bodies)


def ask_for_searches(server: Server) -> None:
    """Three random clues leave most of these boards with a position that `best` searches."""
    bodies = []
    for pegs, colors in [(4, 10), (5, 6), (5, 8), (6, 5), (7, 4), (9, 3), (10, 2)] * 60:
        secret, *guesses = (tuple(chance.choices(range(1, colors + 1), k=pegs)) for _ in range(4))
        clues = [{"guess": guess, **score(secret, guess)._asdict()} for guess in guesses]
        bodies.append({"rules": {"pegs": pegs, "colors": colors}, "clues": clues})
    _solve_all(server, bodies)


def _solve_all(server: Server, bodies: list[dict]) -> None:
    with ThreadPoolExecutor(8) as clients:
        for reply in clients.map(partial(server.post, "/v1/solve"), bodies):
            reply.expect(200)


def peak_megabytes(process_id: int) -> float:
    return (
        int(re.findall(r"VmHWM:\s+(\d+)", Path(f"/proc/{process_id}/status").read_text())[0]) / 1024
    )


async def main(report: Report, server: Server) -> None:
    port = server.address[1]
    alone = await repeat(port, play_a_game, 4, 3)
    solves, play = await asyncio.gather(
        repeat(port, solve_a_large_board, 40, SECONDS), repeat(port, play_a_game, 4, SECONDS)
    )
    report.note("solves by status", str(dict(solves.statuses)))
    for name, record in (("alone", alone), ("beside them", play)):
        median, slow = (percentile(record.latencies, which) * 1e3 for which in (50, 99))
        report.note(f"play {name}: median, p99", f"{median:.1f} ms, {slow:.1f} ms")
    report.none("errors in play", play.failures)
    ask_about_every_board(server)
    ask_for_searches(server)
    peak = max(map(peak_megabytes, server.worker_ids))
    report.at_most(
        "a worker's peak, after every size of board and 420 searches", peak, 400, "{:.0f} MB"
    )


if __name__ == "__main__":
    figures = Report("A saturated solver")
    with empty_database("sqlite") as url, Server(url) as running:
        asyncio.run(main(figures, running))
    figures.finish()
