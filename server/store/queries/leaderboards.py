"""Queries for the all-time, daily and rating leaderboards. They read stored totals, not games."""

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

    @property
    def ordinal(self) -> int:
        return self.rating - self.margin


class Leaderboard(NamedTuple):
    """Says how to query one leaderboard: its table, its filters and its sort columns.

    One index of the table covers both the filters and the sort order.
    """

    table: sa.Table
    key: sa.ColumnElement[bool]
    """The filter that selects this leaderboard's rows, of which each player has at most one."""
    listed: sa.ColumnElement[bool]
    figures: tuple[Any, ...]
    """The columns shown in each entry of the leaderboard, besides the player's rank and name."""
    first: sa.Column[Any]
    then: sa.Column[Any]
    """The column that breaks ties in the leaderboard's main sort column. Lower ranks higher."""
    most_first: bool = False
    entry: Callable[..., Any] = BoardEntry


def all_time(variant: str, bots: bool) -> Leaderboard:
    """Define the all-time leaderboard, ranked by most wins and then by fewest mean guesses.

    Ties are sorted by total guesses, which gives the same order as the mean with no rounding.
    """
    row = standings.c
    listed = (row.bot == bots) & (row.listed == sa.true())
    figures = (row.wins, row.best, row.total_guesses)
    return Leaderboard(
        standings, row.variant == variant, listed, figures, row.wins, row.total_guesses, True
    )


def daily(variant: str, day: date, bots: bool) -> Leaderboard:
    """Define a date's leaderboard, ranked by fewest guesses and then by earliest finish."""
    row = daily_results.c
    key = (row.date == day) & (row.variant == variant)
    listed = (row.bot == bots) & (row.status == Status.WON.value) & (row.listed == sa.true())
    figures = (sa.literal(1), row.guesses_used, row.guesses_used)
    return Leaderboard(daily_results, key, listed, figures, row.guesses_used, row.finished_at)


def by_rating(variant: str, bots: bool) -> Leaderboard:
    """Define a variant's rating leaderboard, ranked by each rating minus its uncertainty.

    This leaderboard has no tie-break. The required tie-break column, `then`, is therefore set to
    the variant, which is the same in every row.
    """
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
    """Turn consecutive leaderboard rows into entries, adding each player's name and rank.

    `chosen` selects one page of rows, and only those rows are joined to `players`. `skipped` is the
    number of rows before that page.
    """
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
    """Count the leaderboard entries that rank above a given entry.

    `first` is that entry's value in the main sort column, and `then` is its tie-break value. Two
    index range counts are used, because they are faster than one condition with an OR.
    """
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
    """Show a former guest's results on the leaderboards, now that they have chosen a name.

    The update is not batched: it runs once for a player, who has at most one daily result for each
    variant and date.
    """
    for table in (standings, daily_results):
        tx.execute(table.update().filter_by(player_id=player_id).values(listed=True))


def remove(tx: Transaction, player_id: str) -> None:
    """Remove a player from the all-time leaderboard of every variant."""
    tx.execute(standings.delete().filter_by(player_id=player_id))
