"""Finds good guesses when the rules allow too many different guesses to rate them all.

The method is hill climbing. It starts by rating, as guesses, some of the codes that could still be
the secret. Then, for several rounds, it makes small random changes to the best guesses so far and
rates the results.
"""

import numpy as np

from server.solver import budgets
from server.solver.board import Board, Codes, numbered
from server.solver.choosing.ranking import Ranking
from server.solver.seeded_random import Dice

_ROUNDS = 6
_LEADERS = 24


def best_found(board: Board, ranking: Ranking, candidates: Codes, count: int) -> Codes:
    """Find up to `count` good guesses by hill climbing, and return them best first.

    `candidates` are codes that could be the secret. The first guess returned is rated at least as
    well as one of them, so it always makes progress. The computing is limited to about
    `budgets.SAMPLED_MOVE`. The guesses may contradict earlier scores, so do not use this function
    in hard mode, which forbids that.
    """
    dice = Dice()
    each_round = budgets.SAMPLED_MOVE // budgets.ranking_work(1, len(candidates)) // _ROUNDS
    step = -(-len(candidates) // each_round)
    ranked = _ranked(board, ranking, candidates[::step])
    for _ in range(_ROUNDS - 1):
        leaders = ranked[:_LEADERS]
        copies = leaders[np.arange(each_round - len(leaders)) % len(leaders)]
        _vary(board, copies, dice)
        _vary(board, copies[len(copies) // 2 :], dice)
        ranked = _ranked(board, ranking, np.concatenate([leaders, copies]))
    return ranked[:count]


def _ranked(board: Board, ranking: Ranking, guesses: Codes) -> Codes:
    guesses = guesses[np.unique(numbered(guesses, board.colors), return_index=True)[1]]
    return guesses[np.argsort(ranking.costs(guesses), kind="stable")]


def _vary(board: Board, guesses: Codes, dice: Dice) -> None:
    """Randomly change one peg, or swap two pegs, in each of `guesses`. The guesses stay legal."""
    each, before = np.arange(len(guesses)), guesses.copy()
    place, other = dice.roll(board.pegs, 2 * len(each)).reshape(2, -1)
    colour = dice.roll(board.colors, len(each))
    swap = dice.roll(3, len(each)) == 0
    if board.distinct_guesses:
        holds = guesses == colour[:, None]
        other, swap = holds.argmax(axis=1), holds.any(axis=1)
    old = guesses[each, place]
    guesses[each, place] = np.where(swap, guesses[each, other], colour)
    guesses[each[swap], other[swap]] = old[swap]
    refused = ~board.may_start(guesses)
    guesses[refused] = before[refused]
