"""Computing a match's scores and winners from its rounds."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from server.engine.game import GameState
from server.engine.match.match import Match
from server.engine.match.seats import Level
from server.engine.match.state import Ending, Scoring
from server.engine.match.turns import Round
from server.engine.results import Status


class SeatScore(NamedTuple):
    seat: int
    name: str
    rounds_won: int
    points: int
    computer: Level | None
    forfeited: bool
    rating: int | None
    rating_change: int | None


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
        rounds_won: Counter[int] = Counter()
        points: Counter[int] = Counter()
        for round_, state in self._scored_rounds:
            cracked = state.status is Status.WON
            rounds_won.update(round_.breakers if cracked else [round_.setter])
            points[round_.setter] += state.guesses_used if cracked else self.rules.max_guesses + 1
        return [
            SeatScore(s.number, s.name, rounds_won[s.number], points[s.number], *s[3:])
            for s in self.seated
        ]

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
        standing = {each.seat: self._standing(each) for each in self.players if not each.forfeited}
        best = max(standing.values())
        return [seat for seat, its in standing.items() if its == best and seat not in self.quitters]

    def _standing(self, player: SeatScore) -> tuple[int, ...]:
        """Return the sort key that ranks a player in the match. A higher key is better.

        A player has two scores: rounds won, and points. The one that decides this match comes
        first. The other breaks ties, but only if every player has set the same number of codes.
        """
        scores = (player.rounds_won, player.points)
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
