"""Bots wait for their turns in 200 duels. Then the same requests with ten times the history.

python -m benchmarks.duels [sqlite] [postgresql]
"""

import asyncio
import random
import statistics
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from typing import Any

from benchmarks.support.databases import NUMBERS, WHEN, backends, empty_database, run_untimed
from benchmarks.support.driver import Connection, Record, percentile
from benchmarks.support.report import Report, timed
from server.store.database import Database
from tests.support import duels
from tests.support.load import LOSING
from tests.support.servers import Server

DUELS = 200
THINKING = (2, 8)
"""Seconds that a bot takes over a move, which makes 40 moves a second in all."""
SECONDS = 12
PLAYERS = (4_000, 40_000)
MATCHES_EACH = 3
SAMPLES = 100
TURNS = "/v1/players/me/matches?your_turn=true"
LONG_CLOCK = {"turn_seconds": 86_400}
SPREAD = "(i - i / 400 * 400 - 200)"
"""SQL for a number from -200 to 199, which spreads the ratings around the measured player's."""

# One past match in a hundred is the measured player's. No timed request reads a past game.
FILL = [
    f"""INSERT INTO players (id, name, name_key, bot, created_at)
        {NUMBERS.format(count="{players}")}
        SELECT 'p' || i, 'player ' || i, 'player ' || i, false, {WHEN} FROM n""",
    f"""INSERT INTO ratings (player_id, variant, bot, listed, mu, sigma, rating, ordinal, won,
            drawn, lost, rated_at) {NUMBERS.format(count="{players}")}
        SELECT 'p' || i, variant, bot, listed, mu + {SPREAD} / 60.0, sigma, rating + {SPREAD},
            ordinal + {SPREAD}, won, drawn, lost, rated_at
        FROM n, ratings WHERE player_id = '{{measured}}'""",
    f"""INSERT INTO matches (id, variant, pegs, colors, max_guesses, distinct_guesses, blanks,
            palette, seats, rounds, scoring, status, version, created_at, updated_at, finished_at,
            ending, winners, format, paired) {NUMBERS.format(count="{matches}")}
        SELECT 'm' || i, 'classic', 4, 6, 10, false, 'forbidden', 'classic', 2, 2, 'rounds_won',
            'finished', 14, {WHEN}, {WHEN}, {WHEN}, 'completed', '1', 'duel', true FROM n""",
    f"""INSERT INTO seats (match_id, seat, name, player_id, match_status, match_created_at,
            match_updated_at) {NUMBERS.format(count="{matches} * 2")}
        SELECT 'm' || (i / 2), 1 + i - i / 2 * 2, 'Player', CASE WHEN i = i / 200 * 200
            THEN '{{measured}}' ELSE 'p' || (i - i / {{players}} * {{players}}) END,
            'finished', {WHEN}, {WHEN} FROM n""",
]


class Bots:
    def __init__(self, port: int) -> None:
        self.port = port
        self.record = Record()
        self.moved_at: dict[str, float] = {}
        """When the guess was sent that the other seat has yet to hear of, by match."""
        self.delays: list[float] = []
        self.stop_at = time.perf_counter() + SECONDS

    async def play(self, token: str) -> None:
        for guess in LOSING:
            while not (turns := (await self.call(token, "GET", f"{TURNS}&wait=25"))["matches"]):
                pass
            [match] = turns
            if sent := self.moved_at.pop(match["id"], None):
                self.delays.append(time.perf_counter() - sent)
            await asyncio.sleep(random.uniform(*THINKING))
            if time.perf_counter() > self.stop_at:
                return
            self.moved_at[match["id"]] = time.perf_counter()
            path = f"/v1/games/{duels.target(match, match['your_seat'])}/guesses"
            await self.call(token, "POST", path, f'{{"guess": "{guess}"}}')

    async def call(self, token: str, *request: str) -> Any:
        connection = await Connection.open(self.port, self.record)
        connection.headers = f"Authorization: Bearer {token}\r\n"
        with closing(connection.transport):
            return await connection.call(*request)


async def hear_of_turns(report: Report, server: Server) -> None:
    tokens = [server.new_guest(bot=True) for _ in range(2 * DUELS)]
    for pair in zip(tokens[::2], tokens[1::2], strict=True):
        duels.start(server, pair, **LONG_CLOCK)
    bots = Bots(server.address[1])
    playing = [asyncio.create_task(bots.play(token)) for token in tokens]
    ended, _ = await asyncio.wait(playing, timeout=SECONDS + 1)
    for bot in ended:
        bot.result()
    delay = percentile(bots.delays, 95) * 1e3
    report.at_most(f"  a bot hears of its turn in {DUELS} duels, p95", delay, 200, "{:.0f} ms")
    report.none(f"    turns not heard of, beside {len(bots.delays)} heard", len(bots.moved_at))
    report.none("    errors", bots.record.failures)


class History:
    """A server with a past, and a player in mid-table who has the turn in five duels."""

    def __init__(self, server: Server, db: Database, players: int) -> None:
        self.server = server
        self.token, other = server.sign_up("measured"), server.sign_up("other")
        measured = server.get("/v1/players/me", self.token).json["id"]
        for _ in range(5):
            match, tokens = duels.start(server, (self.token, other), **LONG_CLOCK)
            if tokens[1] == other:
                server.play(duels.target(match, 1), LOSING[0], token=other)
        for winner, loser in [(self.token, other), (other, self.token)] * 3:
            duels.rated(server, winner, loser)
        sizes = {"players": players, "matches": players * MATCHES_EACH, "measured": measured}
        run_untimed(db, *(each.format(**sizes) for each in FILL))
        rank = server.get("/v1/ratings/classic", self.token).expect(200)["you"]["rank"]
        assert players / 4 < rank < players * 3 / 4, f"rank {rank} is not in mid-table"

    def sample(self) -> dict[str, float]:
        # The opponent leaves each duel, and a player who does that three times is not paired again
        # for a while. So the opponent is a new guest each time.
        times, guest = {}, self.server.new_guest()
        for name, token in (("that waits", self.token), ("that joins", guest)):
            times[f"a pairing {name}"], reply = timed(self.server.post, "/v1/pairings", {}, token)
            path = f"/v1/matches/{reply.expect(201)['id']}"
        self.server.post(f"{path}/leave", token=guest).expect(200)
        for name, path, token in (
            ("the list of turns", TURNS, self.token),
            ("the ratings' first page", "/v1/ratings/classic", None),
            ("the same, with your own rank", "/v1/ratings/classic", self.token),
        ):
            times[name], reply = timed(self.server.get, path, token)
            reply.expect(200)
        return times


def compare(report: Report, backend: str) -> None:
    with ExitStack() as stack:
        histories = []
        for players in PLAYERS:
            url = stack.enter_context(empty_database(backend))
            server = stack.enter_context(Server(url))
            histories.append(History(server, stack.enter_context(closing(Database(url))), players))
        times: dict[str, tuple[list[float], list[float]]] = defaultdict(lambda: ([], []))
        for _ in range(SAMPLES):
            for size, history in enumerate(histories):
                for name, taken in history.sample().items():
                    times[name][size].append(taken)
        report.note(backend, f"at {PLAYERS[0]:,} players, then {PLAYERS[1]:,}")
        for name, sizes in times.items():
            small, large = map(statistics.median, sizes)
            measured = f"{small:.1f} ms, then {large:.1f} ms"
            report.check(f"  {name}, median", measured, "≤ 1.5x", large <= 1.5 * small)
        asyncio.run(hear_of_turns(report, server))


if __name__ == "__main__":
    figures = Report("Duels")
    for kind in backends():
        compare(figures, kind)
    figures.finish()
