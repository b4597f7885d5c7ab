#!/usr/bin/env python3
"""Plays two strategies on the same secrets, and says which is better. Standard library only.

Usage: compare.py [URL]. Put your own strategies in `STRATEGIES`. It imports trial.py from the same
folder.
"""

from math import sqrt
from statistics import mean, stdev

from trial import Strategy, call, choose, play

GAMES = 300
STRATEGIES: dict[str, Strategy] = {"lowest candidate": min, "most groups": choose}


def guesses_by_game(label: str, strategy: Strategy) -> list[int]:
    """Play one trial. The seed deals the same secrets, in the same order, to each strategy."""
    order = {"games": GAMES, "seed": "compare", "hints": False, "label": label}
    # With 50 rows every game is won, so that no loss drops out of the count.
    trial = call("/v1/trials", order | {"rules": {"max_guesses": 50}})
    play(trial, strategy)
    report = call(f"/v1/trials/{trial['id']}/finish", {})
    print(f"{label}: {report['total_guesses']} guesses; the solver takes {report['solver_total']}")
    return [game["guesses_used"] for game in call(f"/v1/trials/{trial['id']}/games")["games"]]


def main() -> None:
    first, second = (guesses_by_game(*each) for each in STRATEGIES.items())
    differences = [one - other for one, other in zip(first, second, strict=True)]
    error = stdev(differences) / sqrt(len(differences))
    print(f"the first less the second: {mean(differences):+.2f} a game, standard error {error:.2f}")


if __name__ == "__main__":
    main()
