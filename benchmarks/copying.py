"""`codebreaker copy` from SQLite to PostgreSQL and back, with 100,000 games and with 1,000,000.

python -m benchmarks.copying
"""

import os
import subprocess
import time
from contextlib import closing

from benchmarks.scale import SIZES, fill
from benchmarks.support.databases import empty_database
from benchmarks.support.report import Report
from server.store.database import Database
from server.store.migrate import migrate
from tests.support.servers import COMMAND, environment


def copy(source: str, target: str) -> tuple[float, float]:
    """Return the command's seconds, and its peak memory in MB. Linux only."""
    began, quiet = time.perf_counter(), subprocess.DEVNULL
    options = {"env": environment(source), "stdout": quiet, "stderr": quiet}
    _, status, usage = os.wait4(subprocess.Popen([COMMAND, "copy", target], **options).pid, 0)
    assert status == 0
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def there_and_back(games: int) -> list[tuple[float, float]]:
    with (
        empty_database("sqlite") as first,
        empty_database("postgresql") as second,
        empty_database("sqlite") as third,
    ):
        with closing(Database(first)) as db:
            migrate(db)
            fill(db, games)
        return [copy(first, second), copy(second, third)]


if __name__ == "__main__":
    figures = Report("Copying a database")
    ways = ("SQLite to PostgreSQL", "PostgreSQL to SQLite")
    for way, (small, _), (large, memory) in zip(ways, *map(there_and_back, SIZES), strict=True):
        figures.at_most(f"{way}: a million games", large, 300, "{:.0f} s")
        figures.at_most(
            f"  against 100,000, which take {small:.1f} s", large / small, 12, "{:.1f}x"
        )
        figures.at_most("  peak memory", memory, 300, "{:.0f} MB")
    figures.finish()
