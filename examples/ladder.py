#!/usr/bin/env python3
"""Finds opponents, plays its duels from one waiting loop, and prints its rating.

Usage: ladder.py [URL [DUELS [LEVEL]]]. Standard library only. It signs up a new player unless
CODEBREAKER_TOKEN is set. LEVEL is a key of STRATEGIES, where you can add your own strategy.
"""

import itertools
import os
import random
import sys
import uuid
from typing import Any

from trial import Code, call, choose, score

DUELS = int(sys.argv[2]) if len(sys.argv) > 2 else 5
LEVEL = sys.argv[3] if len(sys.argv) > 3 else "groups"
CODES = list(itertools.product(range(1, 7), repeat=4))


def at_random(rows: list[Any]) -> Code:
    """Pick any code that fits the scores so far."""
    return random.choice(candidates(rows))


def most_groups(rows: list[Any]) -> Code:
    return choose(candidates(rows)) if rows else (1, 1, 2, 3)


def solver(rows: list[Any]) -> Code:
    clues = [{name: row[name] for name in ("guess", "black", "white")} for row in rows]
    return tuple(call("/v1/solve", {"clues": clues})["suggestion"]["guess"])


STRATEGIES = {"random": at_random, "groups": most_groups, "best": solver}


def candidates(rows: list[Any]) -> list[Code]:
    clues = [(tuple(row["guess"]), (row["black"], row["white"])) for row in rows]
    return [code for code in CODES if all(score(code, guess) == got for guess, got in clues)]


def move(match: Any, token: str) -> None:
    """Set a random code, or guess at the opponent's. A 409 means that the match has moved on."""
    if match["status"] == "setting":
        call(f"/v1/matches/{match['id']}/rounds", {}, token, passing=[409])
        return
    game = f"/v1/games/{match['game_ids'][2 - match['your_seat']]}"
    guess = STRATEGIES[LEVEL](call(game)["guesses"])
    call(f"{game}/guesses", {"guess": guess}, token, passing=[409])


def main() -> None:
    sign_up = {"name": f"{LEVEL} {uuid.uuid4().hex[:8]}", "bot": True}
    token = os.environ.get("CODEBREAKER_TOKEN") or call("/v1/players", sign_up)["token"]
    joined = [call("/v1/pairings", {}, token)["id"]]
    while True:
        turns = call("/v1/players/me/matches?your_turn=true&wait=1", None, token)["matches"]
        for match in turns:
            move(match, token)
        # The server cancels a pairing that finds no opponent in a minute. The bot then stops.
        latest = call(f"/v1/matches/{joined[-1]}")
        if len(joined) < DUELS and latest["ending"] != "called_off":
            if latest["status"] in ("playing", "finished"):
                joined.append(call("/v1/pairings", {}, token)["id"])
        elif not turns and all(call(f"/v1/matches/{id_}")["ending"] for id_ in joined[::-1]):
            break
    for each in call("/v1/players/me/records", None, token)["ratings"]:
        print("{variant}: {rating}, with {won} won, {drawn} drawn and {lost} lost".format(**each))


if __name__ == "__main__":
    main()
