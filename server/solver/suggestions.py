"""Choosing the next guess: from a stored tree, by ranking every guess, or from a sample."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from server.engine.rules import Code, Rules
from server.solver import work
from server.solver.board import Codes, to_code
from server.solver.candidates import Candidates
from server.solver.climbing import climb
from server.solver.guesses import every_guess, unlike
from server.solver.ranking import Ranking
from server.solver.splits import Splitter
from server.solver.strategies import Strategy
from server.solver.trees import stored_guess

_SAMPLE = 2500


@dataclass(frozen=True, slots=True)
class Suggestion:
    guess: Code
    strategy: Strategy
    exact: bool


class Move(NamedTuple):
    guess: Codes
    exact: bool
    work: int

    def suggestion(self, rules: Rules, strategy: Strategy) -> Suggestion:
        return Suggestion(to_code(rules, self.guess), strategy, self.exact)


def choose(candidates: Candidates, strategy: Strategy, *, last_row: bool = False) -> Move:
    """There must be a candidate, and no win yet.

    A guess already made gives every candidate the same score, and any candidate does better than
    that. So no ranking can choose one, and none needs to look for them.
    """
    if strategy is Strategy.BEST and not last_row:
        stored = stored_guess(candidates.board, candidates.rows)
        if stored is not None:
            return Move(stored, exact=True, work=0)
    return (
        _telling_candidate(candidates)
        or _rank_all(candidates, strategy, last_row=last_row)
        or _rank_sample(candidates, strategy, last_row=last_row)
    )


def _telling_candidate(candidates: Candidates) -> Move | None:
    """The lowest candidate that tells all the others apart. No guess can beat it, on any board."""
    pegs, count = candidates.board.pegs, candidates.count
    if count > (pegs + 1) * (pegs + 2) // 2:
        return None
    codes = candidates.lowest(count)
    telling = codes[Splitter(candidates.board, codes).splits(codes).max(axis=1) == 1]
    return Move(telling[0], True, work.ranking_work(count, count)) if len(telling) else None


def _rank_all(candidates: Candidates, strategy: Strategy, *, last_row: bool) -> Move | None:
    board, count = candidates.board, candidates.count
    small_board = board.guesses <= work.EXACT_GUESSES
    if not small_board and not (last_row and count <= _SAMPLE):
        return None
    codes = candidates.lowest(count)
    guesses = unlike(board, codes if last_row else every_guess(board), candidates.rows, codes)
    cost = work.ranking_work(len(guesses), count)
    if strategy is Strategy.BEST and cost > work.EXACT_MOVE:
        return None
    return Move(Ranking(board, strategy, codes, count).choose(guesses), True, cost)


def _rank_sample(candidates: Candidates, strategy: Strategy, *, last_row: bool) -> Move:
    sample = candidates.sample(_SAMPLE)
    ranking = Ranking(candidates.board, strategy, sample, candidates.count)
    if last_row:
        guess = ranking.choose(np.unique(sample, axis=0))
    else:
        tries = work.SAMPLED_MOVE // work.ranking_work(1, len(sample))
        guess = climb(candidates.board, ranking, sample, tries)
    return Move(guess, exact=False, work=work.SAMPLED_MOVE)
