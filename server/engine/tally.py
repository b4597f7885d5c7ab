"""Figures over a set of won games."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple


class Bar(NamedTuple):
    guesses: int
    games: int


def mean_guesses(total_guesses: int, wins: int) -> float | None:
    return round(total_guesses / wins, 3) if wins else None


@dataclass(frozen=True, slots=True)
class Tally:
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
