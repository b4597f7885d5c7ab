"""The state changes of a match: joining, playing rounds, timing out, leaving and finishing."""

import math
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from server.engine import refusals
from server.engine.game import Game, Source
from server.engine.match.outages import MIN_OUTAGE
from server.engine.match.seats import ForfeitReason, Level, Seat, default_name
from server.engine.match.state import Ending, MatchState, MatchStatus
from server.engine.modes import Mode
from server.engine.results import Status
from server.engine.rules import Code

MAX_OPEN_ROUNDS = 1200
"""A match with no set number of rounds ends after this many, so that reading it stays cheap."""
_KEPT_IN_A_REMATCH = [
    "variant",
    "rules",
    "seats",
    "format",
    "rounds",
    "scoring",
    "turn_seconds",
    "hints",
    "one_device",
]


@dataclass(frozen=True, kw_only=True)
class Match(MatchState):
    """An immutable match. A method that changes it returns a new `Match`, or raises a `Refusal`."""

    def with_recorded_outages(self) -> "Match":
        """Return the match with its deadline extended by server outages since its last save."""
        lost = self._time_lost(self.heartbeat.served_at)
        if not (lost and self.turn_ends_at):
            return self
        return replace(self, turn_ends_at=self.turn_ends_at + lost, downtime=self.downtime + lost)

    def check_in_match(self, seat: int, now: datetime) -> None:
        """Raise if the seat has left or run out of time, even if the timeout is not saved yet."""
        if self.time_out(now).seat(seat).forfeited:
            raise refusals.SeatForfeited(
                f"Seat {seat} has left this match or run out of time. It may watch."
            )

    def check_open_to_all(self) -> None:
        if self.paired or self.rematch_of:
            how = "a pairing" if self.paired else "asking for a rematch of the match before"
            raise refusals.Forbidden(f"A seat in this match is taken only by {how}.")

    def join(
        self, name: str | None, now: datetime, player_id: str | None = None, number: int = 0
    ) -> tuple["Match", Seat]:
        """Add a player in seat `number`, or the first free seat. Return the match and the seat."""
        self.check_not_over()
        if len(self.seated) == self.seats:
            why = "You can still watch the match."
            raise refusals.MatchFull(f"All {self.seats} seats are taken. {why}")
        if player_id and self.one_device:
            why = "A match on one device takes no seat as_me. Send a name instead."
            raise refusals.InvalidRequest({"as_me": [why]})
        number = number or min({*range(1, self.seats + 1)} - {each.number for each in self.seated})
        seat = Seat(number, name or default_name(number), player_id)
        # A long wait in the lobby matters only for people in seats after the first. Seat 1 cannot
        # miss the start, because the clock starts when seat 1 sets its code.
        others_wait = any(each.number > 1 and not each.computer for each in self.seated)
        late_start = others_wait and self._starts_late(now)
        joined = self._changed(
            now, seated=tuple(sorted((*self.seated, seat))), late_start=late_start
        )
        return joined._with_new_turn(now), seat

    def rematch(self, new_id: str, now: datetime, maker_tag: str | None) -> "Match":
        """Create a rematch with the same options, in which only the computers are seated so far."""
        computers = (each for each in self.seated if each.computer and not each.forfeited)
        seated = sorted(each._replace(number=self.next_seat(each.number)) for each in computers)
        options = {name: getattr(self, name) for name in _KEPT_IN_A_REMATCH}
        times: dict[str, Any] = {"created_at": now, "updated_at": now}
        return Match(
            id=new_id,
            rematch_of=self.id,
            seated=tuple(seated),
            maker_tag=maker_tag,
            heartbeat=self.heartbeat,
            **options | times,
        )

    def next_seat(self, number: int) -> int:
        """Return the seat number that the player in seat `number` gets in a rematch.

        Every player moves up one seat, and the player in seat 1 moves to the last seat.
        """
        return number - 1 or self.seats

    def with_rematch(self, rematch_id: str, now: datetime) -> "Match":
        return self._changed(now, rematch_id=rematch_id)

    def check_may_guess(self, game: Game, seat: int | None) -> None:
        """Raise if the player in `seat` may not guess in `game` because of a duel's rules.

        Both players must have set their codes first. And on their turn, a player must guess in the
        game that hides the opponent's code, not in the one that hides their own.
        """
        if not self.finished_at and self.rounds_started < self.format_rules.games_at_once:
            raise refusals.MatchNotReady("Both codes must be set before either is guessed at.")
        target = self.open_round
        if (
            game.in_play
            and game.held
            and seat == self.turn
            and target
            and target.game_id != game.id
        ):
            raise refusals.NotYourTurn(
                f"This game hides your own code. Guess at game {target.game_id} instead."
            )

    def check_may_set(self, seat: int) -> None:
        self.check_not_over()
        if self.status is MatchStatus.WAITING:
            raise refusals.MatchNotReady(
                f"{len(self.seated)} of {self.seats} seats are taken. Wait for the other players."
            )
        if self.open_round:
            raise refusals.RoundInProgress(
                f"Round {self.rounds_started} is still in play. Finish it first."
            )
        if seat != self.setter:
            raise refusals.NotYourTurn(
                f"Seat {self.setter} sets the next code, and you have seat {seat}."
            )

    def next_game(
        self, secret: Code, source: Source, now: datetime, client: str | None = None
    ) -> Game:
        """Create the game for the match's next round, with `secret` as its code.

        A duel has two games. Its first game is paused, because nobody may guess until both players
        have set their codes.
        """
        held = self.rounds_started + 1 < self.format_rules.games_at_once
        context = {"mode": Mode.MATCH, "round": self.round_in_turn, "hints": self.hints}
        return Game.start(self.rules, secret, source, now, client=client, held=held, **context)

    def judged(self, game: Game) -> Game:
        """Apply the match format's rules to a game that has just had a guess, and return it.

        A duel pauses the game until the opponent has moved. The `rounds` format changes nothing.
        """
        return self.format_rules.judged(self.recent, game)

    def with_round(self, game: Game) -> "Match":
        """Return the match after one of its games has started or changed."""
        now = game.updated_at
        if game.state in self.recent:  # A hint, which gives its seat no more time.
            return self._changed(now)
        by_id = {each.game_id: each for each in (*self.recent, game.state)}
        after = self._changed(
            now,
            rounds_started=self.rounds_started + len(by_id) - len(self.recent),
            recent=tuple(by_id.values())[-self.format_rules.games_at_once :],
        )
        if not self.rounds_started:
            after = replace(after, late_start=self._starts_late(now))
        all_have_set = after.rounds_started % self.seats == 0
        is_last = all_have_set and after.rounds_started >= (self.rounds or MAX_OPEN_ROUNDS)
        if is_last and not after.open_round:
            after = after._closed(Status.LOST, finished_at=now, ending=Ending.COMPLETED)
        return after._with_new_turn(now)

    def finish(self, seat: int, now: datetime, *, only_if_fair: bool = False) -> "Match":
        """End the match early at one seat's request.

        If ending now would be unfair (see `fair_to_finish`), raise `TooEarlyToFinish` when the
        match has a turn clock or `only_if_fair` is set. Any other match ends, but the calling seat
        cannot win it. Nor can a seat that has left its turn unplayed for `STALL`, since it could
        otherwise win by waiting for the others to give up. In a duel made by matchmaking, finishing
        forfeits the caller's seat.
        """
        if self.finished_at:
            return self
        if self.paired and (self.status is MatchStatus.WAITING or not only_if_fair):
            return self.forfeit(seat, now)
        if (self.turn_seconds or only_if_fair) and not self.fair_to_finish:
            raise refusals.TooEarlyToFinish(
                "A match can fairly be finished only before its first code, or if it is "
                "open-ended, once all have set equally often. To give it up now, use leave."
            )
        caller = None if self._wins_by_stall(seat, now) else seat
        quitters = self._blame(caller, self.turn if self._is_stalled(now) else None)
        return replace(self._ended(now, Ending.CALLED_OFF, seat), quitters=quitters)

    def forfeit(
        self, number: int, now: datetime, why: ForfeitReason = ForfeitReason.LEFT
    ) -> "Match":
        """Forfeit a seat, and end the match unless enough players remain.

        If two or more other seats remain and one is a person, a computer takes over the seat.
        """
        if self.finished_at or self.seat(number).forfeited:
            return self
        if self.status is MatchStatus.WAITING:
            return self._ended(now, Ending.CALLED_OFF, number)._without(number, why)
        if self._wins_by_stall(number, now):
            return self.finish(number, now)
        if self.paired and not self.has_moved(number):
            return self._ended(now, Ending.NO_SHOW, number)._without(number, why)
        others = [seat for seat in self.seated if seat.number != number and not seat.forfeited]
        if len(others) < 2 or all(seat.computer for seat in others):
            return self._ended(now, Ending.FORFEIT, number)._without(number, why)
        after = self._changed(now)._without(number, why, stand_in=Level.NORMAL)
        return after._with_new_turn(now) if number == self.turn else after

    def leave(self, seat: int, now: datetime) -> "Match":
        """Return the match after the player in `seat` has chosen to leave it, and so forfeited.

        If the current turn's deadline has already passed, that timeout is applied before the player
        leaves, whoever's turn it was.
        """
        return self.time_out(now).forfeit(seat, now)

    def time_out(self, now: datetime) -> "Match":
        """Apply a deadline that has passed, if there is one, and return the match.

        A player who has run out of time for their turn forfeits. A duel for which matchmaking found
        no opponent in time is cancelled.

        Players who waited longer than `turn_seconds` for the match to start may have gone away. If
        such a player misses their first turn in the first round, the match is cancelled with no
        winner.
        """
        if self.lapses_at and now >= self.lapses_at:
            return self._ended(now, Ending.CALLED_OFF, None)
        if not ((late := self.turn) and self.is_overdue(now)):
            return self
        if self.late_start and self.rounds_started == 1 and not self.has_moved(late):
            return self._ended(now, Ending.CALLED_OFF, late)._without(late, ForfeitReason.TIMED_OUT)
        return self.forfeit(late, now, ForfeitReason.TIMED_OUT)

    def abandon(self, now: datetime) -> "Match":
        if self.finished_at:
            return self
        return replace(self._ended(now, Ending.ABANDONED, None), quitters=self._blame(self.turn))

    def _starts_late(self, now: datetime) -> bool:
        """Return whether players have waited longer than `turn_seconds` for the match to start.

        The result is always false for a match with no turn clock, or one made by matchmaking.
        """
        if not self.turn_seconds or self.paired:
            return False
        waited = now - (self.created_at if self.rematch_of else self.updated_at)
        return self.late_start or waited.total_seconds() > self.turn_seconds

    def _is_stalled(self, now: datetime) -> bool:
        return self.stalls_at is not None and now >= self.stalls_at

    def _wins_by_stall(self, seat: int, now: datetime) -> bool:
        """Return whether this seat has solved a duel's code, and the opponent is stalling.

        The opponent is stalling if the duel has no turn clock and they have not made their last
        guess within the time `STALL`.
        """
        return self._is_stalled(now) and seat == self.format_rules.cracked_first(self.recent)

    def _blame(self, *seats: int | None) -> tuple[int, ...]:
        return () if self.fair_to_finish else tuple(seat for seat in seats if seat)

    def _without(self, number: int, why: ForfeitReason, stand_in: Level | None = None) -> "Match":
        gone = self.seat(number)._replace(forfeited=True, forfeit_reason=why, computer=stand_in)
        return replace(self, seated=tuple(gone if s.number == number else s for s in self.seated))

    def _with_new_turn(self, now: datetime) -> "Match":
        """Set the deadline of the turn that starts now.

        The clock runs once the first code is set, or once matchmaking has filled the match. A
        computer's turn has no deadline.
        """
        has_begun = self.rounds_started or self.paired
        is_timed = self.turn_seconds and has_begun and self.turn and not self.computer_to_move
        ends_at = now + timedelta(seconds=self.turn_seconds or 0) if is_timed else None
        return replace(self, turn_ends_at=ends_at)

    def _ended(self, now: datetime, ending: Ending, by: int | None) -> "Match":
        """End the match early. Its unfinished games are marked resigned, and are not scored."""
        after = self._changed(now, finished_at=now, ending=ending, ended_by=by, turn_ends_at=None)
        unscored = self.round_in_turn.number if self.open_round else None
        return after._closed(Status.RESIGNED, unscored_round=unscored)

    def _closed(self, status: Status, **changes: Any) -> "Match":
        """Return the match with `changes` applied, and its unfinished games set to `status`."""
        recent = (
            s._replace(status=status) if s.status is Status.PLAYING else s for s in self.recent
        )
        return replace(self, recent=tuple(recent), **changes)

    def check_not_over(self) -> None:
        if self.finished_at:
            raise refusals.MatchOver("This match is finished. Create a new one to play again.")

    def _changed(self, now: datetime, **changes: Any) -> "Match":
        """Apply `changes`, increase the version, and extend the deadline by any server outage."""
        changes.setdefault("turn_ends_at", self._deadline(now))
        # An outage raises the version that readers see by one for each MIN_OUTAGE that it lasted.
        version = self.version + 1 + math.ceil(self._time_lost(now) / MIN_OUTAGE)
        downtime = self.heartbeat.downtime_at(now)
        return replace(self, version=version, updated_at=now, downtime=downtime, **changes)
