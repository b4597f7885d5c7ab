"""Queries for the parts of the CSV exports that no JSON response has."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from server.engine.referee import Refused
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import refusals, trials


class TrialNotes(NamedTuple):
    """What a player has written about their trial. `metadata` is the stored JSON text."""

    label: str | None = None
    metadata: str | None = None


def refusals_by_game(tx: Transaction, game_ids: Sequence[str]) -> dict[str, list[Refused]]:
    """Return each game's refused guesses, oldest first. A game with none has an empty list."""
    query = sa.select(*refusals.c[Refused._fields]).order_by(*refusals.primary_key)
    found = defaultdict(list)
    for row in tx.execute(query.where(bulk.among(tx, refusals.c.game_id, game_ids))).all():
        found[row.game_id].append(Refused(*row))
    return found


def notes_by_trial(tx: Transaction, trial_ids: Sequence[str]) -> dict[str, TrialNotes]:
    query = sa.select(*trials.c["id", "label", "metadata"])
    rows = tx.execute(query.where(bulk.among(tx, trials.c.id, trial_ids)))
    return {trial_id: TrialNotes(*notes) for trial_id, *notes in rows}
