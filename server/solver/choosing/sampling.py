"""Finding a good guess among too many to rank: start from candidates, and vary the best so far."""

import numpy as np

from server.solver import budgets
from server.solver.board import Board, Codes, numbered
from server.solver.choosing.ranking import Ranking
from server.solver.seeded_random import Dice

_ROUNDS = 6
_LEADERS = 24


def best_found(board: Board, ranking: Ranking, candidates: Codes, count: int) -> Codes:
    """Return `count` good guesses at most, best first, for the work of one sampled move.

    The first is no worse than a candidate, so it splits. They need not be candidates, so this is
    not for hard mode.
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
    """Changes one peg of each guess, or swaps two, in place. Legal guesses stay legal."""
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
