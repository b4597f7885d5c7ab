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
from server.solver.board import Codes, to_code
from server.solver.choosing.guesses import every_guess, telling, unlike
from server.solver.choosing.ranking import Ranking
from server.solver.choosing.sampling import best_found
from server.solver.counting.candidates import Candidates
from server.solver.search.planner import Planner, may_search
from server.solver.strategies import Strategy
from server.solver.trees.stored import find_line, stored_guess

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
    last_row: bool = False,
    planner: Planner | None = None,
) -> Pick:
    """Choose the strategy's next guess, given `candidates`, the codes that could be the secret.

    There must be at least one candidate, and the game must not be won yet. In hard mode, and for
    the game's last allowed guess (`last_row`), the chosen guess is itself a candidate.

    An earlier guess is never chosen again, although nothing checks for that. An earlier guess gets
    the same score from every candidate, so guessing any candidate is rated higher.
    """
    planner = planner or Planner(candidates.board)
    looks_ahead = strategy is Strategy.BEST and not last_row
    must_fit = last_row or candidates.board.consistent_guesses
    return (
        (looks_ahead and (_from_tree(candidates) or _searched(candidates, planner)))
        or _telling_candidate(candidates)
        or _rank_all(candidates, strategy, must_fit=must_fit)
        or _rank_sample(candidates, strategy, must_fit=must_fit)
    )


def _from_tree(candidates: Candidates) -> Pick | None:
    line = find_line(candidates.board, candidates.rows)
    if line and (guess := stored_guess(candidates.board, line.rows)) is not None:
        return Pick(line.renaming.played(guess), exact=True, work=0)
    return None


def _searched(candidates: Candidates, planner: Planner) -> Pick | None:
    if not may_search(candidates.board, candidates.count):
        return None
    plan = planner.plan(candidates.lowest(candidates.count))
    return Pick(plan.guess, plan.exact, work=0) if plan else None


def _telling_candidate(candidates: Candidates) -> Pick | None:
    board, count = candidates.board, candidates.count
    guess = telling(board, candidates.lowest(count)) if count <= board.scores else None
    return None if guess is None else Pick(guess, True, budgets.ranking_work(count, count))


def _rank_all(candidates: Candidates, strategy: Strategy, *, must_fit: bool) -> Pick | None:
    board, count = candidates.board, candidates.count
    small_board = board.guesses <= budgets.EXACT_GUESSES
    if not small_board and not (must_fit and count <= _SAMPLE):
        return None
    codes = candidates.lowest(count)
    guesses = unlike(board, codes if must_fit else every_guess(board), candidates.rows, codes)
    cost = budgets.ranking_work(len(guesses), count)
    if strategy is Strategy.BEST and cost > budgets.EXACT_MOVE:
        return None
    return Pick(Ranking(board, strategy, codes, count).choose(guesses), True, cost)


def _rank_sample(candidates: Candidates, strategy: Strategy, *, must_fit: bool) -> Pick:
    sample = candidates.sample(_SAMPLE)
    ranking = Ranking(candidates.board, strategy, sample, candidates.count)
    if must_fit:
        guess = ranking.choose(np.unique(sample, axis=0))
    else:
        [guess] = best_found(candidates.board, ranking, sample, 1)
    return Pick(guess, exact=False, work=budgets.SAMPLED_MOVE)
