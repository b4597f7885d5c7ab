"""Going over a player's own rows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import log2

from server.engine.refusals import InvalidSecret
from server.engine.rules import Code, Rules
from server.engine.scoring import Clue, score
from server.solver import budgets
from server.solver.board import Board, to_rows
from server.solver.costs import Turn, costs_of
from server.solver.counting.candidates import Candidates
from server.solver.search.planner import Planner
from server.solver.strategies import Strategy
from server.solver.suggestions import Suggestion, choose
from server.solver.trees.stored import tree_of


@dataclass(frozen=True, slots=True)
class ReviewedRow:
    number: int
    guess: Code
    black: int
    white: int
    consistent: bool
    remaining: int
    bits: float
    suggestion: Suggestion | None
    cost: float | None = None


def review(rules: Rules, clues: Sequence[Clue]) -> list[ReviewedRow]:
    """The clues are those of a real game, so at least its secret fits them all."""
    board, rows = Board.of(rules), to_rows(rules, clues)
    before = Candidates(board, [])
    reviewed, turns, spent, planner = [], [], 0, Planner(board)
    for number, clue in enumerate(clues, 1):
        suggestion = None
        if spent + planner.work <= budgets.REVIEW:
            last_row = number == rules.max_guesses
            move = choose(before, Strategy.BEST, last_row=last_row, planner=planner)
            suggestion = move.suggestion(rules, Strategy.BEST)
            spent += move.work
        after = Candidates(board, rows[:number])
        spent += after.work
        consistent = _is_candidate(rules, clue.guess, clues[: number - 1])
        bits = log2(before.count / after.count)
        turns.append(Turn.between(before, after))
        reviewed.append(ReviewedRow(number, *clue, consistent, after.count, bits, suggestion))
        before = after
    return list(map(_priced, reviewed, costs_of(board, turns)))


def _priced(row: ReviewedRow, cost: float | None) -> ReviewedRow:
    """Add a cost. The last row's suggestion must be able to win, and following it loses nothing."""
    followed = row.suggestion and row.suggestion.guess == row.guess
    return replace(row, cost=0.0 if cost and followed else cost)


def _is_candidate(rules: Rules, guess: Code, clues: Sequence[Clue]) -> bool:
    try:
        rules.check_secret(guess)
    except InvalidSecret:
        return False
    return all(score(guess, clue.guess) == (clue.black, clue.white) for clue in clues)


def is_slow_to_review(rules: Rules) -> bool:
    """Tell whether a review may take seconds, as it can on any board with no stored tree."""
    board = Board.of(rules)
    return board.guesses > budgets.WHOLE_GUESSES and tree_of(board) is None
