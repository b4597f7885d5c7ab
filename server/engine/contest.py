"""A contest: every entrant plays their own trial (a set of games) with random secret codes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import sqrt
from typing import Any, NamedTuple, Protocol

from server.engine.competitions import BaseCompetition
from server.engine.luck import UNITS_PER_GUESS
from server.engine.refusals import ContestClosed
from server.engine.results import Status

_PLACES = 4
"""Decimal places in a score. With four, two different totals never round to the same score."""
_SCALE: int = 10**_PLACES


class RankBy(StrEnum):
    """The figure by which a contest ranks its entries. The lowest value ranks first."""

    ADJUSTED_SCORE = "adjusted_score"
    SCORE = "score"


class Played(Protocol):
    """The attributes of a game that are needed to calculate a trial's score."""

    @property
    def status(self) -> Status: ...
    @property
    def guesses_used(self) -> int: ...
    @property
    def refusals(self) -> int: ...
    @property
    def shown_luck(self) -> int | None: ...


class TrialSums(NamedTuple):
    """Running totals over a trial's games, from which its score and standard error are calculated.

    `total` is the sum of the games' guess counts, and `squares` is the sum of their squares. A game
    that has not been won counts as `max_guesses + 1` guesses.

    `adjusted_total` and `adjusted_squares` are the same sums after each ended game's luck (the
    guesses that helpful feedback saved) is added to its guess count. Those two sums count in
    billionths of a guess, and are None if the trial's luck is not measured.
    """

    games: int
    total: int
    squares: int
    won: int
    playing: int
    refusals: int
    adjusted_total: int | None = None
    adjusted_squares: int | None = None

    @classmethod
    def of(cls, games: Sequence[Played], max_guesses: int, *, has_luck: bool) -> "TrialSums":
        won = [game.status is Status.WON for game in games]
        counted = [
            game.guesses_used if is_won else max_guesses + 1
            for game, is_won in zip(games, won, strict=True)
        ]
        playing = sum(game.status is Status.PLAYING for game in games)
        refusals = sum(game.refusals for game in games)
        squares = sum(each * each for each in counted)
        sums = cls(len(games), sum(counted), squares, sum(won), playing, refusals)
        if not has_luck:
            return sums
        adjusted = [
            guesses * UNITS_PER_GUESS + (game.shown_luck or 0)
            for game, guesses in zip(games, counted, strict=True)
        ]
        # Each square is rounded up, so that the variance can never come out below zero.
        squares = sum(-(-each * each // UNITS_PER_GUESS) for each in adjusted)
        return sums._replace(adjusted_total=sum(adjusted), adjusted_squares=squares)

    def after(self, changes: Sequence[tuple[Played, Played]], max_guesses: int) -> "TrialSums":
        """Return the totals updated for changed games, each given as a (before, after) pair."""
        old, new = (
            TrialSums.of(games, max_guesses, has_luck=self.adjusted_total is not None)
            for games in zip(*changes, strict=True)
        )
        columns: Iterable[tuple[Any, ...]] = zip(self, old, new, strict=True)
        sums: list[Any] = [None if own is None else own - was + now for own, was, now in columns]
        return TrialSums(*sums)

    def rank_key(self, rank_by: RankBy) -> int:
        """Return the whole number that orders a contest's entries, lowest first.

        Two entries have the same key exactly when the API shows the same figure for both.
        """
        adjusted = self.adjusted_score if rank_by is RankBy.ADJUSTED_SCORE else None
        return self.total if adjusted is None else round(adjusted * _SCALE)

    @property
    def score(self) -> float:
        return round(self.total / self.games, _PLACES)

    @property
    def standard_error(self) -> float | None:
        """The standard error of the score, or None if the trial has only one game."""
        return _standard_error(self.games, self.total, self.squares, 1)

    @property
    def adjusted_score(self) -> float | None:
        """The trial's mean guesses per game, corrected for lucky and unlucky feedback.

        It is None if the trial's luck is not measured.
        """
        if self.adjusted_total is None:
            return None
        # Round with integers, as the SQL views do, so that both give exactly the same figure.
        divisor = self.games * UNITS_PER_GUESS // _SCALE
        return (self.adjusted_total + divisor // 2) // divisor / _SCALE

    @property
    def adjusted_error(self) -> float | None:
        """The standard error of `adjusted_score`, the mean guesses per game corrected for luck.

        It is None if the trial's luck is not measured, or if the trial has only one game.
        """
        total, squares = self.adjusted_total, self.adjusted_squares
        if total is None or squares is None:
            return None
        return _standard_error(self.games, total, squares, UNITS_PER_GUESS)


def _standard_error(games: int, total: int, squares: int, units_per_guess: int) -> float | None:
    """Return the standard error of a mean, given the sum of the values and of their squares."""
    if games == 1:
        return None
    spread = games * squares * units_per_guess - total**2
    return round(sqrt(spread / (games - 1)) / games / units_per_guess, _PLACES)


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
    rank_by: RankBy
    max_refusals: int | None = None
