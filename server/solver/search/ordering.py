"""Decides which guesses a look-ahead search tries at each step, and in what order.

A guess splits the possible secrets into groups, one for each score. The sizes of the groups give an
estimate of how many more guesses will be needed, and the guess with the lowest estimate is tried
first. To avoid trying equivalent guesses, each guess gets a hash (its shape) that equivalent
guesses share.
"""

from collections.abc import Iterator
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from server.solver import budgets
from server.solver.board import Flags, Ints
from server.solver.choosing.ranking import PARTS_OF_A_GUESS, expected_totals
from server.solver.search.score_table import Position, Scores, Table

_FEW = 64
"""With at most this many possible secrets, a search rates only a shortlist of the guesses.

The shortlist has the guesses that can get the most different scores. Counting a guess's different
scores is much cheaper than counting the secrets that give each score, and with few secrets it
predicts well which guesses are good.
"""
_SIZED_FOR_EACH_TRIED = 10
_MARGIN = PARTS_OF_A_GUESS // 44
"""Sets how much worse than the top-rated guess another may be rated, for a search to try it.

A rating estimates the guesses needed, summed over the possible secrets. The allowed gap is _MARGIN
* width * sqrt(number of possible secrets), where the width is the most guesses that the search
tries at each step. The value is tuned so that a search of width 32 just reaches the published
optimum after each first guess of the `classic` variant.
"""


class Option(NamedTuple):
    """A guess for the search to try, with lower bounds that may let the search skip it."""

    guess: int
    floor: int
    """A lower bound on the guesses needed if this guess is played, summed over possible secrets."""
    position_floor: int
    """A lower bound on the guesses needed, whichever of the guesses on offer is played next.

    The bound is a sum over all the codes that could still be the secret.
    """
    ways: int
    """An upper bound on how many different non-winning scores one guess can get from here on."""


class _Choice(NamedTuple):
    """The data from which a search chooses one guess.

    `rows` has the indexes of the codes that could still be the secret, and `guesses` has those of
    the allowed guesses. `scores` has the score of each such guess against each such code.
    """

    rows: Ints
    guesses: Ints
    scores: Scores
    own: Ints
    """For each code that could be the secret, the index of that same code in `guesses`."""


@lru_cache(maxsize=64)
def _floors(ways: int, most: int) -> Ints:
    sizes = np.arange(most + 1)
    floors, reached = np.zeros_like(sizes), 0
    while reached < most:
        floors += np.maximum(sizes - reached, 0)
        reached = reached * ways + 1
    return floors


class Options:
    """Chooses which guesses a look-ahead search tries for each set of possible secrets.

    It yields at most `width` guesses, most promising first, and skips guesses that appear
    equivalent to an earlier one. If `width` is at least the number of guesses in `table`, it skips
    only guesses that are proven equivalent or that cannot beat the best guess so far.
    """

    def __init__(self, table: Table, width: int, meter: budgets.WorkMeter) -> None:
        self._table, self._width, self._meter = table, width, meter
        self._whole = width >= len(table.guesses)
        self._estimates = expected_totals(table.board, len(table.codes))

    def floors(self, ways: int) -> Ints:
        """Return a table whose item n is a lower bound on the guesses to crack n secrets.

        The bound is the sum over the n possible secrets. If a guess has at most `ways` non-winning
        scores, then at best one secret is cracked on the first guess, `ways` secrets on the second,
        `ways` squared on the third, and so on.
        """
        return _floors(max(ways, 2), len(self._table.codes))

    def at(self, codes: Position, bound: int, *, hasty: bool = False) -> Iterator[Option]:
        """Yield the guesses to try when `codes` are the possible secrets, most promising first.

        `bound` is the number of guesses to beat, summed over those secrets. The method may yield
        nothing if no guess can beat it. With `hasty`, it first yields the guess that can get the
        most different scores. When few secrets are possible, that guess is usually optimal, so the
        search can stop before any guess is rated.
        """
        table, rows = self._table, np.array(codes)
        guesses, scores = table.allowed(rows)
        self._meter.spend(budgets.position_work(len(codes), len(guesses)))
        choice = _Choice(rows, guesses, scores, np.searchsorted(guesses, rows))
        if len(codes) > _FEW:
            yield from self._ranked(choice, np.arange(len(guesses)), bound)
            return
        # A lower bound on a guess's total is 3 for each candidate, minus 1 for each part that the
        # guess makes, minus 2 if the guess is itself a candidate. `saved` is the amount subtracted.
        saved = table.count_parts(scores)
        ways = int(saved.max())
        saved[choice.own] += 2
        first = int(saved.argmax())
        least = 3 * len(codes) - int(saved[first])
        if least >= bound or self.floors(ways)[len(codes)] >= bound:
            return
        if hasty and len(codes) <= ways + 1:
            yield Option(guesses.item(first), least, least, table.win)
        yield from self._ranked(choice, self._shortlist(saved), bound, ways)

    def _shortlist(self, saved: NDArray[np.uint8]) -> Ints:
        wanted = min(_SIZED_FOR_EACH_TRIED * self._width, len(saved))
        enough = int(saved.max()) - 1
        while enough > 2 and np.count_nonzero(saved >= enough) < wanted:
            enough -= 1
        return np.flatnonzero(saved >= enough)

    def _ranked(
        self, choice: _Choice, listed: Ints, bound: int, ways: int | None = None
    ) -> Iterator[Option]:
        """Rate some guesses, and yield an `Option` for each one worth trying, best first.

        `listed` has the guesses' indexes in `choice.guesses`. A guess's rating is an estimate of
        how many guesses will be needed after playing it.
        """
        table, count, every = self._table, len(choice.rows), choice.scores
        self._meter.spend(budgets.sizing_work(count, len(listed), table.win))
        scores = every if len(listed) == len(choice.guesses) else every.take(listed, axis=1)
        sizes = table.sizes(scores)
        ways = ways or int(np.count_nonzero(sizes, axis=0).max())
        order = self._near_best(sizes, count)
        floors = count + self.floors(ways).take(sizes.take(order, axis=1)).sum(axis=0)
        least, ranked = int(floors.min()), listed[order]
        for at in self._unlike(choice, ranked, floors < bound):
            yield Option(choice.guesses.item(ranked.item(at)), floors.item(at), least, ways)

    def _unlike(self, choice: _Choice, ranked: Ints, hopeful: Flags) -> Iterator[int]:
        """Yield indexes into the sorted guesses `ranked`, skipping apparent duplicates.

        A duplicate is a guess that is equivalent to an earlier one. Equivalence is judged by a
        hash, which different guesses can share. `hopeful` flags the guesses that could beat the
        best one so far. If the search must be optimal, each flagged guess that was skipped is
        yielded at the end, unless it is proven equivalent to a guess that was tried.
        """
        yield 0
        among, scores = (choice.scores.take(some, axis=1) for some in (choice.own, ranked))
        shapes = self._table.shapes(among, scores).tolist()
        picked = {shapes[0]: 0}
        for at, shape in enumerate(shapes):
            if shape not in picked and len(picked) < self._width:
                picked[shape] = at
                yield at
        tried = [at for at in picked.values() if hopeful[at]]
        if self._whole and len(tried) < np.count_nonzero(hopeful):
            families = self._families(choice.rows)[choice.guesses[ranked]]
            yield from _unproven(families, scores, tried, np.flatnonzero(hopeful))

    def _families(self, rows: Ints) -> Ints:
        mirrors = self._table.mirrors
        self._meter.spend(budgets.mirroring_work(len(rows), len(mirrors)))
        return mirrors.families(rows)

    def _near_best(self, sizes: Ints, count: int) -> Ints:
        """Return the indexes of the guesses worth trying, best estimate first.

        Guesses that rule out no candidate are dropped. Unless the search must try every guess,
        guesses whose estimate is far worse than the best are dropped too.
        """
        estimates = self._estimates.take(sizes).sum(axis=0)
        near = sizes.max(axis=0) < count
        if not self._whole:
            near &= estimates <= estimates.min() + isqrt(count * (self._width * _MARGIN) ** 2)
        found = np.flatnonzero(near)
        return np.asarray(found[estimates[found].argsort(kind="stable")])


def _unproven(families: Ints, scores: Scores, tried: list[int], hopeful: Ints) -> Iterator[int]:
    """Yield the promising guesses (`hopeful`) not proven equivalent to one already `tried`.

    Two guesses are equivalent if a symmetry turns one into the other (they have the same number in
    `families`), or if every code that could be the secret gives them the same score.
    """
    order = np.concatenate([np.array(tried, np.int64), hopeful])
    seen = {scores[:, at].tobytes() for at in tried}
    for at in order[np.sort(np.unique(families[order], return_index=True)[1])].tolist():
        if (given := scores[:, at].tobytes()) not in seen:
            seen.add(given)
            yield at
