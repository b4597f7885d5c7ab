#!/usr/bin/env python3
"""Plays every classic code in one trial, and prints the result beside par. Standard library only.

Usage: trial.py [URL]. Put your own strategy in `choose`.
"""

import http.client
import ipaddress
import itertools
import json
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
import uuid
from collections import defaultdict
from collections.abc import Callable, Container
from functools import cache
from typing import Any

URL = sys.argv[1].rstrip("/") if len(sys.argv) > 1 else "http://127.0.0.1:8000"

Code = tuple[int, ...]
Strategy = Callable[[list[Code]], Code]


def choose(candidates: list[Code]) -> Code:
    """Pick the candidate that splits the others into the most groups."""
    return max(candidates, key=lambda guess: len({score(code, guess) for code in candidates}))


def score(secret: Code, guess: Code) -> tuple[int, int]:
    black = sum(a == b for a, b in zip(secret, guess, strict=True))
    return black, shared(tuple(sorted(secret)), tuple(sorted(guess))) - black


@cache
def shared(one: Code, other: Code) -> int:
    return sum(min(one.count(peg), other.count(peg)) for peg in set(one))


def is_local(url: str) -> bool:
    """Tell whether a URL points at this machine."""
    host = urllib.parse.urlsplit(url).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] == "localhost"
    return address.is_loopback or address.is_unspecified


# A proxy cannot reach a server on this machine, and would see the token, so skip it for one.
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({} if is_local(URL) else None))


def call(path: str, body: Any = None, token: str = "", passing: Container[int] = ()) -> Any:
    """Send a GET, or a POST if there is a body. Exit on an error whose status is not in `passing`.

    If the response is lost or the server asks for a pause, retry with the same idempotency key.
    """
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(URL + path, data, {"Idempotency-Key": str(uuid.uuid4())})
    if token:
        # An ordinary header would follow a redirect, even to another host.
        request.add_unredirected_header("Authorization", f"Bearer {token}")
    for attempt in range(8):
        try:
            with OPENER.open(request, timeout=60) as reply:
                return json.load(reply)
        except urllib.error.HTTPError as error:
            if error.code not in (502, 503, 504) and "Retry-After" not in error.headers:
                problem = error.read().decode()
                return None if error.code in passing else sys.exit(f"{error.code}: {problem}")
            trouble, pause = str(error), float(error.headers.get("Retry-After", 1))
        except (OSError, http.client.HTTPException) as error:
            trouble, pause = str(error), 0.25 * 2**attempt
        print(f"{trouble}; trying again in {pause:g} s", file=sys.stderr)
        time.sleep(pause)
    sys.exit(f"Gave up on {URL}.")


def play(trial: Any, strategy: Strategy, token: str = "") -> None:
    """Play a trial in batches. Games with the same scores so far all get the same next guess."""
    values = [peg["value"] for peg in trial["palette"]]
    positions = [
        (list(itertools.product(values, repeat=trial["rules"]["pegs"])), trial["game_ids"])
    ]
    while positions:
        moves = [(strategy(candidates), candidates, ids) for candidates, ids in positions]
        batch = [{"game_id": id_, "guess": guess} for guess, _, ids in moves for id_ in ids]
        outcomes = call(f"/v1/trials/{trial['id']}/guesses", {"guesses": batch}, token)["results"]
        results = {outcome["game_id"]: result_of(outcome) for outcome in outcomes}
        positions = []
        for guess, candidates, ids in moves:
            by_score = defaultdict(list)
            for id_ in ids:
                if results[id_]["status"] == "playing":
                    by_score[results[id_]["black"], results[id_]["white"]].append(id_)
            for scored, games in by_score.items():
                positions.append(([c for c in candidates if score(c, guess) == scored], games))


def result_of(outcome: Any) -> Any:
    """Return a guess's score. A duplicate is our own retry, and its error holds the score."""
    return (
        outcome["result"]
        or outcome["error"].get("previous")
        or sys.exit(outcome["error"]["detail"])
    )


def main() -> None:
    trial = call("/v1/trials", {"exhaustive": True, "label": "most groups"})
    play(trial, choose)
    report = call(f"/v1/trials/{trial['id']}")
    for bar in report["histogram"]:
        print(f"{bar['guesses']:2} guesses {bar['games']:4} {'#' * (bar['games'] // 15 + 1)}")
    print("won {won} of {games} with {total_guesses} guesses; par is {par}".format(**report))


if __name__ == "__main__":
    main()
