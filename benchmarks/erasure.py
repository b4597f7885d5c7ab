"""A player with millions of rows is erased, while a bystander plays.

python -m benchmarks.erasure [sqlite] [postgresql] [--refusals N] [--contests N] [--games N]
"""

import argparse
import math
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event

from benchmarks.support.databases import NUMBERS, WHEN, empty_database, run_untimed
from benchmarks.support.report import Report, timed
from server.engine.referee import MAX_KEPT
from server.store.database import Database
from server.store.models import metadata
from tests.support import postgres, stored
from tests.support.servers import Server

SLOWEST_GUESS_MS = 1000
PATIENCE_SECONDS = 1800
COPY_NUMBER = "CAST(1000000000 + i AS TEXT)"
MISSES = ("1111", "2222", "3333", "4444", "5555")


def copies(table: str, model_id: str, count: int) -> str:
    """Write the SQL that copies a row so many times, under new ids."""
    names = metadata.tables[table].c.keys()
    values = [f"id || {COPY_NUMBER}" if name == "id" else name for name in names]
    return (
        f"{NUMBERS.format(count=count)} INSERT INTO {table} ({', '.join(names)}) "
        f"SELECT {', '.join(values)} FROM {table}, n WHERE id = '{model_id}'"
    )


def make_large_player(server: Server, db: Database, sizes: argparse.Namespace) -> str:
    """Make a row of each kind through the API, and copy it in SQL. Return the player's token."""
    token = server.sign_up("leaver")
    player_id = server.get("/v1/players/me", token).expect(200)["id"]
    ended, in_play = server.new_game(token), server.new_game(token)
    server.act(ended, "reveal", token).expect(200)
    contest_id = server.post("/v1/contests", {"label": "Week 3"}, token).expect(201)["id"]
    refused_games = -(-sizes.refusals // MAX_KEPT)
    run_untimed(
        db,
        copies("games", ended, refused_games),
        copies("games", in_play, sizes.games),
        copies("contests", contest_id, sizes.contests),
        "INSERT INTO competition_members (player_id, kind, created_at, competition_id) "
        f"SELECT maker_id, 'contest', created_at, id FROM contests WHERE id <> '{contest_id}'",
        f"{NUMBERS.format(count=MAX_KEPT)} INSERT INTO refusals "
        "(game_id, number, after_row, code, text, created_at, player_id) "
        f"SELECT id, i + 1, 0, 'invalid_guess', 'a typo', {WHEN}, '{player_id}' "
        f"FROM games, n WHERE status = 'resigned' AND id <> '{ended}' ORDER BY id, i",
    )
    return token


def play_until(server: Server, stop: Event) -> tuple[list[float], Counter[int]]:
    """Play as a bystander. Return the milliseconds that each guess took, and all statuses."""
    taken, statuses = [], Counter[int]()
    while not (stop.is_set() and statuses):
        made = server.post("/v1/games", {"secret": "6666"})
        statuses[made.status] += 1
        for guess in MISSES if made.status == 201 else ():
            milliseconds, reply = timed(server.guess, made.json["id"], guess)
            taken.append(milliseconds)
            statuses[reply.status] += 1
            time.sleep(0.01)
    return taken, statuses


def erase(report: Report, server: Server, db: Database, token: str) -> None:
    began = time.monotonic()
    milliseconds, reply = timed(server.call, "DELETE", "/v1/players/me", token=token)
    answer = f"{reply.status} in {milliseconds / 1000:.1f} s"
    report.check("  the request", answer, "204", reply.status == 204)
    while stored.rows(db, "SELECT 1 FROM erasures") and time.monotonic() < began + PATIENCE_SECONDS:
        time.sleep(0.2)
    report.at_most("  the whole erasure", time.monotonic() - began, PATIENCE_SECONDS, "{:.0f} s")


def count_what_is_left(report: Report, db: Database) -> None:
    left = {
        "refused guesses": "refusals WHERE text IS NOT NULL OR player_id IS NOT NULL",
        "games in play": "games WHERE player_id IS NOT NULL AND status = 'playing'",
        "contests not written exactly once": "contests WHERE label IS NOT NULL OR version <> 2",
    }
    with db.long_read() as tx:
        for name, rows in left.items():
            count = tx.exec_driver_sql(f"SELECT count(*) FROM {rows}").scalar_one()
            report.none(f"  left over: {name}", count)


def measure(report: Report, backend: str, sizes: argparse.Namespace) -> None:
    with (
        empty_database(backend) as url,
        Server(url) as server,
        closing(Database(url)) as db,
        ThreadPoolExecutor(1) as pool,
    ):
        token, stop = make_large_player(server, db, sizes), Event()
        rows = f"{sizes.refusals:,} refusals, {sizes.contests:,} contests, {sizes.games:,} games"
        report.note(backend, rows)
        bystander = pool.submit(play_until, server, stop)
        try:
            erase(report, server, db, token)
        finally:
            stop.set()
        taken, statuses = bystander.result()
        slowest = f"  a bystander's slowest of {len(taken):,} guesses"
        report.at_most(slowest, max(taken, default=math.inf), SLOWEST_GUESS_MS, "{:,.0f} ms")
        report.none("  a bystander's errors", statuses.total() - statuses[201])
        count_what_is_left(report, db)


def read_arguments() -> argparse.Namespace:
    available = ["sqlite", *(["postgresql"] if postgres.programs() else [])]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backends", nargs="*", default=available)
    parser.add_argument("--refusals", type=int, default=5_000_000, help="refused guesses")
    parser.add_argument("--contests", type=int, default=100_000, help="contests made")
    parser.add_argument("--games", type=int, default=20_000, help="games in play")
    return parser.parse_args()


if __name__ == "__main__":
    figures, arguments = Report("Erasing a large player"), read_arguments()
    for kind in arguments.backends:
        measure(figures, kind, arguments)
    figures.finish()
