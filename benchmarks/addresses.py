"""What a request costs after 100,000 addresses have come and gone.

python -m benchmarks.addresses
"""

import asyncio
import ipaddress
import statistics
import time

from benchmarks.support.databases import empty_database
from benchmarks.support.driver import Connection, Record
from benchmarks.support.report import Report
from tests.support.servers import Server

ADDRESSES = 100_000
FIRST = ipaddress.IPv4Address("198.18.0.0")
# The default rate, over a window short enough to wait out.
SETTINGS = {"CODEBREAKER_TRUSTED_PROXIES": "1", "CODEBREAKER_RATE_LIMIT": "500/10 seconds"}


async def call_from(server: Server, numbers: range) -> float:
    """Call once from each of those addresses, and return the mean time of a call."""
    connection = await Connection.open(server.address[1], Record())
    for number in numbers:
        connection.headers = f"X-Forwarded-For: {FIRST + number}\r\n"
        await connection.call("GET", "/v1/games/none.")
    connection.transport.close()
    assert connection.record.statuses.keys() == {404}
    return statistics.mean(connection.record.latencies)


if __name__ == "__main__":
    figures = Report("Many addresses")
    with (
        empty_database("sqlite") as url,
        Server(url, workers=1, **SETTINGS) as fresh,
        Server(url, workers=1, **SETTINGS) as visited,
    ):
        asyncio.run(call_from(visited, range(ADDRESSES)))
        time.sleep(10)
        rounds = [
            [asyncio.run(call_from(each, range(200))) for each in (fresh, visited)]
            for _ in range(15)
        ]
    before, after = (statistics.mean(side) * 1000 for side in zip(*rounds, strict=True))
    figures.at_most(
        f"{after:.2f} ms, and {before:.2f} ms on a fresh server", after / before, 1.5, "{:.2f}x"
    )
    figures.finish()
