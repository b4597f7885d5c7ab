"""A class plays a contest from one address. Then a read with ten times the entrants, or the games.

python -m benchmarks.contests [sqlite] [postgresql]
"""

import asyncio
import json
import statistics
import time
import uuid
from contextlib import closing
from typing import Any

from benchmarks.support.databases import backends, empty_database
from benchmarks.support.driver import OPENING, Connection, Record
from benchmarks.support.report import Report, timed
from server.store.database import Database
from tests.support import stored
from tests.support.servers import Server

CLASS, GAMES = 35, 1000
ADDRESS = "X-Forwarded-For: 198.51.100.1\r\n"
ENTRANTS, GAMES_EACH = 30, 20
"""The smallest table that is read. The others have ten times the one or the other."""
PAGE = 20
SAMPLES = 100


def secrets_of(db: Database, trial_id: str) -> dict[str, str]:
    """Known secrets spare the entrants any thinking, so they press as hard as a class can."""
    games = stored.rows(db, "SELECT id, secret FROM games WHERE trial_id = :id", id=trial_id)
    return {game["id"]: game["secret"] for game in games}


class Classroom:
    """Nobody pauses or tries again. A pupil who is refused stops there."""

    def __init__(self, server: Server, db: Database) -> None:
        self.port, self.db = server.address[1], db
        order = {"games": GAMES, "tickets": CLASS}
        self.contest = server.post("/v1/contests", order, server.sign_up("teacher")).expect(201)
        self.path = f"/v1/contests/{self.contest['id']}"
        self.pupils, self.watcher = Record(), Record()
        self.guesses = 0

    async def run(self) -> None:
        watching = asyncio.create_task(self._watch())
        await asyncio.gather(*map(self._take_part, self.contest["tickets"]))
        if watching.done():
            watching.result()
        watching.cancel()

    async def _connect(self, record: Record) -> Connection:
        connection = await Connection.open(self.port, record)
        connection.headers, connection.sends_keys = ADDRESS, True
        return connection

    async def _watch(self) -> None:
        connection, version = await self._connect(self.watcher), 0
        with closing(connection.transport):
            while True:
                table = await connection.call("GET", f"{self.path}?after={version}&wait=25")
                version = table.get("version", version)
                await asyncio.sleep(0.2)

    async def _take_part(self, ticket: str) -> None:
        connection = await self._connect(self.pupils)

        async def post(path: str, **body: Any) -> Any:
            return await connection.call("POST", path, json.dumps(body))

        with closing(connection.transport):
            player = await post("/v1/players", name=uuid.uuid4().hex)
            if "token" not in player:
                return
            connection.headers += f"Authorization: Bearer {player['token']}\r\n"
            trial = await post(f"{self.path}/entries", ticket=ticket)
            if "game_ids" not in trial:
                return
            secrets = await asyncio.to_thread(secrets_of, self.db, trial["id"])
            # Half are won in four guesses and half in five, which is about what a good bot takes.
            plans = {
                game_id: iter([*OPENING[: 3 + place % 2], secrets[game_id]])
                for place, game_id in enumerate(trial["game_ids"])
            }
            playing = list(plans)
            while playing:
                batch = [{"game_id": each, "guess": next(plans[each])} for each in playing]
                reply = await post(f"/v1/trials/{trial['id']}/guesses", guesses=batch)
                results = reply.get("results", [])
                self.guesses += len(results)
                playing = [it["game_id"] for it in results if it["result"]["status"] == "playing"]


def report_on_a_class(report: Report, server: Server, db: Database) -> None:
    room, began = Classroom(server, db), time.perf_counter()
    asyncio.run(room.run())
    seconds = time.perf_counter() - began
    report.note(
        f"  {CLASS} entrants play {GAMES:,} games each",
        f"{room.guesses:,} guesses in {seconds:.0f} s",
    )
    for name, record in (("their", room.pupils), ("the watcher's", room.watcher)):
        report.none(f"    429s in {name} {len(record.latencies)} calls", record.statuses[429])
        report.none("    other errors", record.failures - record.statuses[429])
    report.note("    the longest call", f"{max(room.pupils.latencies):.1f} s")
    entries = server.get(f"{room.path}?limit={CLASS}").expect(200)["entries"]
    report.none("    games not won", CLASS * GAMES - sum(entry["won"] for entry in entries))


def played_contest(server: Server, db: Database, tokens: list[str], games: int) -> str:
    contest = server.post("/v1/contests", {"games": games}, tokens[0]).expect(201)
    path = f"/v1/contests/{contest['id']}"
    for place, token in enumerate(tokens):
        trial_id = server.post(f"{path}/entries", {}, token).expect(201)["id"]
        # The first, who is the reader, wins the least and so has the most entries ahead.
        wins = list(secrets_of(db, trial_id).items())[: 1 + games * place // len(tokens)]
        server.batch(trial_id, wins, token).expect(200)
    return f"{path}?limit={PAGE}"


def report_on_reading(report: Report, server: Server, db: Database) -> None:
    tokens = [server.new_guest() for _ in range(10 * ENTRANTS)]
    sizes = (ENTRANTS, GAMES_EACH), (10 * ENTRANTS, GAMES_EACH), (ENTRANTS, 10 * GAMES_EACH)
    paths = [played_contest(server, db, tokens[:entrants], games) for entrants, games in sizes]

    def read(path: str) -> float:
        taken, reply = timed(server.get, path, tokens[0])
        assert len(reply.expect(200)["entries"]) == PAGE
        return taken

    turns = [list(map(read, paths)) for _ in range(SAMPLES)]
    small, *larger = map(statistics.median, zip(*turns, strict=True))
    report.note(f"  reading {PAGE} of {ENTRANTS} entries of {GAMES_EACH} games", f"{small:.1f} ms")
    for name, large in zip(("entrants", "games"), larger, strict=True):
        report.at_most(f"    with ten times the {name}", large / small, 1.5, "{:.2f}x")


def compare(report: Report, backend: str) -> None:
    report.note(backend, "")
    with (
        empty_database(backend) as url,
        Server(url, CODEBREAKER_TRUSTED_PROXIES="1") as server,
        closing(Database(url)) as db,
    ):
        report_on_reading(report, server, db)
        report_on_a_class(report, server, db)


if __name__ == "__main__":
    figures = Report("Contests")
    for kind in backends():
        compare(figures, kind)
    figures.finish()
