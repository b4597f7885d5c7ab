"""A precomputed table of the score of each guess against each candidate, for a search to read.

The table also groups candidates into parts: a part is the candidates that give a guess the same
score.
"""

from functools import cached_property
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from server.solver.board import Board, Codes, Ints, numbered
from server.solver.choosing.splits import Splitter
from server.solver.search.mirrors import Mirrors
from server.solver.seeded_random import Dice

Position = tuple[int, ...]
"""The codes that could still be the secret, as ascending indexes into `Table.guesses`."""
Scores = NDArray[np.uint8]
"""The scores of guesses against possible secrets, as an array indexed [secret, guess].

Each item is an index into `Table.scores`, the list of (black, white) pairs.
"""

_CELLS_AT_ONCE = 1 << 20


class Table:
    """Holds the score of every guess against every code that could still be the secret.

    `self.guesses` starts with those codes, so each of them has the same index as a secret and as a
    guess. `scores` lists the possible (black, white) pairs, and `win` is the index in `scores` of
    the winning pair, which comes last.
    """

    def __init__(self, board: Board, codes: Codes, guesses: Codes) -> None:
        others = ~np.isin(numbered(guesses, board.colors), numbered(codes, board.colors))
        self.board, self.guesses = board, np.concatenate([codes, guesses[others]])
        self.codes: Position = tuple(range(len(codes)))
        self.scores = [(b, w) for b in range(board.pegs + 1) for w in range(board.pegs + 1 - b)]
        # One white with all other pegs black is impossible. Without that score there are at most 64
        # non-winning scores, so `count_parts` can use one bit of an integer for each.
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
        """Return the indexes of the legal guesses, and their scores against the secrets `codes`.

        `codes` are the codes that could still be the secret. In hard mode only they may be guessed,
        and otherwise every guess in the table may be.
        """
        scores = self.cells.take(codes, axis=0)
        if self.board.consistent_guesses:
            return codes, scores.take(codes, axis=1)
        return self._every, scores

    def parts(self, codes: Position, guess: int) -> dict[int, Position]:
        """Group the possible secrets `codes` by the score that `guess` would get against each.

        If the guess is itself one of `codes`, it is left out, because that secret needs no more
        guesses.
        """
        parts: dict[int, list[int]] = {}
        rows = self._rows
        for code in codes:
            parts.setdefault(rows[code][guess], []).append(code)
        return {score: tuple(part) for score, part in parts.items() if score != self.win}

    def scores_given(self, codes: Position, code: int) -> int:
        """Count the different scores that the guess `code` can get against the secrets `codes`.

        `codes` must have at least two items.
        """
        return len(set(itemgetter(*codes)(self._rows[code])))

    def count_parts(self, scores: Scores) -> NDArray[np.uint8]:
        """Return, for each guess, how many different non-winning scores it can get.

        `scores` is indexed [possible secret, guess]. This is much faster than the `sizes` method,
        which also counts the secrets that give each score.
        """
        seen = np.zeros(scores.shape[1], self._bits)
        for rows in _runs(scores):
            seen |= np.bitwise_or.reduce(self._bits(1) << scores[rows])
        return np.asarray(np.bitwise_count(seen & self._bits((1 << self.win) - 1)))

    def sizes(self, scores: Scores) -> Ints:
        """Count the codes that give each guess each non-winning score, indexed [score, guess]."""
        each = np.arange(self.win, dtype=np.uint8)[:, None, None]
        sizes = np.zeros((self.win, scores.shape[1]), np.int64)
        for rows in _runs(scores, self.win):
            sizes += (scores[rows] == each).view(np.uint8).sum(axis=1, dtype=np.uint8)
        return sizes

    def shapes(self, among: Scores, scores: Scores) -> NDArray[np.uint32]:
        """Return a hash for each guess, which is equal for guesses that are symmetric.

        Guesses are symmetric if renaming colours or reordering positions turns one into the other,
        and leaves the set of possible secrets unchanged. `scores` has the guesses' scores against
        those secrets, and `among` has the secrets' scores against each other. Each secret is first
        classified by its scores in `among`. The hash covers how many secrets of each class give the
        guess each score.

        Guesses that are not symmetric can share a hash too, especially when all the secrets are in
        one class. Only `mirrors.py` can prove that two guesses are symmetric.
        """
        kinds = self._marks.take(among).sum(axis=1, dtype=np.uint32)
        weights = (kinds * (kinds >> 15))[:, None] | 1
        shapes = np.zeros(scores.shape[1], np.uint32)
        for rows in _runs(scores):
            shapes += (self._marks.take(scores[rows]) * weights[rows]).sum(axis=0, dtype=np.uint32)
        return shapes


def _runs(cells: Scores, copies: int = 1) -> list[slice]:
    """Cut an array's rows into batches that fit in the CPU cache.

    A batch has at most 255 rows, so that a count over its rows fits in one byte.
    """
    step = min(255, max(16, _CELLS_AT_ONCE // (copies * cells.shape[1])))
    return [slice(start, start + step) for start in range(0, len(cells), step)]
