"""Chooses the next guess, with the most accurate method that the work budget allows.

The methods are tried in this order: a stored strategy tree, a search to the end of the game, a
candidate that gets a different score from every candidate, rating every legal guess, and rating
some guesses against a sample. A candidate is a code that fits all the clues so far.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from server.engine.rules import Code, Rules
from server.solver import budgets
from server.solver.board import Board, Codes, to_code
from server.solver.choosing.guesses import every_guess, telling, unlike
from server.solver.choosing.ranking import Ranking
from server.solver.choosing.sampling import best_found
from server.solver.counting.candidates import Candidates
from server.solver.plans import NO_LIMIT
from server.solver.search.planner import Planner, may_search
from server.solver.strategies import Strategy
from server.solver.trees.stored import find_line, most_rows, stored_guess
from server.solver.trees.totals import stored_plan

_SAMPLE = 2500


@dataclass(frozen=True, slots=True)
class Suggestion:
    """A suggested guess. `exact` means that no sampling was used, not that the guess is optimal."""

    guess: Code
    strategy: Strategy
    exact: bool


class Pick(NamedTuple):
    """A chosen guess in the solver's colour numbers, before it is converted to a `Suggestion`."""

    guess: Codes
    exact: bool
    work: int
    """The CPU cost of choosing the guess, counted in scorings of one guess against one code.

    It leaves out look-ahead searches, which `Planner.work` counts.
    """

    def suggestion(self, rules: Rules, strategy: Strategy) -> Suggestion:
        return Suggestion(to_code(rules, self.guess), strategy, self.exact)


def choose(
    candidates: Candidates,
    strategy: Strategy,
    *,
    rows: int = NO_LIMIT,
    planner: Planner | None = None,
) -> Pick:
    """Choose the strategy's next guess, given `candidates`, the codes that could be the secret.

    `rows` is the number of rows left, including this one. `best` plays to win within those rows.
    On the last row and in hard mode, the guess is itself a candidate: a code that fits every clue.

    An earlier guess is never chosen again, although nothing checks for that. An earlier guess gets
    the same score from every candidate, so guessing any candidate is rated higher.
    """
    planner = planner or Planner(candidates.board)
    looks_ahead = strategy is Strategy.BEST and rows > 1
    return (
        (looks_ahead and (_from_tree(candidates, rows) or _planned(candidates, rows, planner)))
        or _telling_candidate(candidates)
        or _rank_all(candidates, strategy, rows)
        or _rank_sample(candidates, strategy, rows)
    )


def _from_tree(candidates: Candidates, rows: int) -> Pick | None:
    """Return the stored tree's guess, unless the row limit may make another guess better.

    Where there are too many candidates to search, the tree is followed until two rows are left.
    """
    board = candidates.board
    ample = len(candidates.rows) + rows >= most_rows(board)
    if ample or (rows > 2 and not may_search(board, candidates.count)):
        line = find_line(board, candidates.rows)
        if line and (guess := stored_guess(board, line.rows)) is not None:
            return Pick(line.renaming.played(guess), exact=True, work=0)
    return None


def _planned(candidates: Candidates, rows: int, planner: Planner) -> Pick | None:
    board = candidates.board
    if not may_search(board, candidates.count):
        return None
    line = find_line(board, candidates.rows)
    stored = stored_plan(board, line) if line else None
    plan = planner.plan(candidates.lowest(candidates.count), rows, stored)
    return Pick(plan.guess, plan.exact, work=0) if plan else None


def _telling_candidate(candidates: Candidates) -> Pick | None:
    board, count = candidates.board, candidates.count
    guess = telling(board, candidates.lowest(count)) if count <= board.scores else None
    return None if guess is None else Pick(guess, True, budgets.ranking_work(count, count))


def _must_fit(board: Board, rows: int) -> bool:
    """Return whether the guess must be a candidate, as it must in hard mode and on the last row."""
    return rows == 1 or board.consistent_guesses


def _rank_all(candidates: Candidates, strategy: Strategy, rows: int) -> Pick | None:
    board, count = candidates.board, candidates.count
    must_fit = _must_fit(board, rows)
    small_board = board.guesses <= budgets.EXACT_GUESSES
    if not small_board and not (must_fit and count <= _SAMPLE):
        return None
    codes = candidates.lowest(count)
    guesses = unlike(board, codes if must_fit else every_guess(board), candidates.rows, codes)
    cost = budgets.ranking_work(len(guesses), count)
    if strategy is Strategy.BEST and cost > budgets.EXACT_MOVE:
        return None
    return Pick(Ranking(board, strategy, codes, count, rows).choose(guesses), True, cost)


def _rank_sample(candidates: Candidates, strategy: Strategy, rows: int) -> Pick:
    sample = candidates.sample(_SAMPLE)
    ranking = Ranking(candidates.board, strategy, sample, candidates.count, rows)
    if _must_fit(candidates.board, rows):
        guess = ranking.choose(np.unique(sample, axis=0))
    else:
        [guess] = best_found(candidates.board, ranking, sample, 1)
    return Pick(guess, exact=False, work=budgets.SAMPLED_MOVE)
