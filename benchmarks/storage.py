"""How much one address can make the database grow through one worker, by each route that stores.

python -m benchmarks.storage [sqlite] [postgresql] [--scale N]

A greedy client calls the application for two hours of simulated time, and pauses only when it is
told to. To keep the run short, its allowance of storage is a small part of the real one, and the
growth of the database's files is multiplied back up. That leaves out the limit of 3,000 calls a
minute, which holds the routes that store a row at a time to less than is shown here. Moves on a
clock are bounded by that limit alone, so their figure is the growth for a call times a day's calls.
"""

import argparse
import logging
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from benchmarks.support.databases import empty_database
from benchmarks.support.report import Report
from server.api.context import resources
from server.app import create_app
from server.fairness import allowances, limiter, windows
from server.services.turns import take_due_turn
from server.settings import Settings
from server.store.database import Database
from server.store.migrate import migrate
from tests.support import postgres, stored

HOUR = 3600
SMALL, LARGE = 100_000, 1_000_000
"""The allowances, in bytes, for routes that store a few rows in a call and for those with many."""
LONG_GAME = {"pegs": 10, "colors": 10, "max_guesses": 50}
SIZE = {
    "sqlite": "SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size",
    "postgresql": """SELECT sum(pg_relation_size(oid)) AS bytes FROM pg_class
        WHERE relnamespace = 'public'::regnamespace""",
}


class TimeIsUp(Exception):
    """The two simulated hours have passed."""


class Greedy:
    """A client at one address. It notes the size of the database at the start of each hour."""

    def __init__(self, url: str) -> None:
        app = create_app(Settings(database_url=url))
        resources(app).scheduler.stop()
        self.db, self._client = resources(app).db, app.test_client()
        self.now, self.sizes = 0.0, [self.size()]

    def post(self, path: str, token: str = "", *, keyed: bool = False, **body: Any) -> Any:
        headers = {"X-Forwarded-For": "198.51.100.1", "User-Agent": secrets.token_hex(32)}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        headers |= {"Idempotency-Key": secrets.token_hex(16)} if keyed else {}
        while True:
            reply = self._client.post(f"/v1/{path}", json=body, headers=headers)
            self._pass(float(reply.headers.get("Retry-After", 0.02)))
            if reply.status_code != 429:
                assert reply.status_code < 400 or path.endswith("guesses"), reply.text
                return reply.json

    def guest(self) -> str:
        return str(self.post("players", guest=True)["token"])

    def _pass(self, seconds: float) -> None:
        self.now += seconds
        while self.now >= HOUR * len(self.sizes):
            self.sizes.append(self.size())
        if len(self.sizes) > 2:
            raise TimeIsUp

    def size(self) -> int:
        return int(stored.rows(self.db, SIZE[self.db.engine.dialect.name])[0]["bytes"])


def wide_text(length: int) -> str:
    """Make random text that takes four bytes for each character."""
    return "".join(chr(0x20000 + secrets.randbelow(40_000)) for _ in range(length))


def long_guess() -> list[int]:
    return [1 + secrets.randbelow(10) for _ in range(10)]


def bad_guess() -> str:
    return wide_text(64)


def tickets(client: Greedy) -> None:
    client.post("contests", client.guest(), tickets=1000)


def keyed_tickets(client: Greedy) -> None:
    client.post("contests", client.guest(), keyed=True, tickets=1000)


def trials(client: Greedy) -> None:
    token = client.guest()
    trial = client.post("trials", token, games=200, rules=LONG_GAME)
    client.post(f"trials/{trial['id']}/finish", token)


def batches(guess: Callable[[], object], client: Greedy) -> None:
    token = client.guest()
    trial = client.post("trials", token, games=100, rules=LONG_GAME)
    for _ in range(50):
        guesses = [{"game_id": each, "guess": guess()} for each in trial["game_ids"]]
        client.post(f"trials/{trial['id']}/guesses", token, keyed=True, guesses=guesses)


def single_guesses(guess: Callable[[], object], client: Greedy) -> None:
    token = client.guest()
    game = client.post("games", token, rules=LONG_GAME)
    for _ in range(50):
        client.post(f"games/{game['id']}/guesses", token, keyed=True, guess=guess())


def repeated(path: str, client: Greedy, **options: Any) -> None:
    token = client.guest()
    for _ in range(50):
        client.post(path, token, **options)


def players(client: Greedy) -> None:
    client.post("players", name=wide_text(20))


def timed_rounds(client: Greedy) -> None:
    path = f"matches/{client.post('matches', turn_seconds=HOUR)['id']}"
    tokens = [client.post(f"{path}/seats", name=wide_text(20))["token"] for _ in range(2)]
    for setter, breaker in [tokens, tokens[::-1]] * 50:
        game = client.post(f"{path}/rounds", setter, keyed=True)
        client.post(f"games/{game['id']}/reveal", breaker)


def computers(client: Greedy) -> None:
    """Set a code for a computer, and take its turns as the scheduler would."""
    rules = {"pegs": 6, "colors": 6, "max_guesses": 50}
    match_id = client.post("matches", computers=["easy"], rules=rules)["id"]
    client.post(f"matches/{match_id}/rounds", client.post(f"matches/{match_id}/seats")["token"])
    due = "SELECT 1 FROM matches WHERE id = :id AND due_at IS NOT NULL"
    while stored.rows(client.db, due, id=match_id):
        take_due_turn(client.db, match_id)


ROUTES: dict[str, tuple[Callable[[Greedy], None], int]] = {
    "tickets": (tickets, LARGE),
    "tickets, with keys": (keyed_tickets, LARGE),
    "trials": (trials, LARGE),
    "guesses in batches": (partial(batches, long_guess), LARGE),
    "refused guesses in batches": (partial(batches, bad_guess), LARGE),
    "single guesses": (partial(single_guesses, long_guess), SMALL),
    "single refused guesses": (partial(single_guesses, bad_guess), SMALL),
    "games": (partial(repeated, "games"), SMALL),
    "games, with keys": (partial(repeated, "games", keyed=True), SMALL),
    "players": (players, SMALL),
    "matches": (partial(repeated, "matches", seats=4, computers=["easy"] * 3), SMALL),
    "challenges": (partial(repeated, "challenges", label=wide_text(40)), SMALL),
    "computers' moves": (computers, SMALL),
}


@contextmanager
def greedy_client(url: str, allowance: float) -> Iterator[Greedy]:
    """Make a client whose own clock is the one that the limits read."""
    with patch.object(limiter, "STORAGE_BYTES", allowance):
        client = Greedy(url)
    clocks = SimpleNamespace(monotonic=lambda: client.now, time=time.time)
    with (
        closing(client.db),
        patch.object(allowances, "time", clocks),
        patch.object(windows, "time", clocks),
    ):
        yield client


def compare(report: Report, backend: str, scale: float) -> None:
    report.note(f"{backend}: a day of", "")
    with empty_database(backend) as url:
        with closing(Database(url)) as db:
            migrate(db)
        for name, (script, allowance) in ROUTES.items():
            with greedy_client(url, allowance * scale) as client, suppress(TimeIsUp):
                # A limit that does not work would let the client store until the disk is full.
                deadline = time.monotonic() + 120 * max(1, scale)
                while time.monotonic() < deadline:
                    script(client)
                raise SystemExit(f"{name}: the client was not made to pause.")
            times = limiter.STORAGE_BYTES / (allowance * scale)
            start, after_one, after_two = (size * times for size in client.sizes[:3])
            first, later = after_one - start, after_two - after_one
            name = f"  {name} ({first / 1e6:.0f} MB in the first hour)"
            report.at_most(name, (first + 23 * later) / 1e9, 10, "{:.1f} GB")
        with greedy_client(url, limiter.STORAGE_BYTES) as client:
            for _ in range(round(5 * scale)):
                timed_rounds(client)
            a_day = (client.size() - client.sizes[0]) / client.now * 24 * HOUR
            report.at_most("  rounds on a clock", a_day / 1e9, 10, "{:.1f} GB")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="What one address can store in a day.")
    parser.add_argument("backends", nargs="*", help="sqlite or postgresql; by default both")
    parser.add_argument("--scale", type=float, default=1, help="multiplies the size of the run")
    options = parser.parse_args()
    logging.disable(logging.INFO)
    figures = Report("What one address can store")
    for kind in options.backends or ["sqlite", *(["postgresql"] if postgres.programs() else [])]:
        compare(figures, kind, options.scale)
    figures.finish()
