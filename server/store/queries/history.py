"""A page of a player's games, at a cost that does not depend on how many they have."""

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
    """List a player's games, newest first. With no `mode`, those of trials are left out."""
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
    """Make a table of combinations of a status, a mode and a variant.

    It is materialized to hide its values from the planner. If PostgreSQL can see the mode, it may
    walk the whole of `ix_games_history` in search of a rare status or variant.
    """
    rows = bulk.as_rows(tx, games, [dict(zip(_KIND, map(str, it), strict=True)) for it in kinds])
    return sa.select(rows).cte("kinds").prefix_with("MATERIALIZED")


def _newest_ids(tx: Transaction, player_id: str, kinds: sa.CTE, span: Span) -> sa.Select[Any]:
    """Select the ids of a page of the player's games that are of any of the `kinds`.

    Each kind is a range of `ix_games_kind`. This reads one page at most from each range, and keeps
    the newest of them all, so it never passes over games that the filters leave out.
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
