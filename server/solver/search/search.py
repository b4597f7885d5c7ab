"""Searching for the strategy that takes the fewest guesses in all.

At each position the search tries the guesses whose splits look best, and drops a guess as soon as
it cannot beat the best so far. It proves nothing where it leaves guesses untried.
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
    """Tries up to `width` guesses at a position. Guesses and codes are indices into `guesses`.

    `table` is that of the position to search. It raises `OutOfWork` when its `meter` runs out.
    """

    def __init__(self, table: Table, width: int, meter: budgets.WorkMeter | None = None) -> None:
        self.guesses, self.codes, self.scores = table.guesses, table.codes, table.scores
        self.parts = table.parts
        self._table, self._meter = table, meter or budgets.WorkMeter()
        self._options = Options(table, width, self._meter)
        self._solved: dict[Position, tuple[int, int]] = {}
        self._at_least: dict[Position, int] = {}

    def total(self, codes: Position, bound: int = NO_BOUND) -> int:
        """The guesses that it takes to crack each code once, or `bound` or more if not fewer.

        One or two codes need no search, and have no `choice`: they are tried in turn.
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
        """The best guess found for three or more codes."""
        return next(self.choices(codes))

    def choices(self, codes: Position) -> Iterator[int]:
        """The guesses that reach the best total for three or more codes, by their estimates."""
        bound = self.total(codes) + 1
        for option in self._options.at(codes, bound):
            if option.floor < bound and self._total_after(codes, option, bound) < bound:
                yield option.guess
        yield self._solved[codes][1]

    def _easy(self, codes: Position) -> tuple[int, int] | None:
        """A candidate that leaves one pair at most: other guesses take 2 for each code at best."""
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
        """Start from the least that each part could take, and correct that, smallest part first."""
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
    """Make the table of a game that has no clue yet."""
    guesses = every_guess(board)
    copies = (guesses[:, :, None] == np.arange(board.colors)).sum(axis=1)
    return Table(board, guesses[copies.max(axis=1) <= board.max_copies], guesses)
