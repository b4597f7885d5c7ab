"""A challenge: every entrant plays their own game against the same secret code."""

from dataclasses import dataclass
from datetime import datetime

from server.engine.competitions import BaseCompetition, Obstacle
from server.engine.game import Game, Source
from server.engine.modes import Mode
from server.engine.refusals import ChallengeClosed, Forbidden, Refusal
from server.engine.results import Status
from server.engine.rules import Code


def seconds_between(entered: datetime, finished: datetime) -> float:
    return round((finished - entered).total_seconds(), 3)


@dataclass(frozen=True, slots=True)
class ChallengeEntry:
    """One entrant's line in a challenge's standings. It contains no guess and no secret."""

    challenge_id: str
    game_id: str
    player_id: str
    name: str | None
    status: Status
    guesses_used: int
    created_at: datetime
    finished_at: datetime | None
    rank: int | None = None
    """The entrant's rank: fewest guesses first, with ties broken by the shortest playing time.

    It is None unless the entrant won their game before the challenge closed.
    """

    @property
    def seconds(self) -> float | None:
        return seconds_between(self.created_at, self.finished_at) if self.finished_at else None


# The repr is left out so that no log line or traceback can print the secret.
@dataclass(frozen=True, kw_only=True, repr=False)
class Challenge(BaseCompetition):
    kind, closed_error = "challenge", ChallengeClosed
    closed_message = "This challenge has closed. You can still read its table."

    secret: Code
    source: Source

    def obstacle_for(self, player_id: str | None, now: datetime) -> Obstacle | None:
        """Return what stops a player from entering this challenge, or None.

        Besides the rules of every competition, a player who created the challenge and chose its
        secret code may not enter.
        """
        if player_id == self.maker_id and self.source is Source.CHOSEN:
            return Obstacle.CHOSE_CODE
        return super().obstacle_for(player_id, now)

    def _error_for(self, obstacle: Obstacle, now: datetime) -> Refusal:
        if obstacle is Obstacle.CHOSE_CODE:
            return Forbidden("You chose this challenge's code, so you cannot enter it.")
        return super()._error_for(obstacle, now)

    def enter(self, player_id: str, now: datetime, client: str | None = None) -> Game:
        """Start the game of a player who has not entered before."""
        self.check_may_enter(player_id, now)
        context = {"mode": Mode.CHALLENGE, "challenge_id": self.id, "player_id": player_id}
        return Game.start(self.rules, self.secret, self.source, now, client=client, **context)
