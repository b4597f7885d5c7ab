"""The guesses that each strategy takes: python -m benchmarks.solver_totals"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from statistics import mean

from rich.progress import track

from benchmarks.report import Report
from server.engine.codes import count_codes, nth_code
from server.engine.dealing import deal
from server.engine.rules import Code, Rules
from server.engine.scoring import Clue, score
from server.engine.variants import VARIANTS
from server.solver.hints import hint
from server.solver.replay import replay
from server.solver.strategies import Strategy

Player = Callable[[list[Clue], list[Code]], Code]
"""Chooses a guess, given the clues and the codes that fit them."""

# By variant: what `knuth` takes exactly, what `best` may take, and the lowest known elsewhere.
TOTALS = {
    "classic": (5801, 5625, 5625),
    "no-repeats": (1490, 1446, 1446),
    "bulls-and-cows-3": (3713, 3585, 3575),
    "bulls-and-cows": (27139, 26370, 26274),
    "super": (183966, 179751, 179274),
}
MEANS = {"hard": 6.25, "extreme": 7.25}
SECRETS = 300


def hinted(rules: Rules, strategy: Strategy) -> Player:
    return lambda clues, _: hint(rules, clues, limit=0, strategy=strategy).suggestion.guess


def play_every_code(rules: Rules, player: Player) -> Iterator[int]:
    """The guesses that each code takes. The engine checks and scores every one."""
    positions = [([], [nth_code(rules, index) for index in range(count_codes(rules))])]
    while positions:
        clues, codes = positions.pop()
        guess = player(clues, codes)
        rules.check_guess(guess, last_row=True)
        parts = defaultdict(list)
        for code in codes:
            parts[score(code, guess)].append(code)
        if parts.pop((rules.pegs, 0), None):
            yield len(clues) + 1
        positions += [([*clues, Clue(guess, *result)], part) for result, part in parts.items()]


def _total(name: str, strategy: Strategy) -> tuple[int, str]:
    rules = VARIANTS[name].rules
    games = play_every_code(rules, hinted(rules, strategy))
    lengths = Counter(track(games, f"{name}, {strategy}", total=count_codes(rules)))
    total = sum(lengths.elements())
    return total, f"{total:,} {[lengths[length] for length in range(1, max(lengths) + 1)]}"


def main() -> None:
    report = Report("Guesses in all, and games by length")
    for name, (knuth, best, known) in TOTALS.items():
        total, shown = _total(name, Strategy.KNUTH)
        report.check(f"{name}, knuth", shown, f"= {knuth:,}", total == knuth)
        total, shown = _total(name, Strategy.BEST)
        report.check(f"{name}, best", shown, f"≤ {best:,} (known: {known:,})", total <= best)
    for name, target in MEANS.items():
        rules = VARIANTS[name].rules
        secrets = track(deal(rules, SECRETS, "benchmark"), f"{name}, best")
        lengths = [len(replay(rules, secret, Strategy.BEST).guesses) for secret in secrets]
        report.at_most(f"{name}, mean of {SECRETS}", mean(lengths), target, "{:.3f}")
        report.at_most(f"{name}, longest game", max(lengths), rules.max_guesses, "{}")
    report.finish()


if __name__ == "__main__":
    main()
