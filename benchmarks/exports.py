"""A large trial is exported as CSV from a real server, while a bystander plays.

python -m benchmarks.exports [sqlite] [postgresql]
"""

import csv
import io
import math
import mmap
import random
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations
from pathlib import Path
from threading import Event

from benchmarks.erasure import SLOWEST_GUESS_MS, play_until
from benchmarks.support.databases import backends, empty_database
from benchmarks.support.report import Report, timed
from tests.support.servers import Server

GAMES, ROWS = 5040, 10
MOST_SECONDS, MOST_MEGABYTES, MOST_GROWTH = 5, 50, 12
CODES = ["".join(code) for code in permutations("0123456789", 4)]


def play_trial(server: Server, games: int) -> tuple[str, int]:
    """Play a trial to its end. Return its export's path, and the number of guesses made.

    The guesses are random, so nearly every game lasts all its rows, and the export gets little help
    from the solver's cache.
    """
    rules = {"max_guesses": ROWS}
    trial = server.new_trial(games=games, variant="bulls-and-cows", rules=rules, seed="exports")
    chance, made = random.Random(games), 0
    for guesses in zip(*(chance.sample(CODES, ROWS) for _ in range(games)), strict=True):
        reply = server.batch(trial["id"], zip(trial["game_ids"], guesses, strict=True))
        made += sum(bool(each.get("result")) for each in reply.expect(200)["results"])
    return f"/v1/trials/{trial['id']}/guesses.csv", made


def download(server: Server, path: str, guesses: int) -> float:
    """Return the seconds that an export took, after checking that every guess has its luck."""
    milliseconds, reply = timed(server.get, path)
    measured = sum(bool(line["luck"]) for line in csv.DictReader(io.StringIO(reply.text)))
    if measured != guesses:
        raise SystemExit(f"The export has the luck of {measured:,} guesses, not {guesses:,}.")
    return milliseconds / 1000


def resident_bytes(process_id: int) -> int:
    return int(Path(f"/proc/{process_id}/statm").read_text().split()[1]) * mmap.PAGESIZE


def extra_megabytes(worker_id: int, stop: Event) -> float:
    """Sample a worker's memory until `stop` is set. Return how far it rose above its start."""
    start = peak = resident_bytes(worker_id)
    while not stop.wait(0.01):
        peak = max(peak, resident_bytes(worker_id))
    return (peak - start) / 1e6


def measure(report: Report, backend: str) -> None:
    with empty_database(backend) as url:
        with Server(url, workers=1) as server:
            small, large = (play_trial(server, games) for games in (GAMES // 10, GAMES))
        # A new server has no spare memory left from the batches. With only one worker, the
        # bystander has to share a process with the export.
        with Server(url, workers=1) as server, ThreadPoolExecutor(2) as pool:
            stop, [worker_id] = Event(), server.worker_ids
            memory = pool.submit(extra_megabytes, worker_id, stop)
            bystander = pool.submit(play_until, server, stop)
            try:
                seconds = download(server, *large)
            finally:
                stop.set()
            (taken, statuses), megabytes = bystander.result(), memory.result()
            small_seconds = sorted(download(server, *small) for _ in range(3))[1]
            large_seconds = download(server, *large)
    report.note(backend, f"{GAMES:,} games, {large[1]:,} guesses")
    report.at_most("  the export, beside a bystander", seconds, MOST_SECONDS, "{:.2f} s")
    report.at_most("  the export alone", large_seconds, MOST_SECONDS, "{:.2f} s")
    report.at_most("  the worker's extra memory", megabytes, MOST_MEGABYTES, "{:.0f} MB")
    slowest = f"  a bystander's slowest of {len(taken):,} guesses"
    report.at_most(slowest, max(taken, default=math.inf), SLOWEST_GUESS_MS, "{:,.0f} ms")
    report.none("  a bystander's errors", statuses.total() - statuses[201])
    growth = large_seconds / small_seconds
    report.at_most("  time for ten times the rows", growth, MOST_GROWTH, "{:.1f}x")


if __name__ == "__main__":
    figures = Report("Exporting a trial")
    for kind in backends():
        measure(figures, kind)
    figures.finish()
