"""Erasing a player's data, in batches that are small enough not to block other requests.

The first transaction revokes the token, erases the name and adds a row to `erasures`. From then on
the player cannot create any data. Each later transaction does one batch of one step and saves its
progress, so any worker can continue the erasure, even after a crash.
"""

import time
from collections import deque
from contextlib import suppress
from datetime import timedelta
from functools import partial

from server import clock
from server.engine.modes import Mode
from server.engine.refusals import Unavailable
from server.services import access
from server.services.access import Caller
from server.services.modes import MODES
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import erasures, leaderboards, players, ratings, records
from server.store.queries.competitions import Competition
from server.store.queries.erasures import Erasure, Step

BATCHES_IN_A_REQUEST = 20
PAUSE = timedelta(milliseconds=20)
"""The pause between two batches, which lets other requests use the database."""
CLAIM = timedelta(seconds=5)
"""How long other workers skip a player's erasure after one worker has run a batch of it.

A worker pauses between batches so that requests can use the database. Without this claim, another
worker would fill those pauses with more batches.
"""


def erase(db: Database, caller: Caller) -> None:
    """Erase the calling player. If they have very many rows, the scheduler does the rest."""
    player_id = access.player_id_of(caller)
    with db.write() as tx:
        begin(tx, caller)
    # Ignore a database outage from here on. The erasure is saved and will be finished later, and
    # the client could not retry anyway, because its token is revoked.
    with suppress(Unavailable):
        for _ in range(BATCHES_IN_A_REQUEST):
            if not _do_batch(db, player_id):
                return
            time.sleep(PAUSE.total_seconds())
        with db.write() as tx:
            erasures.set_due(tx, player_id, clock.now())


def begin(tx: Transaction, caller: Caller) -> None:
    """Start erasing a player: remove their token, name and rankings, and queue the other steps."""
    player_id, now = access.player_id_of(caller), clock.now()
    access.revoke_token(tx, caller)
    players.erase(tx, player_id, now)
    erasures.add(tx, first := Erasure(player_id, _STEP_NAMES[0]), now + CLAIM)
    # Unlist the newest daily results now, so that no recent leaderboard shows a nameless entry.
    erasures.unlist_daily_results(tx, first)
    leaderboards.remove(tx, player_id)
    ratings.unlist(tx, player_id)


def finish(db: Database, player_id: str) -> None:
    """Run all the remaining batches of a player's erasure, however long that takes."""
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
    """Run one batch of an erasure in its own transaction. Return whether more may be left."""
    with db.write() as tx:
        return advance(tx, player_id)


def advance(tx: Transaction, player_id: str) -> bool:
    """Run the next batch of a player's erasure. Return False once the erasure is complete."""
    if (erasure := erasures.lock(tx, player_id)) is None:
        return False
    while erasure.step in _STEPS:
        if advanced := _STEPS[erasure.step](tx, erasure):
            erasures.save(tx, advanced, clock.now() + CLAIM)
            return True
        erasure = Erasure(player_id, _STEP_NAMES[_STEP_NAMES.index(erasure.step) + 1])
    erasures.remove(tx, player_id)
    return False


def _leave_competitions(tx: Transaction, erasure: Erasure) -> Erasure | None:
    """Process one batch of the challenges and contests that an erased player made or entered.

    Erase the labels that the player wrote, and wake long-polling requests. This step runs after the
    player's games are resigned.
    """
    rows, advanced = erasures.COMPETITIONS.next_batch(tx, erasure)
    ids = {kind: [row.competition_id for row in rows if row.kind == kind] for kind in Competition}
    if rows:
        for kind in (Competition.CHALLENGE, Competition.CONTEST):  # Always lock in this order.
            erasures.erase_from_competitions(tx, kind, erasure.player_id, ids[kind])
    return advanced


def _remove_records(tx: Transaction, erasure: Erasure) -> Erasure | None:
    return erasure if records.remove(tx, erasure.player_id, erasures.ROWS_AT_ONCE) else None


# The steps run in this order. Their names are stored in `erasures.progress`.
_STEPS: dict[str, Step] = {
    **{name: step for mode in Mode for name, step in MODES[mode].erasure_steps().items()},
    "tickets_named": partial(erasures.erase_ticket_names, "named_by"),
    "tickets_used": partial(erasures.erase_ticket_names, "player_id"),
    "competitions": _leave_competitions,
    "refusals": erasures.erase_refusal_texts,
    "records": _remove_records,
}
_STEP_NAMES = [*_STEPS, "done"]
