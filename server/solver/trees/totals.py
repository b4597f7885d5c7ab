"""Counts the guesses that the `best` strategy takes, by following its precomputed decision tree."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from server.engine.rules import Code, Rules
from server.solver.board import Board, ClueRow, Codes
from server.solver.choosing.splits import Splitter
from server.solver.counting.candidates import Candidates
from server.solver.trees.stored import Tree, line_of, tree_of


def total_for(rules: Rules, secrets: Iterable[Code]) -> int | None:
    """Return the number of guesses that the `best` strategy takes, summed over `secrets`.

    The sum comes from a precomputed strategy. Return None if none is stored for these rules.
    """
    lengths = _lengths(Board.of(rules))
    colours = {value: colour for colour, value in enumerate(rules.values)}
    keys = (bytes(colours[peg] for peg in code) for code in secrets)
    return sum(lengths[key] for key in keys) if lengths else None


def total_after(board: Board, rows: Sequence[ClueRow]) -> int | None:
    """Return how many more guesses the precomputed strategy takes, summed over possible secrets.

    `rows` has the guesses and scores so far, and the guesses must be the strategy's own. Return
    None if no strategy is stored for these rules.
    """
    tree = tree_of(board)
    if tree is None or not rows:
        return tree.total if tree else None
    lengths: dict[bytes, int] = {}
    left = Candidates(board, rows)
    _walk(board, tree, left.lowest(left.count), [(row.black, row.white) for row in rows], lengths)
    return sum(lengths.values()) - left.count * len(rows)


@lru_cache(maxsize=16)
def _lengths(board: Board) -> dict[bytes, int]:
    """Map each secret, as bytes, to the number of guesses that the precomputed strategy takes.

    The result is empty if no strategy is stored for these rules.
    """
    lengths: dict[bytes, int] = {}
    if tree := tree_of(board):
        every = Candidates(board, [])
        _walk(board, tree, every.lowest(every.count), [], lengths)
    return lengths


def _walk(
    board: Board, tree: Tree, codes: Codes, line: list[tuple[int, int]], lengths: dict[bytes, int]
) -> None:
    """Record in `lengths` how many guesses the precomputed strategy `tree` takes for each code.

    `line` is the (black, white) scores so far, and `codes` are the secrets that give those scores.
    """
    stored = tree.guesses.get(line_of(line))
    if stored is None:  # One or two codes are left, and `best` tries the lower first.
        lengths.update((code.tobytes(), len(line) + tries) for tries, code in enumerate(codes, 1))
        return
    [scores] = Splitter(board, codes).scores(np.array([list(map(int, stored))], np.uint8))
    for score in np.unique(scores).tolist():
        black, white = divmod(score, board.pegs + 1)
        part = codes[scores == score]
        if black == board.pegs:
            lengths[part[0].tobytes()] = len(line) + 1
        else:
            _walk(board, tree, part, [*line, (black, white)], lengths)
