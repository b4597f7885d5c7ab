"""Clients that ask for as much as the server will give, and the long pasts that they ask about."""

import asyncio
import json
import random
import resource
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from benchmarks.support.databases import NUMBERS, WHEN, run_untimed
from benchmarks.support.driver import Connection, repeat
from server.store.database import Database
from tests.support.servers import COMMAND, Server

Greedy = Callable[[int, str, float], Awaitable[None]]
"""Takes the server's port, the header that gives the client's address, and the seconds to go on."""

ENDED_GAMES = f"""INSERT INTO games (id, variant, pegs, colors, max_guesses, distinct_guesses,
        blanks, palette, secret, salt, secret_source, status, guesses_used, ranked, version,
        created_at, updated_at, finished_at, mode, {{columns}}) {NUMBERS}
    SELECT '{{mode}}' || i, 'classic', 4, 6, 10, false, 'forbidden', 'classic', '6,6,6,6', '0',
        'random', 'resigned', 0, false, 2, {WHEN}, {WHEN}, {WHEN}, '{{mode}}', {{values}} FROM n"""
EARLIER_ROWS = f"""INSERT INTO guesses (game_id, number, guess, black, white, created_at)
    {NUMBERS.format(count=49)}
    SELECT id, i + 1, '1,1,1,1,1,1,' || (i / 7 + 1) || ',' || (i - i / 7 * 7 + 1), 0, 0, created_at
    FROM games CROSS JOIN n WHERE mode = 'trial'"""


PLAYERS = f"""INSERT INTO players (id, name, name_key, bot, created_at)
    {NUMBERS.format(count=200_000)} SELECT 'p' || i, 'p' || i, 'p' || i, false, {WHEN} FROM n"""
STANDINGS = """INSERT INTO standings (player_id, variant, bot, wins, total_guesses, best)
    SELECT id, 'classic', false, 1 + length(id), 50, 4 FROM players"""
CHALLENGES = f"""INSERT INTO challenges (id, variant, pegs, colors, max_guesses, distinct_guesses,
        blanks, palette, secret, secret_source, maker_id, entrants, version, created_at, closes_at)
    {NUMBERS.format(count=18_000)} SELECT 'c' || i, 'classic', 4, 6, 10, false, 'forbidden',
        'classic', '6,6,6,6', 'random', '{{maker}}', 0, 1, {WHEN}, {WHEN} FROM n"""


def challenge_of(server: Server, db: Database, token: str, entrants: int) -> str:
    """Make a challenge with so many entrants, of whom half have won. Return its path."""
    made = server.new_challenge(token)["id"]
    entered = {"columns": "challenge_id, player_id", "values": f"'{made}', 'p' || i"}
    games = ENDED_GAMES.format(count=entrants, mode="challenge", **entered)
    run_untimed(
        db,
        games.replace("'challenge' || i", f"'{made}' || i"),
        f"""INSERT INTO challenge_wins SELECT id, challenge_id, 4, length(player_id), created_at
            FROM games WHERE challenge_id = '{made}' ORDER BY id LIMIT {entrants // 2}""",
    )
    return f"/v1/challenges/{made}"


def marked(count: int) -> str:
    """Make text that takes quadratic time to normalise."""
    return "a" + "\u0301" * count + "\u0316" * count


def sending(rate: float, method: str, path: str, body: object = None, token: str = "") -> Greedy:
    """Make a client that sends `rate` requests a second, whether or not it has had its replies."""
    text = "" if body is None else json.dumps(body)

    async def send_one(port: int, address: str) -> None:
        connection = await Connection.open(port)
        connection.headers = address + (token and f"Authorization: Bearer {token}\r\n")
        await connection.call(method, path, text)
        connection.transport.close()

    async def run(port: int, address: str, seconds: float) -> None:
        async with asyncio.TaskGroup() as sent:
            for _ in range(round(rate * seconds)):
                sent.create_task(send_one(port, address))
                await asyncio.sleep(1 / rate)

    return run


def flooding(
    connections: int, method: str, path: str, body: object = None, token: str = ""
) -> Greedy:
    """Make a client that keeps so many connections busy, and pauses a moment when it is refused."""
    text = "" if body is None else json.dumps(body)

    async def run(port: int, address: str, seconds: float) -> None:
        async def send(connection: Connection) -> None:
            connection.headers = address + (token and f"Authorization: Bearer {token}\r\n")
            if (await connection.call(method, path, text)).get("status") == 429:
                await asyncio.sleep(0.1)

        await repeat(port, send, connections, seconds)

    return run


def hanging_up(game_id: str) -> Greedy:
    async def run(port: int, address: str, _: float) -> None:
        request = f"GET /v1/games/{game_id}?wait=25 HTTP/1.1\r\nHost: x\r\n{address}\r\n"
        for _ in range(1500):
            writer = (await asyncio.open_connection("127.0.0.1", port))[1]
            writer.write(request.encode())
            writer.close()

    return run


async def silent_connections(port: int, _: str, seconds: float) -> None:
    opened = [await Connection.open(port) for _ in range(1130)]
    await asyncio.sleep(seconds)
    for connection in opened:
        connection.transport.close()


@contextmanager
def server_with_few_files(url: str) -> Iterator[Server]:
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (4096, resource.getrlimit(resource.RLIMIT_NOFILE)[1])
    )
    with tempfile.TemporaryDirectory() as folder:
        script = Path(folder, "start")
        script.write_text(f'#!/bin/sh\nulimit -n 1024\nexec "{COMMAND}" "$@"\n')
        script.chmod(0o755)
        with Server(url, command=script, CODEBREAKER_TRUSTED_PROXIES="1") as server:
            yield server


def clients(server: Server, db: Database) -> dict[str, Greedy]:
    trial = server.new_trial(games=5040, rules={"pegs": 8, "colors": 8, "max_guesses": 50})
    token = server.sign_up("veteran")
    player_id = server.get("/v1/players/me", token).json["id"]
    match_id, seats = server.new_match()
    rounds = {"columns": "match_id, round_number, seats", "values": f"'{match_id}', i + 1, 2"}
    run_untimed(
        db,
        EARLIER_ROWS,
        "UPDATE games SET guesses_used = 49 WHERE mode = 'trial'",
        ENDED_GAMES.format(
            count=100_000, mode="solo", columns="player_id", values=f"'{player_id}'"
        ),
        ENDED_GAMES.format(count=1000, mode="match", **rounds),
        PLAYERS,
        STANDINGS,
        CHALLENGES.format(maker=player_id),
    )
    last_round = server.new_round(match_id, seats[1], "6666")
    batches = f"/v1/trials/{trial['id']}/guesses"
    repeats = [{"game_id": game_id, "guess": "11111111"} for game_id in trial["game_ids"]]
    long_text = [{"game_id": trial["game_ids"][0], "guess": marked(85_000)}]
    return {
        "1 MiB of text that is slow to normalise": sending(
            1.5, "POST", batches, {"guesses": long_text}
        ),
        "batches for 5,040 games of 49 rows": sending(1, "POST", batches, {"guesses": repeats}),
        "records of 100,000 games": sending(40, "GET", "/v1/players/me/records", token=token),
        "moves in round 1,001": moving(match_id, seats, last_round),
        "reads of that match": sending(40, "GET", f"/v1/matches/{match_id}"),
        "reviews of 50 rows on 10 x 10": sending(
            1.5, "GET", f"/v1/games/{long_game(server)}/review"
        ),
        "1,500 waits that hang up": hanging_up(server.new_game()),
        "48 readers of 1,000 entrants": flooding(48, "GET", challenge_of(server, db, token, 1000)),
        "16 renames of the maker of 18,000 challenges": flooding(
            16, "PATCH", "/v1/players/me", {"name": "veteran"}, token
        ),
        "48 readers of a board's 10,000th page": flooding(
            48, "GET", "/v1/leaderboards/classic?cursor=p199980"
        ),
    }


def moving(match_id: str, seats: dict[int, str], game_id: str) -> Greedy:
    """Make a client that cracks a round and sets the next, 40 times a second in all."""

    async def run(port: int, address: str, seconds: float) -> None:
        connection, its_round = await Connection.open(port), game_id
        for turn in range(round(20 * seconds)):
            connection.headers = f"{address}Authorization: Bearer {seats[2 - turn % 2]}\r\n"
            await connection.guess(its_round, "6666")
            started = connection.call("POST", f"/v1/matches/{match_id}/rounds", '{"secret": 6666}')
            its_round = (await asyncio.gather(started, asyncio.sleep(0.04)))[0]["id"]
        connection.transport.close()

    return run


def long_game(server: Server) -> str:
    """Play 50 rows on the largest board, which say so little that each is slow to review."""
    chance = random.Random(1)
    game_id = server.new_game(rules={"pegs": 10, "colors": 10, "max_guesses": 50}, seed="review")
    rows = {tuple(chance.choices([1, 2, 3], [8, 1, 1], k=10)) for _ in range(200)}
    server.play(game_id, *sorted(rows)[:50])
    return game_id
