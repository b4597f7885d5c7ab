"""Counts the guesses that the `best` strategy takes, by following its precomputed decision tree."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

import numpy as np

from server.engine.rules import Code, Rules
from server.solver.board import Board, Codes
from server.solver.choosing.splits import Splitter
from server.solver.counting.candidates import Candidates
from server.solver.plans import Plan
from server.solver.trees.stored import Tree, TreeLine, line_of, stored_guess, tree_of


def total_for(rules: Rules, secrets: Iterable[Code]) -> int | None:
    """Return the number of guesses that the `best` strategy takes, summed over `secrets`.

    The sum comes from a precomputed strategy. Return None if none is stored for these rules.
    """
    lengths = _lengths(Board.of(rules))
    colours = {value: colour for colour, value in enumerate(rules.values)}
    keys = (bytes(colours[peg] for peg in code) for code in secrets)
    return sum(lengths[key] for key in keys) if lengths else None


def stored_plan(board: Board, line: TreeLine) -> Plan | None:
    """Return the precomputed strategy's next guess, and how long it takes on each possible secret.

    `line` is the part of the strategy that the game has followed so far. Return None if the
    strategy has no further guess stored, because at most two codes are left.
    """
    tree, guess = tree_of(board), stored_guess(board, line.rows)
    if tree is None or guess is None:
        return None
    lengths: dict[bytes, int] = {}
    left, scores = Candidates(board, line.rows), [(row.black, row.white) for row in line.rows]
    _walk(board, tree, left.lowest(left.count), scores, lengths)
    further = Counter(length - len(scores) for length in lengths.values())
    return Plan(line.renaming.played(guess), further, exact=True)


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
