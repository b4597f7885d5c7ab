"""An HTTP client for load on loopback. It shares the machine, so it does as little as it can."""

import asyncio
import json
import random
import statistics
import time
import uuid
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

OPENING = ["1122", "1344", "3526", "1462", "3632"]


@dataclass
class Record:
    seconds: float = 0
    latencies: list[float] = field(default_factory=list)
    statuses: Counter[int] = field(default_factory=Counter)

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    @property
    def failures(self) -> int:
        return sum(count for status, count in self.statuses.items() if status >= 400)


def percentile(values: Sequence[float], which: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[which - 1]


class Connection(asyncio.Protocol):
    """Kept alive, with one request at a time."""

    def __init__(self, record: Record) -> None:
        self.record = record
        self.received = b""
        self.headers = ""
        """More header lines, each with its line end."""
        self.sends_keys = False

    @classmethod
    async def open(cls, port: int, record: Record | None = None) -> "Connection":
        loop = asyncio.get_running_loop()
        made = await loop.create_connection(lambda: cls(record or Record()), "127.0.0.1", port)
        return made[1]

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self.received += data
        head, whole, body = self.received.partition(b"\r\n\r\n")
        if whole and len(body) >= int(head.partition(b"Content-Length: ")[2].partition(b"\r")[0]):
            self.received = b""
            if not self.reply.cancelled():
                self.reply.set_result((int(head[9:12]), body))

    async def call(self, method: str, path: str, body: str = "") -> Any:
        self.reply: asyncio.Future[tuple[int, bytes]] = asyncio.get_running_loop().create_future()
        began = time.perf_counter()
        head = f"{method} {path} HTTP/1.1\r\nHost: localhost\r\n{self.headers}"
        if self.sends_keys:
            head += f"Idempotency-Key: {random.getrandbits(128):032x}\r\n"
        self.transport.write(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        status, reply = await self.reply
        self.record.latencies.append(time.perf_counter() - began)
        self.record.statuses[status] += 1
        return json.loads(reply)

    async def guess(self, game_id: str, guess: str) -> Any:
        return await self.call("POST", f"/v1/games/{game_id}/guesses", f'{{"guess": "{guess}"}}')


Script = Callable[[Connection], Awaitable[object]]


async def play_a_game(connection: Connection) -> None:
    """Create a classic game, and guess five times unless it is won sooner."""
    game = await connection.call("POST", "/v1/games", "{}")
    for guess in OPENING if "id" in game else ():
        if (await connection.guess(game["id"], guess))["status"] != "playing":
            break


async def play_signed_in(connection: Connection) -> None:
    """As `play_a_game`, by a player of this connection's own."""
    if not connection.headers:
        player = await connection.call("POST", "/v1/players", f'{{"name": "{uuid.uuid4().hex}"}}')
        connection.headers = f"Authorization: Bearer {player['token']}\r\n"
    await play_a_game(connection)


async def play_with_keys(connection: Connection) -> None:
    """As `play_a_game`, with an idempotency key on every request."""
    connection.sends_keys = True
    await play_a_game(connection)


async def repeat(port: int, script: Script, connections: int, seconds: float) -> Record:
    record = Record()
    opened = [await Connection.open(port, record) for _ in range(connections)]
    began = time.perf_counter()

    async def keep_going(connection: Connection) -> None:
        while time.perf_counter() - began < seconds:
            await script(connection)
        connection.transport.close()

    await asyncio.wait_for(asyncio.gather(*map(keep_going, opened)), seconds + 60)
    record.seconds = time.perf_counter() - began
    return record


def measure(port: int, script: Script, connections: int, seconds: float) -> Record:
    return asyncio.run(repeat(port, script, connections, seconds))
