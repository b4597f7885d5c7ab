"""Finding the setter's likely mistake, when no code fits the clues."""

from collections.abc import Sequence

from server.solver import budgets
from server.solver.board import Board, ClueRow
from server.solver.counting.candidates import Candidates


def find_suspects(board: Board, rows: Sequence[ClueRow]) -> list[int] | None:
    """The numbers of the clues each of which, left out alone, lets a code fit.

    None if finding them would pass the budget. Clues are cleared in groups: if no code fits with a
    whole group left out, none does with one of its members left out.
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
