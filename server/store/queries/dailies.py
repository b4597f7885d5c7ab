"""Queries for daily puzzles: each date's secret, players' games, and their results."""

from collections import Counter
from collections.abc import Sequence
from datetime import date
from operator import attrgetter

import sqlalchemy as sa

from server.engine.game import Game
from server.engine.modes import Mode
from server.engine.notation import read_written_code, write_code
from server.engine.results import Status
from server.engine.rules import Code
from server.store.backends import bulk
from server.store.backends.columns import spelled_out
from server.store.backends.connections import Transaction
from server.store.models import dailies, daily_counts, daily_results, games, players
from server.store.queries import records
from server.store.queries.games import find_all

_IS_A_TRY = (games.c.mode == spelled_out(Mode.DAILY)) & games.c.player_id.is_not(None)
_ENDING = daily_counts.primary_key.columns.keys()


def secret_of(tx: Transaction, day: date, variant: str, if_first: Code) -> Code:
    """Return the secret code of the daily puzzle for a date and variant.

    If the puzzle has no secret yet, the code `if_first` is stored as its secret.
    """
    insert = bulk.upsert(tx, dailies).values(date=day, variant=variant, secret=write_code(if_first))
    tx.execute(insert.on_conflict_do_nothing())
    stored = sa.select(dailies.c.secret).where(dailies.c.date == day, dailies.c.variant == variant)
    return read_written_code(tx.execute(stored).scalar_one())


def find_try(tx: Transaction, day: date, variant: str, player_id: str) -> Game | None:
    query = sa.select(games).where(_IS_A_TRY)
    query = query.filter_by(daily_date=day, variant=variant, player_id=player_id)
    return next(iter(find_all(tx, query)), None)


def add_results(tx: Transaction, game_ids: Sequence[str]) -> None:
    """Store the results of those of the given games that are ended, ranked daily games.

    Anonymous games are skipped. Each new result is added once to its date's statistics, and a win
    extends the player's streak of consecutive daily wins.
    """
    is_listed = ~players.c.guest & players.c.deleted_at.is_(None)
    ended = (
        sa.select(players.c.id, games.c.daily_date, games.c.variant, players.c.bot, is_listed)
        .add_columns(*games.c["status", "guesses_used", "finished_at"])
        .join_from(games, players)
        .where(bulk.among(tx, games.c.id, game_ids), games.c.ranked)
        .where(games.c.daily_date.is_not(None), games.c.finished_at.is_not(None))
    )
    insert = bulk.upsert(tx, daily_results).from_select(daily_results.c.keys(), ended)
    added = tx.execute(insert.on_conflict_do_nothing().returning(daily_results)).all()
    for result in added:
        if result.status == Status.WON:
            records.count_daily_win(tx, result.player_id, result.variant, result.date)
    # All players update these counter rows, and wait for each other's commits. So update them last,
    # to hold the locks briefly, and in sorted order, to avoid deadlocks.
    for ending in sorted(map(attrgetter(*_ENDING), added)):
        count = bulk.upsert(tx, daily_counts).values((*ending, 1))
        one_more = {"tries": daily_counts.c.tries + 1}
        tx.execute(count.on_conflict_do_update(index_elements=_ENDING, set_=one_more))


def count_endings(
    tx: Transaction, day: date, variant: str, *, bots: bool
) -> Counter[tuple[Status, int]]:
    """Count one daily puzzle's ranked, ended games, by (status, number of guesses).

    With `bots`, count only the games of bots, and otherwise only the games of people.
    """
    query = sa.select(daily_counts).filter_by(date=day, variant=variant, bot=bots)
    return Counter({(Status(row.status), row.guesses_used): row.tries for row in tx.execute(query)})
