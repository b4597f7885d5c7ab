"""Queries that track the progress of erasing a player, and erase their data in batches."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa

from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import (
    competition_members,
    daily_results,
    erasures,
    refusals,
    tickets,
    trials,
)
from server.store.queries import competitions
from server.store.queries.competitions import Competition

ROWS_AT_ONCE = 2000


class Erasure(NamedTuple):
    """The progress of erasing a player: the current step, and the key of the last row handled."""

    player_id: str
    step: str
    after: Sequence[str] = ()


Step = Callable[[Transaction, Erasure], Erasure | None]
"""A function that erases one batch of a deleted player's data.

It returns the erasure's updated progress, or None if it found no rows left to erase.
"""


def add(tx: Transaction, erasure: Erasure, due_at: datetime) -> None:
    tx.execute(erasures.insert().values(player_id=erasure.player_id, **_record(erasure, due_at)))


def save(tx: Transaction, erasure: Erasure, due_at: datetime) -> None:
    its_row = erasures.update().filter_by(player_id=erasure.player_id)
    tx.execute(its_row.values(_record(erasure, due_at)))


def set_due(tx: Transaction, player_id: str, due_at: datetime) -> None:
    tx.execute(erasures.update().filter_by(player_id=player_id).values(due_at=due_at))


def remove(tx: Transaction, player_id: str) -> None:
    tx.execute(erasures.delete().filter_by(player_id=player_id))


def lock(tx: Transaction, player_id: str) -> Erasure | None:
    """Lock and read a player's erasure. Return None if it is complete."""
    query = sa.select(erasures.c.progress).filter_by(player_id=player_id).with_for_update()
    if (progress := tx.execute(query).scalar()) is None:
        return None
    step, *after = progress.split(" ")
    return Erasure(player_id, step, after)


def claim(tx: Transaction, now: datetime, hold: timedelta) -> str | None:
    """Claim the most overdue erasure for this worker. Return the player's id, or None.

    The erasure becomes due again after `hold`, so that it is retried if this worker dies or fails.
    """
    query = sa.select(erasures.c.player_id).where(erasures.c.due_at <= now)
    query = query.order_by(erasures.c.due_at).limit(1).with_for_update(skip_locked=True)
    if player_id := tx.execute(query).scalar():
        set_due(tx, player_id, now + hold)
    return player_id


def _record(erasure: Erasure, due_at: datetime) -> dict[str, Any]:
    return {"progress": " ".join([erasure.step, *erasure.after]), "due_at": due_at}


class PlayerRows(NamedTuple):
    """Reads one player's rows from a table in batches, in descending order of `key`.

    The table needs an index on `player_id` and then on the `key` columns.
    """

    table: sa.Table
    key: tuple[str, ...]

    def next_batch(self, tx: Transaction, erasure: Erasure) -> tuple[Sequence[Any], Erasure | None]:
        """Return the next batch of a deleted player's rows, starting where `erasure` left off.

        Also return `erasure` advanced past that batch, or None if there were no more rows.
        """
        index = self.table.c[("player_id", *self.key)]
        start = (erasure.player_id, *map(_key_value, self.key, erasure.after))
        # The filter on the player is written as a range. With `=`, PostgreSQL may choose another
        # index that has the same order, and scan the rows of all other players.
        upper = sa.tuple_(*index) < start if erasure.after else index[0] <= erasure.player_id
        query = sa.select(*self.table.c[self.key])
        query = query.where(index[0] >= erasure.player_id, upper)
        query = query.order_by(*(each.desc() for each in index))
        rows = tx.execute(query.limit(ROWS_AT_ONCE)).all()
        if not rows:
            return rows, None
        last_key = [each if isinstance(each, str) else each.isoformat() for each in rows[-1]]
        return rows, erasure._replace(after=last_key)


def _key_value(name: str, text: str) -> Any:
    if name == "date":
        return datetime.fromisoformat(text).date()
    return datetime.fromisoformat(text) if name == "created_at" else text


DAILY_RESULTS = PlayerRows(daily_results, ("date", "variant"))
COMPETITIONS = PlayerRows(competition_members, ("kind", "created_at", "competition_id"))
TRIALS = PlayerRows(trials, ("created_at", "id"))
REFUSALS = PlayerRows(refusals, ("game_id",))


def unlist_daily_results(tx: Transaction, erasure: Erasure) -> Erasure | None:
    """Hide one batch of an erased player's daily results from the leaderboards.

    The results still count in each daily puzzle's statistics. Return the erasure's updated
    progress, or None if no results were left.
    """
    rows, advanced = DAILY_RESULTS.next_batch(tx, erasure)
    if rows:
        theirs = daily_results.update().filter_by(player_id=erasure.player_id, listed=True)
        dates = daily_results.c.date.between(rows[-1].date, rows[0].date)
        tx.execute(theirs.where(dates).values(listed=False))
    return advanced


def erase_from_competitions(
    tx: Transaction, kind: Competition, player_id: str, ids: Sequence[str]
) -> None:
    """Erase the labels of those of the given competitions that an erased player created.

    The version of every given competition is incremented, so that long-polling clients see the
    change.
    """
    competitions.lock_all(tx, kind, ids)
    table = kind.table
    label = sa.case((table.c.maker_id != player_id, table.c.label))
    changed = table.update().where(bulk.among(tx, table.c.id, ids))
    tx.execute(changed.values(label=label, version=table.c.version + 1))


def erase_trial_labels(tx: Transaction, erasure: Erasure) -> Erasure | None:
    rows, advanced = TRIALS.next_batch(tx, erasure)
    if rows:
        theirs = bulk.among(tx, trials.c.id, [row.id for row in rows])
        has_text = trials.c.label.is_not(None) | trials.c.metadata.is_not(None)
        tx.execute(trials.update().where(theirs, has_text).values(label=None, metadata=None))
    return advanced


def erase_ticket_names(player: str, tx: Transaction, erasure: Erasure) -> Erasure | None:
    """Erase the names of a batch of the tickets whose column `player` holds the erased player.

    That column is `named_by` for a contest's maker, and `player_id` for an entrant. Both columns
    are cleared too, so the next batch finds only the tickets that are left.
    """
    theirs, key = tickets.c[player] == erasure.player_id, tickets.c["contest_id", "number"]
    rows = tx.execute(sa.select(*key).where(theirs).order_by(*key).limit(ROWS_AT_ONCE)).all()
    if not rows:
        return None
    competitions.lock_all(tx, Competition.CONTEST, list({row.contest_id for row in rows}))
    batch = tickets.update().where(theirs, sa.tuple_(*key) <= tuple(rows[-1]))
    tx.execute(batch.values(name=None, named_by=None, player_id=None))
    return erasure


def erase_refusal_texts(tx: Transaction, erasure: Erasure) -> Erasure | None:
    """Erase the text and the player id from a batch of the player's refused guesses.

    A batch always covers whole games. A game stores up to 50 refused guesses, so a batch may
    slightly exceed `ROWS_AT_ONCE`.
    """
    rows, advanced = REFUSALS.next_batch(tx, erasure)
    if rows:
        in_the_games = bulk.among(tx, refusals.c.game_id, list({row.game_id for row in rows}))
        # `coalesce` makes the query planner use the index on games, not scan all the player's rows.
        theirs = sa.func.coalesce(refusals.c.player_id, "") == erasure.player_id
        tx.execute(refusals.update().where(in_the_games, theirs).values(text=None, player_id=None))
    return advanced
