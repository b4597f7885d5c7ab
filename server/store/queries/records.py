"""Queries for each player's totals of game results, and their daily puzzle winning streaks.

Both are updated in the transaction that ends a game.
"""

from collections import Counter, defaultdict
from datetime import date
from functools import cache

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from server.engine.dailies import Streak, with_win
from server.engine.game import Game
from server.engine.modes import Mode
from server.engine.results import Status
from server.engine.rules import Rules
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import games, records, streaks
from server.store.queries.rules import RULE_COLUMNS, rules_from

_IS_A_RANKED_WIN = games.c.ranked & (games.c.status == Status.WON.value)
_DERIVED: dict[str, sa.ColumnElement[int]] = {
    "max_copies": sa.func.coalesce(games.c.max_copies, 0),
    "won_in": sa.case((_IS_A_RANKED_WIN, games.c.guesses_used), else_=0),
}
_KEY_OF_A_GAME = [
    _DERIVED[name] if name in _DERIVED else games.c[name]
    for name in records.primary_key.columns.keys()  # noqa: SIM118
]


@cache
def _count_one(dialect: str) -> sa.Insert:
    """Build the upsert that adds one game to its player's records, for SQLite or PostgreSQL."""
    insert = sqlite.insert(records) if dialect == "sqlite" else postgresql.insert(records)
    game = sa.select(*_KEY_OF_A_GAME, 1).where(games.c.id == sa.bindparam("game_id"))
    return insert.from_select(records.c.keys(), game).on_conflict_do_update(
        index_elements=records.primary_key, set_={"games": records.c.games + 1}
    )


def count_ending(tx: Transaction, game: Game) -> None:
    """Add an ended solo or daily game to its player's records. The game must be saved first."""
    tx.execute(_count_one(tx.dialect.name), {"game_id": game.id})


def count_daily_win(tx: Transaction, player_id: str, variant: str, day: date) -> None:
    """Add a ranked daily win to its player's streaks."""
    # A player can win two dates' games at the same moment, so lock to make each win see the other.
    bulk.lock_name(tx, f"codebreaker streaks of {player_id}")
    owner = {"player_id": player_id, "variant": variant}
    before = tx.execute(streaks.delete().filter_by(**owner).returning(*streaks.c[Streak._fields]))
    after = with_win([Streak(*row) for row in before], day)
    tx.execute(streaks.insert(), [owner | streak._asdict() for streak in after])


def solo_results(tx: Transaction, player_id: str) -> dict[tuple[str, Rules], Counter[int]]:
    """Count a player's ended solo games, and return a `Counter` for each (variant, rules) pair.

    Each `Counter` maps a number of guesses to how many ranked games were won in that many. The key
    0 counts all the other games: lost, resigned or unranked.
    """
    max_copies = sa.func.nullif(records.c.max_copies, 0).label("max_copies")
    rules = [max_copies if name == "max_copies" else records.c[name] for name in RULE_COLUMNS]
    query = sa.select(*records.c["variant", "won_in", "games"], *rules)
    query = query.filter_by(player_id=player_id, mode=Mode.SOLO.value)
    results: dict[tuple[str, Rules], Counter[int]] = defaultdict(Counter)
    for row in tx.execute(query.order_by(records.c.variant, *rules)):
        results[row.variant, rules_from(row._mapping).standard][row.won_in] += row.games
    return results


def daily_results(tx: Transaction, player_id: str) -> dict[str, Counter[int]]:
    """Count a player's ended daily games, and return a `Counter` for each variant.

    Each `Counter` maps a number of guesses to how many ranked games were won in that many. The key
    0 counts all the other games: lost, resigned or unranked.
    """
    query = sa.select(*records.c["variant", "won_in", "games"])
    results: dict[str, Counter[int]] = defaultdict(Counter)
    for row in tx.execute(query.filter_by(player_id=player_id, mode=Mode.DAILY.value)):
        results[row.variant][row.won_in] += row.games
    return results


def streaks_of(tx: Transaction, player_id: str) -> defaultdict[str, list[Streak]]:
    """Read a player's longest and latest streaks, by variant."""
    found = defaultdict(list)
    for row in tx.execute(sa.select(streaks).filter_by(player_id=player_id)):
        found[row.variant].append(Streak(row.first_date, row.last_date))
    return found


def remove(tx: Transaction, player_id: str, limit: int) -> bool:
    """Delete a player's daily winning streaks, and up to `limit` of their rows in `records`.

    The `records` table holds each player's counts of ended games. Return whether any of its rows
    was deleted, in which case more may remain.
    """
    tx.execute(streaks.delete().filter_by(player_id=player_id))
    key = records.primary_key.columns
    some = sa.select(*key).filter_by(player_id=player_id).order_by(*key).limit(limit)
    return bool(tx.execute(records.delete().where(sa.tuple_(*key).in_(some))).rowcount)
