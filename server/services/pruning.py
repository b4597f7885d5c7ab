"""Removing what is unfinished and has not changed for a long time."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import timedelta
from typing import NamedTuple

from server import clock
from server.services import players
from server.services.access import Caller
from server.services.matches import lock
from server.store.backends.bulk import in_batches
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.maintenance import pruning
from server.store.maintenance.pruning import Stale
from server.store.queries import matches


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

    def abandon(tx: Transaction, match_id: str) -> None:
        match = lock(tx, match_id)
        matches.save(tx, match, match.abandon(clock.now()))

    return _for_each(db, pruning.matches_to_end(clock.now() - age), abandon, dry_run)


def erase_idle_guests(db: Database, age: timedelta, *, dry_run: bool) -> int:
    """Erase the guests who have not played for that long. Count them."""

    def erase(tx: Transaction, player_id: str) -> None:
        players.erase(tx, Caller(player_id))

    return _for_each(db, pruning.idle_guests(clock.now() - age), erase, dry_run)


def _for_each(
    db: Database, kind: Stale, act: Callable[[Transaction, str], None], dry_run: bool
) -> int:
    with db.long_read() as tx:
        ids = pruning.find(tx, kind)
    if dry_run:
        return len(ids)
    done = 0
    for batch in in_batches(ids, kind.batch):
        with db.write() as tx:
            for stale_id in pruning.lock_stale(tx, kind, batch):
                act(tx, stale_id)
                done += 1
    return done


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
