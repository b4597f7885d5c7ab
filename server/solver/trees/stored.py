"""Stored strategies for `best`, found by a search that is too slow for a request.

A tree gives the guess to play after each run of scores, wherever three or more candidates are
left. `tools/grow_trees.py` writes them.
"""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from server.engine.rules import Rules
from server.solver.board import Board, ClueRow, Codes
from server.solver.trees.symmetry import Renaming, find_renaming

FOLDER = Path(__file__).with_name("json")


class Tree(NamedTuple):
    total: int
    """The guesses that it takes to crack every code once."""
    guesses: dict[str, str]
    """By `line_of` the scores so far: the next guess, one digit for each colour."""


def par(rules: Rules) -> int | None:
    """The total that `best` needs over all codes, where a tree is stored."""
    tree = tree_of(Board.of(rules))
    return tree.total if tree else None


def _stored_rows(board: Board, rows: Sequence[ClueRow]) -> list[ClueRow] | None:
    """The rows of the tree's own game with the same scores, if it has them all."""
    tree, scores = tree_of(board), [(row.black, row.white) for row in rows]
    if tree is None:
        return None
    stored = [tree.guesses.get(line_of(scores[:made])) for made in range(len(rows))]
    line = [ClueRow(tuple(map(int, g)), *each) for g, each in zip(stored, scores, strict=True) if g]
    return line if len(line) == len(rows) else None


class TreeLine(NamedTuple):
    """A game as the tree plays it."""

    rows: list[ClueRow]
    renaming: Renaming
    """What turns the tree's guesses into the game's."""


def find_line(board: Board, rows: Sequence[ClueRow]) -> TreeLine | None:
    """Find the tree's rows that these are, but for the names of colours and the order of places."""
    stored = _stored_rows(board, rows)
    if stored is None:
        return None
    renaming = find_renaming(board, stored, rows)
    return TreeLine(stored, renaming) if renaming else None


def stored_guess(board: Board, rows: Sequence[ClueRow]) -> Codes | None:
    """The tree's next guess, if every guess so far was the tree's too."""
    tree = tree_of(board)
    if tree is None or _stored_rows(board, rows) != list(rows):
        return None
    guess = tree.guesses.get(line_of((row.black, row.white) for row in rows))
    return np.array(list(map(int, guess)), np.uint8) if guess else None


def line_of(scores: Iterable[tuple[int, int]]) -> str:
    return " ".join(f"{black}{white}" for black, white in scores)


def file_of(board: Board) -> Path:
    marks = {
        "-distinct": board.distinct_guesses,
        "-no-leading-zero": not board.leading_zero,
        "-consistent": board.consistent_guesses,
    }
    rules = "".join(mark for mark, holds in marks.items() if holds)
    return FOLDER / f"{board.pegs}x{board.colors}-copies{board.max_copies}{rules}.json"


@lru_cache(maxsize=64)
def tree_of(board: Board) -> Tree | None:
    file = file_of(board)
    return Tree(**json.loads(file.read_bytes())) if file.exists() else None
