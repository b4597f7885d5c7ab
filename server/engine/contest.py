"""A contest: a trial of their own random codes for each entrant, and their table."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from math import sqrt
from typing import NamedTuple, Protocol

from server.engine.challenge import MAX_ENTRANTS
from server.engine.refusals import ContestClosed
from server.engine.results import Status
from server.engine.rules import Rules

_PLACES = 4
"""Enough that two different totals over the largest trial never print as one score."""


class Played(Protocol):
    """What a score needs to know of a game."""

    @property
    def status(self) -> Status: ...
    @property
    def guesses_used(self) -> int: ...
    @property
    def refusals(self) -> int: ...


class TrialSums(NamedTuple):
    """Sums over a trial's games. One that is not won counts one guess more than it has rows."""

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
        """Return these sums after some games have changed. Each is given as it was and as it is."""
        old = TrialSums.of(rules, [before for before, _ in changes])
        new = TrialSums.of(rules, [after for _, after in changes])
        return TrialSums(*(own - was + now for own, was, now in zip(self, old, new, strict=True)))

    @property
    def score(self) -> float:
        return round(self.total / self.games, _PLACES)

    @property
    def standard_error(self) -> float | None:
        """The sample's standard deviation over the root of its size. One game has none."""
        if self.games == 1:
            return None
        spread = self.games * self.squares - self.total**2
        return round(sqrt(spread / (self.games - 1)) / self.games, _PLACES)


class ContestEntry(NamedTuple):
    """One entrant's line of the table."""

    contest_id: str
    trial_id: str
    player_id: str
    name: str | None
    ticket: int | None
    standing: TrialSums
    rank: int


@dataclass(frozen=True, kw_only=True)
class Contest:
    id: str
    variant: str
    rules: Rules
    label: str | None
    maker_id: str
    maker: str | None
    """The maker's name, until they are erased."""
    games: int
    max_refusals: int | None
    needs_ticket: bool
    created_at: datetime
    closes_at: datetime
    closed: bool = False
    """Its maker has closed it, which holds whatever a node's clock says."""
    entrants: int = 0
    version: int = 1

    def is_open(self, now: datetime) -> bool:
        return not self.closed and now < self.closes_at

    def check_open(self, now: datetime) -> None:
        if not self.is_open(now):
            raise ContestClosed("This contest has closed, and its table is final.")

    def check_has_room(self, now: datetime) -> None:
        self.check_open(now)
        if self.entrants >= MAX_ENTRANTS:
            raise ContestClosed(f"This contest is full, with {MAX_ENTRANTS:,} entrants.")
