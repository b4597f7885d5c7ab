"""Reading and writing trials. Their totals are derived from their games."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from server.engine.game import Game, shown_secret
from server.engine.notation import read_written_code
from server.engine.results import Status
from server.engine.rules import Code, Rules
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import games, trials
from server.store.queries.paging import Span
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
    max_refusals: int | None = None
    contest_id: str | None = None


class TrialGame(NamedTuple):
    """The status and progress of one game in a trial. `secret` is None until the game ends."""

    game_id: str
    status: Status
    guesses_used: int
    hinted: bool
    secret: Code | None
    refusals: int

    @classmethod
    def of(cls, game: Game) -> "TrialGame":
        return cls(*game.state, game.hinted, game.shown_secret, game.refusals)


def find(tx: Transaction, trial_id: str) -> Trial | None:
    row = tx.execute(sa.select(trials).where(trials.c.id == trial_id)).first()
    return _trial_from(row) if row else None


def newest_of(tx: Transaction, player_id: str, span: Span) -> list[Trial]:
    query = span.of(trials, sa.select(trials).filter_by(player_id=player_id))
    return [_trial_from(row) for row in tx.execute(query)]


def _trial_from(row: Any) -> Trial:
    stored = {name: getattr(row, name) for name in Trial._fields if name != "rules"}
    return Trial(rules=rules_from(row), **stored)


def games_of(tx: Transaction, trial_ids: Sequence[str]) -> dict[str, list[TrialGame]]:
    """Return the progress of every game in these trials, by trial id and in the trial's order."""
    names = ("trial_id", "id", "status", "guesses_used", "first_hint_after", "secret", "refusals")
    query = sa.select(*games.c[names]).where(bulk.among(tx, games.c.trial_id, trial_ids))
    rows = tx.execute(query.order_by(games.c.trial_id, games.c.trial_position))
    dealt: dict[str, list[TrialGame]] = {trial_id: [] for trial_id in trial_ids}
    for trial_id, game_id, stored_status, used, first_hint, secret, refusals in rows:
        status, hinted = Status(stored_status), first_hint is not None
        shown = shown_secret(read_written_code(secret), status)
        dealt[trial_id].append(TrialGame(game_id, status, used, hinted, shown, refusals))
    return dealt


def lock(tx: Transaction, trial_id: str) -> bool:
    """Lock a trial's row. Return False if an admin's pruning has deleted the trial."""
    query = sa.select(trials.c.id).filter_by(id=trial_id).with_for_update(key_share=True)
    return tx.execute(query).first() is not None


def lock_all(tx: Transaction, trial_ids: Sequence[str]) -> None:
    query = sa.select(trials.c.id).where(bulk.among(tx, trials.c.id, trial_ids))
    tx.execute(query.order_by(trials.c.id).with_for_update(key_share=True)).all()


def add(tx: Transaction, trial: Trial) -> None:
    record = trial._asdict()
    tx.execute(trials.insert(), rules_record(record.pop("rules")) | record)
