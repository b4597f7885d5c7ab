"""The record of refused guesses."""

from collections import defaultdict
from collections.abc import Sequence

import sqlalchemy as sa

from server.engine.game import Game
from server.engine.referee import Reached, Refused
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import games, guesses, refusals


def reached_before(
    tx: Transaction, game_ids: Sequence[str], stamp: str | None
) -> dict[str, Reached]:
    """Find the games in which the request with that stamp was judged, and what it did there."""
    if not (stamp and game_ids):
        return {}
    found: dict[str, Reached] = defaultdict(lambda: Reached(set(), []))
    played = sa.select(*guesses.c["game_id", "number"]).filter_by(stamp=stamp)
    for game_id, number in tx.execute(played.where(bulk.among(tx, guesses.c.game_id, game_ids))):
        found[game_id].rows.add(number)
    kept = sa.select(*refusals.c[Refused._fields]).filter_by(stamp=stamp)
    kept = kept.where(bulk.among(tx, refusals.c.game_id, game_ids)).order_by(refusals.c.number)
    for row in tx.execute(kept):
        found[row.game_id].refused.append(Refused(*row))
    return dict(found)


def lock_if_unchanged(tx: Transaction, game: Game) -> bool:
    """Lock a game, unless it has had a move or a refusal since it was loaded."""
    as_loaded = {"id": game.id, "version": game.version, "refusals": game.refusals}
    query = sa.select(games.c.id).filter_by(**as_loaded).with_for_update(key_share=True)
    return tx.execute(query).first() is not None


def add_all(
    tx: Transaction, refused: Sequence[Refused], player_id: str | None, stamp: str | None
) -> None:
    """Store refusals, and bring their games' counts up to date. The games must be locked."""
    if refused:
        sender = {"player_id": player_id, "stamp": stamp}
        bulk.insert_all(tx, refusals, [each._asdict() | sender for each in refused])
        count = sa.select(sa.func.count()).where(refusals.c.game_id == games.c.id)
        theirs = bulk.among(tx, games.c.id, list({each.game_id for each in refused}))
        tx.execute(games.update().where(theirs).values(refusals=count.scalar_subquery()))
