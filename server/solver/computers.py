"""Chooses the guesses of computer opponents. A computer sees the clues, and never the secret."""

import random
from collections.abc import Sequence

from server.engine.match.seats import Level
from server.engine.rules import MAX_GUESSES, Code, Rules
from server.engine.scoring import Clue
from server.solver.board import Board, to_code, to_rows
from server.solver.counting.candidates import Candidates
from server.solver.plans import rows_left
from server.solver.strategies import Strategy
from server.solver.suggestions import choose
from server.solver.trees.symmetry import Renaming

_SAMPLE = 4 * MAX_GUESSES
"""How many of the codes that fit the clues a computer player samples, to pick its guess from.

The number is higher than the most guesses that a game can have. So a sample of this size always
includes a code that has not been guessed yet.
"""


def computer_guess(level: Level, rules: Rules, clues: Sequence[Clue], seed: str) -> Code:
    """Choose a computer opponent's next guess, which is legal and has not been made before.

    The `best` level plays the solver's `best` strategy. `normal` picks a code that fits every clue.
    `easy` picks a code that fits the last clue only, except in hard mode, where it must fit every
    clue.

    `seed` must be random for each game, and hidden from the players. The computer uses it to rename
    the colours and reorder the places before it thinks, so a player cannot learn which codes take
    the computer longest. The same seed and clues always give the same guess.
    """
    board = Board.of(rules)
    renaming = Renaming.drawn(board, random.Random(seed))
    heeded = clues[-1:] if level is Level.EASY and not rules.consistent_guesses else clues
    candidates = Candidates(board, [renaming.modelled(row) for row in to_rows(rules, heeded)])
    if level is Level.BEST:
        pick = choose(candidates, Strategy.BEST, rows=rows_left(rules, len(clues)))
        return to_code(rules, renaming.played(pick.guess))
    tried = {clue.guess for clue in clues}
    fitting = (to_code(rules, renaming.played(code)) for code in candidates.sample(_SAMPLE))
    untried = [code for code in fitting if code not in tried]
    return random.Random(f"{seed}:{len(clues)}").choice(untried)
