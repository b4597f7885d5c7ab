"""Generate the stored decision trees of the solver's `best` strategy.

Run as: python -m tools.grow_trees [BOARD ...]
"""

import argparse
import json
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rich.progress import track

from server.engine.rules import Rules
from server.engine.variants import set_up
from server.solver.board import Board
from server.solver.choosing.guesses import every_guess
from server.solver.search.score_table import Position
from server.solver.search.search import Search, whole_table
from server.solver.trees.stored import Tree, file_of, line_of, tree_of

Scores = list[tuple[int, int]]
_ENOUGH_ROWS = 10


class Recipe(NamedTuple):
    """How to generate one tree: the rules, the first guess, and the width of the search."""

    rules: Rules
    opening: str
    """The first guess, written as one digit per peg, with colours numbered from 0."""
    width: int


def _distinct(pegs: int, colors: int) -> Rules:
    return Rules(pegs, colors, 10, max_copies=1, distinct_guesses=True)


RECIPES = {
    "classic": Recipe(set_up("classic"), "0012", 50),
    "no-repeats": Recipe(set_up("no-repeats"), "0123", 400),
    "easy": Recipe(set_up("easy"), "0012", 200),
    "bulls-and-cows-3": Recipe(set_up("bulls-and-cows-3"), "012", 200),
    "bulls-and-cows": Recipe(set_up("bulls-and-cows"), "0123", 200),
    "intermediate": Recipe(set_up("intermediate"), "01234", 30),
    "super": Recipe(set_up("super"), "00112", 24),
    "baseball": Recipe(set_up("baseball"), "012", 504),
    "bulls-and-cows-1-9": Recipe(set_up("bulls-and-cows-1-9"), "0123", 200),
    "bulls-and-cows-no-leading-zero": Recipe(set_up("bulls-and-cows-no-leading-zero"), "1234", 100),
    "classic-strict": Recipe(set_up("classic-strict"), "0012", 1296),
    "4x7": Recipe(Rules(4, 7, 10), "0012", 100),
    "4x8": Recipe(Rules(4, 8, 10), "0123", 200),
    "4x8-distinct": Recipe(_distinct(4, 8), "0123", 200),
    "5x6": Recipe(Rules(5, 6, 10), "00112", 60),
    "5x6-distinct": Recipe(_distinct(5, 6), "01234", 100),
    "5x8-distinct": Recipe(_distinct(5, 8), "01234", 60),
    # The stored tree for this board came from a far wider search than this one, by a one-off C
    # program (see "Stored trees" in docs/solver.md). `keep` will not replace it with a worse tree.
    "5x8-strict": Recipe(Rules(5, 8, 12, consistent_guesses=True), "00112", 60),
}


class Grower:
    """Builds a tree from a search, breaking ties to make the longest game as short as possible."""

    def __init__(self, search: Search, opening: int) -> None:
        self._search, self._opening = search, opening
        self._within = cache(self._find)

    def fewest_rows(self) -> int:
        """Return the shortest worst-case game that the guesses with the best total can achieve.

        The limit is lowered one row at a time, because each step then revisits only the longest
        games.
        """
        rows = _ENOUGH_ROWS
        while self._fits(self._search.codes, self._opening, rows - 1):
            rows -= 1
        return rows

    def branches(self, rows: int) -> Iterator[tuple[str, str]]:
        """Yield (scores so far, next guess) for a tree that cracks every code within `rows`
        guesses.
        """
        return self._branches(self._search.codes, self._opening, [], rows)

    def _find(self, codes: Position, rows: int) -> int | None:
        fitting = (guess for guess in self._search.choices(codes) if self._fits(codes, guess, rows))
        return next(fitting, None) if rows > 1 else None

    def _fits(self, codes: Position, guess: int, rows: int) -> bool:
        parts = sorted(self._search.parts(codes, guess).values(), key=len, reverse=True)
        return all(
            len(part) < rows if len(part) <= 2 else self._within(part, rows - 1) is not None
            for part in parts
        )

    def _branches(
        self, codes: Position, guess: int, scores: Scores, rows: int
    ) -> Iterator[tuple[str, str]]:
        yield line_of(scores), "".join(map(str, self._search.guesses[guess]))
        for score, part in sorted(self._search.parts(codes, guess).items()):
            if len(part) > 2:
                line = [*scores, self._search.scores[score]]
                yield from self._branches(part, self._within(part, rows - 1), line, rows - 1)


def grow(board: Board, recipe: Recipe, label: str) -> Tree:
    search = Search(whole_table(board), recipe.width)
    opening = search.guesses.tolist().index(list(map(int, recipe.opening)))
    parts = search.parts(search.codes, opening).values()
    total = len(search.codes) + sum(search.total(part) for part in track(parts, label))
    grower = Grower(search, opening)
    rows = grower.fewest_rows()
    print(f"{label}: {total:,} guesses in all, and {rows} at most")
    return Tree(total, dict(grower.branches(rows)))


def keep(board: Board, tree: Tree) -> None:
    """Write the tree to its JSON file, unless the stored tree needs fewer guesses in total."""
    stored = tree_of(board)
    if stored and stored.total < tree.total:
        print(f"The stored tree takes {stored.total:,}, so it stays.")
    else:
        file_of(board).write_text(json.dumps(tree._asdict(), indent=0) + "\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("boards", nargs="*", metavar="BOARD", help=", ".join(RECIPES))
    parser.add_argument("--width", type=int, help="guesses to try at each position")
    parser.add_argument("--opening", help="the first guess: a digit for each colour, from 0")
    args = parser.parse_args()
    if unknown := set(args.boards) - set(RECIPES):
        parser.error(f"no tree is grown for {', '.join(sorted(unknown))}")
    for name in args.boards or RECIPES:
        rules, opening, width = RECIPES[name]
        board = Board.of(rules)
        legal = ("".join(map(str, guess)) for guess in every_guess(board).tolist())
        if args.opening and args.opening not in legal:
            parser.error(f"{args.opening} is not a guess on {name}")
        keep(board, grow(board, Recipe(rules, args.opening or opening, args.width or width), name))


if __name__ == "__main__":
    main()
