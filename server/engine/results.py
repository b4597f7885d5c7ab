"""The statuses of a game, and statistics over many games: guess counts and rankings."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Status(StrEnum):
    """Whether a game is in play, or how it ended."""

    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    RESIGNED = "resigned"


class Bar(NamedTuple):
    """One bar of a histogram: the number of games that were won in this many guesses."""

    guesses: int
    games: int


def mean_guesses(total_guesses: int, wins: int) -> float | None:
    return round(total_guesses / wins, 3) if wins else None


@dataclass(frozen=True, slots=True)
class Tally:
    """Statistics about won games, computed from how many wins took each number of guesses."""

    wins_by_guesses: Mapping[int, int]

    @property
    def histogram(self) -> list[Bar]:
        return [Bar(*bar) for bar in sorted(self.wins_by_guesses.items())]

    @property
    def wins(self) -> int:
        return sum(self.wins_by_guesses.values())

    @property
    def total_guesses(self) -> int:
        return sum(guesses * games for guesses, games in self.wins_by_guesses.items())

    @property
    def best(self) -> int | None:
        return min(self.wins_by_guesses, default=None)

    @property
    def worst(self) -> int | None:
        return max(self.wins_by_guesses, default=None)

    @property
    def mean(self) -> float | None:
        return mean_guesses(self.total_guesses, self.wins)


def ranks(results: Sequence[Hashable], first_rank: int = 1, skipped: int = 0) -> list[int]:
    """Return the rank of each result in a list sorted best first. Ties share a rank, as in 1, 1, 3.

    For a later page of a leaderboard, `skipped` is the number of entries on earlier pages. Also
    pass `first_rank`, the rank of the page's first entry, which may tie with the previous page.
    """
    by_result = dict.fromkeys(results[:1], first_rank)
    return [by_result.setdefault(each, place) for place, each in enumerate(results, skipped + 1)]
