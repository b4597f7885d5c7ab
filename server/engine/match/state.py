"""The read-only state of a match: its options, seats and latest games, and whose turn it is."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import StrEnum

from server.engine.game import GameState
from server.engine.match.formats import FORMATS, Format, Rounds
from server.engine.match.outages import Heartbeat, time_lost
from server.engine.match.seats import Level, Seat
from server.engine.match.turns import Round
from server.engine.refusals import InvalidRequest
from server.engine.rules import Rules

STALL = timedelta(minutes=10)
"""How long a player may take over a turn, in a match with no turn clock, before it is stalling.

If another player then ends the match early, the player who stalled cannot win it.
"""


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
    NO_SHOW = "no_show"


@dataclass(frozen=True, kw_only=True)
class MatchState:
    id: str
    variant: str
    rules: Rules
    created_at: datetime
    updated_at: datetime
    seats: int
    format: Format = Format.ROUNDS
    rounds: int | None = None
    scoring: Scoring = Scoring.ROUNDS_WON
    turn_seconds: int | None = None
    hints: bool = True
    one_device: bool = False
    """True if one frontend plays every seat. Any seat may then finish the match with no penalty."""
    legacy_winners: bool = False
    """True for a match created before release 1.2.0, which keeps the old rule for winners.

    Under that rule, finishing early has no penalty, and ties are not broken.
    """
    paired: bool = False
    """True if matchmaking chose the players. Only such a match changes their ratings."""
    pool: str | None = None
    """Names the matchmaking queue that made this duel. None once both players have moved."""
    rematch_of: str | None = None
    rematch_id: str | None = None
    rematch_open: bool = False
    """Whether a rematch has been offered, and is still waiting for a player to accept it."""
    maker_tag: str | None = None
    """A hash of the IP address that created the match.

    The scheduler uses it to play computer opponents' moves for each client in rotation.
    """
    seated: tuple[Seat, ...] = ()
    """The seats that are taken, in order."""
    rounds_started: int = 0
    recent: tuple[GameState, ...] = ()
    """The games that may still be in play: the latest round's game, or both games of a duel."""
    turn_ends_at: datetime | None = None
    late_start: bool = False
    """Whether players waited longer than `turn_seconds` for this timed match to start.

    They may have gone away, so missing a first turn then cancels the match with no winner.
    """
    heartbeat: Heartbeat = Heartbeat()  # noqa: RUF009 - a named tuple is immutable
    """When a server was last known to be running, and the servers' total downtime until then.

    The value is read when the match is loaded. It is used to extend the turn's deadline after a
    server outage.
    """
    downtime: timedelta = timedelta()
    """The server's total downtime when this match was last saved.

    Any downtime beyond this amount is added to the deadline in `turn_ends_at`.
    """
    version: int = 1
    finished_at: datetime | None = None
    ending: Ending | None = None
    ended_by: int | None = None
    unscored_round: int | None = None
    """The number of the round that was in play when the match ended early. It is not scored."""
    quitters: tuple[int, ...] = ()
    """The seat numbers of players who may not win, because of how the match ended early.

    The match ended at a moment that was unfair to some player (see `fair_to_finish`), and these
    players either ended it or had stopped taking their turn.
    """
    stored_winners: tuple[int, ...] | None = None
    """The winning seats, as computed and stored when the match ended."""

    def __post_init__(self) -> None:
        for option in ("seats", "rounds"):
            if (size := self.format_rules.fixed_size) and getattr(self, option) != size:
                why = f"Must be {size} in a {self.format}, or be left out."
                raise InvalidRequest({option: [why]})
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
    def format_rules(self) -> Rounds:
        return FORMATS[self.format]

    @property
    def computers(self) -> list[Level]:
        """The skill level of each computer player, except any that replaced a forfeited player."""
        return [seat.computer for seat in self.seated if seat.computer and not seat.forfeited]

    @property
    def open_round(self) -> GameState | None:
        """The match's game in which the next guess must be made, or None if no guess is due."""
        place = self.format_rules.place_in_turn(self.recent)
        return None if place is None else self.recent[place]

    @property
    def round_in_turn(self) -> Round:
        """The round in play or, between rounds, the round whose code must be set next."""
        if self.open_round is None:
            return self.round(self.rounds_started + 1)
        return self.round(self.rounds_started - self.recent[::-1].index(self.open_round))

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
        return self.round_in_turn.setter

    @property
    def turn(self) -> int | None:
        if self.open_round:
            return self.round_in_turn.turn(self.open_round.guesses_used)
        return self.setter

    @property
    def fair_to_finish(self) -> bool:
        """Whether ending the match now favours no seat, so that a seat may do so with no penalty.

        This is true before the first code is set. In a match with no set number of rounds, it is
        also true whenever every seat has set the same number of codes, not counting a round that
        has no guess yet.
        """
        if self.finished_at or self.paired:
            return self.status is MatchStatus.WAITING
        if self.one_device or (self.legacy_winners and not self.turn_seconds):
            return True
        if self.rounds is not None or (self.open_round and self.open_round.guesses_used):
            return self.rounds_started == 0
        return (self.rounds_started - bool(self.open_round)) % self.seats == 0

    @property
    def computer_to_move(self) -> Level | None:
        return self.seat(self.turn).computer if self.turn else None

    @property
    def lapses_at(self) -> datetime | None:
        """The time at which matchmaking cancels this duel if no opponent has joined.

        The waiting player can postpone it by repeating their request. It is None for other matches.
        """
        if not (self.paired and self.status is MatchStatus.WAITING):
            return None
        return self.updated_at + timedelta(seconds=self.turn_seconds or 0)

    @property
    def stalls_at(self) -> datetime | None:
        """The time from which the player whose turn it is counts as stalling.

        It is None if the match has a turn clock, or if no person has to move.
        """
        if self.turn_seconds or self.computer_to_move or not self.turn:
            return None
        return self.updated_at + STALL

    @property
    def is_rated(self) -> bool:
        return self.paired and self.ending in (Ending.COMPLETED, Ending.FORFEIT)

    @property
    def unfilled(self) -> bool:
        """Whether the match ended before every seat was taken, as a cancelled search does."""
        return bool(self.finished_at) and len(self.seated) < self.seats

    @property
    def withdrawn(self) -> bool:
        """Whether this is a rematch that was cancelled before every seat had accepted it."""
        return bool(self.rematch_of) and self.unfilled

    def seat(self, number: int) -> Seat:
        return next(seat for seat in self.seated if seat.number == number)

    def round(self, number: int) -> Round:
        return Round(self.id, number, self.seats)

    def counts_for_rating(self, seat: Seat) -> bool:
        """Return whether a result in this match can change the rating of the player in `seat`.

        Anyone can create guests to beat, so a result against a guest does not count.
        """
        return self.paired and not any(s.guest for s in self.seated if s.number != seat.number)

    def latest_game_set_by(self, seat: int) -> str | None:
        """Return the id of the game, among the `recent` ones, that hides this seat's code."""
        first = self.rounds_started - len(self.recent) + 1
        numbered = enumerate(self.recent, start=first)
        return next((game.game_id for n, game in numbered if self.round(n).setter == seat), None)

    def is_overdue(self, now: datetime) -> bool:
        ends_at = self._deadline(now)
        return ends_at is not None and now >= ends_at

    def has_moved(self, seat: int) -> bool:
        """Tell whether a seat has set a code or made a guess."""
        has_set = self.rounds_started >= seat
        return has_set or self.format_rules.has_guessed(seat, self.rounds_started, self.open_round)

    def _deadline(self, now: datetime) -> datetime | None:
        """Return the turn's deadline, extended by server downtime since the match was saved."""
        return self.turn_ends_at and self.turn_ends_at + self._time_lost(now)

    def _time_lost(self, now: datetime) -> timedelta:
        """Return the server downtime since the match last changed, or zero if no clock runs."""
        if self.turn_ends_at is None:
            return timedelta()
        return time_lost(self.downtime, self.heartbeat.downtime_at(now))
