"""The figures of `codebreaker stats`, read from the same view that an admin reads."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import Any

import sqlalchemy as sa

from server.engine.status import Status
from server.store.columns import Moment
from server.store.database import Transaction

Table = list[dict[str, Any]]

TOP_PLAYERS = 20

_game = sa.table(
    "game_summary",
    *map(sa.column, ["variant", "mode", "status", "guesses_used", "first_hint_after"]),
    *map(sa.column, ["player_id", "player_name"]),
    sa.column("bot", sa.Boolean),
    sa.column("ranked", sa.Boolean),
    sa.column("created_at", Moment),
).c
_WON = _game.status == Status.WON.value
_ENDED = _game.status != Status.PLAYING.value


@dataclass(frozen=True, slots=True)
class Filters:
    variant: str | None = None
    mode: str | None = None
    since: date | None = None
    until: date | None = None

    def conditions(self) -> list[sa.ColumnElement[bool]]:
        conditions = []
        if self.variant:
            conditions.append(_game.variant == self.variant)
        if self.mode:
            conditions.append(_game.mode == self.mode)
        if self.since:
            conditions.append(_game.created_at >= datetime.combine(self.since, time.min, UTC))
        if self.until:
            conditions.append(_game.created_at <= datetime.combine(self.until, time.max, UTC))
        return conditions


def _count(condition: sa.ColumnElement[bool]) -> sa.ColumnElement[int]:
    return sa.func.count(sa.case((condition, 1)))


def _rate(condition: sa.ColumnElement[bool]) -> sa.ColumnElement[float]:
    ended = sa.func.nullif(_count(_ENDED), 0, type_=sa.Float)
    return sa.cast(_count(_ENDED & condition), sa.Float) / ended


def _mean_guesses(condition: sa.ColumnElement[bool]) -> sa.ColumnElement[float]:
    return sa.cast(sa.func.avg(sa.case((condition, _game.guesses_used))), sa.Float)


# The views cannot be filtered by date, so their figures are restated here. A test compares them.
_GAMES = sa.func.count().label("games")
_FIGURES = [
    _GAMES,
    *(_count(_game.status == status.value).label(status.value) for status in Status),
    _rate(_WON).label("win_rate"),
    _mean_guesses(_WON).label("mean_guesses"),
    _mean_guesses(_WON & _game.ranked).label("ranked_mean_guesses"),
    _rate(_game.first_hint_after.is_not(None)).label("hint_rate"),
]
_KIND = (_game.variant, _game.mode)
_PLAYER = (_game.player_name, _game.bot, _game.mode)
_QUERIES = {
    "variants": sa.select(*_KIND, *_FIGURES).group_by(*_KIND).order_by(*_KIND),
    "histogram": sa.select(*_KIND, _game.guesses_used.label("guesses"), _GAMES)
    .where(_WON)
    .group_by(*_KIND, _game.guesses_used)
    .order_by(*_KIND, _game.guesses_used),
    "players": sa.select(*_PLAYER, *_FIGURES)
    .where(_game.player_name.is_not(None))
    .group_by(_game.player_id, *_PLAYER)
    .order_by(_GAMES.desc(), *_PLAYER)
    .limit(TOP_PLAYERS),
}
COLUMNS = {name: list(query.selected_columns.keys()) for name, query in _QUERIES.items()}


def tables(tx: Transaction, filters: Filters) -> dict[str, Table]:
    return {
        name: [dict(row) for row in tx.execute(query.where(*filters.conditions())).mappings()]
        for name, query in _QUERIES.items()
    }
