#!/usr/bin/env python3
"""Plays a trial with each of two strategies, and says which is better. Standard library only.

Usage: compare.py [URL]. Put your own strategies in `STRATEGIES`. It imports trial.py from the same
folder. The strategies are compared by `adjusted_score`, which is their mean number of guesses with
luck taken out.
"""

from math import sqrt
from statistics import mean, stdev

from trial import Strategy, call, choose, play

GAMES = 100
MAX_GUESSES = 10
STRATEGIES: dict[str, Strategy] = {"lowest candidate": min, "most groups": choose}


def adjusted_guesses(label: str, strategy: Strategy) -> list[float]:
    """Play one trial, and return each game's guesses plus its luck.

    The seed deals the same secrets, in the same order, to each strategy.
    """
    order = {"games": GAMES, "seed": "compare", "hints": False, "label": label}
    trial = call("/v1/trials", order | {"rules": {"max_guesses": MAX_GUESSES}})
    play(trial, strategy)
    report = call(f"/v1/trials/{trial['id']}/finish", {})
    adjusted = "adjusted score {adjusted_score:.2f} (error {adjusted_error:.2f})"
    plain = "score {score:.2f} (error {standard_error:.2f})"
    print(f"{label}: {adjusted.format_map(report)}, {plain.format_map(report)}")
    return [
        (game["guesses_used"] if game["status"] == "won" else MAX_GUESSES + 1) + game["luck"]
        for game in call(f"/v1/trials/{trial['id']}/games")["games"]
    ]


def main() -> None:
    first, second = (adjusted_guesses(*each) for each in STRATEGIES.items())
    differences = [one - other for one, other in zip(first, second, strict=True)]
    error = stdev(differences) / sqrt(len(differences))
    print(f"the first less the second: {mean(differences):+.2f} a game, standard error {error:.2f}")


if __name__ == "__main__":
    main()
