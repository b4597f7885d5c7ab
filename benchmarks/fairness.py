"""One address's games, hints and waits, beside each kind of greedy client, under the default limit.

python -m benchmarks.fairness [sqlite] [postgresql]
"""

import asyncio
import json
import statistics
import time
import uuid
from collections.abc import Awaitable, Callable
from contextlib import closing
from itertools import count

from benchmarks.batches import deal, send_batch
from benchmarks.support import greedy
from benchmarks.support.databases import backends, empty_database
from benchmarks.support.driver import OPENING, Connection, Record
from benchmarks.support.report import Report, timed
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


def report_on_entrants(report: Report, server: Server, db: Database) -> None:
    paths = [greedy.challenge_of(server, db, server.new_guest(), count) for count in (100, 1000)]
    turns = [[timed(server.get, path)[0] for path in paths] for _ in range(60)]
    few, many = map(statistics.median, zip(*turns, strict=True))
    report.at_most(
        f"  a read of 1,000 entrants over 100, at {few:.1f} ms", many / few, 1.2, "{:.2f}x"
    )


async def pupil(port: int, address: str, record: Record) -> None:
    """Sign up, and play a trial of 100 games in batches until none is in play."""
    connection = await Connection.open(port, record)
    connection.headers = address
    player = await connection.call("POST", "/v1/players", json.dumps({"name": uuid.uuid4().hex}))
    connection.headers += f"Authorization: Bearer {player['token']}\r\n"
    path, game_ids = await deal(connection, 100)
    for guess in (*OPENING, *(each[::-1] for each in OPENING)):
        await send_batch(connection, path, game_ids, guess)
    assert (await connection.call("GET", path.removesuffix("/guesses")))["playing"] == 0
    connection.transport.close()


async def report_on_a_class(report: Report, port: int) -> None:
    address, record = next(_addresses), Record()
    await asyncio.gather(*(pupil(port, address, record) for _ in range(35)))
    report.none(f"  refusals in {len(record.latencies)} calls by a class of 35", record.failures)


def computers_answer(server: Server, address: str, body: object) -> Callable[[], object]:
    """Set a code for a computer. Return a function that waits for its first guess."""
    headers = dict([address.strip().split(": ")])
    match_id = server.post("/v1/matches", body, headers=headers).expect(201)["id"]
    game_id = server.new_round(match_id, server.post(f"/v1/matches/{match_id}/seats").json["token"])
    return lambda: server.get(f"/v1/games/{game_id}?after=1&wait=25")


def report_on_computers(report: Report, server: Server) -> None:
    def wait_for_one() -> float:
        body = {"variant": "extreme", "computers": ["best"], "rules": {"max_guesses": 1}}
        return timed(computers_answer(server, next(_addresses), body))[0] / 1000

    def hint() -> float:
        return timed(server.act, server.new_game(), "hint", strategy="best")[0] / 1000

    alone, hint_alone = min(wait_for_one() for _ in range(3)), min(hint() for _ in range(3))
    address = next(_addresses)
    largest = {"rules": {"pegs": 10, "colors": 10, "max_guesses": 50}, "computers": ["best"]}
    for _ in range(30):
        computers_answer(server, address, largest)
    delay = max(wait_for_one() for _ in range(6)) - alone
    report.at_most("  a computer's delay beside 30 matches on 10 x 10", delay, 2, "{:.2f} s")
    report.at_most(
        "  a hint's delay there", max(hint() for _ in range(6)) - hint_alone, 0.1, "{:.2f} s"
    )


def compare(report: Report, backend: str) -> None:
    report.note(f"{backend}: another address, beside", "")
    with empty_database(backend) as url, closing(Database(url)) as db:
        with Server(url, CODEBREAKER_TRUSTED_PROXIES="1") as server:
            for name, client in greedy.clients(server, db).items():
                report_on(report, name, asyncio.run(beside(server.address[1], client)))
            report_on_text(report, server)
            report_on_entrants(report, server, db)
            asyncio.run(report_on_a_class(report, server.address[1]))
        with greedy.server_with_few_files(url) as server:
            neighbour = asyncio.run(beside(server.address[1], greedy.silent_connections))
            report_on(report, "1,130 silent connections, with 1,024 files", neighbour)
        with Server(url) as server:
            report_on_computers(report, server)


if __name__ == "__main__":
    figures = Report("One client against the rest")
    for database in backends():
        compare(figures, database)
    figures.finish()
