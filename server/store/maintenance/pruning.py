"""Queries that find and delete abandoned data, a limited number of rows at a time."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from server.engine.match.state import Ending
from server.engine.modes import STANDALONE
from server.engine.results import Status
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import (
    challenges,
    competition_members,
    contests,
    entries,
    games,
    matches,
    players,
    seats,
    tickets,
    trials,
)
from server.store.queries.competitions import Competition

GAMES_AT_ONCE = 100
"""How many games one transaction deletes.

With their valid and invalid guesses, that is about 10,000 rows at most.
"""
CONTESTS_AT_ONCE = 10
"""Contests to prune per transaction. Each has at most 1,000 tickets to delete."""


class Stale(NamedTuple):
    """One kind of thing to prune: the rows of `table` that meet `condition`."""

    table: sa.Table
    condition: sa.ColumnElement[bool]
    page_size: int
    """How many rows each read transaction checks against `condition`."""
    batch_size: int
    """How many rows each write transaction prunes. It is small, so that play is not blocked."""
    condition_under_lock: sa.ColumnElement[bool] | None = None
    """A cheaper test of whether a row should still be pruned, to run once the row is locked.

    It is set only if the full test, `condition`, is too slow to run while holding locks.
    """


_IN_PLAY = games.c.status == Status.PLAYING.value
_HAS_A_ROUND = sa.exists().where(games.c.match_id == matches.c.id)
_HAS_A_SCORE = _HAS_A_ROUND.where(games.c.finished_at.is_not(None))
_HAS_A_PLAYERS_ROUND = _HAS_A_ROUND & sa.exists().where(
    seats.c.match_id == matches.c.id, seats.c.player_id.is_not(None)
)
_TICKET_IS_UNUSED = ~tickets.c.used


def idle_games(cutoff: datetime) -> Stale:
    """Select the anonymous solo and daily games left unfinished and idle since `cutoff`."""
    modes = [mode.value for mode in STANDALONE]
    is_anonymous = games.c.player_id.is_(None) & games.c.mode.in_(modes)
    is_idle = _IN_PLAY & (games.c.updated_at < cutoff)
    return Stale(games, is_anonymous & is_idle, 2000, GAMES_AT_ONCE)


def _idle_match(cutoff: datetime) -> sa.ColumnElement[bool]:
    """Build the filter for unfinished matches that have not changed since `cutoff`.

    It leaves out any match with a scheduled background job, such as a turn's deadline or a
    computer's move.
    """
    unchanged = matches.c.finished_at.is_(None) & (matches.c.updated_at < cutoff)
    return unchanged & matches.c.due_at.is_(None)


def matches_to_remove(cutoff: datetime) -> Stale:
    """Select the matches to delete: those idle since `cutoff` in which no round has ended.

    The exception is a match whose first round has begun and in which a signed-up player or guest
    holds a seat. Such a match is not selected.
    """
    condition = _idle_match(cutoff) & ~_HAS_A_SCORE & ~_HAS_A_PLAYERS_ROUND
    return Stale(matches, condition, 500, GAMES_AT_ONCE // 2)


def scored_matches(cutoff: datetime) -> Stale:
    """Select the matches that have been idle since `cutoff` after finishing at least one round.

    Pruning ends these matches instead of deleting them.
    """
    return Stale(matches, _idle_match(cutoff) & _HAS_A_SCORE, 500, 50)


def unscored_matches_of_players(cutoff: datetime) -> Stale:
    """Select the matches that have been idle since `cutoff` in the middle of their first round.

    A match is selected only if a signed-up player or guest holds one of its seats. Pruning ends
    these matches instead of deleting them.
    """
    return Stale(matches, _idle_match(cutoff) & ~_HAS_A_SCORE & _HAS_A_PLAYERS_ROUND, 500, 50)


def idle_trials(cutoff: datetime, *, every_kind: bool) -> Stale:
    """Select the trials to prune, in which nothing has been played since `cutoff`.

    By default, it selects unfinished trials with no owner, label or metadata. `every_kind` drops
    that restriction. A trial that is an entry in a contest is selected only if the entry was voided
    and the contest closed before `cutoff`. Until the close, a voided entry is needed to number its
    player's next attempt.
    """
    has_a_game = sa.exists().where(games.c.trial_id == trials.c.id)
    its_contest = sa.exists().where(contests.c.id == trials.c.contest_id)
    is_voided = trials.c.voided_attempt.is_not(None)
    is_old_void = is_voided & its_contest.where(contests.c.closes_at < cutoff)
    condition = (trials.c.contest_id.is_(None) | is_old_void) & (trials.c.created_at < cutoff)
    if not every_kind:
        condition &= trials.c.player_id.is_(None) & trials.c.label.is_(None)
        condition &= trials.c.metadata.is_(None)
        condition &= has_a_game.where(_IN_PLAY)
    return Stale(trials, condition & ~has_a_game.where(games.c.updated_at >= cutoff), 20, 1)


def contests_with_unused_tickets(cutoff: datetime) -> Stale:
    """Select the contests that closed before `cutoff`, and have tickets that nobody used."""
    has_unused = sa.exists().where(tickets.c.contest_id == contests.c.id, _TICKET_IS_UNUSED)
    return Stale(contests, (contests.c.closes_at < cutoff) & has_unused, 100, CONTESTS_AT_ONCE)


def empty_contests(cutoff: datetime) -> Stale:
    """Select the contests that closed before `cutoff` with no entry, not even a voided one."""
    never_entered = _closed_empty(contests, cutoff) & (contests.c.voided == 0)
    return Stale(contests, never_entered, 2000, CONTESTS_AT_ONCE)


def empty_challenges(cutoff: datetime) -> Stale:
    """Select the challenges that closed before `cutoff` with no entrant."""
    return Stale(challenges, _closed_empty(challenges, cutoff), 2000, 500)


def _closed_empty(table: sa.Table, cutoff: datetime) -> sa.ColumnElement[bool]:
    return (table.c.closes_at < cutoff) & (table.c.entrants == 0)


def idle_guests(cutoff: datetime) -> Stale:
    """Select the guests who have been inactive since `cutoff`, and so can be erased.

    Signing up, a change to one of the guest's games or matches, and having their own challenge or
    contest open all count as activity. A guest who ever entered a contest is kept, because the
    contest's standings show their name. The condition reads a guest's whole history, which can be
    slow, so it is checked before any lock is taken.
    """
    guest = players.c.id
    signs_of_life = (
        sa.exists().where(games.c.player_id == guest, games.c.updated_at >= cutoff),
        sa.exists().where(challenges.c.maker_id == guest, challenges.c.closes_at >= cutoff),
        sa.exists().where(contests.c.maker_id == guest, contests.c.closes_at >= cutoff),
        sa.exists().where(entries.c.player_id == guest),
        sa.exists().where(
            seats.c.player_id == guest,
            seats.c.match_id == matches.c.id,
            (matches.c.updated_at >= cutoff) | matches.c.due_at.is_not(None),
            # `prune` updates a match when it ends it as abandoned. That is not guest activity.
            matches.c.ending.is_distinct_from(Ending.ABANDONED.value),
        ),
    )
    is_old = players.c.guest & players.c.deleted_at.is_(None) & (players.c.created_at < cutoff)
    return Stale(players, is_old & ~sa.or_(*signs_of_life), 100, 1, is_old)


def next_page(tx: Transaction, kind: Stale, after: str) -> Sequence[str]:
    """Return one page of the table's ids that sort after `after`, whether stale or not."""
    key = kind.table.c.id
    query = sa.select(key).where(key > after).order_by(key).limit(kind.page_size)
    return tx.execute(query).scalars().all()


def stale_among(tx: Transaction, kind: Stale, ids: Sequence[str]) -> Sequence[str]:
    key = kind.table.c.id
    query = sa.select(key).where(bulk.among(tx, key, ids), kind.condition)
    return tx.execute(query).scalars().all()


def lock_stale(tx: Transaction, kind: Stale, ids: Sequence[str]) -> Sequence[str]:
    """Lock the rows with these `ids`, and return the ids of those that should still be pruned.

    A row that another transaction has locked is skipped.
    """
    key = kind.table.c.id
    lock = sa.select(key).where(bulk.among(tx, key, ids)).with_for_update(skip_locked=True)
    if kind.condition_under_lock is not None:
        kind = kind._replace(condition=kind.condition_under_lock)
    return stale_among(tx, kind, tx.execute(lock).scalars().all())


def count_games(tx: Transaction, kind: Stale, ids: Sequence[str]) -> Counter[str]:
    """Count, by mode, the games that deleting these games, matches or trials would delete."""
    key = {games: games.c.id, matches: games.c.match_id, trials: games.c.trial_id}[kind.table]
    query = sa.select(games.c.mode, sa.func.count()).where(bulk.among(tx, key, ids))
    return Counter(dict(tx.execute(query.group_by(games.c.mode)).all()))


def count_unused_tickets(tx: Transaction, contest_ids: Sequence[str]) -> int:
    in_contests = bulk.among(tx, tickets.c.contest_id, contest_ids)
    return tx.execute(sa.select(sa.func.count()).where(in_contests, _TICKET_IS_UNUSED)).scalar_one()


def remove_games(tx: Transaction, ids: Sequence[str]) -> None:
    _delete(tx, games.c.id, ids)


def remove_matches(tx: Transaction, ids: Sequence[str]) -> None:
    _delete(tx, games.c.match_id, ids)
    _delete(tx, matches.c.id, ids)


def games_of_trial(tx: Transaction, trial_id: str) -> Sequence[str]:
    """List a trial's games in the order in which to remove them.

    Unfinished games come last, so that after an interruption `prune` still finds the trial.
    """
    query = sa.select(games.c.id).filter_by(trial_id=trial_id).order_by(_IN_PLAY)
    return tx.execute(query).scalars().all()


def remove_from_trial(tx: Transaction, trial_id: str, game_ids: Sequence[str]) -> None:
    """Delete the given games of a trial. If no games remain, delete the trial too."""
    is_this_trial = trials.c.id == trial_id
    # The update locks the trial's row. With games missing, the trial no longer covers every code.
    tx.execute(trials.update().where(is_this_trial).values(exhaustive=False))
    remove_games(tx, game_ids)
    tx.execute(
        trials.delete().where(is_this_trial, ~sa.exists().where(games.c.trial_id == trial_id))
    )


def remove_unused_tickets(tx: Transaction, contest_ids: Sequence[str]) -> None:
    in_contests = bulk.among(tx, tickets.c.contest_id, contest_ids)
    tx.execute(tickets.delete().where(in_contests, _TICKET_IS_UNUSED))


def remove_empty_contests(tx: Transaction, ids: Sequence[str]) -> None:
    _delete(tx, tickets.c.contest_id, ids)
    _remove_competitions(tx, Competition.CONTEST, ids)


def remove_empty_challenges(tx: Transaction, ids: Sequence[str]) -> None:
    _remove_competitions(tx, Competition.CHALLENGE, ids)


def _remove_competitions(tx: Transaction, kind: Competition, ids: Sequence[str]) -> None:
    """Delete contests or challenges that nobody entered.

    Also delete the `competition_members` rows that list each one under the player who created it.
    """
    table = kind.table
    key = competition_members.c["player_id", "kind", "created_at", "competition_id"]
    makers = sa.select(table.c.maker_id, sa.literal(kind.value), table.c.created_at, table.c.id)
    makers = makers.where(bulk.among(tx, table.c.id, ids))
    tx.execute(competition_members.delete().where(sa.tuple_(*key).in_(makers)))
    _delete(tx, table.c.id, ids)


def _delete(tx: Transaction, key: sa.Column[str], ids: Sequence[str]) -> None:
    tx.execute(key.table.delete().where(bulk.among(tx, key, ids)))
