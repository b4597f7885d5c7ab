"""Finding a good guess among too many to rank: start from candidates, and vary the best so far."""

import numpy as np

from server.solver.board import Board, Codes, numbered
from server.solver.dice import Dice
from server.solver.ranking import Ranking

_ROUNDS = 6
_LEADERS = 24


def climb(board: Board, ranking: Ranking, candidates: Codes, tries: int) -> Codes:
    """Ranks `tries` guesses at most. The result is no worse than a candidate, so it splits."""
    dice, each_round = Dice(), tries // _ROUNDS
    step = -(-len(candidates) // each_round)
    leaders = _leaders(board, ranking, candidates[::step])
    for _ in range(_ROUNDS - 1):
        copies = leaders[np.arange(each_round - len(leaders)) % len(leaders)]
        _vary(board, copies, dice)
        _vary(board, copies[len(copies) // 2 :], dice)
        leaders = _leaders(board, ranking, np.concatenate([leaders, copies]))
    return np.asarray(leaders[0])


def _leaders(board: Board, ranking: Ranking, guesses: Codes) -> Codes:
    guesses = guesses[np.unique(numbered(guesses, board.colors), return_index=True)[1]]
    return guesses[np.argsort(ranking.costs(guesses), kind="stable")[:_LEADERS]]


def _vary(board: Board, guesses: Codes, dice: Dice) -> None:
    """Changes one peg of each guess, or swaps two, in place. Legal guesses stay legal."""
    each = np.arange(len(guesses))
    place, other = dice.roll(board.pegs, 2 * len(each)).reshape(2, -1)
    colour = dice.roll(board.colors, len(each))
    swap = dice.roll(3, len(each)) == 0
    if board.distinct_guesses:
        holds = guesses == colour[:, None]
        other, swap = holds.argmax(axis=1), holds.any(axis=1)
    old = guesses[each, place]
    guesses[each, place] = np.where(swap, guesses[each, other], colour)
    guesses[each[swap], other[swap]] = old[swap]
