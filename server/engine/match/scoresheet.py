"""Computing a match's scores and winners from its rounds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from server.engine import refusals
from server.engine.game import GameState
from server.engine.match.match import Match
from server.engine.match.seats import ForfeitReason, Level, Seat
from server.engine.match.state import Ending, Scoring
from server.engine.match.turns import Round
from server.engine.results import Status


class SeatResult(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    NO_RESULT = "no_result"


class Exit(NamedTuple):
    """What would happen if a seat left or finished its match now."""

    ending: Ending | None
    winners: list[int]
    result: SeatResult | None
    rated: bool


class Exits(NamedTuple):
    leave: Exit
    finish: Exit | None
    """None if the match would refuse to finish."""


class SeatScore(NamedTuple):
    seat: int
    name: str
    rounds_won: int
    points: int
    computer: Level | None
    forfeited: bool
    rating: int | None
    rating_change: int | None
    forfeit_reason: ForfeitReason | None
    guest: bool
    rated: bool
    guesses_left: int | None
    result: SeatResult | None


@dataclass(frozen=True, kw_only=True)
class ScoredMatch(Match):
    """A match with all its rounds loaded, so that its scores and winners can be shown.

    A move needs only the latest round, so moves load the cheaper `Match`.
    """

    played: Sequence[GameState]

    @classmethod
    def of(cls, match: Match, played: Sequence[GameState]) -> "ScoredMatch":
        return cls(**vars(match), played=played)

    @property
    def game_ids(self) -> list[str]:
        return [state.game_id for state in self.played]

    @cached_property
    def players(self) -> list[SeatScore]:
        rounds_won, points = self._scores
        winners = self.winners
        return [
            SeatScore(
                seat=seat.number,
                name=seat.name,
                rounds_won=rounds_won[seat.number],
                points=points[seat.number],
                computer=seat.computer,
                forfeited=seat.forfeited,
                rating=seat.rating,
                rating_change=seat.rating_change,
                forfeit_reason=seat.forfeit_reason,
                guest=seat.guest,
                rated=self._changes_rating(seat),
                guesses_left=self.format_rules.guesses_left(
                    self.recent, seat.number, self.rules.max_guesses
                ),
                result=self._result(seat.number, winners),
            )
            for seat in self.seated
        ]

    def exits(self, seat: int, now: datetime) -> Exits:
        """Return what `leave` and `finish` would do if this seat called them now."""
        current = self.time_out(now)
        current.check_not_over()
        try:
            finish = self._exit(current.finish(seat, now), seat)
        except refusals.TooEarlyToFinish:
            finish = None
        return Exits(self._exit(current.leave(seat, now), seat), finish)

    def _exit(self, changed: Match, seat: int) -> Exit:
        after = replace(self, **vars(changed))
        rated = after.is_rated and after.counts_for_rating(after.seat(seat))
        return Exit(after.ending, after.winners, after._result(seat, after.winners), rated)

    def _result(self, seat: int, winners: list[int]) -> SeatResult | None:
        if not self.finished_at:
            return None
        if not winners:
            return SeatResult.NO_RESULT
        if seat not in winners:
            return SeatResult.LOST
        return SeatResult.DRAWN if len(winners) == self.seats else SeatResult.WON

    def _changes_rating(self, seat: Seat) -> bool:
        # A guest may take a name later, so a finished match goes by the change that was stored.
        return bool(seat.rating_change) if self.finished_at else self.counts_for_rating(seat)

    @cached_property
    def _scores(self) -> tuple[Counter[int], Counter[int]]:
        """Each seat's rounds won, and each seat's points."""
        rounds_won: Counter[int] = Counter()
        points: Counter[int] = Counter()
        for round_, state in self._scored_rounds:
            cracked = state.status is Status.WON
            rounds_won.update(round_.breakers if cracked else [round_.setter])
            points[round_.setter] += state.guesses_used if cracked else self.rules.max_guesses + 1
        return rounds_won, points

    @property
    def winners(self) -> list[int]:
        """The numbers of the winning seats, or an empty list while the match is unfinished.

        The winners are the top scorers among the seats that did not forfeit, except any that ended
        the match unfairly. If no round was scored, there are winners only after a forfeit.
        """
        if self.stored_winners is not None:
            return list(self.stored_winners)
        if not self.finished_at or not (self._scored_rounds or self.ending is Ending.FORFEIT):
            return []
        standing = {s.number: self._standing(s.number) for s in self.seated if not s.forfeited}
        best = max(standing.values())
        return [seat for seat, its in standing.items() if its == best and seat not in self.quitters]

    def _standing(self, seat: int) -> tuple[int, ...]:
        """Return the sort key that ranks a player in the match. A higher key is better.

        A player has two scores: rounds won, and points. The one that decides this match comes
        first. The other breaks ties, but only if every player has set the same number of codes.
        """
        scores = tuple(score[seat] for score in self._scores)
        if self.scoring is Scoring.POINTS and not self.format_rules.always_by_rounds_won:
            scores = scores[::-1]
        breaks_ties = len(self._scored_rounds) % self.seats == 0 and not self.legacy_winners
        return scores if breaks_ties else scores[:1]

    @cached_property
    def _scored_rounds(self) -> list[tuple[Round, GameState]]:
        return [
            (self.round(number), state)
            for number, state in enumerate(self.played, start=1)
            if state.status not in self.format_rules.unscored and number != self.unscored_round
        ]
