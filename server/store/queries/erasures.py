"""The erasures that are under way, and the statements that erase one batch of a player's rows."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa

from server.engine.dailies import first_open_date
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import (
    competition_members,
    daily_results,
    erasures,
    ratings,
    refusals,
    standings,
    trials,
)
from server.store.queries import competitions
from server.store.queries.competitions import Competition


class Erasure(NamedTuple):
    """A player's erasure: the step that it has reached, and the key of the last row passed."""

    player_id: str
    step: str
    after: Sequence[str] = ()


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

    def read(self, tx: Transaction, erasure: Erasure, limit: int) -> Sequence[Any]:
        """Read the rows that come next after the last one that the erasure passed."""
        index = self.table.c[("player_id", *self.key)]
        start = (erasure.player_id, *map(_key_value, self.key, erasure.after))
        # The player is given as a range. Given an equality, PostgreSQL may get the same order from
        # another index, and read through the rows of all other players on the way.
        upper = sa.tuple_(*index) < start if erasure.after else index[0] <= erasure.player_id
        query = sa.select(*self.table.c[self.key])
        query = query.where(index[0] >= erasure.player_id, upper)
        return tx.execute(query.order_by(*(each.desc() for each in index)).limit(limit)).all()

    def key_of(self, row: Any) -> list[str]:
        """Serialize a row's key, for the erasure's progress."""
        values = row[: len(self.key)]
        return [each if isinstance(each, str) else each.isoformat() for each in values]


def _key_value(name: str, text: str) -> Any:
    if name == "date":
        return datetime.fromisoformat(text).date()
    return datetime.fromisoformat(text) if name == "created_at" else text


DAILY_RESULTS = PlayerRows(daily_results, ("date", "variant"))
COMPETITIONS = PlayerRows(competition_members, ("kind", "created_at", "competition_id"))
TRIALS = PlayerRows(trials, ("created_at", "id"))
REFUSALS = PlayerRows(refusals, ("game_id",))


def leave_boards(tx: Transaction, player_id: str) -> None:
    """Take a player off the all-time and the rating boards, where they have a row a variant.

    The ratings themselves stay for now, since the duels that the player forfeits are rated by them.
    """
    tx.execute(standings.delete().filter_by(player_id=player_id))
    unlist_ratings(tx, player_id)


def unlist_ratings(tx: Transaction, player_id: str) -> None:
    bulk.lock_name(tx, "codebreaker ratings")
    listed = ratings.update().filter_by(player_id=player_id, listed=True)
    tx.execute(listed.values(listed=False))


def unlist_daily_results(tx: Transaction, player_id: str, rows: Sequence[Any]) -> None:
    """Take a batch of `DAILY_RESULTS` off the boards. They still count in each day's figures."""
    _unlist(tx, player_id, daily_results.c.date.between(rows[-1].date, rows[0].date))


def unlist_open_daily_results(tx: Transaction, player_id: str, now: datetime) -> None:
    """Unlist the results of the dates that are open, which resigning a daily game may add."""
    _unlist(tx, player_id, daily_results.c.date >= first_open_date(now))


def _unlist(tx: Transaction, player_id: str, dates: sa.ColumnElement[bool]) -> None:
    theirs = daily_results.update().filter_by(player_id=player_id)
    tx.execute(theirs.where(dates, daily_results.c.listed).values(listed=False))


def erase_from_competitions(
    tx: Transaction, kind: Competition, player_id: str, ids: Sequence[str]
) -> None:
    """Erase the labels of those that the player made, and wake whoever waits on any of them."""
    competitions.lock_all(tx, kind, ids)
    table = kind.table
    label = sa.case((table.c.maker_id != player_id, table.c.label))
    changed = table.update().where(bulk.among(tx, table.c.id, ids))
    tx.execute(changed.values(label=label, version=table.c.version + 1))


def erase_trial_labels(tx: Transaction, _: str, rows: Sequence[Any]) -> None:
    theirs = bulk.among(tx, trials.c.id, [row.id for row in rows])
    tx.execute(trials.update().where(theirs, trials.c.label.is_not(None)).values(label=None))


def erase_refusal_texts(tx: Transaction, player_id: str, rows: Sequence[Any]) -> None:
    """Erase the player's refused guesses in the games of a batch of `REFUSALS`.

    The last game may have a few more than the batch holds, since a game keeps up to 50.
    """
    in_the_games = bulk.among(tx, refusals.c.game_id, list({row.game_id for row in rows}))
    # As an expression, so that the planner looks the games up and does not walk the player's rows.
    theirs = sa.func.coalesce(refusals.c.player_id, "") == player_id
    tx.execute(refusals.update().where(in_the_games, theirs).values(text=None, player_id=None))
