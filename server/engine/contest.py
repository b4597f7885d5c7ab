"""A contest: every entrant plays their own trial (a set of games) with random secret codes."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple, Protocol

from server.engine.competitions import BaseCompetition
from server.engine.refusals import ContestClosed
from server.engine.results import Status
from server.engine.rules import Rules

_PLACES = 4
"""Decimal places in a score. With four, two different totals never round to the same score."""


class Played(Protocol):
    """The attributes of a game that are needed to calculate a trial's score."""

    @property
    def status(self) -> Status: ...
    @property
    def guesses_used(self) -> int: ...
    @property
    def refusals(self) -> int: ...


class TrialSums(NamedTuple):
    """Running totals over a trial's games, from which its score and standard error are calculated.

    `total` is the sum of the games' guess counts, and `squares` is the sum of their squares. A game
    that has not been won counts as `max_guesses + 1` guesses.
    """

    games: int
    total: int
    squares: int
    won: int
    playing: int
    refusals: int

    @classmethod
    def of(cls, rules: Rules, games: Sequence[Played]) -> "TrialSums":
        wins = [game.guesses_used for game in games if game.status is Status.WON]
        counted = wins + [rules.max_guesses + 1] * (len(games) - len(wins))
        playing = sum(game.status is Status.PLAYING for game in games)
        refusals = sum(game.refusals for game in games)
        squares = sum(each * each for each in counted)
        return cls(len(games), sum(counted), squares, len(wins), playing, refusals)

    def after(self, rules: Rules, changes: Sequence[tuple[Played, Played]]) -> "TrialSums":
        """Return the totals updated for changed games, each given as a (before, after) pair."""
        old = TrialSums.of(rules, [before for before, _ in changes])
        new = TrialSums.of(rules, [after for _, after in changes])
        return TrialSums(*(own - was + now for own, was, now in zip(self, old, new, strict=True)))

    @property
    def score(self) -> float:
        return round(self.total / self.games, _PLACES)

    @property
    def standard_error(self) -> float | None:
        """The standard error of the score, or None if the trial has only one game."""
        if self.games == 1:
            return None
        spread = self.games * self.squares - self.total**2
        return round(sqrt(spread / (self.games - 1)) / self.games, _PLACES)


class ContestEntry(NamedTuple):
    """One entrant's line in a contest's standings."""

    contest_id: str
    trial_id: str
    player_id: str
    name: str | None
    ticket: int | None
    standing: TrialSums
    rank: int


@dataclass(frozen=True, kw_only=True)
class Contest(BaseCompetition):
    kind, closed_error = "contest", ContestClosed
    closed_message = "This contest has closed, and its table is final."

    games: int
    needs_ticket: bool
    max_refusals: int | None = None
