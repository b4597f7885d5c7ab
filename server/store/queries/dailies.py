"""The daily code, the tries at it, and their results."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date

import sqlalchemy as sa

from server.engine.dailies import Try
from server.engine.game import Game
from server.engine.modes import Mode
from server.engine.notation import read_written_code, write_code
from server.engine.results import Status
from server.engine.rules import Code
from server.store.backends import bulk
from server.store.backends.columns import spelled_out
from server.store.backends.connections import Transaction
from server.store.models import dailies, daily_results, games, players
from server.store.queries.games import find_all

_IS_A_TRY = (games.c.mode == spelled_out(Mode.DAILY)) & games.c.player_id.is_not(None)


def secret_of(tx: Transaction, day: date, variant: str, if_first: Code) -> Code:
    """Return a day's secret. The first to ask decides it, for every worker."""
    insert = bulk.upsert(tx, dailies).values(date=day, variant=variant, secret=write_code(if_first))
    tx.execute(insert.on_conflict_do_nothing())
    stored = sa.select(dailies.c.secret).where(dailies.c.date == day, dailies.c.variant == variant)
    return read_written_code(tx.execute(stored).scalar_one())


def find_try(tx: Transaction, day: date, variant: str, player_id: str) -> Game | None:
    query = sa.select(games).where(_IS_A_TRY)
    query = query.filter_by(daily_date=day, variant=variant, player_id=player_id)
    return next(iter(find_all(tx, query)), None)


def tries_of(tx: Transaction, player_id: str) -> dict[str, list[Try]]:
    """Read all of a player's tries, by variant."""
    columns = games.c["variant", "daily_date", "status", "ranked", "guesses_used"]
    tries = defaultdict(list)
    query = sa.select(*columns).filter_by(player_id=player_id, mode=Mode.DAILY.value)
    for variant, day, status, ranked, guesses_used in tx.execute(query):
        tries[variant].append(Try(day, Status(status), ranked, guesses_used))
    return tries


def add_results(tx: Transaction, game_ids: Sequence[str]) -> None:
    """Add the results of those of the games that are players' ranked tries, and have ended."""
    ended = (
        sa.select(
            players.c.id, games.c.daily_date, games.c.variant, players.c.bot, ~players.c.guest
        )
        .add_columns(*games.c["status", "guesses_used", "finished_at"])
        .join_from(games, players)
        .where(bulk.among(tx, games.c.id, game_ids), games.c.ranked)
        .where(games.c.daily_date.is_not(None), games.c.finished_at.is_not(None))
    )
    insert = bulk.upsert(tx, daily_results).from_select(daily_results.c.keys(), ended)
    tx.execute(insert.on_conflict_do_nothing())


def count_endings(
    tx: Transaction, day: date, variant: str, *, bots: bool
) -> Counter[tuple[Status, int]]:
    """Count a day's results, by their status and their number of guesses."""
    # Grouped in the order of the index, `listed` included, so that nothing is sorted.
    kinds = daily_results.c["status", "listed", "guesses_used"]
    query = sa.select(*kinds, sa.func.count().label("tries")).filter_by(
        date=day, variant=variant, bot=bots
    )
    endings: Counter[tuple[Status, int]] = Counter()
    for row in tx.execute(query.group_by(*kinds)):
        endings[Status(row.status), row.guesses_used] += row.tries
    return endings
