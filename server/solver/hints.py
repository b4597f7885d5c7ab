"""Hints: what the clues so far reveal about the secret, and what to guess next."""

from collections.abc import Sequence
from dataclasses import dataclass

from server.engine.rules import Code, Peg, Rules
from server.engine.scoring import Clue
from server.solver import budgets
from server.solver.board import Board, ClueRow, to_code, to_rows
from server.solver.counting.candidates import Candidates
from server.solver.plans import NO_LIMIT, rows_left
from server.solver.strategies import Strategy
from server.solver.suggestions import Suggestion, choose


@dataclass(frozen=True, slots=True)
class Known:
    """A peg of the secret that the clues have settled. `position` counts from 1."""

    position: int
    value: Peg


@dataclass(frozen=True)
class Hint:
    """What the clues reveal about the secret. A candidate is a code that fits every clue."""

    remaining: int
    """How many codes could still be the secret."""
    code: Code | None
    """The secret, if exactly one candidate is left."""
    known: list[Known]
    possible: list[list[Peg]]
    """For each place in the code, the values that at least one candidate has there."""
    candidates: list[Code]
    """The first few candidates, in ascending order."""
    suggestion: Suggestion | None


@dataclass(frozen=True)
class Solution(Hint):
    """A hint for a game played elsewhere, which also reports clues that may be wrong."""

    suspects: list[int] | None
    """The numbers, from 1, of the clues that may be wrong. None if finding them was too costly."""


def hint(
    rules: Rules,
    clues: Sequence[Clue],
    *,
    limit: int = 10,
    strategy: Strategy | None = None,
    last_row: bool = False,
) -> Hint:
    """Return a `Hint` that describes the candidates: the codes that fit all of `clues`.

    The hint lists at most `limit` candidates. It suggests a guess only if you pass a `strategy`, a
    candidate is left, and no clue has won. The suggestion takes account of the rows that are left
    of `rules.max_guesses`. Pass `last_row=True` to treat the next row as the last, whatever that
    limit is. Clues that contradict each other raise nothing, and give a `remaining` of 0. The clues
    are not validated, so read typed guesses with `read_code`.

    >>> rules = Rules(pegs=4, colors=6, max_guesses=10)
    >>> found = hint(rules, [Clue((1, 1, 2, 2), black=1, white=2)], strategy=Strategy.KNUTH)
    >>> found.remaining, found.suggestion.guess
    (36, (1, 2, 1, 3))
    """
    return _hint(rules, clues, limit, strategy, 1 if last_row else rows_left(rules, len(clues)))


def _hint(
    rules: Rules, clues: Sequence[Clue], limit: int, strategy: Strategy | None, rows: int
) -> Hint:
    candidates = Candidates(Board.of(rules), to_rows(rules, clues))
    possible = [list(to_code(rules, colours)) for colours in candidates.possible()]
    known = [
        Known(place, values[0]) for place, values in enumerate(possible, 1) if len(values) == 1
    ]
    suggestion = None
    if strategy and candidates.count and all(clue.black < rules.pegs for clue in clues):
        suggestion = choose(candidates, strategy, rows=rows).suggestion(rules, strategy)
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
    """Return a `Solution` for a game played elsewhere, such as on paper.

    The result is a hint with at most `limit` candidates and the next guess of `strategy`. The clues
    may be illegal moves or wrongly scored, and neither raises an error. If no code fits them all,
    `suspects` has the number (from 1) of each clue whose removal would let a code fit. The
    suggestion ignores `rules.max_guesses`.

    >>> rules = Rules(pegs=4, colors=6, max_guesses=10)
    >>> solve(rules, [Clue((1, 1, 2, 2), 1, 2), Clue((1, 2, 1, 3), 1, 2)]).remaining
    6
    >>> solve(rules, [Clue((1, 1, 1, 1), 0, 0), Clue((1, 1, 1, 2), 3, 0)]).suspects
    [1, 2]
    """
    found = _hint(rules, clues, limit, strategy, NO_LIMIT)
    suspects = [] if found.remaining else find_suspects(Board.of(rules), to_rows(rules, clues))
    return Solution(**vars(found), suspects=suspects)


def find_suspects(board: Board, rows: Sequence[ClueRow]) -> list[int] | None:
    """Find the clues that may be wrongly scored: removing any one of them lets some code fit.

    Return the clues' numbers, from 1, or None if the computing budget runs out. To save time, the
    function removes a whole group of clues at once. If still no code fits, the group is ruled out.
    Otherwise each half of the group is tested in the same way.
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
