"""How a strategy would have cracked a code."""

from dataclasses import dataclass

from server.engine.rules import Code, Rules
from server.engine.scoring import Clue, score
from server.solver.board import Board, to_code, to_rows
from server.solver.counting.candidates import Candidates
from server.solver.strategies import Strategy
from server.solver.suggestions import choose


@dataclass(frozen=True, slots=True)
class ReplayedRow:
    number: int
    guess: Code
    black: int
    white: int
    remaining: int


@dataclass(frozen=True, slots=True)
class Replay:
    strategy: Strategy
    exact: bool
    guesses: list[ReplayedRow]


def replay(rules: Rules, secret: Code, strategy: Strategy) -> Replay:
    """Plays on past `max_guesses`. It ends, because every guess splits the candidates or wins."""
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
