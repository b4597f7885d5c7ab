"""The guesses of computer opponents, which follow from the clues alone."""

import random
from collections.abc import Sequence

from server.engine.match.seats import Level
from server.engine.rules import MAX_GUESSES, Code, Rules
from server.engine.scoring import Clue
from server.solver.board import Board, to_code, to_rows
from server.solver.counting.candidates import Candidates
from server.solver.strategies import Strategy
from server.solver.suggestions import choose

_SAMPLE = 4 * MAX_GUESSES
"""More codes than a game has rows, so that some are untried."""


def computer_guess(level: Level, rules: Rules, clues: Sequence[Clue]) -> Code:
    """Choose a legal guess that has not been made.

    `easy` heeds only the last clue, unless hard mode makes it heed them all.
    """
    heeded = clues[-1:] if level is Level.EASY and not rules.consistent_guesses else clues
    candidates = Candidates(Board.of(rules), to_rows(rules, heeded))
    if level is Level.BEST:
        last_row = len(clues) + 1 == rules.max_guesses
        return to_code(rules, choose(candidates, Strategy.BEST, last_row=last_row).guess)
    tried = {clue.guess for clue in clues}
    fitting = (to_code(rules, code) for code in candidates.sample(_SAMPLE).tolist())
    return random.Random(repr(list(clues))).choice([code for code in fitting if code not in tried])
