"""How much taking luck out helps, and what it costs: python -m benchmarks.luck"""

import math
import random
import resource
from collections.abc import Callable
from statistics import NormalDist, fmean, median, pvariance
from typing import NamedTuple

import numpy as np

from benchmarks.support.report import Report, timed
from server.engine.dealing import count_codes, nth_code
from server.engine.rules import Code, Rules
from server.engine.scoring import Clue, score
from server.engine.variants import VARIANTS
from server.solver.board import Board, Ints, to_code
from server.solver.choosing.guesses import every_guess
from server.solver.choosing.splits import Splitter
from server.solver.luck import CACHED_RULES, measure_rows

RANDOM_GAMES = 20_000
"""About how many games a bot plays on each board, if the bot's guesses are random."""
CONTESTS, CONTEST_GAMES = 200, 20
GAPS = (0.05, 0.1, 0.25, 0.5)
CONFIDENCE = 0.95

Bot = Callable[[Ints], int]
"""Chooses a guess, given the candidates. Codes are given by their index in ascending order."""


class Result(NamedTuple):
    """What one game counts towards `score`, and towards `adjusted_score`."""

    score: int
    adjusted_score: float


class Arena:
    """Plays bots on one variant, in which every legal guess must also be a legal secret."""

    def __init__(self, variant: str) -> None:
        self.rules, self._rng = VARIANTS[variant].rules, random.Random(variant)
        self._board = Board.of(self.rules)
        self._colours = every_guess(self._board)
        self._codes = [to_code(self.rules, code) for code in self._colours]
        self._scores = Splitter(self._board, self._colours).scores(self._colours)
        self._chosen: dict[bytes, int] = {}

    def most_parts(self, candidates: Ints) -> int:
        """Play the guess with the most possible scores. Prefer a candidate, then the lowest."""
        key = candidates.tobytes()
        if key not in self._chosen:
            splits = Splitter(self._board, self._colours[candidates]).splits(self._colours)
            self._chosen[key] = int(np.argmax(2 * np.count_nonzero(splits, axis=1) + splits[:, -1]))
        return self._chosen[key]

    def random_candidate(self, candidates: Ints) -> int:
        return int(candidates[self._rng.randrange(len(candidates))])

    def erratic(self, candidates: Ints) -> int:
        """Play any code on 3 rows in 10, and a random candidate on the other rows."""
        if self._rng.random() < 0.3:
            return self._rng.randrange(len(self._codes))
        return self.random_candidate(candidates)

    def play(self, bot: Bot, secret: int) -> Result:
        candidates, clues, lost = np.arange(len(self._codes)), [], True
        while lost and len(clues) < self.rules.max_guesses:
            guess = bot(candidates)
            scores = self._scores[guess]
            candidates = candidates[scores[candidates] == scores[secret]]
            clues.append(Clue(self._codes[guess], *score(self._codes[secret], self._codes[guess])))
            lost = guess != secret
        counted = len(clues) + lost
        return Result(counted, counted + sum(row.luck for row in measure_rows(self.rules, clues)))

    def play_every_code(self, bot: Bot, games: int = 1) -> list[Result]:
        """Play every code equally often, in at least `games` games."""
        secrets = list(range(len(self._codes))) * math.ceil(games / len(self._codes))
        return [self.play(bot, secret) for secret in secrets]

    def play_contest(self, bot: Bot) -> list[Result]:
        secrets = self._rng.choices(range(len(self._codes)), k=CONTEST_GAMES)
        return [self.play(bot, secret) for secret in secrets]


def _column(results: list[Result], figure: str) -> list[float]:
    return [getattr(result, figure) for result in results]


def _variance(report: Report, name: str, results: list[Result], target: int | None) -> None:
    plain, adjusted = (_column(results, figure) for figure in Result._fields)
    gain = pvariance(plain) / pvariance(adjusted)
    shown = f"{gain:.1f}x less variance; means {fmean(plain):.3f}, {fmean(adjusted):.3f}"
    if target is None:
        report.note(name, shown)
    else:
        report.check(name, shown, f"≥ {target}x", gain >= target)


def _games_to_separate(report: Report, players: list[list[Result]]) -> None:
    """Report the games that two players each need, for the better one to lead 19 times in 20."""
    z = NormalDist().inv_cdf(CONFIDENCE)
    for figure in Result._fields:
        variance = sum(pvariance(_column(results, figure)) for results in players)
        games = [f"{math.ceil(variance * (z / gap) ** 2):,}" for gap in GAPS]
        report.note(f"Games for gaps of {GAPS}, by {figure}", " / ".join(games))


def _contests(report: Report, arena: Arena) -> None:
    wins = dict.fromkeys(Result._fields, 0)
    for _ in range(CONTESTS):
        better, worse = map(arena.play_contest, (arena.most_parts, arena.random_candidate))
        for figure in wins:
            wins[figure] += sum(_column(better, figure)) < sum(_column(worse, figure))
    name = f"Of {CONTESTS} contests, most parts wins by"
    report.at_least(f"{name} adjusted_score", wins["adjusted_score"], 198, "{}")
    report.note(f"{name} score", str(wins["score"]))


def _random_games(rules: Rules, games: int, rows: int) -> list[list[Clue]]:
    rng, codes = random.Random(1), count_codes(rules)

    def any_code() -> Code:
        return nth_code(rules, rng.randrange(codes))

    def game(secret: Code) -> list[Clue]:
        guesses = [any_code() for _ in range(rows)]
        return [Clue(guess, *score(secret, guess)) for guess in guesses]

    return [game(any_code()) for _ in range(games)]


def _row_by_row(rules: Rules, clues: list[Clue]) -> None:
    """Measure each row when it is the newest, as a trial does while the game is played."""
    for made in range(len(clues)):
        measure_rows(rules, clues[: made + 1], made)


def _speed(report: Report) -> None:
    rules = VARIANTS["super"].rules
    games = _random_games(rules, 200, rules.max_guesses)
    times = sorted(timed(_row_by_row, rules, clues)[0] for clues in games)
    report.note("A 12-row game of super, median", f"{median(times):.1f} ms")
    report.at_most("A 12-row game of super, 99th percentile", times[197], 5, "{:.1f} ms")
    rules = VARIANTS["classic"].rules
    times = [timed(_row_by_row, rules, clues)[0] for clues in _random_games(rules, 2000, 5)]
    report.at_most("A random guess of classic, mean", 1000 * fmean(times) / 5, 15, "{:.1f} µs")


def _peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def _memory(report: Report) -> None:
    """Fill the caches twice over. A worker has 100 MB to spare between 300 MB and its limit."""
    before = _peak_megabytes()
    for rows in range(CACHED_RULES // 2):
        for pegs, colors, games in [(5, 8, 30), (9, 3, 30), (6, 5, 60), (4, 10, 100)]:
            rules = Rules(pegs, colors, 10 + rows)
            for clues in _random_games(rules, games, 5):
                measure_rows(rules, clues)
    report.at_most("Memory that full caches add", _peak_megabytes() - before, 100, "{:.0f} MB")
    report.note("This process's peak memory with full caches", f"{_peak_megabytes():.0f} MB")


def main() -> None:
    report = Report("Scores with the luck taken out")
    _memory(report)
    _speed(report)
    for variant in ("baseball", "bulls-and-cows", "classic"):
        arena = Arena(variant)
        most_parts = arena.play_every_code(arena.most_parts)
        candidate = arena.play_every_code(arena.random_candidate, RANDOM_GAMES)
        erratic = arena.play_every_code(arena.erratic, RANDOM_GAMES)
        _variance(report, f"{variant}, most parts", most_parts, 8)
        _variance(report, f"{variant}, a random candidate", candidate, 8)
        _variance(report, f"{variant}, erratic", erratic, None)
        if variant == "classic":
            _games_to_separate(report, [most_parts, candidate])
            _contests(report, arena)
    report.finish()


if __name__ == "__main__":
    main()
