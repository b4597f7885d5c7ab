"""`best` against a plain search on small boards: python -m benchmarks.solver_optima"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from itertools import product
from math import inf

from rich.progress import track

from benchmarks.solver_totals import hinted, play_every_code
from benchmarks.support.positions import small_boards
from benchmarks.support.report import Report
from server.engine.dealing import count_codes, nth_code
from server.engine.refusals import Refusal
from server.engine.rules import Code, Rules
from server.engine.scoring import score
from server.solver.strategies import Strategy

SPLITS = 2_000_000
"""A plain search gives up after splitting positions this often, which takes a few seconds."""


class TooLong(Exception):
    """A plain search has made all the splits that it may."""


class PlainSearch:
    """Tries every legal guess at every position, but for openings of the same `pattern`.

    It shares no code with the solver. A set of codes is a number with a bit for each.
    """

    def __init__(self, rules: Rules, splits: float = inf) -> None:
        codes = [nth_code(rules, index) for index in range(count_codes(rules))]
        self._bits = {code: 1 << index for index, code in enumerate(codes)}
        self._guesses = {guess: self._by_score(guess) for guess in legal_guesses(rules)}
        self._openings = {pattern(rules, guess): guess for guess in self._guesses}.values()
        self._every = sum(self._bits.values())
        self._hard, self._splits_left = rules.consistent_guesses, splits
        self._solved: dict[int, int] = {}
        self._at_least: dict[int, float] = {}

    def optimum(self) -> float:
        """Find the fewest guesses that crack each of the board's codes once."""
        return self._total(self._every, inf)

    def _by_score(self, guess: Code) -> list[int]:
        parts: dict[tuple[int, int], int] = defaultdict(int)
        for code, bit in self._bits.items():
            if code != guess:
                parts[score(code, guess)] |= bit
        return list(parts.values())

    def _to_try(self, codes: int) -> Iterable[Code]:
        if codes == self._every:
            return self._openings
        return (guess for guess in self._guesses if not self._hard or self._bits[guess] & codes)

    def _splits(self, codes: int) -> set[tuple[int, ...]]:
        """List the ways in which the guesses allowed split some codes, the win aside."""
        allowed = [self._guesses[guess] for guess in self._to_try(codes)]
        self._splits_left -= len(allowed)
        if self._splits_left < 0:
            raise TooLong
        splits = {tuple(sorted(filter(None, map(codes.__and__, parts)))) for parts in allowed}
        return splits - {(codes,)}

    def _total(self, codes: int, bound: float) -> float:
        """Find the least total for some codes, or `bound` if it is no less."""
        count = codes.bit_count()
        if count <= 2:
            return 2 * count - 1
        if codes in self._solved or self._at_least.get(codes, 0) >= bound:
            return self._solved.get(codes, bound)
        splits, best = self._splits(codes), bound
        ways = max(map(len, splits))
        floors = {parts: [floor(part.bit_count(), ways) for part in parts] for parts in splits}
        for parts in sorted(splits, key=lambda parts: sum(floors[parts])):
            total = count + sum(floors[parts])
            for least, part in sorted(zip(floors[parts], parts, strict=True)):
                if total >= best:
                    break
                total += self._total(part, best - total + least) - least
            best = min(best, total)
        (self._solved if best < bound else self._at_least)[codes] = best
        return best


@cache
def floor(count: int, ways: int) -> int:
    """The least that codes can take: one falls to a first guess, `ways` to a second, and so on."""
    total, falling = 0, 1
    while count > 0:
        total, count, falling = total + count, count - falling, falling * ways
    return total


def pattern(rules: Rules, opening: Code) -> tuple[int, ...]:
    """Say what is left of an opening when like colours lose their names, and places their order."""
    copies = Counter(opening)
    special = () if rules.leading_zero else (copies[0], copies[opening[0]])
    return (*special, *sorted(copies.values()))


def legal_guesses(rules: Rules) -> list[Code]:
    """List the full guesses that the engine takes on a first row."""
    guesses = []
    for guess in product(rules.values, repeat=rules.pegs):
        with suppress(Refusal):
            rules.check_guess(guess, last_row=True)
            guesses.append(guess)
    return guesses


def name_of(rules: Rules) -> str:
    marks = {
        f", max_copies {rules.max_copies}": rules.max_copies,
        ", distinct": rules.distinct_guesses,
        ", no leading zero": not rules.leading_zero,
        ", hard mode": rules.consistent_guesses,
    }
    return f"{rules.pegs} x {rules.colors}" + "".join(mark for mark in marks if marks[mark])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--splits", type=int, default=SPLITS, help="the most for one plain search")
    splits = parser.parse_args().splits
    report, boards, gaps = Report("best against a plain search"), small_boards(), []
    for rules in track(boards, "boards"):
        try:
            optimum = PlainSearch(rules, splits).optimum()
        except TooLong:
            report.note(name_of(rules), "too long for a plain search")
            continue
        took = sum(play_every_code(rules, hinted(rules, Strategy.BEST)))
        gaps.append(took != optimum)
        if took != optimum:
            report.check(name_of(rules), f"{took:,}", f"= {optimum:,}", met=False)
    report.note("Boards compared", f"{len(gaps)} of {len(boards)}")
    report.none("Boards where the totals differ", sum(gaps))
    report.finish()


if __name__ == "__main__":
    main()
