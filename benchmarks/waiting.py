"""500 clients wait on 250 games while others play.

python -m benchmarks.waiting [sqlite] [postgresql]
"""

import asyncio
import itertools
import statistics
import time

from benchmarks.support.databases import backends, empty_database
from benchmarks.support.driver import Connection, percentile, play_a_game, repeat
from benchmarks.support.report import Report
from tests.support.servers import Server

GAMES = 250
WATCHERS_EACH = 2
MOVES_A_SECOND = 10
ROUNDS = 3
SECONDS = 9
"""The watchers stay for longer than 25 s in all, so some waits run out and are sent again."""


class Audience:
    def __init__(self, port: int, game_ids: list[str]) -> None:
        self.port = port
        self.game_ids = game_ids
        self.moved_at: dict[tuple[str, int], float] = {}
        self.delays: list[float] = []

    async def watch(self, game_id: str) -> None:
        connection, version = await Connection.open(self.port), 1
        try:
            while True:
                game = await connection.call("GET", f"/v1/games/{game_id}?after={version}&wait=25")
                if game["version"] > version:
                    version = game["version"]
                    self.delays.append(time.perf_counter() - self.moved_at[game_id, version])
        finally:
            connection.transport.close()

    async def move(self) -> None:
        """The delay counts from just before the guess is sent."""
        connection, began = await Connection.open(self.port), time.perf_counter()
        moves = itertools.product(range(1, 6), self.game_ids)
        for made, (row, game_id) in enumerate(moves, start=1):
            self.moved_at[game_id, row + 1] = time.perf_counter()
            await connection.guess(game_id, f"111{row}")
            await asyncio.sleep(began + made / MOVES_A_SECOND - time.perf_counter())


async def rate_of_play(port: int) -> float:
    return statistics.median(
        [(await repeat(port, play_a_game, 16, SECONDS)).rate for _ in range(ROUNDS)]
    )


async def compare(report: Report, backend: str, server: Server) -> None:
    port = server.address[1]
    audience = Audience(port, [server.new_game(secret="6666") for _ in range(GAMES)])
    alone = await rate_of_play(port)
    watchers = [
        asyncio.create_task(audience.watch(id_)) for id_ in audience.game_ids * WATCHERS_EACH
    ]
    await asyncio.sleep(3)
    mover = asyncio.create_task(audience.move())
    watched = await rate_of_play(port)
    mover.cancel()
    await asyncio.sleep(1)
    assert not any(watcher.done() for watcher in watchers), "a watcher failed"
    heard, due = len(audience.delays), len(audience.moved_at) * WATCHERS_EACH
    delay = percentile(audience.delays, 95) * 1e3
    report.at_most(f"{backend}: a move reaches its watchers, p95", delay, 150, "{:.0f} ms")
    report.none(f"  notices lost, of {due}", due - heard)
    report.note("  others' requests a second", f"{watched:,.0f}, with no watchers {alone:,.0f}")
    report.at_least("  share kept", watched / alone, 0.7, "{:.0%}")


if __name__ == "__main__":
    figures = Report("Waiting")
    for name in backends():
        with empty_database(name) as url, Server(url) as running:
            asyncio.run(compare(figures, name, running))
    figures.finish()
