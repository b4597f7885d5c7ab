"""Removing what is unfinished and has not changed for a long time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from datetime import timedelta
from typing import NamedTuple

from server.services import clock
from server.services.matches import lock
from server.services.pacing import in_batches
from server.store import matches, pruning
from server.store.database import Database
from server.store.pruning import Stale


class Pruned(NamedTuple):
    things: Counter[str]
    """How many lone games, matches and trials."""
    games_by_mode: Counter[str]
    """All the games that leave the statistics, those of matches and trials too."""


def prune(db: Database, age: timedelta, *, finished_trials: bool, dry_run: bool) -> Pruned:
    pruned = Pruned(Counter(), Counter())
    for kind, ids in _stale(db, age, finished_trials):
        count, games = (_count if dry_run else _remove)(db, kind, ids)
        pruned.things[kind.table.name] = count
        pruned.games_by_mode.update(games)
    return pruned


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


def _count(db: Database, kind: Stale, ids: Sequence[str]) -> tuple[int, Counter[str]]:
    with db.long_read() as tx:
        return len(ids), pruning.count_games(tx, kind, ids)


def _remove(db: Database, kind: Stale, ids: Sequence[str]) -> tuple[int, Counter[str]]:
    removed, games = 0, Counter[str]()
    for batch in in_batches(ids, kind.batch):
        with db.write() as tx:
            stale = pruning.lock_stale(tx, kind, batch)
            games += pruning.count_games(tx, kind, stale)
            pruning.remove(tx, kind, stale)
        removed += len(stale)
    return removed, games
