"""Which guesses a search tries at a position, and in what order."""

from collections.abc import Iterator
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from server.solver import budgets
from server.solver.board import Ints
from server.solver.choosing.ranking import PARTS_OF_A_GUESS, expected_totals
from server.solver.search.score_table import Position, Table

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


@lru_cache(maxsize=64)
def _floors(ways: int, most: int) -> Ints:
    sizes = np.arange(most + 1)
    floors, reached = np.zeros_like(sizes), 0
    while reached < most:
        floors += np.maximum(sizes - reached, 0)
        reached = reached * ways + 1
    return floors


class Options:
    """Offers `width` guesses at most. A width that covers the table's guesses offers them all."""

    def __init__(self, table: Table, width: int, meter: budgets.Meter) -> None:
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
        self._meter.spend(budgets.position_work(len(codes), len(table.guesses)))
        if len(codes) > _FEW:
            yield from self._ranked(rows, np.arange(len(table.guesses)))
            return
        # A guess takes 3 for each code at least, less 1 for each part, and 2 if it may win.
        saved = table.count_parts(table.cells.take(rows, axis=0))
        ways = int(saved.max())
        saved[rows] += 2
        first = int(saved.argmax())
        least = 3 * len(codes) - int(saved[first])
        if least >= bound or self.floors(ways)[len(codes)] >= bound:
            return
        if hasty and len(codes) <= ways + 1:
            yield Option(first, least, least, table.win)
        yield from self._ranked(rows, self._shortlist(saved), ways)

    def _shortlist(self, saved: NDArray[np.uint8]) -> Ints:
        wanted = min(_SIZED_FOR_EACH_TRIED * self._width, len(saved))
        enough = int(saved.max()) - 1
        while enough > 2 and np.count_nonzero(saved >= enough) < wanted:
            enough -= 1
        return np.flatnonzero(saved >= enough)

    def _ranked(self, rows: Ints, guesses: Ints, ways: int | None = None) -> Iterator[Option]:
        table = self._table
        self._meter.spend(budgets.sizing_work(len(rows), len(guesses), table.win))
        every = table.cells.take(rows, axis=0)
        scores = every if len(guesses) == len(table.guesses) else every.take(guesses, axis=1)
        sizes = table.sizes(scores)
        ways = ways or int(np.count_nonzero(sizes, axis=0).max())
        order = self._near_best(sizes, len(rows))
        floors = (
            len(rows) + self.floors(ways).take(sizes.take(order, axis=1)).sum(axis=0)
        ).tolist()
        least, ranked = min(floors), guesses[order].tolist()
        yield Option(ranked[0], floors[0], least, ways)
        shapes = table.shapes(every.take(rows, axis=1), scores.take(order, axis=1)).tolist()
        seen = {shapes[0]}
        for shape, guess, floor in zip(shapes, ranked, floors, strict=True):
            if shape not in seen and len(seen) < self._width:
                seen.add(shape)
                yield Option(guess, floor, least, ways)

    def _near_best(self, sizes: Ints, count: int) -> Ints:
        """Order the guesses that split the codes by estimate, and drop those far from the best."""
        estimates = self._estimates.take(sizes).sum(axis=0)
        near = sizes.max(axis=0) < count
        if not self._whole:
            near &= estimates <= estimates.min() + isqrt(count * (self._width * _MARGIN) ** 2)
        found = np.flatnonzero(near)
        return np.asarray(found[estimates[found].argsort(kind="stable")])
