"""The erasures that are under way, and the statements that erase one batch of a player's rows."""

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
    trials,
)
from server.store.queries import competitions
from server.store.queries.competitions import Competition

ROWS_AT_ONCE = 2000


class Erasure(NamedTuple):
    """A player's erasure: the step that it has reached, and the key of the last row passed."""

    player_id: str
    step: str
    after: Sequence[str] = ()


Step = Callable[[Transaction, Erasure], Erasure | None]
"""Does one batch of an erasure and returns the progress after it, or None if it found no rows."""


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
    """Take the erasure that has been due for longest, and return its player's id.

    It falls due again after `hold`, in case the worker dies or its batch fails.
    """
    query = sa.select(erasures.c.player_id).where(erasures.c.due_at <= now)
    query = query.order_by(erasures.c.due_at).limit(1).with_for_update(skip_locked=True)
    if player_id := tx.execute(query).scalar():
        set_due(tx, player_id, now + hold)
    return player_id


def _record(erasure: Erasure, due_at: datetime) -> dict[str, Any]:
    return {"progress": " ".join([erasure.step, *erasure.after]), "due_at": due_at}


class PlayerRows(NamedTuple):
    """A player's rows of one table, which are read in batches down an index.

    The index must be on `player_id` and then on the `key` columns.
    """

    table: sa.Table
    key: tuple[str, ...]

    def next_batch(self, tx: Transaction, erasure: Erasure) -> tuple[Sequence[Any], Erasure | None]:
        """Read the erasure's next rows. Also return its progress after them, if there are any."""
        index = self.table.c[("player_id", *self.key)]
        start = (erasure.player_id, *map(_key_value, self.key, erasure.after))
        # The player is given as a range. Given an equality, PostgreSQL may get the same order from
        # another index, and read through the rows of all other players on the way.
        upper = sa.tuple_(*index) < start if erasure.after else index[0] <= erasure.player_id
        query = sa.select(*self.table.c[self.key])
        query = query.where(index[0] >= erasure.player_id, upper)
        rows = tx.execute(
            query.order_by(*(each.desc() for each in index)).limit(ROWS_AT_ONCE)
        ).all()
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
    """Take a batch of daily results off the boards. They still count in each day's figures."""
    rows, advanced = DAILY_RESULTS.next_batch(tx, erasure)
    if rows:
        theirs = daily_results.update().filter_by(player_id=erasure.player_id, listed=True)
        dates = daily_results.c.date.between(rows[-1].date, rows[0].date)
        tx.execute(theirs.where(dates).values(listed=False))
    return advanced


def erase_from_competitions(
    tx: Transaction, kind: Competition, player_id: str, ids: Sequence[str]
) -> None:
    """Erase the labels of those that the player made, and wake whoever waits on any of them."""
    competitions.lock_all(tx, kind, ids)
    table = kind.table
    label = sa.case((table.c.maker_id != player_id, table.c.label))
    changed = table.update().where(bulk.among(tx, table.c.id, ids))
    tx.execute(changed.values(label=label, version=table.c.version + 1))


def erase_trial_labels(tx: Transaction, erasure: Erasure) -> Erasure | None:
    rows, advanced = TRIALS.next_batch(tx, erasure)
    if rows:
        theirs = bulk.among(tx, trials.c.id, [row.id for row in rows])
        tx.execute(trials.update().where(theirs, trials.c.label.is_not(None)).values(label=None))
    return advanced


def erase_refusal_texts(tx: Transaction, erasure: Erasure) -> Erasure | None:
    """Erase the player's refused guesses in a batch of games.

    The last game may have a few more than the batch holds, since a game keeps up to 50.
    """
    rows, advanced = REFUSALS.next_batch(tx, erasure)
    if rows:
        in_the_games = bulk.among(tx, refusals.c.game_id, list({row.game_id for row in rows}))
        # An expression, so that the planner looks the games up and does not walk the player's rows.
        theirs = sa.func.coalesce(refusals.c.player_id, "") == erasure.player_id
        tx.execute(refusals.update().where(in_the_games, theirs).values(text=None, player_id=None))
    return advanced
