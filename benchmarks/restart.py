"""A server is killed while 300,000 clocks run, and is started again a few seconds later.

python -m benchmarks.restart [sqlite] [postgresql] [--duels N] [--down SECONDS]
"""

import argparse
import time
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass
from datetime import datetime

from benchmarks.support.copies import copy_id, copy_match
from benchmarks.support.databases import empty_database, installed_backends
from benchmarks.support.report import Report
from server.engine.match.outages import MIN_OUTAGE
from server.store.database import Database
from tests.support import duels
from tests.support.clients import NO_REPLY, Client, HttpClient
from tests.support.load import LOSING
from tests.support.servers import Server, eventually, free_port

SAMPLES = 50
"""How many of the duels have their deadlines read."""
SHORT_TURN = 10
SETTLING = 2
"""Seconds in which a server that has started must have recorded the outage."""
BEAT_GAP = 1.5
"""An outage is counted from the last heartbeat, which can be this many seconds before the kill."""
LATEST_FORFEIT = 1
PATIENCE = 30
"""Seconds after which the benchmark stops waiting for something, and reports a miss."""


@dataclass
class Duel:
    """The duel that is copied, in which it is the turn of the player with `token`."""

    match_id: str
    game_id: str
    token: str


def fill(url: str, count: int) -> Duel:
    with Server(url) as server:
        players = server.sign_up("one"), server.sign_up("other")
        match, tokens = duels.start(server, players, turn_seconds=86_400)
    with closing(Database(url)) as db:
        copy_match(db, match["id"], match["game_ids"], count)
    return Duel(match["id"], duels.target(match, 1), tokens[1])


def start_short_turn(api: Client) -> str:
    """Start a match with a short clock, in which nobody will guess."""
    match_id, tokens = api.new_match(turn_seconds=SHORT_TURN)
    api.new_round(match_id, tokens[1])
    return match_id


def deadlines(api: Client, match_ids: list[str]) -> list[float]:
    return [moment(api.match(match_id)["turn_ends_at"]) for match_id in match_ids]


def moment(text: str | None) -> float:
    """Read a time from a reply. A missing one meets no target."""
    return datetime.fromisoformat(text).timestamp() if text else float("inf")


def is_ready(api: Client) -> bool:
    with suppress(*NO_REPLY):
        return api.get("/readyz").status == 200
    return False


def guess_until_taken(api: Client, duel: Duel) -> int:
    """Guess in a duel, again after each 503. Return the last status."""
    give_up_at = time.time() + PATIENCE
    while True:
        status = api.guess(duel.game_id, LOSING[0], duel.token).status
        if status != 503 or time.time() > give_up_at:
            return status
        time.sleep(0.05)


def check_guess(report: Report, api: Client, duel: Duel, ready_at: float) -> None:
    status = guess_until_taken(api, duel)
    taken = time.time() - ready_at
    measured = f"{status} after {taken:.2f} s"
    met = status == 201 and taken <= 2
    report.check("  a guess in a timed match, from /readyz", measured, "201 in ≤ 2 s", met)


def check_gains(report: Report, before: list[float], after: list[float], outage: float) -> None:
    gains = [new - old for old, new in zip(before, after, strict=True)]
    # The first heartbeat may be written just before /readyz is answered, or just after it.
    least, most = outage - 0.5, outage + BEAT_GAP + 0.5
    report.check(
        f"  time gained by {len(gains)} clocks, in an outage of {outage:.1f} s",
        f"{min(gains):.2f} to {max(gains):.2f} s",
        f"{least:.1f} to {most:.1f} s",
        least <= min(gains) and max(gains) <= most,
    )


def check_forfeit(report: Report, api: Client, match_id: str, ends_at: float) -> None:
    give_up_at = min(ends_at, time.time() + SHORT_TURN) + PATIENCE
    while not (match := api.match(match_id))["ending"] and time.time() < give_up_at:
        time.sleep(0.05)
    late = time.time() - ends_at
    report.check(
        "  an abandoned turn ends, after its deadline",
        f"{match['ending'] or 'still playing'} after {late:.2f} s",
        f"forfeit in 0 to {LATEST_FORFEIT} s",
        match["ending"] == "forfeit" and 0 <= late <= LATEST_FORFEIT,
    )


def restart(report: Report, backend: str, count: int, down: float) -> None:
    with ExitStack() as stack:
        url = stack.enter_context(empty_database(backend))
        duel = fill(url, count)
        numbers = range(0, count, max(1, count // SAMPLES))
        sample = [copy_id(duel.match_id, number) for number in numbers]
        # The copying must count as an outage of its own, or its time is added to the measured one.
        time.sleep(MIN_OUTAGE.total_seconds())
        with Server(url) as server:
            time.sleep(SETTLING)
            short = start_short_turn(server)
            before = deadlines(server, [short, *sample])
            server.kill()
            killed_at = time.time()
        time.sleep(down)

        # The server is not entered, since that would wait for every worker before /readyz is asked.
        stack.push(Server(url, port=(port := free_port())))
        api = HttpClient(f"http://127.0.0.1:{port}")
        eventually(lambda: is_ready(api))
        ready_at = time.time()

        report.note(backend, f"{count:,} running clocks")
        check_guess(report, api, duel, ready_at)
        time.sleep(SETTLING)
        after = deadlines(api, [short, *sample])
        check_gains(report, before, after, ready_at - killed_at)
        read_at = time.time()
        check_forfeit(report, api, short, after[0])
        moved = sum(old != new for old, new in zip(after[1:], deadlines(api, sample), strict=True))
        report.none(
            f"  deadlines that moved again in the next {time.time() - read_at:.0f} s", moved
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("backends", nargs="*", default=installed_backends())
    parser.add_argument("--duels", type=int, default=300_000)
    parser.add_argument("--down", type=float, default=3, help="over 2.5, or it is not an outage")
    options = parser.parse_args()
    figures = Report("Restart")
    for kind in options.backends:
        restart(figures, kind, options.duels, options.down)
    figures.finish()
