"""A match: its seats and rounds, whose turn it is, its clock, and how it ends."""

from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any

from server.engine.game import Game, GameState, Source
from server.engine.match.seats import Level, Seat, default_name
from server.engine.match.turns import Round, deadline
from server.engine.modes import Mode
from server.engine.refusals import (
    InvalidRequest,
    MatchFull,
    MatchNotReady,
    MatchOver,
    NotYourTurn,
    RoundInProgress,
    SeatForfeited,
    TooEarlyToFinish,
)
from server.engine.results import Status
from server.engine.rules import Code, Rules

STALL = timedelta(minutes=10)
"""With no clock, a seat that has not moved for this long is taken to be stalling."""


class MatchStatus(StrEnum):
    WAITING = "waiting"
    SETTING = "setting"
    PLAYING = "playing"
    FINISHED = "finished"


class Scoring(StrEnum):
    ROUNDS_WON = "rounds_won"
    POINTS = "points"


class Ending(StrEnum):
    COMPLETED = "completed"
    CALLED_OFF = "called_off"
    FORFEIT = "forfeit"
    ABANDONED = "abandoned"


@dataclass(frozen=True, kw_only=True)
class Match:
    id: str
    variant: str
    rules: Rules
    created_at: datetime
    updated_at: datetime
    seats: int
    rounds: int | None = None
    scoring: Scoring = Scoring.ROUNDS_WON
    turn_seconds: int | None = None
    hints: bool = True
    one_device: bool = False
    """One frontend holds every seat, so whichever seat finishes the match speaks for all."""
    legacy_winners: bool = False
    """Made before release 1.2.0, whose rule it keeps: stopping costs nothing, and ties stand."""
    maker_tag: str | None = None
    """Tells its maker from other clients, so that computers can serve them in rotation."""
    seated: tuple[Seat, ...] = ()
    """The seats that are taken, in order."""
    rounds_started: int = 0
    last_round: GameState | None = None
    turn_ends_at: datetime | None = None
    late_start: bool = False
    """The first code came more than a turn's time after the last seat, so others may have gone."""
    served_at: datetime | None = None
    """When any server last showed that it could take a move."""
    version: int = 1
    finished_at: datetime | None = None
    ending: Ending | None = None
    ended_by: int | None = None
    unscored_round: int | None = None
    """The round that was open when the match was cut short."""
    quitters: tuple[int, ...] = ()
    """The seats that cannot win, because they finished or stalled the match at an unfair point."""
    stored_winners: tuple[int, ...] | None = None
    """Who won, as it was worked out and stored when the match ended."""

    def __post_init__(self) -> None:
        if self.rounds is not None and self.rounds % self.seats:
            why = f"Must be a multiple of seats ({self.seats}), so that all set equally often."
            raise InvalidRequest({"rounds": [why]})
        if len(self.computers) >= self.seats:
            why = f"Must be fewer than seats ({self.seats}), to leave one for a person."
            raise InvalidRequest({"computers": [why]})
        if self.one_device and (self.turn_seconds or self.computers):
            why = "A match on one device has no clock and no computer. Leave one or the other out."
            raise InvalidRequest({"one_device": [why]})

    @property
    def computers(self) -> list[Level]:
        """The levels of the computers that the match was made with."""
        return [seat.computer for seat in self.seated if seat.computer and not seat.forfeited]

    @property
    def open_round(self) -> GameState | None:
        in_play = self.last_round and self.last_round.status is Status.PLAYING
        return self.last_round if in_play else None

    @property
    def status(self) -> MatchStatus:
        if self.finished_at:
            return MatchStatus.FINISHED
        if len(self.seated) < self.seats:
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

    @property
    def fair_to_finish(self) -> bool:
        """Whether finishing now favours nobody, and so costs its caller nothing.

        That is so before the first code, and in an open-ended match when all have set equally
        often. An open round with no guess in it is left aside.
        """
        if self.finished_at:
            return False
        if self.one_device or (self.legacy_winners and not self.turn_seconds):
            return True
        if self.rounds is not None or (self.open_round and self.open_round.guesses_used):
            return self.rounds_started == 0
        return (self.rounds_started - bool(self.open_round)) % self.seats == 0

    @property
    def computer_to_move(self) -> Level | None:
        return self.seat(self.turn).computer if self.turn else None

    def seat(self, number: int) -> Seat:
        return next(seat for seat in self.seated if seat.number == number)

    def round(self, number: int) -> Round:
        return Round(self.id, number, self.seats)

    def is_overdue(self, now: datetime) -> bool:
        ends_at = self._deadline(now)
        return ends_at is not None and now >= ends_at

    def check_in_match(self, seat: int, now: datetime) -> None:
        """Refuse a seat that has left, or whose time has run out, even before that is stored."""
        if self.time_out(now).seat(seat).forfeited:
            raise SeatForfeited(
                f"Seat {seat} has left this match or run out of time. It may watch."
            )

    def join(
        self, name: str | None, now: datetime, player_id: str | None = None
    ) -> tuple["Match", Seat]:
        self._check_not_over()
        if len(self.seated) == self.seats:
            raise MatchFull(f"All {self.seats} seats are taken. You can still watch the match.")
        if player_id and self.one_device:
            why = "A match on one device takes no seat as_me. Send a name instead."
            raise InvalidRequest({"as_me": [why]})
        number = len(self.seated) - len(self.computers) + 1
        seat = Seat(number, name or default_name(number), player_id)
        return self._changed(now, seated=tuple(sorted((*self.seated, seat)))), seat

    def check_may_set(self, seat: int) -> None:
        self._check_not_over()
        if self.status is MatchStatus.WAITING:
            raise MatchNotReady(
                f"{len(self.seated)} of {self.seats} seats are taken. Wait for the other players."
            )
        if self.open_round:
            raise RoundInProgress(f"Round {self.rounds_started} is still in play. Finish it first.")
        if seat != self.setter:
            raise NotYourTurn(f"Seat {self.setter} sets the next code, and you have seat {seat}.")

    def next_game(
        self, secret: Code, source: Source, now: datetime, client: str | None = None
    ) -> Game:
        """Start the game of the next round."""
        context = {"mode": Mode.MATCH, "round": self.round(self.rounds_started + 1)}
        return Game.start(
            self.rules, secret, source, now, hints=self.hints, client=client, **context
        )

    def with_round(self, game: Game) -> "Match":
        """Return the match after its newest round has started or changed."""
        now, number = game.updated_at, self.rounds_started + (0 if self.open_round else 1)
        after = self._changed(now, rounds_started=number, last_round=game.state)
        if game.state == self.last_round:  # A hint, which gives its seat no more time.
            return after
        if self.turn_seconds and not self.rounds_started:
            waited = now - self.updated_at
            after = replace(after, late_start=waited.total_seconds() > self.turn_seconds)
        if number == self.rounds and not game.in_play:
            after = replace(after, finished_at=now, ending=Ending.COMPLETED)
        return after._with_new_turn(now)

    def finish(self, seat: int, now: datetime, *, only_if_fair: bool = False) -> "Match":
        """Call the match off. At an unfair point a clock forbids it, and else the seat cannot win.

        Nor can a seat that is stalling, or it would win by wearing the others out.
        """
        if self.finished_at:
            return self
        if (self.turn_seconds or only_if_fair) and not self.fair_to_finish:
            raise TooEarlyToFinish(
                "A match can fairly be finished only before its first code, or if it is "
                "open-ended, once all have set equally often. To give it up now, use leave."
            )
        is_stalled = now - self.updated_at >= STALL and not self.computer_to_move
        quitters = self._blame(seat, self.turn if is_stalled else None)
        return replace(self._ended(now, Ending.CALLED_OFF, seat), quitters=quitters)

    def forfeit(self, number: int, now: datetime) -> "Match":
        """Take a seat out. A computer plays it on, if there is still a match for the others."""
        if self.finished_at or self.seat(number).forfeited:
            return self
        others = [seat for seat in self.seated if seat.number != number and not seat.forfeited]
        in_lobby = self.status is MatchStatus.WAITING
        goes_on = not in_lobby and len(others) >= 2 and any(not seat.computer for seat in others)
        gone = self.seat(number)._replace(
            forfeited=True, computer=Level.NORMAL if goes_on else None
        )
        seated = tuple(gone if seat.number == number else seat for seat in self.seated)
        if not goes_on:
            ending = Ending.CALLED_OFF if in_lobby else Ending.FORFEIT
            return replace(self._ended(now, ending, number), seated=seated)
        after = self._changed(now, seated=seated)
        return after._with_new_turn(now) if number == self.turn else after

    def time_out(self, now: datetime) -> "Match":
        """Forfeit the seat whose time has run out, if there is one.

        After a late start, a seat that misses its first turn only calls the match off.
        """
        if not (self.turn and self.is_overdue(now)):
            return self
        first_round = self.open_round if self.rounds_started == 1 else None
        if self.late_start and first_round and first_round.guesses_used < self.seats - 1:
            return self._ended(now, Ending.CALLED_OFF, self.turn)
        return self.forfeit(self.turn, now)

    def abandon(self, now: datetime) -> "Match":
        if self.finished_at:
            return self
        return replace(self._ended(now, Ending.ABANDONED, None), quitters=self._blame(self.turn))

    def _blame(self, *seats: int | None) -> tuple[int, ...]:
        return () if self.fair_to_finish else tuple(seat for seat in seats if seat)

    def _deadline(self, now: datetime) -> datetime | None:
        """Return `turn_ends_at`, with any outage that has not been added to it yet."""
        ends_at = self.turn_ends_at
        return ends_at and deadline(ends_at, self.updated_at, self.served_at, now)

    def _with_new_turn(self, now: datetime) -> "Match":
        """Start the clock for whoever has the turn, from the first code on. Computers have none."""
        is_timed = (
            self.turn_seconds and self.rounds_started and self.turn and not self.computer_to_move
        )
        ends_at = now + timedelta(seconds=self.turn_seconds or 0) if is_timed else None
        return replace(self, turn_ends_at=ends_at)

    def _ended(self, now: datetime, ending: Ending, by: int | None) -> "Match":
        """Cut the match short. An open round counts as resigned, and is not scored."""
        after = self._changed(now, finished_at=now, ending=ending, ended_by=by, turn_ends_at=None)
        if not self.open_round:
            return after
        resigned = self.open_round._replace(status=Status.RESIGNED)
        return replace(after, last_round=resigned, unscored_round=self.rounds_started)

    def _check_not_over(self) -> None:
        if self.finished_at:
            raise MatchOver("This match is finished. Create a new one to play again.")

    def _changed(self, now: datetime, **changes: Any) -> "Match":
        changes.setdefault("turn_ends_at", self._deadline(now))
        return replace(self, version=self.version + 1, updated_at=now, **changes)
