"""The base class of game modes, with the default for each hook that `services/moves.py` calls."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any, ClassVar, Self

from server import clock
from server.engine.game import Game
from server.engine.modes import Mode
from server.engine.notation import Typed
from server.engine.referee import Referee
from server.services import access
from server.services.access import Caller
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import erasures, games, players
from server.store.queries.erasures import Erasure, Step

MODES: dict[Mode, type["BaseMode"]] = {}


class Unprepared(Exception):
    """Saving a move needs a slow calculation, which must not run while a lock is held."""


class StartAgain(Exception):
    """Rolls a move back, and starts it again after calling `first` with no lock held."""

    def __init__(self, first: Callable[[], None]) -> None:
        self.first = first


class BaseMode:
    """The rules of one game mode: who may play and watch, and what a move locks and updates.

    An instance is made for each attempt at a move. By default the game's owner plays it, anyone may
    watch it, and a move changes only the game.
    """

    name: ClassVar[Mode]
    seat: int | None = None
    """The caller's seat, in a mode that has seats."""

    def __init_subclass__(cls) -> None:
        if MODES.setdefault(cls.name, cls) is not cls:
            raise TypeError(f"{cls.__name__} needs a `name` of its own: {cls.name} is taken.")

    def __init__(self, db: Database, caller: Caller) -> None:
        self.db, self.caller = db, caller

    @classmethod
    def authorize(cls, db: Database, caller: Caller, game: Game) -> Self:
        """Raise if the caller may not play this game. Otherwise return an instance for their move.

        A subclass also loads here whatever else the move needs, such as the game's match.
        """
        access.check_owner(game.player_id, caller)
        return cls(db, caller)

    @classmethod
    def check_may_watch(cls, db: Database, caller: Caller, game: Game) -> None:
        """Raise if the caller may not read this game."""

    def is_guesser(self, game: Game) -> bool:
        """Tell whether the authorized caller makes this game's guesses, now or on a later turn."""
        return True

    def max_refusals(self) -> int | None:
        """Return the number of refused guesses that loses a game, if there is a limit."""
        return None

    # The moves. Each returns the game after the move, or raises a refusal. None of them saves.

    def guess(self, game: Game, typed: Typed, now: datetime) -> Game:
        return game.guess(typed, now)

    def hint(self, game: Game, now: datetime) -> Game:
        return game.take_hint(now)

    def reveal(self, game: Game, now: datetime) -> Game:
        return game.resign(now)

    def restart(self, game: Game, now: datetime) -> Game:
        return game.restart(now, self.caller.client)

    # Saving. The referee holds the games as they were loaded and as they are after the move.

    def needs_saving(self, referee: Referee) -> bool:
        return bool(referee.changes or referee.restarts)

    def prepare(self, referee: Referee, *, may_calculate: bool) -> None:
        """Do any slow calculation that saving the move needs, and update the referee's games.

        While a lock is held, `may_calculate` is normally false. The method must then use only
        results that it already has, or raise `Unprepared` so that the caller releases the lock.
        """

    def lock(self, tx: Transaction, referee: Referee) -> bool:
        """Take any database locks that this mode needs before a move's games are saved.

        Return False if the data that the move was based on has changed since it was loaded. The
        move is then started again.
        """
        return True

    def after_move(self, tx: Transaction, referee: Referee) -> None:
        """Update whatever depends on the games, in the transaction that has just saved them."""

    # Erasing a player. See `services/erasure.py`.

    @classmethod
    def erasure_steps(cls) -> dict[str, Step]:
        """Return the steps that erase a player's data in this mode, by name.

        An erasure saves the name of its current step, so that it can be resumed.
        """

        def resign_some(tx: Transaction, erasure: Erasure) -> Erasure | None:
            rows = players.games_in_play(tx, erasure.player_id, cls.name, erasures.ROWS_AT_ONCE)
            if rows:
                cls.resign_all(tx, rows)
            return erasure if rows else None

        return {f"{cls.name}_games": resign_some}

    @classmethod
    def resign_all(cls, tx: Transaction, rows: Sequence[Any]) -> None:
        """Resign some games of a player who is being erased. `rows` are from the `games` table."""
        games.end_all(tx, [row.id for row in rows], clock.now())
