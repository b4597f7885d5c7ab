"""Removing what is unfinished and has not changed for a long time."""

from collections import Counter
from collections.abc import Callable, Sequence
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

_Act = Callable[[Transaction, Stale, Sequence[str]], None]


class Pruned(NamedTuple):
    things: Counter[str]
    """How many lone games, matches and trials."""
    games_by_mode: Counter[str]
    """All the games that leave the statistics, those of matches and trials too."""


def prune(db: Database, age: timedelta, *, finished_trials: bool, dry_run: bool) -> Pruned:
    things, games = Counter[str](), Counter[str]()

    def remove(tx: Transaction, kind: Stale, ids: Sequence[str]) -> None:
        games.update(pruning.count_games(tx, kind, ids))
        if not dry_run:
            pruning.remove(tx, kind, ids)

    for kind in pruning.stale_kinds(clock.now() - age, finished_trials=finished_trials):
        things[kind.table.name] = _sweep(db, kind, remove, dry_run)
    return Pruned(things, games)


def end_idle_matches(db: Database, age: timedelta, *, dry_run: bool) -> int:
    """End the idle matches that have a scored round, and so are worth keeping. Count them."""

    def abandon(tx: Transaction, _: Stale, ids: Sequence[str]) -> None:
        for match_id in () if dry_run else ids:
            match = lock(tx, match_id)
            matches.save(tx, match, match.abandon(clock.now()))

    return _sweep(db, pruning.matches_to_end(clock.now() - age), abandon, dry_run)


def erase_idle_guests(db: Database, age: timedelta, *, dry_run: bool) -> int:
    """Erase the guests who have not played for that long. Count them."""

    def erase(tx: Transaction, _: Stale, ids: Sequence[str]) -> None:
        for player_id in () if dry_run else ids:
            players.erase(tx, Caller(player_id))

    return _sweep(db, pruning.idle_guests(clock.now() - age), erase, dry_run)


def _sweep(db: Database, kind: Stale, act: _Act, dry_run: bool) -> int:
    """Give `act` all that is stale, and count it: in locked batches, or on a dry run in a read."""
    with db.long_read() as tx:
        ids = pruning.find(tx, kind)
        if dry_run:
            act(tx, kind, ids)
            return len(ids)
    done = 0
    for batch in in_batches(ids, kind.batch):
        with db.write() as tx:
            stale = pruning.lock_stale(tx, kind, batch)
            act(tx, kind, stale)
        done += len(stale)
    return done
