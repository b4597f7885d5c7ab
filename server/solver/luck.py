"""Measures how lucky the score of each guess was. `docs/luck.md` explains the formula.

A guess's luck is the number of further guesses that an average score would have left the player
needing, minus the number needed after the real score. Both are estimated from how many codes could
still be the secret. The formula is part of the API, so it must never change.

This module stores a set of codes as a bit set: a Python integer with one bit for each code that the
rules allow. `&` then intersects two whole sets in one step, and `bit_count` gives the size of a
set.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from sys import getsizeof
from typing import NamedTuple

import numpy as np

from server.engine.rules import LARGE_BOARD, Code, Peg, Rules
from server.engine.scoring import Clue
from server.solver.board import Board, Flags
from server.solver.choosing.guesses import every_guess

CACHED_RULES = 8
"""How many different sets of rules the luck calculation keeps cached data for at one time."""
CACHE_BYTES = 6_000_000
"""The most memory that the luck calculation's cache may use for one set of rules.

The cache holds, for each guess, the codes grouped by the score that they give it. This size is
enough for every guess of the `classic` variant.
"""

# The estimated guesses needed to crack a part, indexed by the number of candidates in the part.
_TO_GO: list[float] = [0.0, *(1 + 0.75 * np.log(np.arange(1, LARGE_BOARD + 1)) ** 0.8).tolist()]

_Parts = dict[tuple[int, int], int]
"""For each (black, white) score that a guess can get, the bit set of the codes that give it."""


class RowLuck(NamedTuple):
    """The luck of one guess, whether it could have won, and how many codes still fit after it."""

    luck: float
    """How many guesses this guess's score saved the player, compared with an average score."""
    consistent: bool
    """Whether the guess could have been the secret, given the earlier clues."""
    remaining: int
    """How many codes still fit the clues after this guess."""


def has_luck(rules: Rules) -> bool:
    """Return whether luck is measured, which it is unless the rules allow too many guesses.

    The limit is `LARGE_BOARD` different guesses.
    """
    return not rules.is_large


def measure_rows(rules: Rules, clues: Sequence[Clue], start: int = 0) -> list[RowLuck]:
    """Return the luck of each guess in one game, as a `RowLuck`, skipping the first `start`.

    Raise `ValueError` if `has_luck` is false for the rules, or if no code fits all the clues.

    >>> [row] = measure_rows(Rules(pegs=4, colors=6, max_guesses=10), [Clue((1, 1, 2, 2), 2, 0)])
    >>> round(row.luck, 4), row.consistent, row.remaining
    (0.1817, True, 114)
    """
    before, parts_of = _codes_and_parts(rules)
    rows = []
    for number, (guess, black, white) in enumerate(clues, 1):
        parts = parts_of(tuple(guess))
        after = before & parts.get((black, white), 0)
        if not after:
            raise ValueError(f"No code fits the clues up to clue {number}.")
        if number > start:
            winner = before & parts.get((rules.pegs, 0), 0)
            rows_left = max(rules.max_guesses - number, 0)
            rows.append(_measure(parts, before, after, winner, rows_left))
        before = after
    return rows


def _measure(parts: _Parts, before: int, after: int, winner: int, rows_left: int) -> RowLuck:
    """Calculate the luck of one guess: how many guesses its score saved, against an average score.

    `parts` has the codes that would give the guess each score. `before` and `after` are the
    possible secrets before and after the guess, as bit sets. `winner` is the set that holds only
    the guess, or is empty if the guess could not have been the secret. `rows_left` is how many more
    guesses the game allows.
    """
    most, losers = rows_left + 1.0, before ^ winner
    total = 0.0
    for part in parts.values():
        if codes := losers & part:
            size = codes.bit_count()
            # This line runs for every part of every row, and calling `min` here would be slower.
            total += size * (_TO_GO[size] if _TO_GO[size] < most else most)
    remaining = after.bit_count()
    to_go = 0 if after == winner else min(_TO_GO[remaining], most)
    return RowLuck(total / before.bit_count() - to_go, bool(winner), remaining)


class _CodeSets(NamedTuple):
    """Precomputed sets of codes, from which any guess's score against every code can be derived.

    Each set is an integer with one bit for each code that the rules allow.
    """

    every: int
    placed: dict[tuple[int, Peg], int]
    """For each (place, peg), the codes that have that peg in that place."""
    more_than: dict[tuple[int, Peg], int]
    """For each (count, peg), the codes that have more than that many copies of the peg."""


@lru_cache(maxsize=CACHED_RULES)
def _codes_and_parts(rules: Rules) -> tuple[int, Callable[[Code], _Parts]]:
    """Return the set of all codes, and a cached function that splits that set by a guess."""
    if not has_luck(rules):
        raise ValueError("Luck is not measured on large boards.")
    board = Board.of(rules)
    sets = _code_sets(board, rules.values)
    # Each set also needs a key and a slot in a dictionary, and each guess needs a cache entry.
    set_bytes = getsizeof(sets.every) + 120
    spare_bytes = CACHE_BYTES - set_bytes * (len(sets.placed) + len(sets.more_than))
    guesses = spare_bytes // (set_bytes * (board.scores - 1) + 100)
    return sets.every, lru_cache(maxsize=guesses)(partial(_split, sets))


def _code_sets(board: Board, values: Sequence[Peg]) -> _CodeSets:
    places = np.ascontiguousarray(every_guess(board).T)
    holds = places == np.arange(board.colors, dtype=np.uint8)[:, None, None]
    copies = holds.sum(axis=1, dtype=np.uint8)
    legal = copies.max(axis=0) <= board.max_copies
    keys = [
        (index, colour, peg) for index in range(board.pegs) for colour, peg in enumerate(values)
    ]
    return _CodeSets(
        every=_bit_set(legal),
        placed={(place, peg): _bit_set(holds[colour, place]) for place, colour, peg in keys},
        more_than={(count, peg): _bit_set(copies[colour] > count) for count, colour, peg in keys},
    )


def _bit_set(flags: Flags) -> int:
    return int.from_bytes(np.packbits(flags, bitorder="little").tobytes(), "little")


def _split(sets: _CodeSets, guess: Code) -> _Parts:
    """Group all the codes by the (black, white) score that `guess` would get if each were secret.

    A peg of the guess scores, as a black or a white, if the code has more pegs of that colour than
    the guess has to the left of that peg. A place that the guess left empty never scores.
    """
    placed = [sets.placed.get(key, 0) for key in enumerate(guess)]
    scoring = [sets.more_than.get((guess[:at].count(peg), peg), 0) for at, peg in enumerate(guess)]
    by_black, by_total = _by_count(sets.every, placed), _by_count(sets.every, scoring)
    return {
        (black, white): part
        for black, codes in enumerate(by_black)
        for white, others in enumerate(by_total[black:])
        if (part := codes & others)
    }


def _by_count(every: int, sets: Iterable[int]) -> list[int]:
    """Group the codes in `every` by how many of `sets` contain them: none, one, two, and so on."""
    groups = [every]
    for members in sets:
        groups.append(0)
        for count in range(len(groups) - 1, 0, -1):
            moved = groups[count - 1] & members
            groups[count] |= moved
            groups[count - 1] ^= moved
    return groups
