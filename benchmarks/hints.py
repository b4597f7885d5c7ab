"""How fast a hint is: python -m benchmarks.hints"""

import random
import sys
from dataclasses import replace
from statistics import median

from rich.progress import track

from benchmarks.support.positions import LARGEST, random_clues, slow_clues
from benchmarks.support.report import Report, timed
from server.engine.dealing import draw
from server.engine.palettes import Palette
from server.engine.rules import Code, Rules
from server.engine.scoring import Clue
from server.engine.variants import VARIANTS
from server.solver.board import Codes, every_code
from server.solver.hints import hint

EXTREME = VARIANTS["extreme"].rules


def plain_filter(codes: Codes, clues: list[Clue]) -> int:
    """Scores every code that is still left against each clue in turn."""
    for guess, black, white in clues:
        blacks = (codes == bytearray(guess)).sum(axis=1)
        shared = sum((codes == peg).sum(axis=1).clip(max=guess.count(peg)) for peg in set(guess))
        codes = codes[(blacks == black) & (shared == black + white)]
    return len(codes)


def against_a_filter(report: Report, rng: random.Random) -> None:
    codes = every_code(EXTREME.pegs, EXTREME.colors) + 1
    for peg in EXTREME.values:
        codes = codes[(codes == peg).sum(axis=1) <= EXTREME.max_copies]
    plain, solver = [], []
    for game in track(range(8), "extreme"):
        clues = random_clues(EXTREME, draw(EXTREME, str(game)), 1 + game, rng)
        filtering, count = timed(plain_filter, codes, clues)
        hinting, found = timed(hint, EXTREME, clues)
        if found.remaining != count:
            sys.exit(f"The hint counts {found.remaining} and the filter {count}: {clues}")
        plain.append(filtering)
        solver.append(hinting)
    report.speed_up("extreme: hint against a plain filter", median(plain), median(solver), 50)


def positions(rules: Rules, secret: Code, game: int, rng: random.Random) -> list[list[Clue]]:
    """Full guesses, guesses with few pegs, and guesses that are slow to count."""
    return [
        random_clues(rules, secret, game % 10, rng),
        random_clues(rules, secret, 1 + game, rng, filled=1 + game % 3),
        slow_clues(rules, secret, 50, rng),
    ]


def no_leading_zero(report: Report, rng: random.Random) -> None:
    """Count each position under both rules. They take turns to go first."""
    free = replace(LARGEST, palette=Palette.DIGITS)
    barred = replace(free, leading_zero=False)
    hint(free, [])  # Builds the tables, which both share.
    times: dict[Rules, list[float]] = {free: [], barred: []}
    for game in track(range(40), "no leading zero"):
        for clues in positions(barred, draw(barred, str(game)), game, rng):
            for rules in (free, barred) if game % 2 else (barred, free):
                times[rules].append(timed(hint, rules, clues, limit=1000)[0])
    for name, figure in [("median", median), ("slowest", max)]:
        without, usual = figure(times[barred]), figure(times[free])
        shown = f"{without / usual:.2f}x: {without:.0f} ms against {usual:.0f} ms"
        report.check(f"10 x 10, no leading zero: {name} hint", shown, "≤ 2x", without <= 2 * usual)


def largest_board(report: Report, rng: random.Random) -> None:
    times = []
    for game in track(range(40), "10 x 10"):
        for clues in positions(LARGEST, draw(LARGEST, str(game)), game, rng):
            times.append(timed(hint, LARGEST, clues, limit=1000)[0])
    report.note("10 x 10: median hint", f"{median(times):.0f} ms")
    report.at_most(f"10 x 10: slowest of {len(times)} hints", max(times), 150, "{:.0f} ms")


def main() -> None:
    report, rng = Report("Hints"), random.Random(0)
    largest_board(report, rng)
    against_a_filter(report, rng)
    no_leading_zero(report, rng)
    report.finish()


if __name__ == "__main__":
    main()
