"""Which guesses a search tries at a position, and in what order."""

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
"""With so few codes a good guess has many parts, so only those with the most are sized."""
_SIZED_FOR_EACH_TRIED = 10
_MARGIN = PARTS_OF_A_GUESS // 44
"""An estimate may be this times the width times the root of the codes above the best one.

It is fitted so that width 32 just reaches the published optimum after each opening of classic.
"""


class Option(NamedTuple):
    guess: int
    floor: int
    """The least that it could take."""
    position_floor: int
    """The least that any option could take."""
    ways: int
    """The most parts that a guess can make, here or later."""


class _Choice(NamedTuple):
    """A position's codes, and the guesses that it allows."""

    rows: Ints
    guesses: Ints
    scores: Scores
    own: Ints
    """Where each code is among the guesses."""


@lru_cache(maxsize=64)
def _floors(ways: int, most: int) -> Ints:
    sizes = np.arange(most + 1)
    floors, reached = np.zeros_like(sizes), 0
    while reached < most:
        floors += np.maximum(sizes - reached, 0)
        reached = reached * ways + 1
    return floors


class Options:
    """Offers `width` guesses at most, of different shapes.

    A width that covers the table's guesses offers them all, but for proven mirror images.
    """

    def __init__(self, table: Table, width: int, meter: budgets.WorkMeter) -> None:
        self._table, self._width, self._meter = table, width, meter
        self._whole = width >= len(table.guesses)
        self._estimates = expected_totals(table.board, len(table.codes))

    def floors(self, ways: int) -> Ints:
        """By size of position, the least total: a code in one guess, `ways` in two, and so on."""
        return _floors(max(ways, 2), len(self._table.codes))

    def at(self, codes: Position, bound: int, *, hasty: bool = False) -> Iterator[Option]:
        """Offer guesses by their estimates, or none if none can take less than `bound`.

        `hasty` puts first the guess with the most parts, which settles most small positions before
        any part is sized.
        """
        table, rows = self._table, np.array(codes)
        guesses, scores = table.allowed(rows)
        self._meter.spend(budgets.position_work(len(codes), len(guesses)))
        choice = _Choice(rows, guesses, scores, np.searchsorted(guesses, rows))
        if len(codes) > _FEW:
            yield from self._ranked(choice, np.arange(len(guesses)), bound)
            return
        # A guess takes 3 for each code at least, less 1 for each part, and 2 if it may win.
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
        """Offer the listed guesses, best estimate first."""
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
        """Pick the first guess of each shape. A whole search then picks those that shapes hid."""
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
        """Order the guesses that split the codes by estimate, and drop those far from the best."""
        estimates = self._estimates.take(sizes).sum(axis=0)
        near = sizes.max(axis=0) < count
        if not self._whole:
            near &= estimates <= estimates.min() + isqrt(count * (self._width * _MARGIN) ** 2)
        found = np.flatnonzero(near)
        return np.asarray(found[estimates[found].argsort(kind="stable")])


def _unproven(families: Ints, scores: Scores, tried: list[int], hopeful: Ints) -> Iterator[int]:
    """Pick the hopeful guesses that neither mirror an earlier one, nor score just as it does."""
    order = np.concatenate([np.array(tried, np.int64), hopeful])
    seen = {scores[:, at].tobytes() for at in tried}
    for at in order[np.sort(np.unique(families[order], return_index=True)[1])].tolist():
        if (given := scores[:, at].tobytes()) not in seen:
            seen.add(given)
            yield at
