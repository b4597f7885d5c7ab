"""What challenges and contests share: their common fields, and the rules on who may enter."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any, ClassVar

from server.engine.refusals import Refusal
from server.engine.rules import Rules

MAX_ENTRANTS = 1000
MAX_HOURS = 720
DEFAULT_HOURS = 168


class Obstacle(StrEnum):
    """The reasons why a player cannot enter a competition."""

    ENTERED = "entered"
    NOT_OPEN = "not_open"
    CLOSED = "closed"
    FULL = "full"
    CHOSE_CODE = "chose_code"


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
    """True once the close has been saved. No clock can then reopen the competition."""
    entrants: int = 0
    version: int = 1

    def has_closed(self, now: datetime) -> bool:
        return self.closed or self.closes_at <= now

    def is_open(self, now: datetime) -> bool:
        return not self.has_closed(now)

    def has_unsaved_close(self, now: datetime) -> bool:
        """Return whether the closing time has passed, but the `closed` flag is not set yet."""
        return not self.closed and self.closes_at <= now

    def is_out_of_date(self, now: datetime) -> bool:
        """Return whether the competition has opened or closed since it was last saved."""
        return self.has_unsaved_close(now)

    def closing_early(self, now: datetime) -> dict[str, Any]:
        """Return the new values of the fields that change if the maker closes it now."""
        return {"closed": True, "closes_at": now}

    def check_not_closed(self, now: datetime) -> None:
        if self.has_closed(now):
            raise self.closed_error(self.closed_message)

    def obstacle_for(self, player_id: str | None, now: datetime) -> Obstacle | None:
        """Return what stops a new entrant from entering now, or None if they may.

        `player_id` is None for a visitor who has not signed up yet.
        """
        if self.has_closed(now):
            return Obstacle.CLOSED
        return Obstacle.FULL if self.entrants >= MAX_ENTRANTS else None

    def check_may_enter(self, player_id: str, now: datetime) -> None:
        """Raise the error for whatever stops a new entrant from entering now."""
        if obstacle := self.obstacle_for(player_id, now):
            raise self._error_for(obstacle, now)

    def _error_for(self, obstacle: Obstacle, now: datetime) -> Refusal:
        if obstacle is Obstacle.FULL:
            return self.closed_error(f"This {self.kind} is full, with {MAX_ENTRANTS:,} entrants.")
        return self.closed_error(self.closed_message)
