"""Erasing a player, in batches that are small enough to hold up nobody else.

The first transaction revokes the token, erases the name and adds a row to `erasures`. From then on
the player can add no row. Each later transaction does one batch of one step, and saves how far it
got, so any worker can carry the erasure on, also after a crash.
"""

import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import Any

from server import clock
from server.engine.refusals import Unavailable
from server.services import access
from server.services.access import Caller
from server.services.matches import leave_all
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import (
    competitions,
    contests,
    dailies,
    erasures,
    games,
    matches,
    players,
    ratings,
    records,
    trials,
)
from server.store.queries.competitions import Competition
from server.store.queries.erasures import Erasure, PlayerRows

ROWS_AT_ONCE = 2000
MATCHES_AT_ONCE = 20
BATCHES_IN_A_REQUEST = 20
PAUSE = timedelta(milliseconds=20)
"""The time between two batches, in which play goes first."""
CLAIM = timedelta(seconds=5)
"""How long after a batch other workers leave an erasure alone. Together they would not pause."""


def erase(db: Database, caller: Caller) -> None:
    """Erase the calling player. If they have very many rows, the scheduler does the rest."""
    player_id = access.player_id_of(caller)
    with db.write() as tx:
        begin(tx, caller)
    # An outage is no failure by now: the erasure is stored, and the token could not be sent again.
    with suppress(Unavailable):
        for _ in range(BATCHES_IN_A_REQUEST):
            if not _do_batch(db, player_id):
                return
            time.sleep(PAUSE.total_seconds())
        with db.write() as tx:
            erasures.set_due(tx, player_id, clock.now())


def begin(tx: Transaction, caller: Caller) -> None:
    """Revoke the token, erase the name, leave the boards, and record that the rest is to do."""
    player_id, now = access.player_id_of(caller), clock.now()
    access.revoke_token(tx, caller)
    players.erase(tx, player_id, now)
    # The first batch goes with the name, so that no recent daily board shows a line without one.
    first = Erasure(player_id, _STEP_NAMES[0])
    erasures.add(tx, _STEPS[first.step](tx, first) or _next_step(first), now + CLAIM)
    erasures.leave_boards(tx, player_id)


def finish(db: Database, player_id: str) -> None:
    """Carry a player's erasure on to its end, however long that takes."""
    while _do_batch(db, player_id):
        time.sleep(PAUSE.total_seconds())


def continue_due(db: Database) -> None:
    """Claim the erasures that are due, and do a batch of each in turn until all are complete."""
    claimed: deque[str] = deque()
    while not db.closed.is_set():
        with db.write() as tx:
            due = erasures.claim(tx, clock.now(), CLAIM)
        if due and due not in claimed:
            claimed.appendleft(due)
        if not claimed:
            return
        if _do_batch(db, player_id := claimed.popleft()):
            claimed.append(player_id)
        db.closed.wait(PAUSE.total_seconds())


def _do_batch(db: Database, player_id: str) -> bool:
    """Do one batch in a transaction of its own, so that no step holds the locks of another."""
    with db.write() as tx:
        return advance(tx, player_id)


def advance(tx: Transaction, player_id: str) -> bool:
    """Do the next batch of the first step that has rows left. Return whether more may be left."""
    if (erasure := erasures.lock(tx, player_id)) is None:
        return False
    while erasure.step in _STEPS:
        if advanced := _STEPS[erasure.step](tx, erasure):
            erasures.save(tx, advanced, clock.now() + CLAIM)
            return True
        erasure = _next_step(erasure)
    erasures.remove(tx, player_id)
    return False


def _next_step(erasure: Erasure) -> Erasure:
    return Erasure(erasure.player_id, _STEP_NAMES[_STEP_NAMES.index(erasure.step) + 1])


def _change_rows(
    source: PlayerRows,
    change: Callable[[Transaction, str, Sequence[Any]], None],
    tx: Transaction,
    erasure: Erasure,
) -> Erasure | None:
    """Give the next batch of a player's rows to `change`."""
    if not (rows := source.read(tx, erasure, ROWS_AT_ONCE)):
        return None
    change(tx, erasure.player_id, rows)
    return erasure._replace(after=source.key_of(rows[-1]))


def _leave_matches(tx: Transaction, erasure: Erasure) -> Erasure | None:
    """Forfeit some seats. That takes their matches off the list, so this step needs no key."""
    if not (match_ids := matches.unfinished_of(tx, erasure.player_id, MATCHES_AT_ONCE)):
        return None
    leave_all(tx, Caller(erasure.player_id), match_ids)
    erasures.unlist_ratings(tx, erasure.player_id)  # Rating a forfeit lists the player again.
    return erasure


def _remove_ratings(tx: Transaction, erasure: Erasure) -> Erasure | None:
    """Remove the player's ratings, one a variant, now that no duel is left to be rated by them."""
    if not ratings.of_player(tx, erasure.player_id):
        return None
    ratings.remove(tx, erasure.player_id)
    return erasure


def _resign(tx: Transaction, erasure: Erasure) -> Erasure | None:
    """Resign some games in play. The next step brings their challenges and contests up to date."""
    if not (rows := players.games_in_play(tx, erasure.player_id, ROWS_AT_ONCE)):
        return None
    trials.lock_all(tx, list({row.trial_id for row in rows if row.trial_id}))
    challenge_ids = [row.challenge_id for row in rows if row.challenge_id]
    competitions.lock_all(tx, Competition.CHALLENGE, challenge_ids)
    game_ids, now = [row.id for row in rows], clock.now()
    games.end_all(tx, game_ids, now)
    dailies.add_results(tx, game_ids)
    erasures.unlist_open_daily_results(tx, erasure.player_id, now)
    return erasure


def _remove_records(tx: Transaction, erasure: Erasure) -> Erasure | None:
    return erasure if records.remove(tx, erasure.player_id, ROWS_AT_ONCE) else None


def _leave_competitions(tx: Transaction, player_id: str, rows: Sequence[Any]) -> None:
    ids = {kind: [row.competition_id for row in rows if row.kind == kind] for kind in Competition}
    for kind in (Competition.CHALLENGE, Competition.CONTEST):  # In the order of locks.
        erasures.erase_from_competitions(tx, kind, player_id, ids[kind])
    contests.count_resignations(tx, player_id, ids[Competition.CONTEST], clock.now())


# Each step does one batch and returns the progress after it, or returns None if it found no rows.
# The names are stored in `erasures.progress`.
_STEPS: dict[str, Callable[[Transaction, Erasure], Erasure | None]] = {
    "daily_results": partial(_change_rows, erasures.DAILY_RESULTS, erasures.unlist_daily_results),
    "matches": _leave_matches,
    "ratings": _remove_ratings,
    "games": _resign,
    "competitions": partial(_change_rows, erasures.COMPETITIONS, _leave_competitions),
    "trials": partial(_change_rows, erasures.TRIALS, erasures.erase_trial_labels),
    "refusals": partial(_change_rows, erasures.REFUSALS, erasures.erase_refusal_texts),
    "records": _remove_records,
}
_STEP_NAMES = [*_STEPS, "done"]
