"""Queries for contests, their tickets, and the running totals that rank their entries."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from operator import attrgetter
from typing import Any

import sqlalchemy as sa

from server.engine.contest import Contest, ContestEntry, Played, RankBy, TrialSums
from server.engine.game import Game
from server.engine.results import ranks
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import contests, entries, players, tickets
from server.store.queries.competitions import Competition, CompetitionStore, lock_all
from server.store.queries.tokens import hash_of
from server.store.queries.trials import Trial

_SUMS = entries.c[TrialSums._fields]
_NAME = sa.select(players.c.name).where(players.c.id == entries.c.player_id).scalar_subquery()
_ENTRIES = sa.select(
    *entries.c["contest_id", "trial_id", "player_id"], _NAME, entries.c.ticket, *_SUMS
)


def standings(tx: Transaction, contest_id: str, places: range) -> list[ContestEntry]:
    """Read the given positions of a contest's standings. Position 0 is the best entry."""
    query = _ENTRIES.add_columns(entries.c.rank_key).where(entries.c.contest_id == contest_id)
    query = query.order_by(entries.c.rank_key, entries.c.trial_id)
    rows = tx.execute(query.offset(places.start).limit(len(places))).all()
    first = _rank_of(tx, rows[0]) if rows and places.start else 1
    ranked = ranks([row.rank_key for row in rows], first, places.start)
    return [_entry_from(row[:-1], rank) for row, rank in zip(rows, ranked, strict=True)]


def entries_by(
    tx: Transaction, player_id: str, contest_ids: Sequence[str]
) -> dict[str, ContestEntry]:
    """Read a player's entries in the given contests, with ranks, keyed by contest id."""
    other = entries.alias()
    ahead = sa.select(sa.func.count()).where(
        other.c.contest_id == entries.c.contest_id, other.c.rank_key < entries.c.rank_key
    )
    query = _ENTRIES.add_columns(ahead.scalar_subquery() + 1).where(
        entries.c.player_id == player_id, bulk.among(tx, entries.c.contest_id, contest_ids)
    )
    return {row.contest_id: _entry_from(row[:-1], row[-1]) for row in tx.execute(query)}


def unused_ticket(tx: Transaction, contest_id: str, ticket: str) -> int | None:
    """Return a ticket's number, or None if it is not this contest's or has already been used."""
    is_used = sa.exists().where(
        entries.c.contest_id == contest_id, entries.c.ticket == tickets.c.number
    )
    query = sa.select(tickets.c.number).filter_by(contest_id=contest_id, hash=hash_of(ticket))
    return tx.execute(query.where(~is_used)).scalar()


def add_tickets(tx: Transaction, contest_id: str, its_tickets: Sequence[str]) -> None:
    records = [
        {"contest_id": contest_id, "hash": hash_of(ticket), "number": number}
        for number, ticket in enumerate(its_tickets, start=1)
    ]
    bulk.insert_all(tx, tickets, records)


def add_entry(
    tx: Transaction, contest: Contest, trial: Trial, standing: TrialSums, ticket: int | None
) -> None:
    """Add a newly created trial to the standings of a contest."""
    record = {"contest_id": contest.id, "trial_id": trial.id, "player_id": trial.player_id}
    record |= _sums_record(standing, contest.rank_by)
    tx.execute(entries.insert(), record | {"ticket": ticket})
    STORE.add_entrant(tx, contest.id, str(trial.player_id))


def lock_and_find_open(
    tx: Transaction, contest_ids: Sequence[str], now: Callable[[], datetime]
) -> set[str]:
    """Lock the given contests, then read the clock, and return the ids of the open contests."""
    lock_all(tx, Competition.CONTEST, contest_ids)
    is_open = ~contests.c.closed & (contests.c.closes_at > now())
    query = sa.select(contests.c.id).where(bulk.among(tx, contests.c.id, contest_ids), is_open)
    return set(tx.execute(query).scalars())


def count_moves(tx: Transaction, changes: Sequence[tuple[Game, Game]]) -> None:
    """Update a contest entry's totals after moves. `changes` has each game before and after.

    If no game ended and no guess was refused, nothing is written, not even a new version of the
    contest. The caller must already hold the locks on the entry's trial and on the contest.
    """
    visible = attrgetter("status", "refusals")
    if shown := [(old, new) for old, new in changes if visible(old) != visible(new)]:
        update_entries(tx, {str(shown[0][0].trial_id): shown})


def update_entries(tx: Transaction, changes: Mapping[str, Sequence[tuple[Played, Played]]]) -> None:
    """Update the totals of contest entries, and increment their contests' versions.

    `changes` maps each entry's trial id to (before, after) pairs of its games. The caller must
    already hold the locks on the trials and the contests.
    """
    query = sa.select(
        *entries.c["trial_id", "contest_id"], *contests.c["rank_by", "max_guesses"], *_SUMS
    )
    query = query.join_from(entries, contests)
    rows = tx.execute(query.where(bulk.among(tx, entries.c.trial_id, list(changes)))).all()
    records = [
        _sums_record(TrialSums(*sums).after(changes[trial_id], max_guesses), RankBy(rank_by))
        | {"entry": trial_id}
        for trial_id, _, rank_by, max_guesses, *sums in rows
    ]
    tx.execute(entries.update().where(entries.c.trial_id == sa.bindparam("entry")), records)
    changed = bulk.among(tx, contests.c.id, [row.contest_id for row in rows])
    tx.execute(contests.update().where(changed).values(version=contests.c.version + 1))


def _rank_of(tx: Transaction, row: Any) -> int:
    is_ahead = entries.c.contest_id == row.contest_id, entries.c.rank_key < row.rank_key
    return tx.execute(sa.select(sa.func.count()).where(*is_ahead)).scalar_one() + 1


def _sums_record(standing: TrialSums, rank_by: RankBy) -> dict[str, Any]:
    return standing._asdict() | {
        "standard_error": standing.standard_error,
        "adjusted_error": standing.adjusted_error,
        "rank_key": standing.rank_key(rank_by),
    }


def _entry_from(row: Any, rank: int) -> ContestEntry:
    contest_id, trial_id, player_id, name, ticket, *sums = row
    return ContestEntry(contest_id, trial_id, player_id, name, ticket, TrialSums(*sums), rank)


STORE = CompetitionStore(
    Competition.CONTEST,
    Contest,
    standings,
    entries_by,
    to_columns=lambda contest: {"rank_by": contest.rank_by.value},
    to_fields=lambda row: {"rank_by": RankBy(row.rank_by)},
)
