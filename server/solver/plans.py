"""Plans, and how to compare two plans when a game has only so many rows left.

A plan is a strategy for one set of candidates, reduced to its next guess and the lengths of its
games. The `best` strategy prefers the plan that loses the fewest candidates, and among those the
plan that takes the fewest guesses.
"""

from collections import Counter
from typing import NamedTuple

from server.engine.rules import Rules
from server.solver.board import Codes

NO_LIMIT = 1 << 20
"""Stands for the number of guesses left in a game that has no limit on guesses."""


def rows_left(rules: Rules, made: int) -> int:
    """Return how many more guesses the rules allow after `made` guesses.

    If the caller has played on past `max_guesses`, return `NO_LIMIT`.
    """
    return rules.max_guesses - made if made < rules.max_guesses else NO_LIMIT


class PlanResult(NamedTuple):
    """The result of playing a plan against each candidate. A lower outcome is a better one."""

    lost: int
    """The number of candidates that are not cracked in the rows left."""
    total: int
    """The guesses for all candidates, added up. A lost game counts as the rows left plus one."""


class Plan(NamedTuple):
    """The guess to play next, and how long the games that start with that guess last."""

    guess: Codes
    lengths: Counter[int]
    """Maps a number of guesses, counting `guess`, to how many candidates take that many."""
    exact: bool
    """False if the search chose from a shortlist, because the rules allow too many guesses."""

    def outcome(self, rows: int = NO_LIMIT) -> PlanResult:
        """Return the result of following the plan in a game that has `rows` rows left."""
        lengths = self.lengths.items()
        return PlanResult(
            lost=sum(count for length, count in lengths if length > rows),
            total=sum(min(length, rows + 1) * count for length, count in lengths),
        )
