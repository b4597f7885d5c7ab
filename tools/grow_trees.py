"""Grows the stored trees of the `best` strategy: python -m tools.grow_trees [VARIANT ...]"""

import argparse
import json
from collections.abc import Iterator
from typing import NamedTuple

from rich.progress import track

from server.engine.variants import VARIANTS
from server.solver.board import Board, Ints
from server.solver.search import Search
from server.solver.trees import Tree, file_of, line_of


class Plan(NamedTuple):
    opening: tuple[int, ...]
    """Colours, from 0."""
    width: int


PLANS = {
    "classic": Plan((0, 0, 1, 2), 25),
    "no-repeats": Plan((0, 1, 2, 3), 25),
    "easy": Plan((0, 0, 1, 2), 50),
    "bulls-and-cows-3": Plan((0, 1, 2), 25),
    "bulls-and-cows": Plan((0, 1, 2, 3), 20),
    "intermediate": Plan((0, 1, 2, 3, 4), 8),
    "super": Plan((0, 0, 1, 1, 2), 6),
}


def grow(board: Board, plan: Plan, label: str) -> Tree:
    search = Search(board, plan.width)
    opening = search.guesses.tolist().index(list(plan.opening))
    parts = search.parts(search.codes, opening).values()
    total = len(search.codes) + sum(search.total(part) for part in track(parts, label))
    return Tree(total, dict(_branches(search, search.codes, opening, [])))


def _branches(
    search: Search, codes: Ints, guess: int, scores: list[tuple[int, int]]
) -> Iterator[tuple[str, str]]:
    yield line_of(scores), "".join(map(str, search.guesses[guess]))
    for score, part in sorted(search.parts(codes, guess).items()):
        if len(part) > 2:
            yield from _branches(search, part, search.choice(part), [*scores, search.scores[score]])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("variants", nargs="*", metavar="VARIANT", help=", ".join(PLANS))
    parser.add_argument("--width", type=int, help="guesses to try at each position")
    args = parser.parse_args()
    if unknown := set(args.variants) - set(PLANS):
        parser.error(f"no tree is planned for {', '.join(sorted(unknown))}")
    for name in args.variants or PLANS:
        board = Board.of(VARIANTS[name].rules)
        tree = grow(board, PLANS[name]._replace(width=args.width or PLANS[name].width), name)
        file_of(board).write_text(json.dumps(tree._asdict(), indent=0) + "\n")
        print(f"{name}: {tree.total:,} guesses in all, {len(tree.guesses):,} positions")


if __name__ == "__main__":
    main()
