"""Decides which guesses a look-ahead search tries at each step, and in what order.

A guess splits the possible secrets into groups, one for each score. The sizes of the groups give an
estimate of how many more guesses will be needed, and the guess with the lowest estimate is tried
first. To avoid trying equivalent guesses, each guess gets a hash (its shape) that equivalent
guesses share.
"""

from collections.abc import Iterator
from functools import cache, lru_cache, partial
from math import isqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from server.solver import budgets
from server.solver.board import Flags, Ints
from server.solver.choosing.ranking import PARTS_OF_A_GUESS, expected_totals
from server.solver.plans import NO_LIMIT
from server.solver.search.score_table import Position, Scores, Table

LOSS = 1 << 20
"""The penalty that a search adds to its count of guesses for each secret not cracked in time.

The penalty exceeds any real number of guesses, so a search never gives up a win to save guesses.
"""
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
    part_floors: Ints
    """Item n is a lower bound on the further guesses to crack n secrets left by this guess."""


class _Choice(NamedTuple):
    """The data from which a search chooses one guess.

    `codes` has the indexes of the codes that could still be the secret, and `guesses` has those of
    the allowed guesses. `scores` has the score of each such guess against each such code.
    """

    codes: Ints
    guesses: Ints
    scores: Scores
    own: Ints
    """For each code that could be the secret, the index of that same code in `guesses`."""
    rows_after: int
    """How many more guesses the game allows after this one, or `NO_LIMIT` if it allows plenty."""


@lru_cache(maxsize=256)
def _floors(ways: int, most: int, rows: int) -> Ints:
    """Return a table whose item n is a lower bound on the guesses to crack n secrets.

    The bound is the sum over the n possible secrets, and n runs from 0 to `most`. If a guess has at
    most `ways` non-winning scores, then at best one secret is cracked on the first guess, `ways`
    secrets on the second, `ways` squared on the third, and so on. Each secret that remains after
    `rows` guesses adds the penalty `LOSS`.
    """
    sizes = np.arange(most + 1)
    floors, reached = np.zeros_like(sizes), 0
    while reached < most and rows:
        floors += np.maximum(sizes - reached, 0)
        reached, rows = reached * max(ways, 2) + 1, rows - 1
    return np.asarray(floors + LOSS * np.maximum(sizes - reached, 0))


class Options:
    """Chooses which guesses a look-ahead search tries for each set of possible secrets.

    It yields at most `width` guesses, most promising first, and skips guesses that appear
    equivalent to an earlier one. If `width` is at least the number of guesses in `table`, it skips
    only guesses that are proven equivalent or that cannot beat the best guess so far.
    """

    def __init__(self, table: Table, width: int, meter: budgets.WorkMeter) -> None:
        self._table, self._width, self._meter = table, width, meter
        self._whole = width >= len(table.guesses)
        self._estimates = cache(partial(expected_totals, table.board, len(table.codes)))

    def at(
        self, codes: Position, rows: int, bound: int, *, hasty: bool = False
    ) -> Iterator[Option]:
        """Yield the guesses to try when `codes` are the possible secrets, most promising first.

        `rows` is how many guesses the game still allows. `bound` is the number of guesses to beat,
        summed over those secrets. The method may yield nothing if no guess can beat it. With
        `hasty`, it first yields the guess that can get the most different scores, which settles
        most small sets of secrets without rating any guess.
        """
        table, count, held = self._table, len(codes), np.array(codes)
        guesses, scores = table.allowed(held)
        self._meter.spend(budgets.position_work(count, len(guesses)))
        after = rows - 1 if rows < count else NO_LIMIT
        choice = _Choice(held, guesses, scores, np.searchsorted(guesses, held), after)
        if rows <= 2:
            yield self._closing(choice)
            return
        if count > _FEW:
            yield from self._ranked(choice, np.arange(len(guesses)), bound)
            return
        # A lower bound on a guess's total is 3 for each candidate, minus 1 for each part that the
        # guess makes, minus 2 if the guess is itself a candidate. `saved` is the amount subtracted.
        saved = table.count_parts(scores)
        ways = int(saved.max())
        saved[choice.own] += 2
        first = int(saved.argmax())
        least = 3 * count - int(saved[first])
        if least >= bound or self._floors(ways, min(after + 1, NO_LIMIT))[count] >= bound:
            return
        if hasty and count <= ways + 1:
            yield Option(guesses.item(first), least, least, self._floors(table.win, after))
        yield from self._ranked(choice, self._shortlist(saved), bound, ways)

    def _floors(self, ways: int, rows: int) -> Ints:
        return _floors(ways, len(self._table.codes), rows)

    def _closing(self, choice: _Choice) -> Option:
        """Return the best guess when the game allows only two more, with an exact `floor`.

        The final guess can crack one secret for each score of this guess, so the best guess is the
        one that gets the most different scores. Among such guesses, one that could be the secret is
        better, because it may win at once.
        """
        count = len(choice.codes)
        rating = 2 * self._table.count_parts(choice.scores)
        rating[choice.own] += 3
        best = int(rating.argmax())
        wins, may_win_now = divmod(rating.item(best), 2)
        total = 2 * count - may_win_now + LOSS * (count - wins)
        return Option(choice.guesses.item(best), total, total, self._floors(self._table.win, 1))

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
        table, count, every = self._table, len(choice.codes), choice.scores
        self._meter.spend(budgets.sizing_work(count, len(listed), table.win))
        scores = every if len(listed) == len(choice.guesses) else every.take(listed, axis=1)
        sizes = table.sizes(scores)
        ways = ways or int(np.count_nonzero(sizes, axis=0).max())
        order = self._near_best(sizes, count, choice.rows_after)
        part_floors = self._floors(ways, choice.rows_after)
        floors = count + part_floors.take(sizes.take(order, axis=1)).sum(axis=0)
        least, ranked = int(floors.min()), listed[order]
        for at in self._unlike(choice, ranked, floors < bound):
            yield Option(choice.guesses.item(ranked.item(at)), floors.item(at), least, part_floors)

    def _unlike(self, choice: _Choice, ranked: Ints, hopeful: Flags) -> Iterator[int]:
        """Yield indexes into the sorted guesses `ranked`, skipping apparent duplicates.

        Only the guesses flagged in `hopeful` can beat the best total so far, so no other is
        yielded. Equivalence is judged by a hash, which different guesses can share. So a search
        that must be optimal also gets each skipped guess that is not proven equivalent.
        """
        if hopeful[0]:
            yield 0
        if not hopeful[1:].any():
            return
        among, scores = (choice.scores.take(some, axis=1) for some in (choice.own, ranked))
        shapes = self._table.shapes(among, scores)
        firsts = np.sort(np.unique(shapes, return_index=True)[1])[: self._width]
        tried = firsts[hopeful[firsts]].tolist()
        yield from (at for at in tried if at > 0)
        if self._whole and len(tried) < np.count_nonzero(hopeful):
            families = self._families(choice.codes)[choice.guesses[ranked]]
            yield from _unproven(families, scores, tried, np.flatnonzero(hopeful))

    def _families(self, codes: Ints) -> Ints:
        mirrors = self._table.mirrors
        self._meter.spend(budgets.mirroring_work(len(codes), len(mirrors)))
        return mirrors.families(codes)

    def _near_best(self, sizes: Ints, count: int, rows_after: int) -> Ints:
        """Return the indexes of the guesses worth trying, best estimate first.

        Guesses that rule out no candidate are dropped. Unless the search must try every guess,
        guesses whose estimate is far worse than the best are dropped too.
        """
        estimates = self._estimates(rows_after).take(sizes).sum(axis=0)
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
