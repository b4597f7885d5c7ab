"""Plays a solver strategy against a known secret, to show how the strategy would crack it."""

from dataclasses import dataclass

from server.engine.notation import read_secret
from server.engine.rules import Code, Rules
from server.engine.scoring import Clue, score
from server.solver.board import Board, to_code, to_rows
from server.solver.counting.candidates import Candidates
from server.solver.strategies import Strategy
from server.solver.suggestions import choose


@dataclass(frozen=True, slots=True)
class ReplayedRow:
    """One guess of a replay, its score, and how many codes still fit the clues after it."""

    number: int
    guess: Code
    black: int
    white: int
    remaining: int


@dataclass(frozen=True, slots=True)
class Replay:
    """The guesses that a strategy made. `exact` is false if any was chosen from a sample."""

    strategy: Strategy
    exact: bool
    guesses: list[ReplayedRow]


def replay(rules: Rules, secret: Code, strategy: Strategy) -> Replay:
    """Play `strategy` against `secret`, and return a `Replay` of every guess up to the win.

    The replay ignores `max_guesses`. It always ends, because every guess either wins or rules out
    some codes. A `secret` that the rules do not allow raises `InvalidSecret`.

    >>> played = replay(Rules(pegs=4, colors=6, max_guesses=10), (2, 1, 1, 4), Strategy.BEST)
    >>> [row.guess for row in played.guesses]
    [(1, 1, 2, 3), (1, 4, 1, 5), (1, 2, 5, 1), (2, 1, 1, 4)]
    """
    secret = read_secret(secret, rules)
    board, exact = Board.of(rules), True
    candidates = Candidates(board, [])
    clues: list[Clue] = []
    rows = []
    while not clues or clues[-1].guess != secret:
        move = choose(candidates, strategy)
        exact &= move.exact
        guess = to_code(rules, move.guess)
        clues.append(Clue(guess, *score(secret, guess)))
        candidates = Candidates(board, to_rows(rules, clues))
        rows.append(ReplayedRow(len(clues), *clues[-1], remaining=candidates.count))
    return Replay(strategy, exact, rows)
