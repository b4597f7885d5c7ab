"""The daily code, and the one try at it."""

from datetime import date

import sqlalchemy as sa

from server.engine.game import Game
from server.engine.modes import Mode
from server.engine.notation import read_written_code, write_code
from server.engine.rules import Code
from server.store import bulk
from server.store.columns import spelled_out
from server.store.database import Transaction
from server.store.games import find_all
from server.store.models import dailies, games


def secret_of(tx: Transaction, day: date, variant: str, if_first: Code) -> Code:
    """The first to ask decides the day's secret, for every worker."""
    insert = bulk.upsert(tx, dailies).values(date=day, variant=variant, secret=write_code(if_first))
    tx.execute(insert.on_conflict_do_nothing())
    stored = sa.select(dailies.c.secret).where(dailies.c.date == day, dailies.c.variant == variant)
    return read_written_code(tx.execute(stored).scalar_one())


def tries_at(day: date, variant: str) -> sa.ColumnElement[bool]:
    return sa.and_(
        games.c.mode == spelled_out(Mode.DAILY),
        games.c.player_id.is_not(None),
        games.c.daily_date == day,
        games.c.variant == variant,
    )


def find_try(tx: Transaction, day: date, variant: str, player_id: str) -> Game | None:
    query = sa.select(games).where(tries_at(day, variant), games.c.player_id == player_id)
    return next(iter(find_all(tx, query)), None)
