"""A match: its seats and rounds, and whose turn it is."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import Any

from server.engine.game import Game, GameState
from server.engine.refusals import (
    InvalidRequest,
    MatchFull,
    MatchNotReady,
    MatchOver,
    NotYourTurn,
    RoundInProgress,
)
from server.engine.rules import Rules
from server.engine.status import Status
from server.engine.turns import Round

MIN_SEATS = 2
MAX_SEATS = 4
MAX_ROUNDS = 100


class MatchStatus(StrEnum):
    WAITING = "waiting"
    SETTING = "setting"
    PLAYING = "playing"
    FINISHED = "finished"


class Scoring(StrEnum):
    ROUNDS_WON = "rounds_won"
    POINTS = "points"


@dataclass(frozen=True, kw_only=True)
class Match:
    id: str
    variant: str
    rules: Rules
    seats: int
    rounds: int | None
    scoring: Scoring
    created_at: datetime
    updated_at: datetime
    names: tuple[str, ...] = ()
    rounds_started: int = 0
    last_round: GameState | None = None
    unscored_round: int | None = None
    """The round that was open when the match was called off."""
    version: int = 1
    finished_at: datetime | None = None

    def __post_init__(self) -> None:
        if self.rounds is not None and self.rounds % self.seats:
            why = f"Must be a multiple of seats ({self.seats}), so that all set equally often."
            raise InvalidRequest({"rounds": [why]})

    @property
    def open_round(self) -> GameState | None:
        in_play = self.last_round and self.last_round.status is Status.PLAYING
        return self.last_round if in_play else None

    @property
    def status(self) -> MatchStatus:
        if self.finished_at:
            return MatchStatus.FINISHED
        if len(self.names) < self.seats:
            return MatchStatus.WAITING
        return MatchStatus.PLAYING if self.open_round else MatchStatus.SETTING

    @property
    def setter(self) -> int | None:
        if self.status in (MatchStatus.WAITING, MatchStatus.FINISHED):
            return None
        return self.round(self.rounds_started + (0 if self.open_round else 1)).setter

    @property
    def turn(self) -> int | None:
        if self.open_round:
            return self.round(self.rounds_started).turn(self.open_round.guesses_used)
        return self.setter

    def join(self, name: str | None, now: datetime) -> "Match":
        self._check_not_over()
        if len(self.names) == self.seats:
            raise MatchFull(f"All {self.seats} seats are taken. You can still watch the match.")
        return self._changed(now, names=(*self.names, name or f"Player {len(self.names) + 1}"))

    def next_round(self, seat: int) -> Round:
        """The round that `seat` may now set a code for."""
        self._check_not_over()
        if self.status is MatchStatus.WAITING:
            raise MatchNotReady(
                f"{len(self.names)} of {self.seats} seats are taken. Wait for the other players."
            )
        if self.open_round:
            raise RoundInProgress(f"Round {self.rounds_started} is still in play. Finish it first.")
        if seat != self.setter:
            raise NotYourTurn(f"Seat {self.setter} sets the next code, and you have seat {seat}.")
        return self.round(self.rounds_started + 1)

    def with_round(self, game: Game) -> "Match":
        """Return the match after its newest round has started or changed."""
        number = self.rounds_started + (0 if self.open_round else 1)
        finished_at = game.finished_at if number == self.rounds else None
        changes = {"rounds_started": number, "last_round": game.state, "finished_at": finished_at}
        return self._changed(game.updated_at, **changes)

    def finish(self, now: datetime) -> "Match":
        """End the match. An open round counts as resigned, and is not scored."""
        if self.finished_at:
            return self
        if not self.open_round:
            return self._changed(now, finished_at=now)
        last = self.open_round._replace(status=Status.RESIGNED)
        return self._changed(
            now, finished_at=now, last_round=last, unscored_round=self.rounds_started
        )

    def round(self, number: int) -> Round:
        return Round(self.id, number, self.seats)

    def _check_not_over(self) -> None:
        if self.finished_at:
            raise MatchOver("This match is finished. Create a new one to play again.")

    def _changed(self, now: datetime, **changes: Any) -> "Match":
        return replace(self, version=self.version + 1, updated_at=now, **changes)
