"""Voiding a contest's entry, which removes it from the standings so that its player can retry."""

from server import clock
from server.engine.refusals import NotFound
from server.engine.results import Status
from server.services import competitions
from server.services.access import Caller
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import games, trials
from server.store.queries.contests import STORE, is_voided, remove_entry


def void(db: Database, caller: Caller, contest_id: str, trial_id: str) -> None:
    """Void an entry in the caller's contest. Voiding the same entry again changes nothing."""
    competitions.check_maker(db, caller, STORE, contest_id, "void an entry")
    with db.write() as tx:
        void_entry(tx, contest_id, trial_id)


def void_entry(tx: Transaction, contest_id: str, trial_id: str) -> None:
    """Remove an entry from its contest's standings, and resign its games that are still in play.

    Every move locks the trial first, as this function does. So a move is either saved before the
    entry is voided, or finds that its game has ended.
    """
    trials.lock(tx, trial_id)
    trial = trials.find(tx, trial_id)
    if trial is None or trial.contest_id != contest_id:
        raise NotFound("No entry of this contest has that id. Use an entry's trial_id.")
    if is_voided(tx, trial_id):
        return
    dealt = trials.games_of(tx, [trial_id])[trial_id]
    games.end_all(tx, [it.game_id for it in dealt if it.status is Status.PLAYING], clock.now())
    STORE.get(tx, contest_id, lock=True).check_not_closed(clock.now())
    remove_entry(tx, contest_id, trial_id)
