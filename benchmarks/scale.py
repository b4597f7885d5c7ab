"""The same requests against 100,000 games and against 1,000,000.

python -m benchmarks.scale [sqlite] [postgresql]
"""

import statistics
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from datetime import date, timedelta
from functools import partial

from benchmarks.support.databases import NUMBERS, WHEN, backends, empty_database, run_untimed
from benchmarks.support.driver import measure, play_a_game
from benchmarks.support.report import Report, timed
from server.store.database import Database
from server.store.queries import dailies
from tests.support import stored
from tests.support.servers import Server

SIZES = (100_000, 1_000_000)
GAMES_EACH = 10
"""A player, for the half of the games that have one."""
SAMPLES = 200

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
    f"""UPDATE games SET mode = 'daily', daily_date = '2026-01-01'
        WHERE id < '{"5" * 22}' || (10000000 + {{players}})""",
    """INSERT INTO daily_results
        SELECT player_id, daily_date, variant, false, true, status, guesses_used, finished_at
        FROM games WHERE mode = 'daily'""",
    """INSERT INTO daily_counts
        SELECT date, variant, bot, status, guesses_used, count(*) FROM daily_results
        GROUP BY 1, 2, 3, 4, 5""",
    """INSERT INTO standings (player_id, variant, bot, wins, total_guesses, best)
        SELECT player_id, variant, false, count(*), sum(guesses_used), min(guesses_used)
        FROM games WHERE player_id IS NOT NULL AND mode = 'solo' GROUP BY player_id, variant""",
]
OWN_DAILIES = "SELECT id FROM games WHERE player_id = :owner AND mode = 'daily'"


def fill(db: Database, games: int) -> None:
    run_untimed(db, *(each.format(games=games, players=games // 2 // GAMES_EACH) for each in FILL))


def join_the_days_board(server: Server, db: Database, token: str) -> None:
    """Give the player a year of dailies, and the last place on the board that all have won."""
    for days in range(365):
        day = str(date(2026, 1, 1) - timedelta(days))
        stored.win(
            server, db, server.new_game(token, daily=True, date=day), 1 if days else 7, token
        )
    owner = server.get("/v1/players/me", token).json["id"]
    with db.write() as tx:
        tx.exec_driver_sql(f"UPDATE games SET ranked = true WHERE player_id = '{owner}'")
        dailies.add_results(tx, [game["id"] for game in stored.rows(db, OWN_DAILIES, owner=owner)])
    you = server.get("/v1/leaderboards/classic?date=2026-01-01", token).json["you"]
    assert you["rank"] == server.get("/v1/dailies/classic?date=2026-01-01").json["won"]


def take_anonymous_games(server: Server, db: Database, token: str, count: int) -> None:
    """Give the player a history that grows with the table, for their filters to search."""
    owner = server.get("/v1/players/me", token).json["id"]
    some = f"SELECT id FROM games WHERE player_id IS NULL ORDER BY id LIMIT {count}"
    run_untimed(db, f"UPDATE games SET player_id = '{owner}' WHERE id IN ({some})")


def requests_to_time(server: Server, db: Database, games: int) -> dict[str, Callable[[], object]]:
    token = server.sign_up("measured")
    for _ in range(100):
        stored.win(server, db, server.new_game(token), 4, token)
    join_the_days_board(server, db, token)
    take_anonymous_games(server, db, token, games // 10)
    fresh = [server.new_game() for _ in range(SAMPLES)]
    last_page = f"p{games // 2 // GAMES_EACH - 20}"

    def get(path: str) -> object:
        return server.get(path, token).expect(200)

    return {
        "a guess": lambda: server.play(fresh.pop(), "1122"),
        "a history page": partial(get, "/v1/players/me/games"),
        "history by a common mode": partial(get, "/v1/players/me/games?mode=solo"),
        "history by a status that none has": partial(get, "/v1/players/me/games?status=lost"),
        "history by a variant that none has": partial(get, "/v1/players/me/games?variant=super"),
        "records with streaks": partial(get, "/v1/players/me/records"),
        "a leaderboard's first page": partial(get, "/v1/leaderboards/classic"),
        "the board's last page": partial(get, f"/v1/leaderboards/classic?cursor={last_page}"),
        "a daily board that all have won, with you last": partial(
            get, "/v1/leaderboards/classic?date=2026-01-01"
        ),
        "the figures of that day": partial(get, "/v1/dailies/classic?date=2026-01-01"),
    }


def read_variant_stats(db: Database) -> float:
    return timed(stored.rows, db, "SELECT * FROM variant_stats")[0] / 1000


def report_on_variant_stats(report: Report, server: Server, databases: list[Database]) -> None:
    small, large = (min(read_variant_stats(db) for _ in range(3)) for db in databases)
    report.note("  variant_stats", f"{small:.2f} s, then {large:.2f} s")
    # SQLite groups by sorting, which grows a little faster than the table.
    allowed = 15 if databases[0].file else 10
    report.at_most("    for ten times the games", large / small, allowed, "{:.1f}x")
    with ThreadPoolExecutor(1) as admin:
        admin.submit(read_variant_stats, databases[-1])
        play = measure(server.address[1], play_a_game, 4, large)
    report.at_most("    play's longest wait meanwhile", max(play.latencies), large / 2, "{:.2f} s")
    report.none("    errors in play", play.failures)


def compare(report: Report, backend: str) -> None:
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
                times[name].append([timed(size[name])[0] for size in requests])
        report.note(backend, f"at {SIZES[0]:,} games, then {SIZES[1]:,}")
        for name, pairs in times.items():
            small, large = (statistics.median(size) for size in zip(*pairs, strict=True))
            is_board = "board" in name
            most = 50 if "daily" in name else 100
            met = large <= most if is_board else large <= 1.5 * small
            target = f"≤ {most} ms" if is_board else "≤ 1.5x"
            report.check(f"  {name}", f"{small:.1f} ms, then {large:.1f} ms", target, met)
        report_on_variant_stats(report, server, databases)


if __name__ == "__main__":
    figures = Report("Scale: median times")
    for kind in backends():
        compare(figures, kind)
    figures.finish()
