"""How fast suggestions, replays, reviews and solves are: python -m benchmarks.solver_speed"""

import argparse
import random
import sys
from collections.abc import Callable, Iterable, Iterator
from statistics import median, quantiles
from typing import Any

from rich.progress import track

from benchmarks.support.positions import (
    LARGEST,
    random_clues,
    slow_clues,
    small_boards,
    wasteful_clues,
)
from benchmarks.support.report import Report, timed
from server.engine.dealing import deal, draw
from server.engine.rules import Code, Rules
from server.engine.scoring import Clue, score
from server.engine.variants import VARIANTS
from server.solver.board import Codes, every_code
from server.solver.hints import hint, solve
from server.solver.replay import replay
from server.solver.review import review
from server.solver.search.planner import forget_plans
from server.solver.strategies import Strategy

# isort: split
# After the solver, which keeps BLAS to one thread only if it is the first to import NumPy.
import numpy as np

BINARY = Rules(10, 2, 10)
"""It has few scores, so its searches are deep, and spend their budgets."""
CLASSIC, BULLS_AND_COWS = VARIANTS["classic"].rules, VARIANTS["bulls-and-cows"].rules
SUPER, EXTREME = VARIANTS["super"].rules, VARIANTS["extreme"].rules


def plain_knuth(rules: Rules, candidates: Codes) -> Code:
    """Scores every pair by broadcasting, 256 guesses at a time."""
    guesses = every_code(rules.pegs, rules.colors) + 1
    values = np.array(rules.values, np.uint8)
    held = (candidates[:, :, None] == values).sum(axis=1, dtype=np.uint8)
    ranks = []
    for block in np.split(guesses, len(guesses) // 256):
        used = (block[:, :, None] == values).sum(axis=1, dtype=np.uint8)
        black = (block[:, None] == candidates).sum(axis=2, dtype=np.uint8)
        shared = np.minimum(used[:, None], held).sum(axis=2, dtype=np.uint8)
        worst = [np.bincount(scores).max() for scores in black * rules.pegs + shared]
        ranks += zip(worst, black.max(axis=1) < rules.pegs, strict=True)
    return tuple(guesses[ranks.index(min(ranks))].tolist())


def knuth_move(report: Report, rng: random.Random) -> None:
    plain, solver = [], []
    while len(plain) < 5:
        clues = random_clues(SUPER, draw(SUPER, str(rng.random())), 2, rng)
        found = hint(SUPER, clues, limit=1000)
        if 850 <= found.remaining <= 950:
            scoring, guess = timed(plain_knuth, SUPER, np.array(found.candidates, np.uint8))
            hinting, found = timed(hint, SUPER, clues, strategy=Strategy.KNUTH)
            if found.suggestion.guess != guess:
                sys.exit(f"Plain scoring plays {guess}, and the solver {found.suggestion}")
            plain.append(scoring)
            solver.append(hinting)
    report.speed_up("super: knuth, 850-950 candidates", median(plain), median(solver), 4)


def cold(function: Callable[..., Any], *args: Any, **kwargs: Any) -> tuple[float, Any]:
    """Time a call that no earlier search helps."""
    forget_plans()
    return timed(function, *args, **kwargs)


def hint_times(rules: Rules, secret: Code) -> Iterator[float]:
    """Time the hints of a game that opens with two random codes, to leave the stored trees."""
    clues, guesses = [], deal(rules, 2, str(secret))
    while (guess := guesses[len(clues)]) != secret:
        clues.append(Clue(guess, *score(secret, guess)))
        took, found = cold(hint, rules, clues, strategy=Strategy.BEST)
        yield took
        if len(clues) == len(guesses):
            guesses = [*guesses, found.suggestion.guess]
        elif rules.consistent_guesses:
            fitting = hint(rules, clues, limit=1000).candidates
            guesses = [guess, random.Random(str(secret)).choice(fitting)]


def suggestions(report: Report, names: Iterable[str]) -> None:
    for name in track(names, "suggestions"):
        rules = VARIANTS[name].rules
        times = [took for secret in deal(rules, 40, "secret") for took in hint_times(rules, secret)]
        high = quantiles(times, n=20)[-1]
        shown = f"{high:.0f} ms ({max(times):.0f} at most)"
        report.check(f"{name}: best, 95th percentile", shown, "≤ 300 ms", high <= 300)


def openings(report: Report) -> None:
    """The first hint on each board that is searched whole."""
    times = [cold(hint, rules, [], strategy=Strategy.BEST)[0] for rules in small_boards()]
    report.at_most(f"Slowest opening of {len(times)} small boards", max(times), 300, "{:.0f} ms")


def reviews(report: Report, rng: random.Random) -> None:
    """Half of the games are played to keep many candidates for as long as possible."""
    for rules, target in [(CLASSIC, 1500), (BULLS_AND_COWS, 3000), (SUPER, 3000), (BINARY, 5000)]:
        games = [
            clues(rules, secret, rules.max_guesses, rng)
            for secret in deal(rules, 15 if rules == CLASSIC else 6, "review")
            for clues in (random_clues, wasteful_clues)
        ]
        slowest = max(cold(review, rules, clues)[0] for clues in track(games, "reviews"))
        report.at_most(
            f"{rules.pegs} x {rules.colors}: slowest review", slowest, target, "{:,.0f} ms"
        )


def whole_games(report: Report, rng: random.Random) -> None:
    replays, reviews = [], []
    for secret in track(deal(EXTREME, 10, "benchmark"), "extreme"):
        replays += [timed(replay, EXTREME, secret, strategy)[0] for strategy in Strategy]
        for filled in (2, EXTREME.pegs):
            reviews.append(
                timed(review, EXTREME, random_clues(EXTREME, secret, 10, rng, filled))[0]
            )
    report.at_most("extreme: slowest replay", max(replays), 1500, "{:,.0f} ms")
    report.at_most("extreme: slowest ten-row review", max(reviews), 1500, "{:,.0f} ms")


def largest_board(report: Report, rng: random.Random) -> None:
    times: dict[str, list[float]] = {"replay": [], "50-row review": [], "50-clue solve": []}
    for game, secret in enumerate(track(deal(LARGEST, 3, "benchmark"), "10 x 10")):
        times["replay"] += [timed(replay, LARGEST, secret, strategy)[0] for strategy in Strategy]
        for clues in (
            random_clues(LARGEST, secret, 50, rng, filled=(1, 2, 10)[game]),
            slow_clues(LARGEST, secret, 50, rng),
        ):
            times["50-row review"].append(timed(review, LARGEST, clues)[0])
            guess, black, white = clues[0]
            wrong = Clue(guess, black + 1, white - 1) if white else Clue(guess, black, white + 1)
            times["50-clue solve"].append(timed(solve, LARGEST, [*clues[:49], wrong])[0])
    for name, taken in times.items():
        report.at_most(f"10 x 10: slowest {name}", max(taken), 5000, "{:,.0f} ms")


def everything(report: Report, rng: random.Random) -> None:
    knuth_move(report, rng)
    suggestions(report, VARIANTS)
    openings(report)
    reviews(report, rng)
    whole_games(report, rng)
    largest_board(report, rng)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", metavar="VARIANT", help="time only hints on these")
    parser.add_argument("--openings", action="store_true", help="time only small boards' openings")
    args = parser.parse_args()
    if unknown := set(args.variants) - set(VARIANTS):
        parser.error(f"there is no variant {', '.join(sorted(unknown))}")
    report = Report("Solver speed, on one core")
    if args.variants:
        suggestions(report, args.variants)
    if args.openings:
        openings(report)
    if not args.variants and not args.openings:
        everything(report, random.Random(0))
    report.finish()


if __name__ == "__main__":
    main()
