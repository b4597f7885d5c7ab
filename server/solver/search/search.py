"""A branch-and-bound search for the strategy that needs the fewest guesses in total.

For each set of remaining candidates, the search tries the most promising guesses, and abandons a
guess as soon as it cannot beat the best guess so far. The result is proven optimal only if the
search is wide enough to try every guess.

The search can be given the number of rows left. Each code that is not cracked in those rows adds
`LOSS` to the total, so the lowest total belongs to a strategy that wins as many codes as possible.
"""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from server.solver import budgets
from server.solver.board import Board
from server.solver.choosing.guesses import every_guess
from server.solver.plans import NO_LIMIT
from server.solver.search.mirrors import sorted_form
from server.solver.search.ordering import LOSS, Option, Options
from server.solver.search.score_table import Position, Table

NO_BOUND = 1 << 40
_State = tuple[Position, int]
"""The possible secrets, and how many guesses the game still allows.

The number of guesses is capped at the number of secrets, which is always enough to crack them all.
The cap lets a search reuse a result wherever the game's limit does not matter.
"""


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
        self._solved: dict[_State, int] = {}
        self._best_guesses: dict[_State, int] = {}
        self._at_least: dict[_State, int] = {}
        self._twins: dict[tuple[bytes, int], Position] = {}
        self._shares_totals = table.board.guesses <= min(width, budgets.WHOLE_GUESSES)

    def total(self, codes: Position, rows: int = NO_LIMIT, bound: int = NO_BOUND) -> int:
        """Return the guesses needed to crack each of `codes` in `rows` rows, added up.

        The total is that of the best play found, plus `LOSS` for each lost code. If no total below
        `bound` is found, the result is only some number of at least `bound`. One or two codes, or
        one row, need no search, because the codes are simply guessed in turn.
        """
        count = len(codes)
        if rows == 1:
            return count + LOSS * (count - 1)
        if count <= 2:
            return 2 * count - 1
        state = codes, min(rows, count)
        if state not in self._solved and self._at_least.get(state, 0) < bound:
            if found := self._easy(*state):
                self._solved[state], self._best_guesses[state] = found
            elif (total := self._shared_total(*state, bound)) < bound:
                self._solved[state] = total
            else:
                self._at_least[state] = bound
        return self._solved.get(state, bound)

    def choices(self, codes: Position, rows: int = NO_LIMIT) -> Iterator[int]:
        """Yield the guesses that tie for best when `codes` are the possible secrets.

        The best guesses crack the most secrets within `rows` guesses, and then need the fewest
        guesses, summed over the secrets. There must be at least three secrets and two rows.
        """
        rows = min(rows, len(codes))
        bound = self.total(codes, rows) + 1
        for option in self._options.at(codes, rows, bound):
            if option.floor < bound and self._total_after(codes, rows, option, bound) < bound:
                yield option.guess
        yield self._best_guess(codes, rows)

    def lengths(self, codes: Position, guess: int, rows: int = NO_LIMIT) -> Counter[int]:
        """Count the possible secrets `codes` by how many guesses the best play takes on each.

        Play starts with `guess`, which must come from `choices`. A secret that is not cracked
        within `rows` guesses is counted as taking `rows + 1`.
        """
        lengths: Counter[int] = Counter()
        waiting = [(codes, guess, 1)]
        while waiting:
            codes, guess, row = waiting.pop()
            lengths[row] += guess in codes
            for part in self.parts(codes, guess).values():
                if len(part) <= 2 or row + 1 == rows:
                    lengths[row + 1] += 1
                    lengths[row + 2] += len(part) - 1
                else:
                    waiting.append((part, self._best_guess(part, rows - row), row + 1))
        return +lengths

    def _best_guess(self, codes: Position, rows: int) -> int:
        state, total = (codes, min(rows, len(codes))), self.total(codes, rows)
        if state not in self._best_guesses:  # The total was copied from a twin position.
            self._search(*state, total + 1)
        return self._best_guesses[state]

    def _shared_total(self, codes: Position, rows: int, bound: int) -> int:
        """Return the guesses needed for the possible secrets `codes`, reusing a twin's result.

        A twin is a set of secrets that the search met earlier, and that differs only in the order
        of the places. Twins are sure to need equally many guesses only if the search tries every
        guess, so other searches do not look for twins.
        """
        if self._shares_totals:
            form = sorted_form(self._table.board, self.guesses.take(codes, axis=0))
            if (twin := self._twins.setdefault((form, rows), codes)) != codes:
                return self.total(twin, rows, bound)
        return self._search(codes, rows, bound)

    def _easy(self, codes: Position, rows: int) -> tuple[int, int] | None:
        """Find a clearly optimal guess among the possible secrets `codes`, without a search.

        Return the number of guesses needed, summed over the secrets, and the guess. Return None if
        there is no such guess.

        A code is optimal if, as a guess, it gets a different score from every secret. One pair may
        share a score if `rows` leaves time to try both. The sum is then at most 2 for each secret,
        which a guess that cannot win never beats.
        """
        if len(codes) > len(self.scores) + 1:
            return None
        found = None
        for code in codes:
            alike = len(codes) - self._table.scores_given(codes, code)
            if alike == 0:
                return 2 * len(codes) - 1, code
            if alike == 1 and rows > 2 and not found:
                found = 2 * len(codes), code
        return found

    def _search(self, codes: Position, rows: int, bound: int) -> int:
        """Try guesses for the possible secrets `codes`, and remember the best one.

        Return the guesses needed, summed over the secrets, or `bound` if no lower sum was found.
        """
        for option in self._options.at(codes, rows, bound, hasty=True):
            if option.floor < bound:
                total = self._total_after(codes, rows, option, bound)
                if total < bound:
                    bound, self._best_guesses[codes, rows] = total, option.guess
            if bound <= option.position_floor:
                break
        return bound

    def _total_after(self, codes: Position, rows: int, option: Option, bound: int) -> int:
        """Return the guesses needed if `option`'s guess is played, summed over secrets `codes`.

        The guess splits those possible secrets into groups by score. Start with a lower bound for
        each group, and replace each with the result of a search, smallest group first. Stop early,
        with an inexact result, once the sum reaches `bound`.
        """
        if rows == 2:
            return option.floor
        self._meter.spend(budgets.trying_work(len(codes)))
        total, unsolved, after = len(codes), [], rows - 1
        for part in self.parts(codes, option.guess).values():
            if (size := len(part)) <= 2:
                total += 2 * size - 1
            elif solved := self._solved.get(state := (part, after if after < size else size)):
                total += solved
            else:
                floor = max(option.part_floors.item(size), self._at_least.get(state, 0))
                total += floor
                unsolved.append((floor, part))
        for floor, part in sorted(unsolved):
            if total >= bound:
                break
            total += self.total(part, after, bound - total + floor) - floor
        return total


def whole_table(board: Board) -> Table:
    """Build the score table for the start of a game, with every legal code and every guess."""
    guesses = every_guess(board)
    copies = (guesses[:, :, None] == np.arange(board.colors)).sum(axis=1)
    return Table(board, guesses[copies.max(axis=1) <= board.max_copies], guesses)
