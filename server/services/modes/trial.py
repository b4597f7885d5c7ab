"""The mode of a game in a trial. If the trial is a contest entry, moves update the standings.

Locking a trial locks all its games, so a batch of guesses can save many games at once. Each game
stores its luck so far, which is updated with every guess and is hidden until the game ends.
"""

from collections.abc import Hashable, Sequence
from datetime import datetime
from functools import cached_property, partial
from typing import Any, Self

from server import clock
from server.engine.game import Game
from server.engine.luck import to_units
from server.engine.modes import Mode
from server.engine.notation import Typed
from server.engine.referee import Referee
from server.engine.refusals import GameOver, found, missing
from server.engine.results import Status
from server.services import access, competitions
from server.services.access import Caller
from server.services.modes.base import BaseMode, StartAgain, Unprepared
from server.solver.luck import measure_rows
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
    """The game's trial, or None until it is needed.

    A request with a single guess loads the trial only if the guess is refused, to read the trial's
    limit on refused guesses.
    """
    _has_locked = False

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

    def guess(self, game: Game, typed: Typed, now: datetime) -> Game:
        """Play a guess. If its game was resigned because its entry was voided, the error says so.

        That look-up is skipped once a lock is held, because it would need a second connection.
        """
        may_be_voided = self.contest_id and game.status is Status.RESIGNED
        if may_be_voided and not self._has_locked and self._is_voided:
            raise GameOver("The contest's maker voided this entry, so it takes no more guesses.")
        return game.guess(typed, now)

    @cached_property
    def _is_voided(self) -> bool:
        with self.db.read() as tx:
            return contests.is_voided(tx, self.trial_id)

    def needs_saving(self, referee: Referee) -> bool:
        """Return whether the request needs a write transaction.

        In a contest, even guesses that change nothing need a transaction, to check under a lock
        that the contest is still open. A retry of a request whose guesses were already saved skips
        that check, so that the retry still gets its response after the contest closes.
        """
        is_checked = self.contest_id and referee.is_guessing
        return super().needs_saving(referee) or bool(is_checked and not referee.resent)

    def prepare(self, referee: Referee, *, may_calculate: bool) -> None:
        """Add the luck of each game's new guesses to the luck that the game has so far."""
        for before, after in referee.changes:
            if before.luck is None or len(after.rows) == len(before.rows):
                continue
            clues = tuple([(row.guess, row.black, row.white) for row in after.rows])
            if (key := (len(before.rows), clues)) not in self._luck_gained:
                if not may_calculate:
                    raise Unprepared
                new_rows = measure_rows(after.rules, after.clues, len(before.rows))
                self._luck_gained[key] = sum(to_units(row.luck) for row in new_rows)
            luck = before.luck + self._luck_gained[key]
            referee.games[after.id] = after.with_fields({"luck": luck})

    @cached_property
    def _luck_gained(self) -> dict[tuple[int, Hashable], int]:
        """Return this request's cache of the luck that new guesses add to a game.

        A key has two parts: how many guesses the game had before this request, and all its guesses
        with their scores. The value is the new guesses' luck, in billionths of a guess. Many games
        in a batch have the same key, so their luck is calculated only once.
        """
        return {}

    def lock(self, tx: Transaction, referee: Referee) -> bool:
        self._has_locked = True
        if not trials.lock(tx, self.trial_id):
            raise missing("trial")
        return True

    def after_move(self, tx: Transaction, referee: Referee) -> None:
        """Update the standings, if the trial is an entry in a contest that is still open.

        After the contest closes, a guess raises `ContestClosed`, which rolls the guess back. The
        owner may still resign a game to see its code, but the game's luck is then set to null and
        the standings do not change. The current time is read while the contest is locked, so a move
        either counts before the close or does not count at all.
        """
        if self.contest_id is None or not self.needs_saving(referee):
            return
        contest, now = contests.STORE.get(tx, self.contest_id, lock=True), clock.now()
        if contest.has_unsaved_close(now):
            # Refusing the guess would roll back this transaction, so save the close outside it.
            raise StartAgain(partial(competitions.catch_up, self.db, contests.STORE, [contest.id]))
        if referee.is_guessing:
            contest.check_not_closed(now)
        if not contest.closed:
            contests.count_moves(tx, referee.changes)
        else:
            trials.clear_luck(tx, [game.id for game in referee.moved])

    def finish(self, tx: Transaction, game_ids: Sequence[str]) -> None:
        """Resign all the trial's games that are still in play."""
        trials.lock(tx, self.trial_id)
        _resign(tx, game_ids)

    @classmethod
    def erasure_steps(cls) -> dict[str, Step]:
        return super().erasure_steps() | {"trials": erasures.erase_trial_labels}

    @classmethod
    def resign_all(cls, tx: Transaction, rows: Sequence[Any]) -> None:
        trials.lock_all(tx, list({row.trial_id for row in rows}))
        _resign(tx, [row.id for row in rows])


def _resign(tx: Transaction, game_ids: Sequence[str]) -> None:
    """Resign those of the given games that are in play. The caller must have locked their trials.

    Each game already stores its luck (the guesses that chance has saved or cost so far), so the
    solver is not needed here. If a game is in an open contest, its luck is added to the standings.
    If the contest has closed, the game's luck is set to null.
    """
    entries = trials.resignations_in_contests(tx, game_ids)
    games.end_all(tx, game_ids, clock.now())
    if not entries:
        return
    still_open = contests.lock_and_find_open(tx, [it.contest_id for it in entries], clock.now)
    if in_time := {it.trial_id: it.changes for it in entries if it.contest_id in still_open}:
        contests.update_entries(tx, in_time)
    late = [it for it in entries if it.contest_id not in still_open]
    trials.clear_luck(tx, [game.game_id for it in late for game, _ in it.changes])
