"""A challenge: one code, a game of their own for each entrant, and their table."""

from dataclasses import dataclass
from datetime import datetime

from server.engine.game import Game, Source
from server.engine.modes import Mode
from server.engine.refusals import ChallengeClosed, Forbidden, Refusal
from server.engine.results import Status
from server.engine.rules import Code, Rules

# These hold for a contest too.
MAX_ENTRANTS = 1000
MAX_HOURS = 720
DEFAULT_HOURS = 168


def seconds_between(entered: datetime, finished: datetime) -> float:
    return round((finished - entered).total_seconds(), 3)


@dataclass(frozen=True, slots=True)
class ChallengeEntry:
    """How one entrant is doing. It holds no peg."""

    challenge_id: str
    game_id: str
    player_id: str
    name: str | None
    status: Status
    guesses_used: int
    created_at: datetime
    finished_at: datetime | None
    rank: int | None = None
    """Among the wins made before the close: by guesses, and then by seconds."""

    @property
    def seconds(self) -> float | None:
        return seconds_between(self.created_at, self.finished_at) if self.finished_at else None


# The repr is left out so that no log line or traceback can print the secret.
@dataclass(frozen=True, kw_only=True, repr=False)
class Challenge:
    id: str
    variant: str
    rules: Rules
    secret: Code
    source: Source
    label: str | None
    maker_id: str
    maker: str | None
    """The maker's name, until they are erased."""
    created_at: datetime
    closes_at: datetime
    entrants: int = 0
    version: int = 1

    def is_open(self, now: datetime) -> bool:
        return now < self.closes_at

    def obstacle_for(self, player_id: str, now: datetime) -> Refusal | None:
        """Say why a player who has not entered before may not do so now, if there is a reason."""
        if player_id == self.maker_id and self.source is Source.CHOSEN:
            return Forbidden("You chose this challenge's code, so you cannot enter it.")
        if not self.is_open(now):
            return ChallengeClosed("This challenge has closed. You can still read its table.")
        if self.entrants >= MAX_ENTRANTS:
            return ChallengeClosed(f"This challenge is full, with {MAX_ENTRANTS:,} entrants.")
        return None

    def enter(self, player_id: str, now: datetime, client: str | None = None) -> Game:
        """Start the game of a player who has not entered before."""
        if refusal := self.obstacle_for(player_id, now):
            raise refusal
        context = {"mode": Mode.CHALLENGE, "challenge_id": self.id, "player_id": player_id}
        return Game.start(self.rules, self.secret, self.source, now, client=client, **context)
