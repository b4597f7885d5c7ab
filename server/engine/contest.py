"""A contest: every entrant plays their own trial (a set of games) with random secret codes."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from math import ceil, sqrt
from typing import Any, NamedTuple, Protocol

from server.engine.competitions import BaseCompetition, Obstacle
from server.engine.luck import UNITS_PER_GUESS
from server.engine.refusals import ContestClosed, ContestNotOpen, InvalidRequest, Refusal
from server.engine.results import Status
from server.engine.timetable import Timetable, in_utc

_PLACES = 4
"""Decimal places in a score. With four, two different totals never round to the same score."""
_SCALE: int = 10**_PLACES


class RankBy(StrEnum):
    """The figure by which a contest ranks its entries. The lowest value ranks first."""

    ADJUSTED_SCORE = "adjusted_score"
    SCORE = "score"


def unwon_guesses(max_guesses: int) -> int:
    """Return how many guesses a game counts as in a score, unless the game has been won."""
    return max_guesses + 1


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
            game.guesses_used if is_won else unwon_guesses(max_guesses)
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

    def margin(self, rank_by: RankBy) -> float | None:
        """Return how far the interval around the ranking figure reaches on each side.

        The intervals of two equally good entrants overlap about 19 times in 20. The factor is close
        to Student's t for comparing two means, divided by the square root of 2, so it is larger for
        few games. The result is None if the games show no spread to estimate an interval from.
        """
        error = self.adjusted_error if rank_by is RankBy.ADJUSTED_SCORE else self.standard_error
        return round(error * (1.4 + 1.6 / (self.games - 1)), _PLACES) if error else None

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
    attempt: int = 1
    """1 for a first try, and one more than the last voided entry of the same player or ticket."""
    ticket_name: str | None = None
    """The name of the entry's ticket. Only the contest's maker and this entrant may see it."""


@dataclass(frozen=True, kw_only=True)
class Contest(BaseCompetition):
    kind, closed_error = "contest", ContestClosed
    closed_message = "This contest has closed, and its table is final."

    games: int
    needs_ticket: bool
    rank_by: RankBy
    max_refusals: int | None = None
    opens_at: datetime
    opened: bool = True
    """True once the opening has been saved. From then on `opens_at` cannot change."""
    voided: int = 0
    """How many entries the maker has voided. They are not counted in `entrants`."""

    @property
    def unwon_guesses(self) -> int:
        return unwon_guesses(self.rules.max_guesses)

    def has_opened(self, now: datetime) -> bool:
        return self.opened or self.opens_at <= now

    def is_open(self, now: datetime) -> bool:
        return self.has_opened(now) and super().is_open(now)

    def is_out_of_date(self, now: datetime) -> bool:
        return self.has_opened(now) != self.opened or super().is_out_of_date(now)

    def closing_early(self, now: datetime) -> dict[str, Any]:
        return super().closing_early(now) | {"opened": True, "opens_at": min(self.opens_at, now)}

    def obstacle_for(self, player_id: str | None, now: datetime) -> Obstacle | None:
        return super().obstacle_for(player_id, now) if self.has_opened(now) else Obstacle.NOT_OPEN

    def _error_for(self, obstacle: Obstacle, now: datetime) -> Refusal:
        if obstacle is not Obstacle.NOT_OPEN:
            return super()._error_for(obstacle, now)
        why = f"This contest opens at {in_utc(self.opens_at)}. Enter it then."
        return ContestNotOpen(why, ceil((self.opens_at - now).total_seconds()))

    def rescheduled(
        self, now: datetime, opens_at: datetime | None = None, closes_at: datetime | None = None
    ) -> Timetable:
        """Return the contest's times after a change, or raise if the change is not allowed.

        An `opens_at` that has passed means "open now". It changes nothing in a contest that has
        already opened, so that such a request is safe to retry.
        """
        self.check_not_closed(now)
        if opens_at and not closes_at and not self.has_opened(now):
            return Timetable(self.opens_at, self.closes_at).with_opening(now, opens_at)
        closes_at = closes_at or self.closes_at
        if not self.has_opened(now):
            return Timetable.new(now, opens_at or self.opens_at, closes_at)
        if opens_at and opens_at > max(now, self.opens_at):
            why = f"Cannot change, because the contest opened at {in_utc(self.opens_at)}."
            raise InvalidRequest({"opens_at": [why]})
        return Timetable(self.opens_at, closes_at).checked(now)
