"""The all-time and the daily boards."""

from collections.abc import Hashable, Sequence
from datetime import UTC, date, datetime, time
from typing import NamedTuple

import sqlalchemy as sa

from server.engine.game import Game, Status
from server.engine.tally import mean_guesses
from server.store import bulk
from server.store.columns import spelled_out
from server.store.dailies import tries_at
from server.store.database import Transaction
from server.store.models import games, players, standings


class Entry(NamedTuple):
    rank: int
    name: str
    wins: int
    best: int
    total_guesses: int

    @property
    def mean(self) -> float | None:
        return mean_guesses(self.total_guesses, self.wins)


def count_win(tx: Transaction, game: Game) -> None:
    guesses = len(game.rows)
    insert = bulk.upsert(tx, standings).values(
        player_id=game.player_id,
        variant=game.variant,
        bot=sa.select(players.c.bot).where(players.c.id == game.player_id).scalar_subquery(),
        wins=1,
        total_guesses=guesses,
        best=guesses,
    )
    totals = {
        "wins": standings.c.wins + 1,
        "total_guesses": standings.c.total_guesses + guesses,
        "best": sa.case((standings.c.best > guesses, guesses), else_=standings.c.best),
    }
    tx.execute(insert.on_conflict_do_update(index_elements=["player_id", "variant"], set_=totals))


def remove(tx: Transaction, player_id: str) -> None:
    tx.execute(standings.delete().where(standings.c.player_id == player_id))


def all_time(tx: Transaction, variant: str, *, bots: bool, offset: int, limit: int) -> list[Entry]:
    """Among equal wins, the lower mean is the lower total, which is exact and has an index."""
    on_board = (standings.c.variant == variant) & (standings.c.bot == bots)
    wins, total = standings.c.wins, standings.c.total_guesses
    order = (wins.desc(), total, standings.c.player_id)
    # Skipped entries are read from the index alone; only the page is joined to its names.
    page = sa.select(standings.c.player_id).where(on_board).order_by(*order)
    rows = tx.execute(
        sa.select(players.c.name, wins, standings.c.best, total)
        .join_from(standings, players)
        .where(
            standings.c.variant == variant,
            standings.c.player_id.in_(page.offset(offset).limit(limit).correlate(None)),
        )
        .order_by(*order)
    ).all()
    if not rows:
        return []
    ahead = (wins >= rows[0].wins) & ((wins > rows[0].wins) | (total < rows[0].total_guesses))
    first_rank = tx.execute(sa.select(sa.func.count()).where(on_board, ahead)).scalar_one() + 1
    ranks = _ranks([(row.wins, row.total_guesses) for row in rows], first_rank, offset)
    return [Entry(rank, *row) for rank, row in zip(ranks, rows, strict=True)]


def daily(
    tx: Transaction, variant: str, day: date, *, bots: bool, offset: int, limit: int
) -> list[Entry]:
    order = (games.c.guesses_used, games.c.finished_at)
    board = (
        sa.select(players.c.name, *order)
        .join_from(games, players)
        .where(
            tries_at(day, variant),
            games.c.status == spelled_out(Status.WON),
            games.c.ranked,
            games.c.finished_at <= datetime.combine(day, time.max, UTC),
            players.c.bot == bots,
            players.c.deleted_at.is_(None),
        )
    )
    rows = tx.execute(board.order_by(*order, games.c.player_id).offset(offset).limit(limit)).all()
    if not rows:
        return []
    results = [(row.guesses_used, row.finished_at) for row in rows]
    ahead = board.with_only_columns(sa.func.count()).where(sa.tuple_(*order) < results[0])
    ranks = _ranks(results, tx.execute(ahead).scalar_one() + 1, offset)
    return [
        Entry(rank, name, 1, guesses, guesses)
        for rank, (name, guesses, _) in zip(ranks, rows, strict=True)
    ]


def _ranks(results: Sequence[Hashable], first_rank: int, offset: int) -> list[int]:
    """For one page. Its first entry may be tied with some on the pages before."""
    ranks = {results[0]: first_rank}
    return [ranks.setdefault(result, place) for place, result in enumerate(results, offset + 1)]
