"""Queries for `codebreaker stats` and `codebreaker players list`, which read the SQL views."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from typing import Any

import sqlalchemy as sa

from server.engine.modes import Mode
from server.engine.results import Status
from server.store.backends.columns import Moment
from server.store.backends.connections import Transaction

Table = list[dict[str, Any]]

TOP_PLAYERS = 20
TOP_CLIENTS = 20

_GAME_SUMMARY = sa.table(
    "game_summary",
    *map(sa.column, ["variant", "mode", "status", "guesses_used", "first_hint_after"]),
    *map(sa.column, ["player_id", "player_name", "client", "match_id", "trial_id", "id"]),
    sa.column("guest", sa.Boolean),
    sa.column("bot", sa.Boolean),
    sa.column("ranked", sa.Boolean),
    sa.column("created_at", Moment),
)
_SEAT_SUMMARY = sa.table(
    "seat_summary",
    *map(sa.column, ["match_id", "player_id", "forfeited_at"]),
    sa.column("guest", sa.Boolean),
)
_REFUSAL_LOG = sa.table("refusal_log", sa.column("game_id"), sa.column("code"))
_CONTEST_STANDINGS = sa.table(
    "contest_standings",
    *map(sa.column, ["trial_id", "contest_id", "label", "rank_by", "rank", "player_name"]),
    *map(sa.column, ["ticket", "ticket_name", "attempt", "won", "playing", "refusals"]),
    *map(sa.column, ["adjusted_score", "adjusted_error", "score", "standard_error"]),
)
_TRIAL_SUMMARY = sa.table("trial_summary", *map(sa.column, ["id", "label", "metadata"]))
_game, _seat = _GAME_SUMMARY.c, _SEAT_SUMMARY.c
_WON = _game.status == Status.WON.value
_ENDED = _game.status != Status.PLAYING.value


@dataclass(frozen=True, slots=True)
class Filters:
    """Which games to count. An empty field allows all, and both dates are inclusive UTC days."""

    variants: tuple[str, ...] = ()
    modes: tuple[str, ...] = ()
    since: date | None = None
    until: date | None = None

    def conditions(self) -> list[sa.ColumnElement[bool]]:
        conditions: list[sa.ColumnElement[bool]] = []
        if self.variants:
            conditions.append(_game.variant.in_(self.variants))
        if self.modes:
            conditions.append(_game.mode.in_(self.modes))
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


# The aggregate views cannot be filtered by date, so these expressions compute the same figures
# from `game_summary`. A test checks that the results agree with the views.
_GAMES = sa.func.count().label("games")
_FIGURES: list[sa.ColumnElement[Any]] = [
    _GAMES,
    *(_count(_game.status == status.value).label(status.value) for status in Status),
    _rate(_WON).label("win_rate"),
    _mean_guesses(_WON).label("mean_guesses"),
    _mean_guesses(_WON & _game.ranked).label("ranked_mean_guesses"),
    _rate(_game.first_hint_after.is_not(None)).label("hint_rate"),
]
_KIND = (_game.variant, _game.mode)
_PLAYER = (_game.player_name, _game.bot, _game.mode)
_WHO = (_game.player_id, _game.player_name, _game.bot, _game.guest)
_DAY = sa.cast(sa.func.date(_game.created_at), sa.Text).label("day")
_SITS_IN_IT = (_seat.match_id == _game.match_id) & (
    _seat.forfeited_at.is_(None) | (_game.created_at < _seat.forfeited_at)
)
_NAMED_PLAYER = sa.case((~_game.guest, _game.player_id), (~_seat.guest, _seat.player_id))
_GUEST = sa.case((_game.guest, _game.player_id), (_seat.guest, _seat.player_id))
_PLAYERS_BY_DAY = (
    sa.select(_DAY, sa.func.count(sa.distinct(_NAMED_PLAYER)), sa.func.count(sa.distinct(_GUEST)))
    .outerjoin_from(_GAME_SUMMARY, _SEAT_SUMMARY, _SITS_IN_IT)
    .group_by(_DAY)
)
_REFUSALS = sa.func.count().label("refusals")
_REFUSED_GAMES = sa.func.count(sa.distinct(_game.id)).label("games")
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
    "top_players": sa.select(*_WHO, *_FIGURES)
    .where(_game.player_name.is_not(None))
    .group_by(*_WHO)
    .order_by(_GAMES.desc(), _game.player_id)
    .limit(TOP_PLAYERS),
    "days": sa.select(_DAY, *_FIGURES).group_by(_DAY).order_by(_DAY),
    "clients": sa.select(_game.client, *_FIGURES)
    .group_by(_game.client)
    .order_by(_GAMES.desc(), _game.client.nulls_last())
    .limit(TOP_CLIENTS),
    "refusals": sa.select(*_KIND, _REFUSAL_LOG.c.code, _REFUSALS, _REFUSED_GAMES)
    .join_from(_REFUSAL_LOG, _GAME_SUMMARY, _REFUSAL_LOG.c.game_id == _game.id)
    .group_by(*_KIND, _REFUSAL_LOG.c.code)
    .order_by(*_KIND, _REFUSALS.desc(), _REFUSAL_LOG.c.code),
}
COLUMNS = {name: list(query.selected_columns.keys()) for name, query in _QUERIES.items()}
COLUMNS["days"] += ["players", "guests"]
_MODES_MIXED = {"top_players", "days", "clients"}
"""The reports that add all modes together. They leave out trials unless a mode filter is given,
because one bot's trials could outnumber all other games."""
_NOT_A_PRIVATE_TRIAL = (_game.mode != Mode.TRIAL.value) | _game.trial_id.in_(
    sa.select(_CONTEST_STANDINGS.c.trial_id)
)
"""Excludes the games of trials, except for contest entries, which count as ordinary play."""


def tables(tx: Transaction, filters: Filters) -> dict[str, Table]:
    """Run every query of `codebreaker stats`, and return the rows of each report by its name."""
    chosen = filters.conditions()
    mixed = chosen if filters.modes else [*chosen, _NOT_A_PRIVATE_TRIAL]
    found = {}
    for name, query in _QUERIES.items():
        rows = tx.execute(query.where(*(mixed if name in _MODES_MIXED else chosen)))
        found[name] = [dict(row) for row in rows.mappings()]
    counts_on = {day: counts for day, *counts in tx.execute(_PLAYERS_BY_DAY.where(*mixed))}
    for day in found["days"]:
        day["players"], day["guests"] = counts_on[day["day"]]
    return found


def standings(tx: Transaction, contest_id: str) -> Table:
    """Read a contest's entries, best first, each with its trial's `label` and `metadata`.

    Each row also has the contest's `rank_by`, and its label as `contest_label`.
    """
    entry, trial = _CONTEST_STANDINGS.c, _TRIAL_SUMMARY.c
    query = sa.select(*entry, entry.player_name.label("name"), entry.label.label("contest_label"))
    query = query.where(entry.contest_id == contest_id).order_by(entry.rank, entry.trial_id)
    entries = tx.execute(query).mappings().all()
    # With a join instead of a list of ids, the view would add up the games of every trial.
    of_entries = sa.select(*trial).where(trial.id.in_([row["trial_id"] for row in entries]))
    notes = {row["id"]: row for row in tx.execute(of_entries).mappings()}
    # The view does not round `score`, and the API does.
    return [{**row, **notes[row["trial_id"]], "score": round(row["score"], 4)} for row in entries]


_player = sa.table(
    "player_summary",
    *map(sa.column, ["player_id", "player_name", "matches", "trials"]),
    *(sa.column(name, sa.Boolean) for name in ("bot", "guest")),
    *(sa.column(name, sa.Integer) for name in ("games", "won", "contest_games", "contest_won")),
    *(sa.column(name, Moment) for name in ("created_at", "last_played_at")),
).c
_PLAYERS = (
    sa.select(
        *_player["player_id", "player_name", "bot", "guest"],
        (_player.games + _player.contest_games).label("games"),
        (_player.won + _player.contest_won).label("won"),
        *_player["created_at", "last_played_at", "matches", "trials"],
    )
    .where(_player.player_name.is_not(None))
    .order_by(_player.created_at, _player.player_id)
)
PLAYER_COLUMNS = _PLAYERS.selected_columns.keys()


def players(tx: Transaction) -> Iterator[dict[str, Any]]:
    """Read the players who have not been erased, oldest first, with their times as text."""
    for row in tx.execute(_PLAYERS).mappings():
        yield {
            name: f"{value:%Y-%m-%dT%H:%M:%SZ}" if isinstance(value, datetime) else value
            for name, value in row.items()
        }
