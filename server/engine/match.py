"""A match: seats, rounds, and both kinds of score."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from typing import Any, NamedTuple

from server.engine.game import Game, GameState, Status
from server.engine.refusals import (
    InvalidRequest,
    MatchFull,
    MatchNotReady,
    MatchOver,
    NotYourTurn,
    RoundInProgress,
)
from server.engine.rules import Rules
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


class SeatScore(NamedTuple):
    seat: int
    name: str
    rounds_won: int
    points: int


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
    played: tuple[GameState, ...] = ()
    unscored_round: int | None = None
    """The round that was open when the match was called off."""
    version: int = 1
    finished_at: datetime | None = None

    def __post_init__(self) -> None:
        if self.rounds is not None and self.rounds % self.seats:
            why = f"Must be a multiple of seats ({self.seats}), so that all set equally often."
            raise InvalidRequest({"rounds": [why]})

    @property
    def game_ids(self) -> list[str]:
        return [state.game_id for state in self.played]

    @property
    def open_round(self) -> GameState | None:
        in_play = self.played and self.played[-1].status is Status.PLAYING
        return self.played[-1] if in_play else None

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
        return self._round(len(self.played) + (0 if self.open_round else 1)).setter

    @property
    def turn(self) -> int | None:
        if self.open_round:
            return self._round(len(self.played)).turn(self.open_round.guesses_used)
        return self.setter

    @property
    def players(self) -> list[SeatScore]:
        rounds_won: Counter[int] = Counter()
        points: Counter[int] = Counter()
        for round_, state in self._scored_rounds():
            cracked = state.status is Status.WON
            rounds_won.update(round_.breakers if cracked else [round_.setter])
            points[round_.setter] += state.guesses_used if cracked else self.rules.max_guesses + 1
        return [
            SeatScore(seat, name, rounds_won[seat], points[seat])
            for seat, name in enumerate(self.names, start=1)
        ]

    @property
    def winners(self) -> list[int]:
        if not self.finished_at or not self._scored_rounds():
            return []
        scores = {player.seat: getattr(player, self.scoring) for player in self.players}
        return [seat for seat, total in scores.items() if total == max(scores.values())]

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
            raise RoundInProgress(f"Round {len(self.played)} is still in play. Finish it first.")
        if seat != self.setter:
            raise NotYourTurn(f"Seat {self.setter} sets the next code, and you have seat {seat}.")
        return self._round(len(self.played) + 1)

    def with_round(self, game: Game) -> "Match":
        """The match after its newest round has started or changed."""
        earlier = self.played[:-1] if self.open_round else self.played
        played = (*earlier, game.state)
        finished_at = game.finished_at if len(played) == self.rounds else None
        return self._changed(game.updated_at, played=played, finished_at=finished_at)

    def finish(self, now: datetime) -> "Match":
        """An open round counts as resigned, and is not scored."""
        if self.finished_at:
            return self
        if not self.open_round:
            return self._changed(now, finished_at=now)
        played = (*self.played[:-1], self.open_round._replace(status=Status.RESIGNED))
        return self._changed(now, finished_at=now, played=played, unscored_round=len(played))

    def _round(self, number: int) -> Round:
        return Round(self.id, number, self.seats)

    def _scored_rounds(self) -> list[tuple[Round, GameState]]:
        return [
            (self._round(number), state)
            for number, state in enumerate(self.played, start=1)
            if state.status is not Status.PLAYING and number != self.unscored_round
        ]

    def _check_not_over(self) -> None:
        if self.finished_at:
            raise MatchOver("This match is finished. Create a new one to play again.")

    def _changed(self, now: datetime, **changes: Any) -> "Match":
        return replace(self, version=self.version + 1, updated_at=now, **changes)
