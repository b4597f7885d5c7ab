"""How fast a hint is, and how much memory the solver takes: python -m benchmarks.hints"""

import random
import resource
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from statistics import median

from rich.progress import track

from benchmarks.solver_report import LARGEST, Report, random_clues, slow_clues, timed
from server.engine.dealing import draw
from server.engine.rules import MAX_COLORS, MAX_PEGS, Rules
from server.engine.scoring import Clue
from server.engine.variants import VARIANTS
from server.solver.board import Codes, every_code
from server.solver.hints import hint
from server.solver.strategies import Strategy

EXTREME = VARIANTS["extreme"].rules
WORKER_MB = 90
"""What a worker holds before any solver work."""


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


def largest_board(report: Report, rng: random.Random) -> None:
    times = []
    for game in track(range(40), "10 x 10"):
        secret = draw(LARGEST, str(game))
        for clues in (
            random_clues(LARGEST, secret, game % 10, rng),
            random_clues(LARGEST, secret, 1 + game, rng, filled=1 + game % 3),
            slow_clues(LARGEST, secret, 50, rng),
        ):
            times.append(timed(hint, LARGEST, clues, limit=1000)[0])
    report.note("10 x 10: median hint", f"{median(times):.0f} ms")
    report.at_most(f"10 x 10: slowest of {len(times)} hints", max(times), 150, "{:.0f} ms")


def memory(report: Report, rng: random.Random) -> None:
    """Two calls at a time, as in a worker, on every size of board and then on the largest."""
    before = _peak_mb()
    sizes = product(range(2, MAX_PEGS + 1), range(2, MAX_COLORS + 1))
    positions = [
        (rules, random_clues(rules, draw(rules, str(game)), game % 6, rng), strategy)
        for game, rules in enumerate([Rules(*size, 50) for size in sizes] + [LARGEST] * 12)
        for strategy in Strategy
    ]
    with ThreadPoolExecutor(2) as pool:
        calls = [
            pool.submit(hint, rules, clues, limit=1000, strategy=strategy)
            for rules, clues, strategy in positions
        ]
        for call in track(calls, "every board"):
            call.result()
    name = f"peak memory, added to a worker's {WORKER_MB} MB"
    report.at_most(name, WORKER_MB + _peak_mb() - before, 400, "{:.0f} MB")


def _peak_mb() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    report, rng = Report("Hints"), random.Random(0)
    # Memory comes first: a peak cannot be reset, and the plain filter's would hide the solver's.
    memory(report, rng)
    largest_board(report, rng)
    against_a_filter(report, rng)
    report.finish()


if __name__ == "__main__":
    main()
