"""Reading and writing matches with their seats. Their scores are derived from their games."""

import zlib
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from server.engine.game import Game, GameState
from server.engine.match.formats import FORMATS, Format
from server.engine.match.match import Match
from server.engine.match.scoresheet import ScoredMatch
from server.engine.match.seats import ForfeitReason, Level, Seat, default_name
from server.engine.match.state import Ending, MatchStatus, Scoring
from server.engine.results import Status
from server.store.backends import bulk, metering
from server.store.backends.columns import spelled_out
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.models import games, guesses, matches, players, seats
from server.store.queries import games as stored_games
from server.store.queries import heartbeat, ratings
from server.store.queries.paging import Span
from server.store.queries.rules import rules_from, rules_record
from server.store.queries.schedule import due_record

# Columns that have the names of a match's own attributes.
_OPTIONS = ("seats", "rounds", "turn_seconds", "hints", "one_device", "legacy_winners", "paired")
_FIXED = ("id", "variant", "created_at", "rematch_of", *_OPTIONS)
_CLOCK = ("turn_ends_at", "late_start")
_CHANGING = (*_CLOCK, "ended_by", "unscored_round", "updated_at", "finished_at")
_READ = (*_FIXED, *_CHANGING, "maker_tag", "pool", "rematch_id")

_ID = sa.bindparam("match_id", type_=sa.Text)
_ROW = sa.select(matches).where(matches.c.id == _ID)
_LOCK = _ROW.with_only_columns(heartbeat.MATCH_VERSION).with_for_update(key_share=True, of=matches)
_SAVE = matches.update().where(matches.c.id == _ID)
_SAVE_SEAT = seats.update().filter_by(
    match_id=sa.bindparam("its_match"), seat=sa.bindparam("number")
)
_LAST_NUMBER = sa.select(sa.func.max(games.c.round_number)).where(games.c.match_id == _ID)
_LAST_TWO = _LAST_NUMBER.correlate(None).scalar_subquery() - 1
_REMATCH = matches.alias("rematch")
# This condition is written exactly as in the partial index, or SQLite would not use the index.
_ON_OFFER = (_REMATCH.c.rematch_of == matches.c.id) & sa.text("NOT rematch.withdrawn")
_WITH_SEATS = (
    sa.select(
        matches,
        *(column.label(f"seat_{column.name}") for column in seats.c),
        players.c.name.label("players_name"),
        players.c.guest.label("players_guest"),
        *heartbeat.COLUMNS,
        heartbeat.MATCH_VERSION,
        sa.select(_REMATCH.c.id).where(_ON_OFFER).label("rematch_id"),
        sa.select(_REMATCH.c.status).where(_ON_OFFER).label("rematch_status"),
    )
    .outerjoin(seats, seats.c.match_id == matches.c.id)
    .outerjoin(players, players.c.id == seats.c.player_id)
    .order_by(seats.c.seat)
)
_GAME_STATE = [games.c[name].label(f"game_{name}") for name in ("id", "status", "guesses_used")]
_FIND = (
    _WITH_SEATS.add_columns(*_GAME_STATE, games.c.round_number)
    .outerjoin(games, (games.c.match_id == _ID) & (games.c.round_number >= _LAST_TWO))
    .where(matches.c.id == _ID)
    .order_by(games.c.round_number)
)


def load(db: Database, match_id: str) -> Match | None:
    return _recent_match_from(db.fetch(_FIND, {"match_id": match_id}))


def find(tx: Transaction, match_id: str, *, lock: bool = False) -> Match | None:
    """Load a match with its seats and its latest games. With `lock`, lock its row first."""
    key = {"match_id": match_id}
    # Lock with a separate statement. A SELECT that had to wait for the lock would still return the
    # joined rows from before the wait.
    if lock:
        tx.execute(_LOCK, key).all()
    return _recent_match_from(tx.execute(_FIND, key).all())


def _recent_match_from(rows: Sequence[Any]) -> Match | None:
    """Build a `Match` with its latest games from query results, or return None if there are none.

    The rows come from the `_FIND` query, which joins the match's seats with its last two games.
    """
    last_games = [*dict.fromkeys(_state_from(row) for row in rows if row.game_id)]
    return _match_from(rows, rows[-1].round_number or 0, last_games) if rows else None


def find_scored(tx: Transaction, match_ids: Sequence[str]) -> list[ScoredMatch]:
    """Read matches with all their rounds, in two statements. Unknown ids are left out."""
    rows = defaultdict(list)
    for row in tx.execute(_WITH_SEATS.where(bulk.among(tx, matches.c.id, match_ids))):
        rows[row.id].append(row)
    rounds = _rounds_of(tx, match_ids)
    return [
        ScoredMatch.of(_match_from(rows[each], len(rounds[each]), rounds[each]), rounds[each])
        for each in match_ids
        if each in rows
    ]


def _rounds_of(tx: Transaction, match_ids: Sequence[str]) -> dict[str, list[GameState]]:
    query = sa.select(games.c.match_id, *_GAME_STATE).order_by(*games.c["match_id", "round_number"])
    rounds = defaultdict(list)
    for row in tx.execute(query.where(bulk.among(tx, games.c.match_id, match_ids))):
        rounds[row.match_id].append(_state_from(row))
    return rounds


def _match_from(rows: Sequence[Any], rounds_started: int, last_games: Sequence[GameState]) -> Match:
    """Build a `Match` from the rows that the `_WITH_SEATS` query returned for it."""
    row, format_ = rows[0], Format(rows[0].format)
    return Match(
        rules=rules_from(row._mapping),
        format=format_,
        scoring=Scoring(row.scoring),
        ending=row.ending and Ending(row.ending),
        seated=tuple(dict.fromkeys(_seat_from(each) for each in rows if each.seat_seat)),
        rounds_started=rounds_started,
        recent=tuple(last_games[-FORMATS[format_].games_at_once :]),
        stored_winners=None if row.winners is None else (*sorted(map(int, row.winners.split())),),
        version=row.shown_version,
        rematch_open=row.rematch_status == MatchStatus.WAITING,
        heartbeat=heartbeat.from_row(row),
        downtime=row.downtime * heartbeat.MICROSECOND,
        **{name: getattr(row, name) for name in _READ},
    ).with_recorded_outages()


def lock_if_unchanged(tx: Transaction, match: Match) -> bool:
    """Lock a match's row, and return whether its version is still the one that was loaded."""
    return bool(tx.execute(_LOCK, {"match_id": match.id}).scalar() == match.version)


def newest_of(
    tx: Transaction,
    player_id: str,
    status: MatchStatus | None,
    span: Span,
    *,
    their_turn: bool = False,
    hide_unfilled: bool = False,
) -> Sequence[str]:
    """Return a page of the ids of a player's matches, newest first.

    Only seats that the player took with their own token count. With `their_turn`, list only the
    matches that are waiting for the player's move. With `hide_unfilled`, leave out the matches that
    ended before every seat was taken.
    """
    if their_turn:
        player, its_status, *order = matches.c["turn_player_id", "status", "created_at", "id"]
    else:
        columns = "player_id", "match_status", "match_created_at", "match_id"
        player, its_status, *order = seats.c[columns]
    theirs = sa.select(*order).where(player == player_id)
    if span.after:
        theirs = theirs.where(sa.tuple_(*order) < span.after)
    theirs = theirs.order_by(*(column.desc() for column in order)).limit(span.limit)
    # Each status is one range of an index, so read a page of each and merge them. In the index on
    # `seats`, the unfilled matches are a further range among the finished ones.
    statuses = [status] if status else list(MatchStatus)
    pages = [theirs.where(its_status == each.value) for each in statuses]
    if not their_turn:
        pages = [page.where(seats.c.unfilled == sa.false()) for page in pages]
        if MatchStatus.FINISHED in statuses and not hide_unfilled:
            finished = theirs.where(its_status == MatchStatus.FINISHED.value)
            pages.append(finished.where(seats.c.unfilled == sa.true()))
    rows = tx.execute(sa.union_all(*(page.subquery().select() for page in pages))).all()
    return [match_id for _, match_id in sorted(rows, reverse=True)[: span.limit]]


def unfinished_of(tx: Transaction, player_id: str, limit: int) -> Sequence[str]:
    """Return the ids of up to `limit` unfinished matches that a player has not forfeited.

    The ids are sorted, so callers that lock the matches in this order cannot deadlock.
    """
    unfinished = seats.c.match_status != spelled_out(MatchStatus.FINISHED)
    query = sa.select(seats.c.match_id).filter_by(player_id=player_id)
    query = query.where(unfinished, sa.text("NOT forfeited")).order_by(seats.c.match_id)
    return tx.execute(query.limit(limit)).scalars().all()


def add(tx: Transaction, match: Match) -> None:
    record = {name: getattr(match, name) for name in _FIXED} | rules_record(match.rules)
    record |= {"scoring": match.scoring.value, "format": match.format.value}
    tx.execute(matches.insert(), record | _progress_record(match))
    for seat in match.seated:
        _add_seat(tx, match, seat)


def add_round(tx: Transaction, match: Match, game: Game) -> None:
    stored_games.add(tx, game)
    save(tx, match, match.with_round(game))


def allow_timed_move(match: Match, *, sets_code: bool = False) -> None:
    """Exempt the current request from the storage limit if the match has a turn deadline running.

    A move in such a match inserts one database row, so the limit on requests already bounds the
    storage that it can use. Setting a code in a match with computer players is not exempt, since
    the computers' guesses then insert many rows.
    """
    if match.turn_ends_at and not (sets_code and any(seat.computer for seat in match.seated)):
        metering.waive()


def meter_computers(match: Match) -> None:
    """Charge the current request's storage allowance for the rows that computers will insert.

    Computer opponents play later, outside any request. So the person who sets a code is charged in
    advance for one game, with all its guesses, for each computer in the match.
    """
    computers = sum(seat.computer is not None for seat in match.seated)
    metering.count_rows(games, computers)
    metering.count_rows(guesses, computers * match.rules.max_guesses)


def save(tx: Transaction, before: Match, after: Match) -> None:
    """Save a changed match and its seats. The caller must hold the match's lock.

    If the match has just finished, also end its games, and store its winners and ratings.
    """
    if after is before:
        return
    # When a rematch is accepted or withdrawn, the earlier match's `rematch_open` changes. Raise
    # that match's version, so that clients who are waiting on it are told.
    if after.rematch_of and before.status is MatchStatus.WAITING and after.status != before.status:
        earlier = matches.update().filter_by(id=after.rematch_of)
        tx.execute(earlier.values(version=matches.c.version + 1))
    if after.finished_at and not before.finished_at:
        after = _conclude(tx, before, after)
    tx.execute(_SAVE, {"match_id": after.id, **_progress_record(after)})
    had = {seat.number: seat for seat in before.seated}
    # Each seat is written once. A second write would make PostgreSQL check its foreign key, and so
    # lock its player after the ratings, against the order of locks.
    for seat in after.seated:
        if seat.number not in had:
            _add_seat(tx, after, seat)
        elif record := _copied_record(after, seat) | _state_record(after, seat, had[seat.number]):
            tx.execute(_SAVE_SEAT, {"its_match": after.id, "number": seat.number, **record})


def _pool_of(match: Match) -> str | None:
    return None if match.finished_at or match.has_moved(match.seats) else match.pool


def _conclude(tx: Transaction, before: Match, after: Match) -> Match:
    """End a finished match's games, and return the match with its winners and any new ratings."""
    for game in set(after.recent) - set(before.recent):
        stored_games.end_all(tx, [game.game_id], after.updated_at, game.status)
    scored = ScoredMatch.of(after, _rounds_of(tx, [after.id])[after.id])
    after = replace(after, stored_winners=tuple(scored.winners))
    return ratings.count_duel(tx, after) if after.is_rated else after


def _add_seat(tx: Transaction, match: Match, seat: Seat) -> None:
    # A player's seat is shown with the player's current name. The default name that is stored here
    # is shown only after the player has been erased.
    name = default_name(seat.number) if seat.player_id else seat.name
    record = {"match_id": match.id, "seat": seat.number, "name": name, "player_id": seat.player_id}
    tx.execute(seats.insert(), record | _state_record(match, seat) | _copied_record(match, seat))


def _state_record(match: Match, seat: Seat, before: Seat | None = None) -> dict[str, Any]:
    """Return the values to save in a seat's changeable columns, such as `forfeited` and `rating`.

    `before` is the seat as it was loaded. If nothing has changed since, the dict is empty.
    """
    if seat == before:
        return {}
    return {
        **{name: getattr(seat, name) for name in ("forfeited", "rating", "rating_change")},
        "computer": seat.computer and seat.computer.value,
        "forfeited_at": match.updated_at if seat.forfeited else None,
        "forfeit_reason": seat.forfeit_reason and seat.forfeit_reason.value,
        "no_show": seat.forfeited and match.ending is Ending.NO_SHOW,
    }


def _copied_record(match: Match, seat: Seat) -> dict[str, Any]:
    """Return the match's status, times and matchmaking queue, to be copied into a seat's row.

    The copies let indexes on `seats` list a player's matches. For a seat that is not linked to a
    player's account, the dict is empty.
    """
    if seat.player_id is None:
        return {}
    return {
        "match_status": match.status.value,
        "unfilled": match.unfilled,
        "match_created_at": match.created_at,
        "match_updated_at": match.updated_at,
        "pool": None if match.has_moved(seat.number) else _pool_of(match),
    }


def _seat_from(row: Any) -> Seat:
    name = row.players_name or row.seat_name
    computer = row.seat_computer and Level(row.seat_computer)
    state = row.seat_forfeited, row.seat_rating, row.seat_rating_change
    reason = row.seat_forfeit_reason and ForfeitReason(row.seat_forfeit_reason)
    guest = bool(row.players_guest)
    return Seat(row.seat_seat, name, row.seat_player_id, computer, *state, reason, guest)


def _state_from(row: Any) -> GameState:
    return GameState(row.game_id, Status(row.game_status), row.game_guesses_used)


def _progress_record(match: Match) -> dict[str, Any]:
    winners, in_turn = match.stored_winners, match.seat(match.turn) if match.turn else None
    return {
        **{name: getattr(match, name) for name in _CHANGING},
        **due_record(match),
        "status": match.status.value,
        "ending": match.ending and match.ending.value,
        "winners": None if winners is None else " ".join(map(str, winners)),
        "maker_tag": None if match.finished_at else match.maker_tag,
        "pool": _pool_of(match),
        "version": match.version,
        "downtime": match.downtime // heartbeat.MICROSECOND,
        "withdrawn": match.withdrawn,
        "turn_player_id": in_turn.player_id if in_turn and not in_turn.computer else None,
        "turn_stamp": zlib.crc32(f"{match.id} {match.version}".encode()) >> 1,
    }
