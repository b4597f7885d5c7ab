"""Searching for the strategy that takes the fewest guesses in all. Too slow for a request.

At each position the search tries the guesses whose splits look best, and drops a guess as soon as
it cannot beat the best so far. It proves nothing where it leaves guesses untried.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from server.solver.board import Board, Ints
from server.solver.guesses import every_guess
from server.solver.ranking import expected_totals
from server.solver.splits import Splitter

NO_BOUND = 1 << 40
# With few candidates, a good guess has many parts, and parts are far cheaper to count than to size.
_FEW = 160
_SHORTLIST = 600


class Search:
    """Tries `width` guesses at a position. Guesses and codes alike are indices into `guesses`."""

    def __init__(self, board: Board, width: int) -> None:
        self.guesses = every_guess(board)
        self._board, self._width = board, width
        copies = (self.guesses[:, :, None] == np.arange(board.colors)).sum(axis=1)
        self.codes = np.flatnonzero(copies.max(axis=1) <= board.max_copies)
        self.scores = [(b, w) for b in range(board.pegs + 1) for w in range(board.pegs + 1 - b)]
        self._win = len(self.scores) - 1
        self._table = self._score_table()
        self._totals = expected_totals(board, len(self.codes))
        self._solved: dict[bytes, tuple[int, int]] = {}
        self._at_least: dict[bytes, int] = {}

    def _score_table(self) -> NDArray[np.uint8]:
        """By code and guess: an index into `scores`. Scoring is symmetric."""
        index = np.zeros(256, np.uint8)
        index[[b * (self._board.pegs + 1) + w for b, w in self.scores]] = range(len(self.scores))
        splitter = Splitter(self._board, self.guesses)
        table = np.zeros((len(self.guesses),) * 2, np.uint8)
        for block in np.array_split(self.codes, len(self.codes) // 64 + 1):
            table[block] = index.take(splitter.scores(self.guesses[block]))
        return table

    def parts(self, codes: Ints, guess: int) -> dict[int, Ints]:
        """By score, but for the win: the codes that give it."""
        scores = self._table[codes, guess]
        return {score: codes[scores == score] for score in set(scores.tolist()) - {self._win}}

    def choice(self, codes: Ints) -> int:
        """The best guess found for three or more codes."""
        self.total(codes)
        return self._solved[codes.tobytes()][1]

    def total(self, codes: Ints, bound: int = NO_BOUND) -> int:
        """The guesses that it takes to crack each code once, or `bound` or more if not fewer."""
        if len(codes) <= 2:
            return 2 * len(codes) - 1
        key = codes.tobytes()
        if key not in self._solved and self._at_least.get(key, 0) < bound:
            found = self._easy(codes) or self._search(codes, bound)
            if found:
                self._solved[key] = found
            else:
                self._at_least[key] = bound
        return self._solved[key][0] if key in self._solved else bound

    def _easy(self, codes: Ints) -> tuple[int, int] | None:
        """A candidate that leaves one pair at most: other guesses take 2 for each code at best."""
        if len(codes) > len(self.scores):
            return None
        parts = [len(set(scores)) for scores in self._table[codes[:, None], codes].tolist()]
        most = max(parts)
        if most < len(codes) - 1:
            return None
        return 3 * len(codes) - 1 - most, int(codes[parts.index(most)])

    def _search(self, codes: Ints, bound: int) -> tuple[int, int] | None:
        best = None
        for guess, floor in self._promising(codes, bound):
            if floor < bound and (total := self._total_after(codes, guess, floor, bound)) < bound:
                bound, best = total, (total, guess)
        return best

    def _total_after(self, codes: Ints, guess: int, floor: int, bound: int) -> int:
        """Starts from the least that the guess could take, and corrects that part by part."""
        total = floor
        for part in sorted(self.parts(codes, guess).values(), key=len, reverse=True):
            if len(part) <= 2 or total >= bound:
                break
            total -= int(self._floors(len(part)))
            total += self.total(part, bound - total)
        return total

    def _floors(self, sizes: Ints | int) -> Ints:
        """One code takes one guess, one for each other score takes two, and the rest take more."""
        return np.asarray(np.maximum(np.maximum(2 * sizes - 1, 3 * sizes - 2 - self._win), 0))

    def _promising(self, codes: Ints, bound: int) -> Iterator[tuple[int, int]]:
        """Guesses, each with the least that it could take; one for each pattern of sizes."""
        guesses = self._shortlist(codes, bound)
        if not len(guesses):
            return
        splits = self._splits(codes, guesses)[:, : self._win]
        floors = len(codes) + self._floors(splits).sum(axis=1)
        hopeful = np.flatnonzero((floors < bound) & (splits.max(axis=1) < len(codes)))
        patterns = set()
        for at in hopeful[np.argsort(self._totals[splits[hopeful]].sum(axis=1), kind="stable")]:
            if (pattern := splits[at].tobytes()) not in patterns:
                patterns.add(pattern)
                yield int(guesses[at]), int(floors[at])
            if len(patterns) == self._width:
                return

    def _shortlist(self, codes: Ints, bound: int) -> Ints:
        if len(codes) > _FEW:
            return np.arange(len(self.guesses))
        seen = np.zeros(len(self.guesses), np.uint32)
        for code in codes:
            seen |= np.left_shift(np.uint32(1), self._table[code])
        # A guess takes 3 for each code at least, less 1 for each part, and 1 more if it may win.
        saved = np.bitwise_count(seen)
        saved[codes] += 1
        least = int(saved.max())
        while least > 2 and np.count_nonzero(saved >= least) < _SHORTLIST:
            least -= 1
        return np.flatnonzero(saved >= min(max(least, 3 * len(codes) - bound + 1), 255))

    def _splits(self, codes: Ints, guesses: Ints) -> Ints:
        scores = self._table[codes]
        if len(guesses) < len(self.guesses):
            scores = scores.take(guesses, axis=1)
        counter = np.min_scalar_type(len(codes))
        sizes = [
            (scores == score).view(np.uint8).sum(axis=0, dtype=counter)
            for score in range(len(self.scores))
        ]
        return np.array(sizes, np.int64).T
