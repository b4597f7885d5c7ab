"""What the clues so far say of the code, and what to guess next."""

from collections.abc import Sequence
from dataclasses import dataclass

from server.engine.rules import Code, Peg, Rules
from server.engine.scoring import Clue
from server.solver import budgets
from server.solver.board import Board, ClueRow, to_code, to_rows
from server.solver.counting.candidates import Candidates
from server.solver.strategies import Strategy
from server.solver.suggestions import Suggestion, choose


@dataclass(frozen=True, slots=True)
class Known:
    position: int
    value: Peg


@dataclass(frozen=True)
class Hint:
    remaining: int
    code: Code | None
    known: list[Known]
    possible: list[list[Peg]]
    candidates: list[Code]
    suggestion: Suggestion | None


@dataclass(frozen=True)
class Solution(Hint):
    suspects: list[int] | None


def hint(
    rules: Rules,
    clues: Sequence[Clue],
    *,
    limit: int = 10,
    strategy: Strategy | None = None,
    last_row: bool = False,
) -> Hint:
    candidates = Candidates(Board.of(rules), to_rows(rules, clues))
    possible = [list(to_code(rules, colours)) for colours in candidates.possible()]
    known = [
        Known(place, values[0]) for place, values in enumerate(possible, 1) if len(values) == 1
    ]
    suggestion = None
    if strategy and candidates.count and all(clue.black < rules.pegs for clue in clues):
        suggestion = choose(candidates, strategy, last_row=last_row).suggestion(rules, strategy)
    return Hint(
        remaining=candidates.count,
        code=tuple(peg.value for peg in known) if candidates.count == 1 else None,
        known=known,
        possible=possible,
        candidates=[to_code(rules, code) for code in candidates.lowest(limit).tolist()],
        suggestion=suggestion,
    )


def solve(
    rules: Rules, clues: Sequence[Clue], *, limit: int = 10, strategy: Strategy = Strategy.BEST
) -> Solution:
    """A hint for a game played elsewhere, whose clues may be illegal moves or wrongly scored."""
    found = hint(rules, clues, limit=limit, strategy=strategy)
    suspects = [] if found.remaining else find_suspects(Board.of(rules), to_rows(rules, clues))
    return Solution(**vars(found), suspects=suspects)


def find_suspects(board: Board, rows: Sequence[ClueRow]) -> list[int] | None:
    """Find the setter's likely mistake: the clues each of which, left out alone, lets a code fit.

    Return their numbers, or None past the budget. Clues are cleared in groups: if no code fits with
    a whole group left out, none does with one of its members left out.
    """
    suspects, spent = [], 0
    groups = [range(len(rows))]
    while groups:
        if spent > budgets.SUSPECTS:
            return None
        group = groups.pop()
        rest = Candidates(board, [*rows[: group.start], *rows[group.stop :]])
        spent += rest.work
        if rest.count and len(group) == 1:
            suspects.append(group.start + 1)
        elif rest.count:
            middle = len(group) // 2
            groups += [group[middle:], group[:middle]]
    return suspects
