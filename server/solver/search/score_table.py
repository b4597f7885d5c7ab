"""Every score of some guesses against some codes, held in memory for a search."""

from functools import cached_property
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from server.solver.board import Board, Codes, Ints, numbered
from server.solver.choosing.splits import Splitter
from server.solver.search.mirrors import Mirrors
from server.solver.seeded_random import Dice

Position = tuple[int, ...]
"""The codes that are left, as rising indices into `Table.guesses`."""
Scores = NDArray[np.uint8]
"""By code and guess: an index into `Table.scores`."""

_CELLS_AT_ONCE = 1 << 20


class Table:
    """Scores guesses against codes. The codes come first as guesses, so one index names both."""

    def __init__(self, board: Board, codes: Codes, guesses: Codes) -> None:
        others = ~np.isin(numbered(guesses, board.colors), numbered(codes, board.colors))
        self.board, self.guesses = board, np.concatenate([codes, guesses[others]])
        self.codes: Position = tuple(range(len(codes)))
        self.scores = [(b, w) for b in range(board.pegs + 1) for w in range(board.pegs + 1 - b)]
        # With the others in place, a peg has no wrong place to be in. That leaves 64 at most that
        # do not win, which is a bit for each in `count_parts`.
        self.scores.remove((board.pegs - 1, 1))
        self.win = len(self.scores) - 1
        self.cells = self._score(codes)
        self._every = np.arange(len(self.guesses))
        self._rows = [row.data for row in self.cells]
        self._bits = np.min_scalar_type((1 << self.win) - 1).type
        self._marks = Dice().roll(1 << 32, len(self.scores)).astype(np.uint32)

    def _score(self, codes: Codes) -> Scores:
        index = np.zeros(256, np.uint8)
        index[[b * (self.board.pegs + 1) + w for b, w in self.scores]] = range(len(self.scores))
        splitter = Splitter(self.board, self.guesses)  # Scoring is symmetric.
        cells = np.empty((len(codes), len(self.guesses)), np.uint8)
        for rows in _runs(cells):
            cells[rows] = index.take(splitter.scores(codes[rows]))
        return cells

    @cached_property
    def mirrors(self) -> Mirrors:
        return Mirrors(self.board, self.guesses)

    def allowed(self, codes: Ints) -> tuple[Ints, Scores]:
        """Return the guesses that a position allows, and the scores that its codes give them."""
        scores = self.cells.take(codes, axis=0)
        if self.board.consistent_guesses:
            return codes, scores.take(codes, axis=1)
        return self._every, scores

    def parts(self, codes: Position, guess: int) -> dict[int, Position]:
        """Split the codes by the score that they give a guess. The win is left out."""
        parts: dict[int, list[int]] = {}
        rows = self._rows
        for code in codes:
            parts.setdefault(rows[code][guess], []).append(code)
        return {score: tuple(part) for score, part in parts.items() if score != self.win}

    def scores_given(self, codes: Position, code: int) -> int:
        """Count the different scores that two or more codes give to one of them."""
        return len(set(itemgetter(*codes)(self._rows[code])))

    def count_parts(self, scores: Scores) -> NDArray[np.uint8]:
        """Count each guess's parts, the win aside. That is far quicker than sizing them."""
        seen = np.zeros(scores.shape[1], self._bits)
        for rows in _runs(scores):
            seen |= np.bitwise_or.reduce(self._bits(1) << scores[rows])
        return np.asarray(np.bitwise_count(seen & self._bits((1 << self.win) - 1)))

    def sizes(self, scores: Scores) -> Ints:
        """Size each guess's parts, the win aside. The result is by score and guess."""
        each = np.arange(self.win, dtype=np.uint8)[:, None, None]
        sizes = np.zeros((self.win, scores.shape[1]), np.int64)
        for rows in _runs(scores, self.win):
            sizes += (scores[rows] == each).view(np.uint8).sum(axis=1, dtype=np.uint8)
        return sizes

    def shapes(self, among: Scores, scores: Scores) -> NDArray[np.uint32]:
        """Give each guess a hash that its mirror images in the position share. Others may too.

        A code's kind is the scores that the other codes give it, which are `among`. A guess's shape
        is how many codes of each kind it puts in each part. Renaming colours or reordering places
        changes neither. Where all codes are of one kind, it says no more than the sizes of the
        parts do, so only `mirrors` can prove that a guess needs no search.
        """
        kinds = self._marks.take(among).sum(axis=1, dtype=np.uint32)
        weights = (kinds * (kinds >> 15))[:, None] | 1
        shapes = np.zeros(scores.shape[1], np.uint32)
        for rows in _runs(scores):
            shapes += (self._marks.take(scores[rows]) * weights[rows]).sum(axis=0, dtype=np.uint32)
        return shapes


def _runs(cells: Scores, copies: int = 1) -> list[slice]:
    """Cut rows into runs that stay in the processor's cache, and that a byte can count."""
    step = min(255, max(16, _CELLS_AT_ONCE // (copies * cells.shape[1])))
    return [slice(start, start + step) for start in range(0, len(cells), step)]
