"""Loads the precomputed strategies for `best`, whose search is too slow to run in a request.

Each strategy is a decision tree. It gives the guess to play after each sequence of scores that
leaves three or more possible codes. `tools/grow_trees.py` generates the files.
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
    """The number of guesses that this precomputed strategy takes, summed over every secret."""
    guesses: dict[str, str]
    """Maps a game's scores so far to the next guess, which is written as one digit per peg.

    A key has each score's blacks and whites, such as "12 03" after two guesses.
    """


def par(rules: Rules) -> int | None:
    """Return the number of guesses that the `best` strategy takes, summed over every legal secret.

    The sum comes from a precomputed strategy. Return None if none is stored for these rules.
    """
    tree = tree_of(Board.of(rules))
    return tree.total if tree else None


def _stored_rows(board: Board, rows: Sequence[ClueRow]) -> list[ClueRow] | None:
    """Return the guesses that the precomputed strategy would make, given a real game's scores.

    `rows` has the game's guesses and scores, and the result pairs the strategy's guesses with the
    same scores. Return None if no strategy is stored for these rules, or it has no guess for one of
    the turns.
    """
    tree, scores = tree_of(board), [(row.black, row.white) for row in rows]
    if tree is None:
        return None
    stored = [tree.guesses.get(line_of(scores[:made])) for made in range(len(rows))]
    line = [ClueRow(tuple(map(int, g)), *each) for g, each in zip(stored, scores, strict=True) if g]
    return line if len(line) == len(rows) else None


class TreeLine(NamedTuple):
    """A real game's equivalent in a precomputed strategy, which may use other colours or positions.

    `rows` has the strategy's own guesses, with the scores that the real game got.
    """

    rows: list[ClueRow]
    renaming: Renaming
    """The renaming of colours and reordering of pegs that turns `rows` into the real guesses."""


def find_line(board: Board, rows: Sequence[ClueRow]) -> TreeLine | None:
    """Return the precomputed strategy's equivalent of a game's guesses so far (`rows`).

    Return None if no strategy is stored for these rules, or if the game has not followed it. A game
    still follows the strategy if its guesses differ only by renaming colours or reordering pegs.
    """
    stored = _stored_rows(board, rows)
    if stored is None:
        return None
    renaming = find_renaming(board, stored, rows)
    return TreeLine(stored, renaming) if renaming else None


def stored_guess(board: Board, rows: Sequence[ClueRow]) -> Codes | None:
    """Return the precomputed strategy's next guess, after the guesses and scores in `rows`.

    Return None if no strategy is stored for these rules, if the guesses in `rows` are not exactly
    the strategy's own, or if it stores no guess for this point in the game.
    """
    tree = tree_of(board)
    if tree is None or _stored_rows(board, rows) != list(rows):
        return None
    guess = tree.guesses.get(line_of((row.black, row.white) for row in rows))
    return np.array(list(map(int, guess)), np.uint8) if guess else None


@lru_cache(maxsize=64)
def most_rows(board: Board) -> int:
    """Return a number of rows that is enough for the board's stored tree to crack any code.

    After the tree's deepest guess, at most two codes are left, and they take two more rows.
    """
    tree = tree_of(board)
    return max(len(line.split()) for line in tree.guesses) + 3 if tree else 0


def line_of(scores: Iterable[tuple[int, int]]) -> str:
    """Write a game's (black, white) scores as a key of `Tree.guesses`.

    For example, the scores (1, 2) and then (0, 3) become "12 03".
    """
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
