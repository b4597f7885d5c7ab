"""The codes that a set of rules allows: counting them, and finding one by its number."""

from functools import lru_cache
from math import comb

from server.engine.rules import Code, Rules


def count_codes(rules: Rules) -> int:
    return len(_numbers(rules))


def _numbers(rules: Rules) -> range:
    """Number all rows of pegs within `max_copies`, and give those that may be the code.

    Each value starts an equal share of the rows, and 0 starts the first share.
    """
    rows = _ways(rules.pegs, (rules.max_copies or rules.pegs,) * len(rules.values))
    return range(0 if rules.leading_zero else rows // len(rules.values), rows)


def nth_code(rules: Rules, index: int) -> Code:
    """The code at `index`, from 0, when all are ordered by value, first peg first."""
    values, index = rules.values, _numbers(rules)[index]
    if rules.max_copies is None:
        base = len(values)
        return tuple(values[index // base**after % base] for after in reversed(range(rules.pegs)))
    spare = [rules.max_copies] * len(values)
    code = []
    for after in reversed(range(rules.pegs)):
        colour, index = _next_colour(spare, after, index)
        spare[colour] -= 1
        code.append(values[colour])
    return tuple(code)


def _next_colour(spare: list[int], after: int, index: int) -> tuple[int, int]:
    """The colour that starts code `index`, and that code's index among those that start so."""
    for colour, copies in enumerate(spare):
        if copies:
            rest = [*spare[:colour], copies - 1, *spare[colour + 1 :]]
            ways = _ways(after, tuple(sorted(rest)))
            if index < ways:
                return colour, index
            index -= ways
    raise IndexError("no code has that index")


@lru_cache(maxsize=16384)
def _ways(places: int, spare: tuple[int, ...]) -> int:
    """How many ways there are to fill `places`, given the spare copies of each colour."""
    if not spare:
        return int(places == 0)
    return sum(
        comb(places, used) * _ways(places - used, spare[1:])
        for used in range(min(spare[0], places) + 1)
    )
