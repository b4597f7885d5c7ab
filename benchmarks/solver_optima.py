"""`best` against a plain search on small boards: python -m benchmarks.solver_optima"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import product
from math import inf

from rich.progress import track

from benchmarks.solver_totals import hinted_outcome
from benchmarks.support.positions import small_boards
from benchmarks.support.report import Report
from server.engine.dealing import count_codes, nth_code
from server.engine.refusals import Refusal
from server.engine.rules import MAX_GUESSES, Code, Rules
from server.engine.scoring import score

SPLITS = 2_000_000
"""A plain search gives up after splitting positions this often, which takes a few seconds."""
LOST = 10**6
"""What a lost code adds to a total. It is more than all the guesses of any strategy."""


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
        self._hard, self._most_splits, self._splits_left = rules.consistent_guesses, splits, splits
        self._solved: dict[tuple[int, float], float] = {}
        self._at_least: dict[tuple[int, float], float] = {}

    def optimum(self, rows: float = inf) -> tuple[int, int]:
        """Return the fewest codes lost in `rows` rows, and then the fewest guesses in all."""
        self._splits_left = self._most_splits
        return divmod(int(self._total(self._every, rows, inf)), LOST)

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

    def _total(self, codes: int, rows: float, bound: float) -> float:
        """Return the least total for `codes` in `rows` rows, or `bound` if it is no less."""
        count = codes.bit_count()
        if count <= 2 or rows == 1:
            return floor(count, 1, rows)
        key = codes, rows if rows < count else inf
        if key in self._solved or self._at_least.get(key, 0) >= bound:
            return self._solved.get(key, bound)
        splits, best = self._splits(codes), bound
        ways = max(map(len, splits))
        floors = {
            parts: [floor(part.bit_count(), ways, rows - 1) for part in parts] for parts in splits
        }
        for parts in sorted(splits, key=lambda parts: sum(floors[parts])):
            total = count + sum(floors[parts])
            for least, part in sorted(zip(floors[parts], parts, strict=True)):
                if total >= best:
                    break
                total += self._total(part, rows - 1, best - total + least) - least
            best = min(best, total)
        (self._solved if best < bound else self._at_least)[key] = best
        return best


@cache
def floor(count: int, ways: int, rows: float) -> int:
    """Return the least total for `count` codes, if a guess splits codes `ways` ways at most.

    One code falls to the first guess, `ways` codes to the second, and so on until the rows run out.
    """
    total, falling = 0, 1
    while count > 0 and rows:
        total, count, falling, rows = total + count, count - falling, falling * ways, rows - 1
    return total + LOST * max(count, 0)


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


def optima(rules: Rules, splits: int) -> Iterator[tuple[int, tuple[int, int] | None]]:
    """Yield row limits with the plain search's optimum for each, or None where it gave up.

    The first limit is too high to matter. The others rise from one row, and stop before the first
    limit that allows the same optimum. They also stop when the plain search gives up on a limit.
    """
    search = PlainSearch(rules, splits)

    def attempt(rows: float) -> tuple[int, int] | None:
        with suppress(TooLong):
            return search.optimum(rows)
        return None

    unlimited = attempt(inf)
    yield MAX_GUESSES, unlimited
    for rows in range(1, MAX_GUESSES):
        optimum = attempt(rows)
        if optimum and optimum == unlimited:
            return
        yield rows, optimum
        if optimum is None or (unlimited is None and optimum[0] == 0):
            return


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--splits", type=int, default=SPLITS, help="the most for one plain search")
    parser.add_argument(
        "--boards",
        type=int,
        nargs=2,
        default=(0, None),
        metavar=("FROM", "TO"),
        help="check only this slice of the boards, which are numbered from 0, smallest first",
    )
    args = parser.parse_args()
    report, boards = Report("best against a plain search"), small_boards()[slice(*args.boards)]
    free, limited, unfinished, gaps = 0, 0, set(), 0
    for rules in track(boards, "boards"):
        for rows, optimum in optima(rules, args.splits):
            name = name_of(rules) + (f", {rows} rows" if rows < MAX_GUESSES else "")
            if optimum is None:
                report.note(name, "too long for a plain search")
                unfinished.add(rules)
                continue
            free, limited = free + (rows == MAX_GUESSES), limited + (rows < MAX_GUESSES)
            took = hinted_outcome(replace(rules, max_guesses=rows))
            if took != optimum:
                gaps += 1
                report.check(f"{name}: lost, total", str(took), f"= {optimum}", met=False)
    report.note("Boards compared with no row limit", f"{free} of {len(boards)}")
    report.note(
        "Boards compared at every limit", f"{len(boards) - len(unfinished)} of {len(boards)}"
    )
    report.note("Row limits compared", str(limited))
    report.none("Comparisons that differ", gaps)
    report.finish()


if __name__ == "__main__":
    main()
