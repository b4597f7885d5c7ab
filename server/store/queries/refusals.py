"""Queries for the log of refused (invalid) guesses."""

from collections import defaultdict
from collections.abc import Sequence

import sqlalchemy as sa

from server.engine.referee import EarlierAttempt, Refused
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import guesses, refusals


def earlier_attempts(
    tx: Transaction, game_ids: Sequence[str], retry_id: str
) -> dict[str, EarlierAttempt]:
    """Return, by game id, the guesses and refusals that a retried request has already saved."""
    found: dict[str, EarlierAttempt] = defaultdict(lambda: EarlierAttempt(set(), []))
    played = sa.select(*guesses.c["game_id", "number"]).filter_by(stamp=retry_id)
    for game_id, number in tx.execute(played.where(bulk.among(tx, guesses.c.game_id, game_ids))):
        found[game_id].rows.add(number)
    kept = sa.select(*refusals.c[Refused._fields]).filter_by(stamp=retry_id)
    kept = kept.where(bulk.among(tx, refusals.c.game_id, game_ids)).order_by(refusals.c.number)
    for row in tx.execute(kept):
        found[row.game_id].refused.append(Refused(*row))
    return dict(found)


def add_all(
    tx: Transaction, refused: Sequence[Refused], player_id: str | None, retry_id: str | None
) -> None:
    if refused:
        sender = {"player_id": player_id, "stamp": retry_id}
        bulk.insert_all(tx, refusals, [each._asdict() | sender for each in refused])
