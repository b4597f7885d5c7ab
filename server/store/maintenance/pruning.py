"""Finding and removing what was abandoned."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

import sqlalchemy as sa

from server.engine.match.state import Ending
from server.engine.modes import MODES
from server.engine.results import Status
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import (
    challenges,
    contests,
    entries,
    games,
    matches,
    players,
    seats,
    trials,
)


class Stale(NamedTuple):
    """One kind of thing to remove."""

    table: sa.Table
    condition: sa.ColumnElement[bool]
    batch: int
    """How many one transaction takes, so that play is not held up."""
    its_games: sa.Column[str] | None = None


_HAS_A_SCORE = sa.exists().where(games.c.match_id == matches.c.id, games.c.finished_at.is_not(None))


def _idle_match(cutoff: datetime) -> sa.ColumnElement[bool]:
    """Select unfinished matches that have not changed, and that no clock or computer will."""
    unchanged = matches.c.finished_at.is_(None) & (matches.c.updated_at < cutoff)
    return unchanged & matches.c.due_at.is_(None)


def matches_to_end(cutoff: datetime) -> Stale:
    """Describe the idle matches that have a scored round, which are ended and kept."""
    return Stale(matches, _idle_match(cutoff) & _HAS_A_SCORE, 50)


def idle_guests(cutoff: datetime) -> Stale:
    """Describe the guests with no sign-up, game, match, open challenge or contest since `cutoff`.

    One who has entered a contest stays, since their name is part of its table.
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
            # Ending an idle match changes it, and is no sign of its players.
            matches.c.ending.is_distinct_from(Ending.ABANDONED.value),
        ),
    )
    is_old = players.c.guest & players.c.deleted_at.is_(None) & (players.c.created_at < cutoff)
    return Stale(players, is_old & ~sa.or_(*signs_of_life), 1)


def stale_kinds(cutoff: datetime, *, finished_trials: bool) -> list[Stale]:
    in_play = games.c.status == Status.PLAYING.value
    lone_modes = [mode.value for mode, rules in MODES.items() if rules.stands_alone]
    lone_game = games.c.player_id.is_(None) & games.c.mode.in_(lone_modes)
    of_the_trial = sa.exists().where(games.c.trial_id == trials.c.id)
    idle_trial = (trials.c.created_at < cutoff) & ~of_the_trial.where(games.c.updated_at >= cutoff)
    idle_trial &= trials.c.contest_id.is_(None)
    if not finished_trials:
        idle_trial &= of_the_trial.where(in_play)
    return [
        Stale(games, lone_game & in_play & (games.c.updated_at < cutoff), 500),
        Stale(matches, _idle_match(cutoff) & ~_HAS_A_SCORE, 50, games.c.match_id),
        Stale(trials, idle_trial, 1, games.c.trial_id),
    ]


def find(tx: Transaction, kind: Stale) -> Sequence[str]:
    return tx.execute(sa.select(kind.table.c.id).where(kind.condition)).scalars().all()


def lock_stale(tx: Transaction, kind: Stale, ids: Sequence[str]) -> Sequence[str]:
    """Lock those of `ids` that are still stale, and return them. One that is locked is in use."""
    key = kind.table.c.id
    lock = sa.select(key).where(bulk.among(tx, key, ids)).with_for_update(skip_locked=True)
    locked = tx.execute(lock).scalars().all()
    still = sa.select(key).where(bulk.among(tx, key, locked), kind.condition)
    return tx.execute(still).scalars().all()


def count_games(tx: Transaction, kind: Stale, ids: Sequence[str]) -> Counter[str]:
    """Count, by mode, the games that go if these are removed."""
    theirs = bulk.among(tx, games.c.id if kind.its_games is None else kind.its_games, ids)
    query = sa.select(games.c.mode, sa.func.count()).where(theirs).group_by(games.c.mode)
    return Counter({mode: count for mode, count in tx.execute(query)})  # noqa: C416


def remove(tx: Transaction, kind: Stale, stale: Sequence[str]) -> None:
    """Remove what `lock_stale` returned."""
    key = kind.table.c.id
    if kind.its_games is not None:
        tx.execute(games.delete().where(bulk.among(tx, kind.its_games, stale)))
    tx.execute(kind.table.delete().where(bulk.among(tx, key, stale)))
