"""Queries for contests, and the running totals that rank their entries."""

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
from server.store.models import contests, entries, players, tickets, trials
from server.store.queries.competitions import Competition, CompetitionStore, bring_up_to_date
from server.store.queries.tickets import StoredTicket, mark_used, mark_voided
from server.store.queries.trials import Trial

_SUMS = entries.c[TrialSums._fields]
_NAME = sa.select(players.c.name).where(players.c.id == entries.c.player_id).scalar_subquery()
_TICKET_NAME = sa.select(tickets.c.name).where(
    tickets.c.contest_id == entries.c.contest_id, tickets.c.number == entries.c.ticket
)
_ENTRIES = sa.select(
    *entries.c["contest_id", "trial_id", "player_id", "ticket", "attempt"],
    *(_NAME, _TICKET_NAME.scalar_subquery(), *_SUMS),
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


def trial_entered_with(tx: Transaction, contest_id: str, ticket: int) -> str | None:
    """Return the trial id of the entry that was made with a ticket, unless it has been voided."""
    query = sa.select(entries.c.trial_id).filter_by(contest_id=contest_id, ticket=ticket)
    return tx.execute(query).scalar()


def is_voided(tx: Transaction, trial_id: str) -> bool:
    query = sa.select(trials.c.voided_attempt).filter_by(id=trial_id)
    return tx.execute(query).scalar() is not None


def voided_for(tx: Transaction, player_id: str, contest_ids: Sequence[str]) -> set[str]:
    """Return the ids of those of the given contests in which a player has had an entry voided."""
    attempt = trials.c.voided_attempt
    theirs = sa.select(attempt).filter_by(contest_id=contests.c.id, player_id=player_id)
    latest = theirs.where(attempt.is_not(None)).order_by(attempt.desc()).limit(1)
    query = sa.select(contests.c.id, latest.scalar_subquery())
    rows = tx.execute(query.where(bulk.among(tx, contests.c.id, contest_ids)))
    return {contest_id for contest_id, voided_attempt in rows if voided_attempt}


def add_entry(
    tx: Transaction,
    contest: Contest,
    trial: Trial,
    standing: TrialSums,
    ticket: StoredTicket | None,
) -> None:
    """Add a newly created trial to the standings of a locked contest, and use up its ticket."""
    player_id = str(trial.player_id)
    attempt = _next_attempt(tx, contest, player_id, ticket)
    record = {"contest_id": contest.id, "trial_id": trial.id, "player_id": player_id}
    record |= _sums_record(standing, contest.rank_by)
    tx.execute(entries.insert(), record | {"ticket": ticket and ticket.number, "attempt": attempt})
    if ticket:
        mark_used(tx, contest.id, ticket, player_id)
    if not contest.opened:
        STORE.update(tx, contest.id, opened=True)
    STORE.add_entrant(tx, contest.id, player_id)


def _next_attempt(
    tx: Transaction, contest: Contest, player_id: str, ticket: StoredTicket | None
) -> int:
    """Return a new entry's attempt number, which follows the player's and the ticket's last.

    Both are checked, so that neither a new account nor another ticket hides a second try.
    """
    if not contest.voided:
        return 1
    attempt = trials.c.voided_attempt
    query = sa.select(attempt).filter_by(contest_id=contest.id, player_id=player_id)
    query = query.where(attempt.is_not(None)).order_by(attempt.desc()).limit(1)
    of_ticket = ticket.voided_attempt if ticket else None
    return max(tx.execute(query).scalar() or 0, of_ticket or 0) + 1


def remove_entry(tx: Transaction, contest_id: str, trial_id: str) -> None:
    """Take an entry out of the standings, and mark its trial as voided.

    The caller must already hold the locks on the trial and the contest.
    """
    delete = entries.delete().filter_by(trial_id=trial_id)
    ticket, attempt = tx.execute(delete.returning(entries.c.ticket, entries.c.attempt)).one()
    tx.execute(trials.update().filter_by(id=trial_id).values(voided_attempt=attempt))
    if ticket:
        mark_voided(tx, contest_id, ticket, attempt)
    STORE.update(tx, contest_id, entrants=contests.c.entrants - 1, voided=contests.c.voided + 1)


def lock_and_find_open(
    tx: Transaction, contest_ids: Sequence[str], now: Callable[[], datetime]
) -> set[str]:
    """Lock the given contests, then read the clock, and return the ids of those not yet closed."""
    bring_up_to_date(tx, Competition.CONTEST, contest_ids, now)
    query = sa.select(contests.c.id).where(bulk.among(tx, contests.c.id, contest_ids))
    return set(tx.execute(query.where(~contests.c.closed)).scalars())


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
    contest_id, trial_id, player_id, ticket, attempt, name, ticket_name, *sums = row
    return ContestEntry(
        contest_id, trial_id, player_id, name, ticket, TrialSums(*sums), rank, attempt, ticket_name
    )


STORE = CompetitionStore(
    Competition.CONTEST,
    Contest,
    standings,
    entries_by,
    to_columns=lambda contest: {"rank_by": contest.rank_by.value},
    to_fields=lambda row: {
        "rank_by": RankBy(row.rank_by),
        "opens_at": row.opens_at or row.created_at,
    },
    voided_for=voided_for,
)
