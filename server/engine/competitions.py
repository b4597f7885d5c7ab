"""What challenges and contests share: their common fields, and the rules on who may enter."""

from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar

from server.engine.refusals import Refusal
from server.engine.rules import Rules

MAX_ENTRANTS = 1000
MAX_HOURS = 720
DEFAULT_HOURS = 168


@dataclass(frozen=True, kw_only=True)
class BaseCompetition:
    """The fields and entry rules that are the same for a challenge and a contest."""

    kind: ClassVar[str]
    closed_error: ClassVar[type[Refusal]]
    closed_message: ClassVar[str]

    id: str
    variant: str
    rules: Rules
    label: str | None = None
    maker_id: str
    maker: str | None
    """The name of the player who created the competition, or None if that player was erased."""
    created_at: datetime
    closes_at: datetime
    closed: bool = False
    """True if the maker closed the competition early. The flag does not depend on any clock."""
    entrants: int = 0
    version: int = 1

    def is_open(self, now: datetime) -> bool:
        return not self.closed and now < self.closes_at

    def check_open(self, now: datetime) -> None:
        if not self.is_open(now):
            raise self.closed_error(self.closed_message)

    def obstacle_for(self, player_id: str, now: datetime) -> Refusal | None:
        """Return the error that stops a new entrant from entering now, or None if they may."""
        if not self.is_open(now):
            return self.closed_error(self.closed_message)
        if self.entrants >= MAX_ENTRANTS:
            return self.closed_error(f"This {self.kind} is full, with {MAX_ENTRANTS:,} entrants.")
        return None
