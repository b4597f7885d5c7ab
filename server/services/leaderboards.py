"""Reading a leaderboard."""

from datetime import date

from server.engine.refusals import NotFound
from server.engine.variants import VARIANTS
from server.services.access import Caller
from server.store.database import Database
from server.store.queries import leaderboards
from server.store.queries.leaderboards import Entry, Leaderboard


def choose(variant: str, day: date | None, bots: bool) -> Leaderboard:
    """Choose a day's board, or with no day the all-time one."""
    if variant not in VARIANTS:
        raise NotFound(f"Only the named variants have a leaderboard: {', '.join(VARIANTS)}.")
    if day:
        return leaderboards.daily(variant, day, bots=bots)
    return leaderboards.all_time(variant, bots=bots)


def read(
    db: Database, caller: Caller, board: Leaderboard, offset: int, limit: int
) -> tuple[list[Entry], Entry | None]:
    """Return a page of the board, and the caller's own entry wherever it stands."""
    with db.read() as tx:
        you = leaderboards.entry_of(tx, board, caller.player_id) if caller.player_id else None
        return leaderboards.page(tx, board, offset, limit), you
