"""Delete abandoned games and other stale data, in small transactions that do not block play."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import NamedTuple

from server import clock
from server.services import erasure
from server.services.access import Caller
from server.services.matches import lock
from server.store.backends.bulk import in_batches
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.maintenance import pruning
from server.store.maintenance.pruning import Stale
from server.store.queries import matches

_Action = Callable[[Transaction, Sequence[str]], None]


class Pruned(NamedTuple):
    things: Counter[str]
    """How many standalone games, matches and trials were removed, by table name."""
    games_by_mode: Counter[str]
    """How many games were removed, by mode, including the games inside matches and trials."""


def prune(db: Database, age: timedelta, *, all_trials: bool, dry_run: bool) -> Pruned:
    """Delete the anonymous games, matches and trials left unfinished and idle for `age`.

    A match is not deleted if one of its rounds has ended. A match in which no round has begun is
    deleted even if it is not anonymous.

    With `all_trials`, also delete idle trials that are finished, or have an owner or a label.
    Return the counts of what was deleted. A `dry_run` only counts.
    """
    cutoff, pruned = clock.now() - age, Pruned(Counter(games=0, matches=0, trials=0), Counter())
    idle_trials = pruning.idle_trials(cutoff, every_kind=all_trials)

    def count(tx: Transaction, kind: Stale, ids: Sequence[str]) -> None:
        pruned.things[kind.table.name] += len(ids)
        pruned.games_by_mode.update(pruning.count_games(tx, kind, ids))

    for kind, remove in (
        (pruning.idle_games(cutoff), pruning.remove_games),
        (pruning.matches_to_remove(cutoff), pruning.remove_matches),
    ):
        for batch in _batches(db, kind, dry_run):
            with _still_stale(db, kind, batch, dry_run) as (tx, ids):
                count(tx, kind, ids)
                if not dry_run:
                    remove(tx, ids)
    for batch in _batches(db, idle_trials, dry_run):
        with _still_stale(db, idle_trials, batch, dry_run) as (tx, ids):
            count(tx, idle_trials, ids)
        for trial_id in () if dry_run else ids:
            _remove_trial(db, trial_id)
    return pruned


def _remove_trial(db: Database, trial_id: str) -> None:
    """Delete a trial, with one transaction for each batch of its games.

    A trial's games and guesses can total half a million database rows, too many for one
    transaction.
    """
    with db.read() as tx:
        game_ids = pruning.games_of_trial(tx, trial_id)
    for batch in in_batches(game_ids, pruning.GAMES_AT_ONCE):
        with db.write() as tx:
            pruning.remove_from_trial(tx, trial_id, batch)


def prune_competitions(db: Database, age: timedelta, *, dry_run: bool) -> dict[str, int]:
    """Remove the unused tickets of closed contests, and closed competitions that nobody entered.

    Return the numbers of tickets, contests and challenges removed.
    """
    cutoff, tickets = clock.now() - age, 0
    with_tickets = pruning.contests_with_unused_tickets(cutoff)
    for batch in _batches(db, with_tickets, dry_run):
        with _still_stale(db, with_tickets, batch, dry_run) as (tx, ids):
            tickets += pruning.count_unused_tickets(tx, ids)
            if not dry_run:
                pruning.remove_unused_tickets(tx, ids)
    contests, challenges = pruning.empty_contests(cutoff), pruning.empty_challenges(cutoff)
    return {
        "unused tickets": tickets,
        "empty contests": _sweep(db, contests, pruning.remove_empty_contests, dry_run),
        "empty challenges": _sweep(db, challenges, pruning.remove_empty_challenges, dry_run),
    }


def end_idle_matches(db: Database, age: timedelta, *, dry_run: bool) -> int:
    """End the matches that have been idle for `age` after finishing at least one round.

    They are marked as abandoned, and are not deleted. Return how many there are.
    """
    return _sweep(db, pruning.scored_matches(clock.now() - age), _abandon, dry_run)


def end_unscored_matches_of_players(db: Database, age: timedelta, *, dry_run: bool) -> int:
    """End the matches that have been idle for `age` in their first round, and return how many.

    This covers only matches in which a signed-up player or guest holds a seat. They are marked as
    abandoned, and are not deleted.
    """
    return _sweep(db, pruning.unscored_matches_of_players(clock.now() - age), _abandon, dry_run)


def _abandon(tx: Transaction, match_ids: Sequence[str]) -> None:
    for match_id in match_ids:
        match = lock(tx, match_id)
        matches.save(tx, match, match.abandon(clock.now()))


def erase_idle_guests(db: Database, age: timedelta, *, dry_run: bool) -> int:
    """Erase the guests who have been inactive for `age`, and return how many there are."""
    guests, count = pruning.idle_guests(clock.now() - age), 0
    for batch in _batches(db, guests, dry_run):
        with _still_stale(db, guests, batch, dry_run) as (tx, ids):
            count += len(ids)
            for player_id in () if dry_run else ids:
                erasure.begin(tx, Caller(player_id))
        for player_id in () if dry_run else ids:
            erasure.finish(db, player_id)
    return count


def _sweep(db: Database, kind: Stale, act: _Action, dry_run: bool) -> int:
    """Prune the abandoned rows that `kind` selects, in batches, and return how many there are.

    The function `act` prunes one batch, whose rows are locked. A `dry_run` only counts the rows.
    """
    count = 0
    for batch in _batches(db, kind, dry_run):
        with _still_stale(db, kind, batch, dry_run) as (tx, ids):
            count += len(ids)
            if not dry_run:
                act(tx, ids)
    return count


def _batches(db: Database, kind: Stale, dry_run: bool) -> Iterator[Sequence[str]]:
    """Scan a table once in id order, and yield batches of the ids that `kind` says to prune."""
    after = ""
    while True:
        with db.long_read() as tx:
            if not (page := pruning.next_page(tx, kind, after)):
                return
            stale, after = pruning.stale_among(tx, kind, page), page[-1]
        if stale:
            yield from [stale] if dry_run else in_batches(stale, kind.batch_size)


@contextmanager
def _still_stale(
    db: Database, kind: Stale, ids: Sequence[str], dry_run: bool
) -> Iterator[tuple[Transaction, Sequence[str]]]:
    """Lock the rows with these `ids`, and recheck that they still meet the condition for pruning.

    Yield the write transaction and the ids that do. A dry run locks nothing, and yields a read
    transaction with all of `ids`.
    """
    if dry_run:
        with db.long_read() as tx:
            yield tx, ids
        return
    if kind.condition_under_lock is not None:
        with db.long_read() as tx:
            ids = pruning.stale_among(tx, kind, ids)
    with db.write() as tx:
        yield tx, pruning.lock_stale(tx, kind, ids)
