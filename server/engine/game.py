"""The `Game` class, an immutable game. Each move returns a new `Game`, or raises a `Refusal`."""

import hashlib
import secrets
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import StrEnum
from typing import Any, NamedTuple

from server.engine.dailies import closes_at
from server.engine.ids import new_id
from server.engine.match.turns import Round
from server.engine.modes import STANDALONE, Mode
from server.engine.notation import Typed, read_code, write_code
from server.engine.refusals import (
    GameNotOver,
    GameOver,
    HintsDisabled,
    InconsistentGuess,
    NotRestartable,
    NotYourTurn,
    Refusal,
)
from server.engine.results import Status
from server.engine.rules import Code, Rules
from server.engine.scoring import Clue, score
from server.engine.variants import variant_of


class Source(StrEnum):
    """Where a secret came from."""

    RANDOM = "random"
    SEEDED = "seeded"
    CHOSEN = "chosen"


class Row(NamedTuple):
    """A guess that was played, with its score."""

    number: int
    guess: Code
    black: int
    white: int
    created_at: datetime
    seat: int | None = None


class GameState(NamedTuple):
    """A summary of one game, which is all that its match or trial needs to know."""

    game_id: str
    status: Status
    guesses_used: int


def shown_secret(secret: Code, status: Status) -> Code | None:
    """Return the secret if the game has ended, and otherwise None.

    Responses must get a secret only through this function, so that none can leak during play. The
    one exception is `services.matches.own_secret`, which shows a code to the seat that chose it.
    """
    return None if status is Status.PLAYING else secret


def shown_luck(luck: int | None, status: Status) -> int | None:
    """Return a game's luck if the game has ended, and otherwise None, since it would be a hint."""
    return None if status is Status.PLAYING else luck


class DuplicateGuess(Refusal):
    """The error for a guess that was already played in this game.

    It includes the earlier row, so that a client that lost the first response still gets the score.
    """

    code, status, title = "duplicate_guess", 409, "That guess was already made"

    def __init__(self, game: "Game", row: Row) -> None:
        super().__init__(
            f"That guess was made in row {row.number}, and scored {row.black} black and "
            f"{row.white} white. It cost no row this time; try another."
        )
        self.game = game
        self.row = row


# The repr is left out so that no log line or traceback can print the secret.
@dataclass(frozen=True, kw_only=True, repr=False)
class Game:
    """One game: its secret code, its rules, and the guesses so far (`rows`). It is immutable."""

    id: str
    variant: str
    rules: Rules
    secret: Code
    salt: str
    source: Source
    created_at: datetime
    updated_at: datetime
    mode: Mode = Mode.SOLO
    status: Status = Status.PLAYING
    rows: tuple[Row, ...] = ()
    version: int = 1
    hints: bool = True
    """Whether hints are allowed. A match or a trial can turn them off for its games."""
    first_hint_after: int | None = None
    finished_at: datetime | None = None
    restarted_from: str | None = None
    player_id: str | None = None
    daily_date: date | None = None
    """If this game's secret is that of a daily puzzle, the puzzle's date.

    A game that is made by restarting this one has the same secret, and so the same date.
    """
    late: bool = False
    """Whether this daily game began or ended after its puzzle's date was over in every time zone.

    A late game is not ranked.
    """
    round: Round | None = None
    held: bool = False
    """Whether this duel game is paused until the opponent has moved in the other game."""
    trial_id: str | None = None
    trial_position: int | None = None
    contest_id: str | None = None
    challenge_id: str | None = None
    refusals: int = 0
    """How many refused guesses have been recorded for this game."""
    luck: int | None = None
    """How many guesses the player has saved through lucky feedback, in billionths of a guess.

    Luck is stored only for games in a trial (a set of games that measures a player), and is None if
    it is not measured. Responses must read `shown_luck` instead, which hides the luck until the
    game ends.
    """
    client: str | None = None
    """The name of the frontend or program that created the game."""

    @classmethod
    def start(
        cls, rules: Rules, secret: Code, source: Source, now: datetime, **context: Any
    ) -> "Game":
        """Create a game. `context` gives any other fields of `Game`, such as its mode and owner."""
        game = cls(
            id=new_id(now),
            variant=variant_of(rules),
            rules=rules,
            secret=secret,
            salt=secrets.token_hex(16),
            source=source,
            created_at=now,
            updated_at=now,
            **context,
        )
        return replace(game, late=True) if game._is_past_its_date(now) else game

    @property
    def in_play(self) -> bool:
        return self.status is Status.PLAYING

    @property
    def guesses_used(self) -> int:
        return len(self.rows)

    @property
    def guesses_left(self) -> int:
        return self.rules.max_guesses - len(self.rows)

    @property
    def hinted(self) -> bool:
        return self.first_hint_after is not None

    @property
    def ranked(self) -> bool:
        return (
            self.mode in STANDALONE
            and self.source is Source.RANDOM
            and self.restarted_from is None
            and not self.hinted
            and not self.late
        )

    @property
    def commitment(self) -> str:
        return hashlib.sha256(f"{self.salt}:{write_code(self.secret)}".encode()).hexdigest()

    @property
    def shown_secret(self) -> Code | None:
        return shown_secret(self.secret, self.status)

    @property
    def shown_luck(self) -> int | None:
        return shown_luck(self.luck, self.status)

    @property
    def shown_salt(self) -> str | None:
        return None if self.shown_secret is None else self.salt

    @property
    def match_id(self) -> str | None:
        return self.round.match_id if self.round else None

    @property
    def date(self) -> date | None:
        return self.daily_date if self.mode is Mode.DAILY else None

    @property
    def turn(self) -> int | None:
        return (
            self.round.turn(len(self.rows))
            if self.round and self.in_play and not self.held
            else None
        )

    @property
    def state(self) -> GameState:
        return GameState(self.id, self.status, len(self.rows))

    @property
    def clues(self) -> list[Clue]:
        return [Clue(row.guess, row.black, row.white) for row in self.rows]

    def guess(self, typed: Typed, now: datetime, seat: int | None = None) -> "Game":
        """Score a guess, and return a copy of the game with that guess and its score added.

        If the game is part of a match, `seat` is the number of the player who guesses.
        """
        code = read_code(typed, self.rules)
        # Check for a duplicate before checking the status and the turn. The request may be a retry
        # of the guess that ended the game or the turn.
        for row in self.rows:
            if row.guess == code:
                raise DuplicateGuess(self, row)
        self._check_may_move(seat)
        self.rules.check_guess(code, last_row=self.guesses_left == 1)
        if self.rules.consistent_guesses:
            self._check_could_be_the_code(code)
        row = Row(len(self.rows) + 1, code, *score(self.secret, code), now, seat)
        return self._changed(now, self._status_after(row), rows=(*self.rows, row))

    def is_turn_of(self, seat: int | None) -> bool:
        return self.in_play and not self.held and seat == self.turn

    def with_refusal(self, now: datetime, limit: int | None) -> "Game":
        """Return the game with one more invalid guess added to its count, `refusals`.

        The game is lost when that count reaches `limit`. None means that there is no limit.
        """
        counted = replace(self, refusals=self.refusals + 1)
        return counted._changed(now, Status.LOST) if counted.refusals == limit else counted

    def take_hint(self, now: datetime, seat: int | None = None) -> "Game":
        if not self.hints:
            raise HintsDisabled(f"This {self.mode} is played without hints.")
        self._check_may_move(seat)
        if self.hinted:
            return self
        return self._changed(now, Status.PLAYING, first_hint_after=len(self.rows))

    def give_up(self, now: datetime, seat: int | None = None) -> "Game":
        """Resign at the player's request. In a match, this is allowed only on the player's turn."""
        if self.in_play:
            self._check_may_move(seat)
        return self.resign(now)

    def resign(self, now: datetime) -> "Game":
        return self._changed(now, Status.RESIGNED) if self.in_play else self

    def restart(self, now: datetime, client: str | None = None) -> "Game":
        """Return a new game with the same secret.

        If this game is in play and has had no guess or hint, return this game instead.
        """
        if self.mode not in STANDALONE:
            raise NotRestartable(f"This game belongs to a {self.mode}, so it cannot be restarted.")
        if self.in_play and not self.rows and not self.hinted:
            return self
        return Game.start(
            self.rules,
            self.secret,
            self.source,
            now,
            restarted_from=self.id,
            player_id=self.player_id,
            daily_date=self.daily_date,
            client=client,
        )

    def with_fields(self, changes: Mapping[str, Any]) -> "Game":
        """Return a copy with some fields changed, like `dataclasses.replace` but faster.

        It skips the frozen dataclass's `__init__`, which is too slow for a batch of thousands of
        games.
        """
        game = object.__new__(Game)
        vars(game).update(vars(self), **changes)
        return game

    def check_ended(self) -> None:
        if self.in_play:
            raise GameNotOver("This game is still in play. Finish it, or give it up with reveal.")

    def _check_may_move(self, seat: int | None) -> None:
        if not self.in_play:
            raise GameOver(f"This game is over: it was {self.status}, and takes no more moves.")
        if self.held:
            raise NotYourTurn("It is the other game's turn in this duel.")
        if seat != self.turn:
            raise NotYourTurn(f"It is seat {self.turn}'s turn, and you have seat {seat}.")

    def _check_could_be_the_code(self, code: Code) -> None:
        for row in self.rows:
            black, white = score(code, row.guess)
            if (black, white) != (row.black, row.white):
                raise InconsistentGuess(
                    f"That cannot be the code. Row {row.number} scored {row.black} in the right "
                    f"place and {row.white} elsewhere; if this were the code, it would have scored "
                    f"{black} and {white}. In hard mode each guess must fit every row.",
                    row.number,
                )

    def _is_past_its_date(self, now: datetime) -> bool:
        return self.date is not None and now >= closes_at(self.date)

    def _status_after(self, row: Row) -> Status:
        if row.black == self.rules.pegs:
            return Status.WON
        return Status.LOST if row.number == self.rules.max_guesses else Status.PLAYING

    def _changed(self, now: datetime, status: Status, **changes: Any) -> "Game":
        """Return a copy of the game with `status` and `changes` applied, and `version` raised."""
        changes |= {"status": status, "version": self.version + 1, "updated_at": now}
        if status is not Status.PLAYING:
            changes |= {"finished_at": now, "late": self.late or self._is_past_its_date(now)}
        return self.with_fields(changes)
