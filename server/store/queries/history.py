"""Reading a page of a player's games, at a cost that does not grow with their number of games."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Any

import sqlalchemy as sa

from server.engine.game import Game
from server.engine.modes import IN_HISTORY, Mode
from server.engine.results import Status
from server.engine.variants import VARIANT_NAMES
from server.store.backends import bulk
from server.store.backends.columns import spelled_out
from server.store.backends.connections import Transaction
from server.store.models import games
from server.store.queries.games import find_all
from server.store.queries.paging import Span

_KIND = ("status", "mode", "variant")
_OF_A_KIND: Any = games.alias("of_a_kind")


def page(
    tx: Transaction,
    player_id: str,
    status: Status | None,
    mode: Mode | None,
    variant: str | None,
    span: Span,
) -> list[Game]:
    """List a player's games, newest first. Games in trials are left out unless `mode` asks."""
    if not (status or mode or variant):
        usual = (games.c.player_id == player_id) & (games.c.mode != spelled_out(Mode.TRIAL))
        return find_all(tx, span.of(games, sa.select(games).where(usual)))
    kinds = product(
        [status] if status else Status,
        [mode] if mode else IN_HISTORY,
        [variant] if variant else VARIANT_NAMES,
    )
    chosen = games.c.id.in_(_newest_ids(tx, player_id, _as_table(tx, kinds), span))
    return find_all(tx, span._replace(after=None).of(games, sa.select(games).where(chosen)))


def _as_table(tx: Transaction, kinds: Iterable[Sequence[str]]) -> sa.CTE:
    """Build a CTE with one row for each (status, mode, variant) combination in `kinds`.

    The CTE is materialized to hide its values from the query planner. If PostgreSQL can see the
    mode, it may scan the whole of `ix_games_history` in search of a rare status or variant.
    """
    rows = bulk.as_rows(tx, games, [dict(zip(_KIND, map(str, it), strict=True)) for it in kinds])
    return sa.select(rows).cte("kinds").prefix_with("MATERIALIZED")


def _newest_ids(tx: Transaction, player_id: str, kinds: sa.CTE, span: Span) -> sa.Select[Any]:
    """Select one page of ids of the player's games that match any row of `kinds`.

    Each (status, mode, variant) row is one range of the index `ix_games_kind`. The query reads at
    most a page from each range and keeps the newest games, so it never scans games that the filters
    exclude.
    """
    in_the_range = (_OF_A_KIND.c[name] == kinds.c[name] for name in _KIND)
    one_range = sa.select(_OF_A_KIND.c.id).filter_by(player_id=player_id).where(*in_the_range)
    one_page = span.of(_OF_A_KIND, one_range).correlate(kinds)
    found: Any
    if tx.dialect.name == "sqlite":  # SQLite has no LATERAL, but runs this join in the same way.
        found = games.alias("found")
        pages = kinds.join(found, found.c.id.in_(one_page))
    else:
        found = one_page.add_columns(_OF_A_KIND.c.created_at).lateral()
        pages = kinds.join(found, sa.true())
    return span._replace(after=None).of(found, sa.select(found.c.id).select_from(pages))
