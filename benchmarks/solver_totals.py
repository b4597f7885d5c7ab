"""The guesses that each strategy takes: python -m benchmarks.solver_totals"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from statistics import mean
from typing import NamedTuple

from rich.progress import track

from benchmarks.support.report import Report
from server.engine.dealing import count_codes, deal, nth_code
from server.engine.rules import Code, Rules
from server.engine.scoring import Clue, score
from server.engine.variants import VARIANTS
from server.solver.hints import hint
from server.solver.replay import replay
from server.solver.strategies import Strategy
from tools.grow_trees import RECIPES

Player = Callable[[list[Clue], list[Code]], Code]
"""Chooses a guess, given the clues and the codes that fit them."""


class Target(NamedTuple):
    total: int
    worst: int


KNUTH = {
    "classic": 5801,
    "no-repeats": 1490,
    "bulls-and-cows-3": 3713,
    "bulls-and-cows": 27139,
    "super": 183966,
}
BEST = {
    "classic": Target(5625, 6),
    "no-repeats": Target(1446, 5),
    "easy": Target(1435, 5),
    "bulls-and-cows-3": Target(3575, 7),
    "bulls-and-cows": Target(26274, 7),
    "intermediate": Target(34299, 7),
    "super": Target(178471, 7),
    "baseball": Target(2337, 6),
    "bulls-and-cows-1-9": Target(14914, 7),
    "bulls-and-cows-no-leading-zero": Target(23285, 7),
    "classic-strict": Target(5660, 6),
    "4x7": Target(11228, 6),
    "4x8": Target(20471, 7),
    "4x8-distinct": Target(7817, 6),
    "5x6": Target(36721, 6),
    "5x6-distinct": Target(3434, 6),
    "5x8-distinct": Target(34451, 7),
    "5x8-strict": Target(179948, 8),
}
"""By the name of a stored tree: the most that `best` may take."""
OPTIMA = {
    Rules(2, 9, 10): 388,
    Rules(3, 6, 10): 854,
    Rules(4, 4, 10): 905,
    Rules(5, 2, 10): 97,
    Rules(7, 2, 10): 496,
    Rules(3, 7, 10, max_copies=1, distinct_guesses=True): 836,
    Rules(5, 5, 10, max_copies=1, distinct_guesses=True): 535,
}
"""Boards with no tree, and their proven optima."""
MEANS = {"hard": 6.25, "extreme": 7.25}
SECRETS = 300


def hinted(rules: Rules, strategy: Strategy) -> Player:
    return lambda clues, _: hint(rules, clues, limit=0, strategy=strategy).suggestion.guess


def hinted_outcome(rules: Rules) -> tuple[int, int]:
    """Follow the hints of `best` against every code. Return the codes lost and the guesses made."""
    best, limit = hinted(rules, Strategy.BEST), rules.max_guesses
    games = play_every_code(
        rules, lambda clues, codes: best(clues, codes) if len(clues) < limit else codes[0]
    )
    lengths = list(games)
    return sum(length > limit for length in lengths), sum(min(length, limit) for length in lengths)


def play_every_code(rules: Rules, player: Player) -> Iterator[int]:
    """The guesses that each code takes. Each must be legal, and the engine scores it."""
    positions = [([], [nth_code(rules, index) for index in range(count_codes(rules))])]
    while positions:
        clues, codes = positions.pop()
        guess = player(clues, codes)
        rules.check_guess(guess, last_row=True)
        if rules.consistent_guesses and guess not in codes:
            raise ValueError(f"In hard mode, {guess} does not fit {clues}")
        parts = defaultdict(list)
        for code in codes:
            parts[score(code, guess)].append(code)
        if parts.pop((rules.pegs, 0), None):
            yield len(clues) + 1
        positions += [([*clues, Clue(guess, *result)], part) for result, part in parts.items()]


def _lengths(name: str, rules: Rules, strategy: Strategy) -> tuple[Target, str]:
    games = play_every_code(rules, hinted(rules, strategy))
    lengths = Counter(track(games, f"{name}, {strategy}", total=count_codes(rules)))
    took = Target(sum(lengths.elements()), max(lengths))
    return took, f"{took.total:,} {[lengths[length] for length in range(1, took.worst + 1)]}"


def main() -> None:
    report = Report("Guesses in all, and games by length")
    for name, total in KNUTH.items():
        took, shown = _lengths(name, VARIANTS[name].rules, Strategy.KNUTH)
        report.check(f"{name}, knuth", shown, f"= {total:,}", took.total == total)
    for name, (total, worst) in BEST.items():
        took, shown = _lengths(name, RECIPES[name].rules, Strategy.BEST)
        met = took.total <= total and took.worst <= worst
        report.check(f"{name}, best", shown, f"≤ {total:,}, {worst} at worst", met)
    for rules, total in OPTIMA.items():
        name = f"{rules.pegs} x {rules.colors}{', distinct' * rules.distinct_guesses}"
        took, shown = _lengths(name, rules, Strategy.BEST)
        report.check(f"{name}, best", shown, f"= {total:,}", took.total == total)
    lost, total = hinted_outcome(replace(VARIANTS["classic"].rules, max_guesses=5))
    shown = f"{total:,}, {lost} lost"
    report.check("classic in five rows, best", shown, "= 5,626, 0 lost", (lost, total) == (0, 5626))
    for name, target in MEANS.items():
        rules = VARIANTS[name].rules
        secrets = track(deal(rules, SECRETS, "benchmark"), f"{name}, best")
        lengths = [len(replay(rules, secret, Strategy.BEST).guesses) for secret in secrets]
        report.at_most(f"{name}, mean of {SECRETS}", mean(lengths), target, "{:.3f}")
        report.at_most(f"{name}, longest game", max(lengths), rules.max_guesses, "{}")
    report.finish()


if __name__ == "__main__":
    main()
