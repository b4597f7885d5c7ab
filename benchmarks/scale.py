"""The same requests against 100,000 games and against 1,000,000.

python -m benchmarks.scale [sqlite] [postgresql]
"""

import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial

from benchmarks.databases import backends, empty_database
from benchmarks.driver import measure, play_a_game
from server.store.database import Database
from tests.support import stored
from tests.support.servers import Server

SIZES = (100_000, 1_000_000)
GAMES_EACH = 20
"""A player, for the half of the games that have one."""
SAMPLES = 200

NUMBERS = "WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < {count})"
WHEN = "'2026-01-01 00:00:00.000000'"
# Every game is won, in 3 to 6 rows. Bulk SQL makes in a minute what the API would in an hour.
FILL = [
    f"""INSERT INTO players (id, name, name_key, bot, created_at)
        {NUMBERS.format(count="{players}")}
        SELECT 'p' || i, 'player ' || i, 'player ' || i, false, {WHEN} FROM n""",
    f"""INSERT INTO games (id, mode, variant, pegs, colors, max_guesses, distinct_guesses, blanks,
            palette, secret, salt, secret_source, status, guesses_used, ranked, version, created_at,
            updated_at, finished_at, player_id) {NUMBERS.format(count="{games}")}
        SELECT '{"5" * 22}' || (10000000 + i), 'solo', 'classic', 4, 6, 10, false, 'forbidden',
            'classic', '6,6,6,6', '{"0" * 32}', 'random', 'won', 3 + i * 7 / 11 - i * 7 / 44 * 4,
            true, 5, {WHEN}, {WHEN}, {WHEN},
            CASE WHEN i < {{games}} / 2 THEN 'p' || (i - i / {{players}} * {{players}}) END
        FROM n""",
    f"""INSERT INTO guesses (game_id, number, guess, black, white, created_at)
        {NUMBERS.format(count=6)}
        SELECT id, i + 1, CASE WHEN i + 1 = guesses_used THEN secret ELSE '1,1,1,' || (i + 1) END,
            CASE WHEN i + 1 = guesses_used THEN 4 ELSE 0 END, 0, created_at
        FROM games CROSS JOIN n WHERE i < guesses_used""",
    """INSERT INTO standings (player_id, variant, bot, wins, total_guesses, best)
        SELECT player_id, variant, false, count(*), sum(guesses_used), min(guesses_used)
        FROM games WHERE player_id IS NOT NULL GROUP BY player_id, variant""",
]


def fill(db: Database, games: int) -> None:
    with db.engine.connect() as connection:
        if not db.file:
            connection.exec_driver_sql("SET statement_timeout = 0")
        for statement in FILL:
            connection.exec_driver_sql(
                statement.format(games=games, players=games // 2 // GAMES_EACH)
            )
        # What autovacuum and the checkpointer would have done by the time a server had this many.
        for chore in (
            ["PRAGMA wal_checkpoint(TRUNCATE)"] if db.file else ["VACUUM ANALYZE", "CHECKPOINT"]
        ):
            connection.exec_driver_sql(chore)


def seconds_for(call: Callable[[], object]) -> float:
    began = time.perf_counter()
    call()
    return time.perf_counter() - began


def requests_to_time(server: Server, db: Database, games: int) -> dict[str, Callable[[], object]]:
    token = server.sign_up("measured")
    for _ in range(100):
        stored.win(server, db, server.new_game(token), 4, token)
    fresh = [server.new_game() for _ in range(SAMPLES)]
    last_page = f"p{games // 2 // GAMES_EACH - 20}"

    def get(path: str) -> object:
        return server.get(path, token).expect(200)

    return {
        "a guess": lambda: server.play(fresh.pop(), "1122"),
        "a history page": partial(get, "/v1/players/me/games"),
        "records": partial(get, "/v1/players/me/records"),
        "a leaderboard's first page": partial(get, "/v1/leaderboards/classic"),
        "its last page": partial(get, f"/v1/leaderboards/classic?cursor={last_page}"),
    }


def read_variant_stats(db: Database) -> float:
    return seconds_for(lambda: stored.rows(db, "SELECT * FROM variant_stats"))


def report_on_variant_stats(server: Server, databases: list[Database]) -> None:
    small, large = (min(read_variant_stats(db) for _ in range(3)) for db in databases)
    print(
        f"  variant_stats: {small:.2f} s, then {large:.2f} s: "
        f"{large / small:.1f}x for 10x the games"
    )
    with ThreadPoolExecutor(1) as admin:
        admin.submit(read_variant_stats, databases[-1])
        play = measure(server.address[1], play_a_game, 4, large)
    print(f"  play meanwhile: {max(play.latencies) * 1e3:.0f} ms at worst, {play.failures} errors")


def compare(backend: str) -> None:
    with ExitStack() as stack:
        databases, requests = [], []
        for games in SIZES:
            url = stack.enter_context(empty_database(backend))
            server = stack.enter_context(Server(url))
            databases.append(stack.enter_context(closing(Database(url))))
            fill(databases[-1], games)
            requests.append(requests_to_time(server, databases[-1], games))
        times = defaultdict(list)
        for _ in range(SAMPLES):
            for name in requests[0]:
                times[name].append([seconds_for(size[name]) for size in requests])
        print(f"{backend}, medians at {SIZES[0]:,} and {SIZES[1]:,} games:")
        for name, pairs in times.items():
            small, large = (statistics.median(size) * 1e3 for size in zip(*pairs, strict=True))
            print(f"  {name}: {small:.1f} ms, then {large:.1f} ms: {large / small:.2f}x")
        report_on_variant_stats(server, databases)


if __name__ == "__main__":
    for kind in backends():
        compare(kind)
