"""Removing what is unfinished and has not changed for a long time."""

from collections.abc import Iterator, Sequence
from datetime import timedelta

from server.services import clock
from server.services.matches import lock
from server.services.pacing import in_batches
from server.store import matches, pruning
from server.store.database import Database
from server.store.pruning import Stale


def count(db: Database, age: timedelta, *, finished_trials: bool) -> dict[str, int]:
    return {kind.table.name: len(ids) for kind, ids in _stale(db, age, finished_trials)}


def prune(db: Database, age: timedelta, *, finished_trials: bool) -> dict[str, int]:
    stale = _stale(db, age, finished_trials)
    return {kind.table.name: _remove(db, kind, ids) for kind, ids in stale}


def end_idle_matches(db: Database, age: timedelta, *, dry_run: bool) -> int:
    """End the idle matches that have a scored round, and so are worth keeping. Count them."""
    kind, ended = pruning.matches_to_end(clock.now() - age), 0
    with db.long_read() as tx:
        ids = pruning.find(tx, kind)
    if dry_run:
        return len(ids)
    for batch in in_batches(ids, kind.batch):
        with db.write() as tx:
            for match_id in pruning.lock_stale(tx, kind, batch):
                match = lock(tx, match_id)
                matches.save(tx, match, match.abandon(clock.now()))
                ended += 1
    return ended


def _stale(
    db: Database, age: timedelta, finished_trials: bool
) -> Iterator[tuple[Stale, Sequence[str]]]:
    for kind in pruning.stale_kinds(clock.now() - age, finished_trials=finished_trials):
        with db.long_read() as tx:
            ids = pruning.find(tx, kind)
        yield kind, ids


def _remove(db: Database, kind: Stale, ids: Sequence[str]) -> int:
    removed = 0
    for batch in in_batches(ids, kind.batch):
        with db.write() as tx:
            removed += pruning.remove(tx, kind, batch)
    return removed
