"""The all-time, the daily and the rating boards, which read stored results and not games."""

from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple

import sqlalchemy as sa

from server.engine.game import Game
from server.engine.results import Status, mean_guesses, ranks
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import daily_results, players, ratings, standings


class BoardEntry(NamedTuple):
    rank: int
    player_id: str
    name: str
    wins: int
    best: int
    total_guesses: int

    @property
    def mean(self) -> float | None:
        return mean_guesses(self.total_guesses, self.wins)


class RatedEntry(NamedTuple):
    rank: int | None
    player_id: str
    name: str
    rating: int
    margin: int
    won: int
    drawn: int
    lost: int
    provisional: bool = False


class Leaderboard(NamedTuple):
    """Where a board's entries are, and how they rank. One index answers all of it."""

    table: sa.Table
    key: sa.ColumnElement[bool]
    """Leaves a player one row at most."""
    listed: sa.ColumnElement[bool]
    figures: tuple[Any, ...]
    """The fields of an `entry` that follow its name."""
    first: sa.Column[Any]
    then: sa.Column[Any]
    """Among entries equal in `first`, the lower is the better."""
    most_first: bool = False
    entry: Callable[..., Any] = BoardEntry


def all_time(variant: str, bots: bool) -> Leaderboard:
    """Rank by most wins. Among equal wins, the lower mean is the lower total, which is exact."""
    row = standings.c
    listed = (row.bot == bots) & (row.listed == sa.true())
    figures = (row.wins, row.best, row.total_guesses)
    return Leaderboard(
        standings, row.variant == variant, listed, figures, row.wins, row.total_guesses, True
    )


def daily(variant: str, day: date, bots: bool) -> Leaderboard:
    """Rank by fewest guesses, and then by who finished first."""
    row = daily_results.c
    key = (row.date == day) & (row.variant == variant)
    listed = (row.bot == bots) & (row.status == Status.WON.value) & (row.listed == sa.true())
    figures = (sa.literal(1), row.guesses_used, row.guesses_used)
    return Leaderboard(daily_results, key, listed, figures, row.guesses_used, row.finished_at)


def by_rating(variant: str, bots: bool) -> Leaderboard:
    """Rank by rating less margin. The variant, the same for all, stands in for a tie-break."""
    row = ratings.c
    listed = (row.bot == bots) & (row.listed == sa.true())
    figures = (row.rating, row.rating - row.ordinal, row.won, row.drawn, row.lost)
    key = row.variant == variant
    return Leaderboard(ratings, key, listed, figures, row.ordinal, row.variant, True, RatedEntry)


def page(tx: Transaction, board: Leaderboard, offset: int, limit: int) -> list[Any]:
    rows = _rows_of(board).order_by(
        *_order(board, board.first, board.then, board.table.c.player_id)
    )
    return _entries(tx, board, rows.offset(offset).limit(limit).subquery(), offset)


def entry_of(tx: Transaction, board: Leaderboard, player_id: str) -> Any:
    its_row = _rows_of(board).where(board.table.c.player_id == player_id)
    return next(iter(_entries(tx, board, its_row.subquery(), 0)), None)


def _rows_of(board: Leaderboard) -> sa.Select[*tuple[Any, ...]]:
    columns = (board.first, board.then, board.table.c.player_id, *board.figures)
    numbered = (column.label(f"c{place}") for place, column in enumerate(columns))
    return sa.select(*numbered).where(board.key, board.listed)


def _order(board: Leaderboard, first: Any, *rest: Any) -> tuple[Any, ...]:
    return first.desc() if board.most_first else first, *rest


def _entries(tx: Transaction, board: Leaderboard, chosen: sa.Subquery, skipped: int) -> list[Any]:
    """Name and rank rows that stand next to each other. Only they are joined to their players."""
    first, then, player_id, *figures = chosen.c
    query = sa.select(first, then, player_id, players.c.name, *figures)
    query = query.join_from(chosen, players, players.c.id == player_id)
    rows = tx.execute(query.order_by(*_order(board, first, then, player_id))).all()
    if not rows:
        return []
    first_rank = 1 + _count_ahead(tx, board, *rows[0][:2])
    places = ranks([row[:2] for row in rows], first_rank, skipped)
    return [board.entry(rank, *row[2:]) for rank, row in zip(places, rows, strict=True)]


def _count_ahead(tx: Transaction, board: Leaderboard, first: Any, then: Any) -> int:
    """Count in two ranges of the index, which is quicker than one condition with an OR."""
    better = board.first > first if board.most_first else board.first < first
    counts = (
        sa.select(sa.func.count()).where(board.key, board.listed, ahead).scalar_subquery()
        for ahead in (better, (board.first == first) & (board.then < then))
    )
    return sum(tx.execute(sa.select(*counts)).one())


def count_win(tx: Transaction, game: Game) -> None:
    guesses = len(game.rows)
    player = sa.select(players).filter_by(id=game.player_id)
    insert = bulk.upsert(tx, standings).values(
        player_id=game.player_id,
        variant=game.variant,
        bot=player.with_only_columns(players.c.bot).scalar_subquery(),
        listed=player.with_only_columns(~players.c.guest).scalar_subquery(),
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


def admit(tx: Transaction, player_id: str) -> None:
    """Put a guest's results on the boards, now that they have a name.

    This happens once to a player, who can have only one daily result for each variant and day.
    """
    for table in (standings, daily_results):
        tx.execute(table.update().filter_by(player_id=player_id).values(listed=True))


def remove(tx: Transaction, player_id: str) -> None:
    """Take a player off the all-time boards."""
    tx.execute(standings.delete().filter_by(player_id=player_id))
