"""A branch-and-bound search for the strategy that needs the fewest guesses in total.

For each set of remaining candidates, the search tries the most promising guesses, and abandons a
guess as soon as it cannot beat the best guess so far. The result is proven optimal only if the
search is wide enough to try every guess.
"""

from collections.abc import Iterator

import numpy as np

from server.solver import budgets
from server.solver.board import Board
from server.solver.choosing.guesses import every_guess
from server.solver.search.ordering import Option, Options
from server.solver.search.score_table import Position, Table

NO_BOUND = 1 << 40


class Search:
    """A look-ahead search for the guesses that crack the secret soonest on average.

    `table` has the possible secrets, the guesses and their scores. The search tries up to `width`
    guesses at each step, and remembers its result for each set of possible secrets. Guesses and
    codes are passed as indexes into `self.guesses`. The methods raise `OutOfWork` when the
    computing budget, which `meter` tracks, runs out.
    """

    def __init__(self, table: Table, width: int, meter: budgets.WorkMeter | None = None) -> None:
        self.guesses, self.codes, self.scores = table.guesses, table.codes, table.scores
        self.parts = table.parts
        self._table, self._meter = table, meter or budgets.WorkMeter()
        self._options = Options(table, width, self._meter)
        self._solved: dict[Position, tuple[int, int]] = {}
        self._at_least: dict[Position, int] = {}

    def total(self, codes: Position, bound: int = NO_BOUND) -> int:
        """Return the guesses needed to crack each of `codes`, added up, with the best play found.

        If no total below `bound` is found, the result is only some number of at least `bound`. One
        or two codes need no search, because they are simply guessed in turn.
        """
        if len(codes) <= 2:
            return 2 * len(codes) - 1
        if codes not in self._solved and self._at_least.get(codes, 0) < bound:
            if found := self._easy(codes) or self._search(codes, bound):
                self._solved[codes] = found
            else:
                self._at_least[codes] = bound
        return self._solved[codes][0] if codes in self._solved else bound

    def choice(self, codes: Position) -> int:
        """Return the best guess found for the candidates `codes`. There must be three or more."""
        return next(self.choices(codes))

    def choices(self, codes: Position) -> Iterator[int]:
        """Yield the guesses that tie for best when `codes` are the possible secrets.

        The best guesses need the fewest guesses, summed over those secrets. There must be at least
        three secrets.
        """
        bound = self.total(codes) + 1
        for option in self._options.at(codes, bound):
            if option.floor < bound and self._total_after(codes, option, bound) < bound:
                yield option.guess
        yield self._solved[codes][1]

    def _easy(self, codes: Position) -> tuple[int, int] | None:
        """Find a clearly optimal guess among the possible secrets `codes`, without a search.

        Return the number of guesses needed, summed over the secrets, and the guess. Return None if
        there is no such guess.

        A code is optimal if, as a guess, it gets a different score from every secret, except for at
        most one pair. Cracking the secrets then takes at most 2 guesses each on average. A guess
        that is not a possible secret cannot do better, because it always needs a second guess.
        """
        if len(codes) > len(self.scores) + 1:
            return None
        found = None
        for code in codes:
            alike = len(codes) - self._table.scores_given(codes, code)
            if alike == 0:
                return 2 * len(codes) - 1, code
            if alike == 1 and not found:
                found = 2 * len(codes), code
        return found

    def _search(self, codes: Position, bound: int) -> tuple[int, int] | None:
        best = None
        for option in self._options.at(codes, bound, hasty=True):
            if option.floor < bound and (total := self._total_after(codes, option, bound)) < bound:
                bound, best = total, (total, option.guess)
            if bound <= option.position_floor:
                break
        return best

    def _total_after(self, codes: Position, option: Option, bound: int) -> int:
        """Return the guesses needed if `option`'s guess is played, summed over secrets `codes`.

        The guess splits those possible secrets into groups by score. Start with a lower bound for
        each group, and replace each with the result of a search, smallest group first. Stop early,
        with an inexact result, once the sum reaches `bound`.
        """
        self._meter.spend(budgets.trying_work(len(codes)))
        floors = self._options.floors(option.ways)
        total, unsolved = len(codes), []
        for part in self.parts(codes, option.guess).values():
            if len(part) <= 2 or part in self._solved:
                total += self.total(part)
            else:
                floor = max(floors.item(len(part)), self._at_least.get(part, 0))
                total += floor
                unsolved.append((floor, part))
        for floor, part in sorted(unsolved):
            if total >= bound:
                break
            total += self.total(part, bound - total + floor) - floor
        return total


def whole_table(board: Board) -> Table:
    """Build the score table for the start of a game, with every legal code and every guess."""
    guesses = every_guess(board)
    copies = (guesses[:, :, None] == np.arange(board.colors)).sum(axis=1)
    return Table(board, guesses[copies.max(axis=1) <= board.max_copies], guesses)
