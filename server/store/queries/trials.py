"""Reading and writing trials. Their totals are derived from their games."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from server.engine.game import Game
from server.engine.notation import read_written_code
from server.engine.results import Status
from server.engine.rules import Code, Rules
from server.store.backends import bulk
from server.store.database import Transaction
from server.store.models import games, trials
from server.store.queries.games import find_all
from server.store.queries.rules import rules_from, rules_record


class Trial(NamedTuple):
    id: str
    variant: str
    rules: Rules
    label: str | None
    exhaustive: bool
    player_id: str | None
    created_at: datetime
    hints: bool = True


class TrialGame(NamedTuple):
    """How one game of a trial stands."""

    game_id: str
    status: Status
    guesses_used: int
    hinted: bool
    secret: Code | None

    @classmethod
    def of(cls, game: Game) -> "TrialGame":
        return cls(*game.state, game.hinted, game.shown_secret)


def find(tx: Transaction, trial_id: str) -> Trial | None:
    row = tx.execute(sa.select(trials).where(trials.c.id == trial_id)).first()
    return _trial_from(row) if row else None


def newest_of(
    tx: Transaction, player_id: str, before: tuple[datetime, str] | None, limit: int
) -> list[Trial]:
    query = sa.select(trials).filter_by(player_id=player_id).limit(limit)
    if before:
        query = query.where(sa.tuple_(trials.c.created_at, trials.c.id) < before)
    rows = tx.execute(query.order_by(trials.c.created_at.desc(), trials.c.id.desc()))
    return [_trial_from(row) for row in rows]


def _trial_from(row: Any) -> Trial:
    stored = {name: getattr(row, name) for name in Trial._fields if name != "rules"}
    return Trial(rules=rules_from(row), **stored)


def size_of(tx: Transaction, trial_id: str) -> int:
    query = sa.select(sa.func.max(games.c.trial_position)).filter_by(trial_id=trial_id)
    return tx.execute(query).scalar() or 0


def games_of(tx: Transaction, trial_id: str) -> list[TrialGame]:
    """Read how each game stands, in the order dealt. A secret in play never leaves the database."""
    shown_secret = sa.case((games.c.finished_at.is_not(None), games.c.secret))
    query = sa.select(
        games.c.id, games.c.status, games.c.guesses_used, games.c.first_hint_after, shown_secret
    )
    rows = tx.execute(query.filter_by(trial_id=trial_id).order_by(games.c.trial_position))
    return [
        TrialGame(
            game_id, Status(status), used, hint is not None, secret and read_written_code(secret)
        )
        for game_id, status, used, hint, secret in rows
    ]


def lock(tx: Transaction, trial_id: str) -> None:
    tx.execute(sa.select(trials.c.id).filter_by(id=trial_id).with_for_update(key_share=True))


def lock_all_of(tx: Transaction, player_id: str) -> None:
    owned = sa.select(trials.c.id).where(trials.c.player_id == player_id)
    tx.execute(owned.with_for_update(key_share=True)).all()


def erase_labels(tx: Transaction, player_id: str) -> None:
    tx.execute(trials.update().filter_by(player_id=player_id).values(label=None))


def add(tx: Transaction, trial: Trial) -> None:
    record = trial._asdict()
    tx.execute(trials.insert(), rules_record(record.pop("rules")) | record)


def count_rows(tx: Transaction, game_ids: Sequence[str]) -> int:
    """Count the guesses made so far in some games, without reading them."""
    query = sa.select(sa.func.sum(games.c.guesses_used)).where(bulk.among(tx, games.c.id, game_ids))
    return tx.execute(query).scalar() or 0


def find_games(tx: Transaction, trial_id: str, game_ids: Sequence[str]) -> dict[str, Game]:
    """Read those of the games that belong to the trial, by id."""
    # As an expression, so that the planner looks the ids up rather than walk the whole trial.
    its_own = sa.func.coalesce(games.c.trial_id, "") == trial_id
    query = sa.select(games).where(bulk.among(tx, games.c.id, game_ids), its_own)
    return {game.id: game for game in find_all(tx, query)}
