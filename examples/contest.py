#!/usr/bin/env python3
"""Enters a contest, plays its entry in batches, and prints its place. Standard library only.

Usage: contest.py URL CONTEST_ID [TICKET]. It signs up a new player unless CODEBREAKER_TOKEN is set.
If the contest has not opened yet, it waits.
It imports trial.py from the same folder, so it plays only boards like the classic one: small, and
with any pegs allowed in a guess. It cannot resume a half-played game, so let it run to the end.
"""

import os
import sys
import uuid

from trial import call, choose, play


def main() -> None:
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    path = f"/v1/contests/{sys.argv[2]}"
    token = os.environ.get("CODEBREAKER_TOKEN")
    if not token:
        name = f"bot {uuid.uuid4().hex[:8]}"
        token = call("/v1/players", {"name": name, "bot": True})["token"]
        print(f"signed up as {name}; CODEBREAKER_TOKEN={token}", file=sys.stderr)
    contest = call(path, token=token)
    while not contest["open"] and not contest["closed"]:
        print(f"waiting for the contest to open at {contest['opens_at']}", file=sys.stderr)
        contest = call(f"{path}?after={contest['version']}&wait=25", token=token)
    trial = call(f"{path}/entries", {"ticket": sys.argv[3]} if sys.argv[3:] else {}, token)
    if trial["playing"]:
        play(trial, choose, token)
    contest = call(path, token=token)
    you = contest["you"]
    print(
        f"{you['name']} won {you['won']} of {contest['games']}, and ranks {you['rank']} of "
        f"{contest['entrants']} with {contest['rank_by']} {you[contest['rank_by']]:.2f}"
    )


if __name__ == "__main__":
    main()
