"""The mode of a game in a trial. If the trial is a contest entry, moves update the standings.

Locking a trial locks all its games, so a batch of guesses can save many games at once.
"""

from collections.abc import Sequence
from typing import Any, Self

from server import clock
from server.engine.game import Game
from server.engine.modes import Mode
from server.engine.referee import Referee
from server.engine.refusals import found, missing
from server.services import access
from server.services.access import Caller
from server.services.modes.base import BaseMode
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import contests, erasures, games, trials
from server.store.queries.erasures import Step
from server.store.queries.trials import Trial


class TrialMode(BaseMode):
    name = Mode.TRIAL
    trial_id: str
    contest_id: str | None
    trial: Trial | None = None
    """The trial, loaded lazily. A single guess needs the trial only if the guess is refused."""

    @classmethod
    def authorize(cls, db: Database, caller: Caller, game: Game) -> Self:
        mode = super().authorize(db, caller, game)
        mode.trial_id, mode.contest_id = str(game.trial_id), game.contest_id
        return mode

    @classmethod
    def authorize_all(cls, db: Database, caller: Caller, trial: Trial) -> Self:
        """Raise unless the caller may play every game of this trial."""
        access.check_owner(trial.player_id, caller)
        mode = cls(db, caller)
        mode.trial, mode.trial_id, mode.contest_id = trial, trial.id, trial.contest_id
        return mode

    def max_refusals(self) -> int | None:
        if self.trial is None:
            with self.db.read() as tx:
                self.trial = found(trials.find(tx, self.trial_id), "trial")
        return self.trial.max_refusals

    def needs_saving(self, referee: Referee) -> bool:
        """Return whether the request needs a write transaction.

        In a contest, even guesses that change nothing need a transaction, to check under a lock
        that the contest is still open. A retry of a saved request skips that check, so that it
        still gets its response after the contest closes.
        """
        is_checked = self.contest_id and referee.is_guessing
        return super().needs_saving(referee) or bool(is_checked and not referee.resent)

    def lock(self, tx: Transaction, referee: Referee) -> bool:
        if not trials.lock(tx, self.trial_id):
            raise missing("trial")
        return True

    def after_move(self, tx: Transaction, referee: Referee) -> None:
        if self.needs_saving(referee) and self._lock_table(tx, is_guessing=referee.is_guessing):
            contests.count_moves(tx, referee.changes)

    def finish(self, tx: Transaction, game_ids: Sequence[str]) -> None:
        """Resign all the trial's games that are still in play."""
        trials.lock(tx, self.trial_id)
        games.end_all(tx, game_ids, clock.now())
        if self._lock_table(tx, is_guessing=False):
            contests.count_finish(tx, self.trial_id, str(self.contest_id))

    def _lock_table(self, tx: Transaction, *, is_guessing: bool) -> bool:
        """Lock the trial's contest, if any, and tell whether its standings should be updated.

        After the contest closes, a guess raises `ContestClosed`, which rolls the guess back. The
        trial's owner may still resign a game to see its code, but the standings do not change. The
        current time is read while the lock is held, so a move either counts before the close or
        does not count at all.
        """
        if self.contest_id is None:
            return False
        contest, now = contests.STORE.get(tx, self.contest_id, lock=True), clock.now()
        if is_guessing:
            contest.check_open(now)
        return contest.is_open(now)

    @classmethod
    def erasure_steps(cls) -> dict[str, Step]:
        return super().erasure_steps() | {"trials": erasures.erase_trial_labels}

    @classmethod
    def resign_all(cls, tx: Transaction, rows: Sequence[Any]) -> None:
        trials.lock_all(tx, list({row.trial_id for row in rows}))
        super().resign_all(tx, rows)
