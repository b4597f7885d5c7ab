"""Queries for contests, their tickets, and the running totals that rank their entries."""

from collections.abc import Sequence
from datetime import datetime
from operator import attrgetter
from typing import Any

import sqlalchemy as sa

from server.engine.contest import Contest, ContestEntry, TrialSums
from server.engine.game import Game
from server.engine.results import ranks
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import contests, entries, players, tickets
from server.store.queries.competitions import Competition, CompetitionStore
from server.store.queries.tokens import hash_of

_SUMS = entries.c[TrialSums._fields]
_NAME = sa.select(players.c.name).where(players.c.id == entries.c.player_id).scalar_subquery()
_ENTRIES = sa.select(
    *entries.c["contest_id", "trial_id", "player_id"], _NAME, entries.c.ticket, *_SUMS
)


def standings(tx: Transaction, contest_id: str, places: range) -> list[ContestEntry]:
    """Read the given positions of a contest's standings. Position 0 is the best entry."""
    query = _ENTRIES.where(entries.c.contest_id == contest_id)
    query = query.order_by(entries.c.total, entries.c.trial_id)
    rows = tx.execute(query.offset(places.start).limit(len(places))).all()
    first = _rank_of(tx, rows[0]) if rows and places.start else 1
    return list(map(_entry_from, rows, ranks([row.total for row in rows], first, places.start)))


def entries_by(
    tx: Transaction, player_id: str, contest_ids: Sequence[str]
) -> dict[str, ContestEntry]:
    """Read a player's entries in the given contests, with ranks, keyed by contest id."""
    other = entries.alias()
    ahead = sa.select(sa.func.count()).where(
        other.c.contest_id == entries.c.contest_id, other.c.total < entries.c.total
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


def add_entry(tx: Transaction, dealt: Sequence[Game], ticket: int | None) -> None:
    """Add a newly created trial, given as its games, to the standings of its contest."""
    ids = {name: getattr(dealt[0], name) for name in ("contest_id", "trial_id", "player_id")}
    sums = _sums_record(TrialSums.of(dealt[0].rules, dealt))
    tx.execute(entries.insert(), ids | sums | {"ticket": ticket})
    STORE.add_entrant(tx, ids["contest_id"], ids["player_id"])


def count_moves(tx: Transaction, changes: Sequence[tuple[Game, Game]]) -> None:
    """Update a contest entry's totals from (before, after) pairs of its games.

    The caller must already hold the locks on the trial and the contest.
    """
    visible = attrgetter("status", "refusals")
    shown = [(old, new) for old, new in changes if visible(old) != visible(new)]
    if shown:
        game = shown[0][0]
        is_it = entries.c.trial_id == game.trial_id
        before = TrialSums(*tx.execute(sa.select(*_SUMS).where(is_it)).one())
        tx.execute(entries.update().where(is_it), _sums_record(before.after(game.rules, shown)))
        STORE.update(tx, str(game.contest_id))


def count_finish(tx: Transaction, trial_id: str, contest_id: str) -> None:
    """Record that a contest entry has no games left in play.

    The score does not change, because a resigned game counts the same as an unfinished game.
    """
    tx.execute(entries.update().filter_by(trial_id=trial_id).values(playing=0))
    STORE.update(tx, contest_id)


def count_resignations(
    tx: Transaction, player_id: str, contest_ids: Sequence[str], now: datetime
) -> None:
    """Record that a player has no games left in play, in each given contest that is still open.

    The caller must already hold the locks on the contests.
    """
    open_ones = sa.select(contests.c.id).where(
        bulk.among(tx, contests.c.id, contest_ids), ~contests.c.closed, contests.c.closes_at > now
    )
    still_open = bulk.among(tx, entries.c.contest_id, tx.execute(open_ones).scalars().all())
    theirs = entries.update().filter_by(player_id=player_id)
    tx.execute(theirs.where(still_open, entries.c.playing > 0).values(playing=0))


def _rank_of(tx: Transaction, row: Any) -> int:
    is_ahead = entries.c.contest_id == row.contest_id, entries.c.total < row.total
    return tx.execute(sa.select(sa.func.count()).where(*is_ahead)).scalar_one() + 1


def _sums_record(standing: TrialSums) -> dict[str, Any]:
    return standing._asdict() | {"standard_error": standing.standard_error}


def _entry_from(row: Any, rank: int) -> ContestEntry:
    contest_id, trial_id, player_id, name, ticket, *sums = row
    return ContestEntry(contest_id, trial_id, player_id, name, ticket, TrialSums(*sums), rank)


STORE = CompetitionStore(Competition.CONTEST, Contest, standings, entries_by)
