"""Reading a leaderboard."""

from datetime import date

from server.engine.refusals import NotFound
from server.engine.variants import VARIANTS
from server.store import leaderboards
from server.store.database import Database
from server.store.leaderboards import Entry


def entries(
    db: Database, variant: str, day: date | None, bots: bool, offset: int, limit: int
) -> list[Entry]:
    if variant not in VARIANTS:
        raise NotFound(f"Only the named variants have a leaderboard: {', '.join(VARIANTS)}.")
    with db.read() as tx:
        if day:
            return leaderboards.daily(tx, variant, day, bots=bots, offset=offset, limit=limit)
        return leaderboards.all_time(tx, variant, bots=bots, offset=offset, limit=limit)
