"""One address's games, hints and waits, beside each kind of greedy client, under the default limit.

python -m benchmarks.fairness [sqlite] [postgresql]
"""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from contextlib import closing
from itertools import count

from benchmarks import greedy
from benchmarks.databases import backends, empty_database
from benchmarks.driver import OPENING, Connection, Record
from benchmarks.report import Report, timed
from server.store.database import Database
from tests.support.servers import Server

SECONDS = 6

_addresses = (f"X-Forwarded-For: 198.51.100.{number}\r\n" for number in count(1))


class Neighbour:
    """Plays, takes classic hints and waits, well inside the limit, on ever new connections."""

    def __init__(self, port: int) -> None:
        self.port, self.address = port, next(_addresses)
        self.guesses, self.others = Record(), Record()
        self.turned_away = 0

    async def run(self) -> None:
        await asyncio.gather(*map(self._repeat, (self._play, self._hint, self._wait)))

    async def _repeat(self, act: Callable[[Connection, str], Awaitable[None]]) -> None:
        deadline = time.perf_counter() + SECONDS
        while time.perf_counter() < deadline:
            connection = await Connection.open(self.port, self.others)
            connection.headers = self.address
            if game_id := (await connection.call("POST", "/v1/games")).get("id"):
                await act(connection, game_id)
            connection.transport.close()
            await asyncio.sleep(0.2)

    async def _play(self, connection: Connection, game_id: str) -> None:
        connection.record = self.guesses
        for guess in OPENING:
            if (await connection.guess(game_id, guess))["status"] != "playing":
                break

    async def _hint(self, connection: Connection, game_id: str) -> None:
        await connection.call("POST", f"/v1/games/{game_id}/hint", '{"strategy": "best"}')

    async def _wait(self, connection: Connection, game_id: str) -> None:
        await connection.call("GET", f"/v1/games/{game_id}?wait=0.3")
        self.turned_away += self.others.latencies[-1] < 0.3


async def beside(port: int, client: greedy.Greedy) -> Neighbour:
    neighbour = Neighbour(port)
    await asyncio.gather(neighbour.run(), client(port, next(_addresses), SECONDS))
    return neighbour


def report_on(report: Report, name: str, neighbour: Neighbour) -> None:
    refused = neighbour.guesses.failures + neighbour.others.failures + neighbour.turned_away
    longest = max(neighbour.guesses.latencies)
    measured = f"{refused} refused, {longest:.2f} s"
    report.check(f"  {name}", measured, "0, and ≤ 1 s a guess", not refused and longest <= 1)


def report_on_text(report: Report, server: Server) -> None:
    def best_time(path: str, body: object) -> float:
        data = json.dumps(body, ensure_ascii=False).encode()
        return min(timed(server.post, path, data=data)[0] for _ in range(5))

    def batch_time(marks: int, entries: int) -> float:
        guesses = [{"game_id": trial["game_ids"][0], "guess": greedy.marked(marks)}] * entries
        return best_time(f"/v1/trials/{trial['id']}/guesses", {"guesses": guesses})

    trial, text = server.new_trial(games=1), greedy.marked(16_000)
    bodies = [("games", "variant"), ("games", "secret"), ("players", "name"), ("trials", "label")]
    slowest = max(best_time(f"/v1/{path}", {field: text}) for path, field in bodies)
    report.at_most("  refusing 64 KiB of text", slowest, 10, "{:.1f} ms")
    report.at_most("  refusing 1 MiB of it in a batch", batch_time(260_000, 1), 20, "{:.1f} ms")
    usual = batch_time(12, 150)
    report.at_most("  ten times the text", batch_time(120, 150) / usual, 11, "{:.1f}x")
    report.at_most("  ten times the entries", batch_time(12, 1500) / usual, 11, "{:.1f}x")


def compare(report: Report, backend: str) -> None:
    report.note(f"{backend}: another address, beside", "")
    with empty_database(backend) as url, closing(Database(url)) as db:
        with Server(url, CODEBREAKER_TRUSTED_PROXIES="1") as server:
            for name, client in greedy.clients(server, db).items():
                report_on(report, name, asyncio.run(beside(server.address[1], client)))
            report_on_text(report, server)
        with greedy.server_with_few_files(url) as server:
            neighbour = asyncio.run(beside(server.address[1], greedy.silent_connections))
            report_on(report, "1,130 silent connections, with 1,024 files", neighbour)


if __name__ == "__main__":
    figures = Report("One client against the rest")
    for database in backends():
        compare(figures, database)
    figures.finish()
