"""Reviews a game: compares each of the player's guesses with what the solver would have played."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import log2
from typing import Self

from server.engine.refusals import InvalidRequest, InvalidSecret
from server.engine.rules import Code, Rules
from server.engine.scoring import Clue, score
from server.solver import budgets
from server.solver.board import Board, to_rows
from server.solver.costs import Turn, costs_of
from server.solver.counting.candidates import Candidates
from server.solver.luck import has_luck, measure_rows
from server.solver.plans import rows_left
from server.solver.search.planner import Planner
from server.solver.strategies import Strategy
from server.solver.suggestions import Suggestion, choose
from server.solver.trees.stored import tree_of


@dataclass(frozen=True, slots=True)
class ReviewedRow:
    """One of the player's guesses, with its score and the solver's assessment of it."""

    number: int
    guess: Code
    black: int
    white: int
    consistent: bool
    """Whether the guess could have been the secret, given the earlier clues."""
    remaining: int
    """How many codes still fit the clues after this guess."""
    bits: float
    """The information gained: log2 of (codes that fit before the guess / codes that fit after)."""
    suggestion: Suggestion | None
    """What the `best` strategy would have guessed, or None if the computing budget ran out."""
    cost: float | None = None
    """The guesses lost on average compared with the best guess, or None if too costly to find."""
    luck: float | None = None
    """How many guesses this guess's score saved the player, compared with an average score.

    It is None if the rules allow more than `LARGE_BOARD` different guesses.
    """


@dataclass(frozen=True, slots=True)
class Review:
    """The solver's assessment of each guess in a game, and the totals over those guesses."""

    guesses: list[ReviewedRow]
    luck: float | None
    """The sum of the guesses' luck, or None if the rules allow over `LARGE_BOARD` guesses."""
    won: bool

    @classmethod
    def of(cls, rules: Rules, clues: Sequence[Clue]) -> Self:
        rows = review(rules, clues)
        luck = sum(row.luck or 0.0 for row in rows) if has_luck(rules) else None
        return cls(rows, luck, won=bool(rows) and rows[-1].black == rules.pegs)

    @property
    def judged(self) -> int:
        """How many of the guesses have a cost."""
        return sum(row.cost is not None for row in self.guesses)

    @property
    def cost(self) -> float | None:
        """The total cost of the guesses that have one, or None if none has."""
        return sum(row.cost or 0.0 for row in self.guesses) if self.judged else None

    @property
    def adjusted_guesses(self) -> float | None:
        """How many guesses a won game would have taken with average luck, if luck is measured."""
        return len(self.guesses) + self.luck if self.won and self.luck is not None else None


def review(rules: Rules, clues: Sequence[Clue]) -> list[ReviewedRow]:
    """Assess each guess of a game, and return one `ReviewedRow` for each of `clues`.

    At least one code must fit all the clues, as the secret of a real game does. Clues that
    contradict each other raise `InvalidRequest`; use `solve` for clues that may be wrong.

    >>> [row] = review(Rules(pegs=4, colors=6, max_guesses=10), [Clue((1, 1, 2, 3), 1, 2)])
    >>> row.consistent, row.remaining, row.suggestion.guess, row.cost
    (True, 84, (1, 1, 2, 3), 0.0)
    """
    board, rows = Board.of(rules), to_rows(rules, clues)
    before = Candidates(board, [])
    reviewed, turns, spent, planner = [], [], 0, Planner(board)
    for number, clue in enumerate(clues, 1):
        suggestion, left = None, rows_left(rules, number - 1)
        if spent + planner.work <= budgets.REVIEW:
            move = choose(before, Strategy.BEST, rows=left, planner=planner)
            suggestion = move.suggestion(rules, Strategy.BEST)
            spent += move.work
        after = Candidates(board, rows[:number])
        if not after.count:
            why = "No code fits this clue and the clues before it. Check their scores."
            raise InvalidRequest({f"clues.{number}": [why]})
        spent += after.work
        consistent = _is_candidate(rules, clue.guess, clues[: number - 1])
        bits = log2(before.count / after.count)
        turns.append(Turn.between(before, after, left))
        reviewed.append(ReviewedRow(number, *clue, consistent, after.count, bits, suggestion))
        before = after
    if has_luck(rules):
        measured = zip(reviewed, measure_rows(rules, clues), strict=True)
        reviewed = [replace(row, luck=measure.luck) for row, measure in measured]
    costs = costs_of(board, turns)
    return [replace(row, cost=cost) for row, cost in zip(reviewed, costs, strict=True)]


def _is_candidate(rules: Rules, guess: Code, clues: Sequence[Clue]) -> bool:
    try:
        rules.check_secret(guess)
    except InvalidSecret:
        return False
    return all(score(guess, clue.guess) == (clue.black, clue.white) for clue in clues)


def is_slow_to_review(rules: Rules) -> bool:
    """Return whether analysing a finished game with these rules may take seconds.

    It may if the rules allow many different guesses, and have no precomputed strategy.
    """
    board = Board.of(rules)
    return board.guesses > budgets.WHOLE_GUESSES and tree_of(board) is None
