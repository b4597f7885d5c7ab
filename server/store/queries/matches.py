"""Reading and writing matches with their seats. Their scores are derived from their games."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from server.engine.game import Game, GameState
from server.engine.match.formats import FORMATS, Format
from server.engine.match.match import Match
from server.engine.match.scoresheet import ScoredMatch
from server.engine.match.seats import Level, Seat, default_name
from server.engine.match.state import Ending, MatchStatus, Scoring
from server.engine.results import Status
from server.store.backends.connections import Transaction
from server.store.backends.prepared import Prepared
from server.store.database import Database
from server.store.models import games, heartbeat, matches, players, seats
from server.store.queries import games as stored_games
from server.store.queries import ratings
from server.store.queries.paging import Span
from server.store.queries.rules import rules_from, rules_record
from server.store.queries.schedule import due_record

# Columns that have the names of a match's own attributes.
_OPTIONS = ("seats", "rounds", "turn_seconds", "hints", "one_device", "legacy_winners", "paired")
_FIXED = ("id", "variant", "created_at", "rematch_of", *_OPTIONS)
_CLOCK = ("turn_ends_at", "late_start")
_CHANGING = (*_CLOCK, "ended_by", "unscored_round", "version", "updated_at", "finished_at")
_READ = (*_FIXED, *_CHANGING, "served_at", "maker_tag", "pool", "rematch_id")

_ID = sa.bindparam("match_id", type_=sa.Text)
_ROW = sa.select(matches).where(matches.c.id == _ID)
_LOCK = Prepared(_ROW.with_only_columns(matches.c.version).with_for_update(key_share=True))
_SAVE = Prepared(matches.update().where(matches.c.id == _ID))
_LAST_NUMBER = sa.select(sa.func.max(games.c.round_number)).where(games.c.match_id == _ID)
_LAST_TWO = _LAST_NUMBER.correlate(None).scalar_subquery() - sa.literal_column("1")
_REMATCH = matches.alias()
_FIND = Prepared(
    _ROW.add_columns(
        *(column.label(f"seat_{column.name}") for column in seats.c),
        *(
            column.label(f"game_{column.name}")
            for column in games.c["id", "status", "guesses_used"]
        ),
        games.c.round_number,
        players.c.name.label("players_name"),
        sa.select(heartbeat.c.served_at).scalar_subquery().label("served_at"),
        sa.select(_REMATCH.c.id).where(_REMATCH.c.rematch_of == _ID).label("rematch_id"),
    )
    .outerjoin(seats, seats.c.match_id == matches.c.id)
    .outerjoin(players, players.c.id == seats.c.player_id)
    .outerjoin(games, (games.c.match_id == _ID) & (games.c.round_number >= _LAST_TWO))
    .order_by(seats.c.seat, games.c.round_number)
)


def load(db: Database, match_id: str) -> Match | None:
    with db.read(one_statement=True) as tx:
        return find(tx, match_id)


def find(tx: Transaction, match_id: str, *, lock: bool = False) -> Match | None:
    """Read a match with its seats and its recent games, in one statement."""
    key = {"match_id": match_id}
    if lock:  # First, since a statement that waits for a lock does not read joined rows anew.
        _LOCK.run(tx, key)
    rows = _FIND.run(tx, key)
    if not rows:
        return None
    row = rows[-1]  # There is one for each seat and each of the last two games.
    format_ = Format(row.format)
    last_games = dict.fromkeys(_state_from(each) for each in rows if each.game_id)
    return Match(
        rules=rules_from(row),
        format=format_,
        scoring=Scoring(row.scoring),
        ending=row.ending and Ending(row.ending),
        seated=tuple(dict.fromkeys(_seat_from(each) for each in rows if each.seat_seat)),
        rounds_started=row.round_number or 0,
        recent=tuple(last_games)[-FORMATS[format_].games_at_once :],
        stored_winners=None if row.winners is None else (*sorted(map(int, row.winners.split())),),
        **{name: getattr(row, name) for name in _READ},
    )


def with_scores(tx: Transaction, match: Match) -> ScoredMatch:
    return ScoredMatch.of(match, stored_games.states_in_match(tx, match.id))


def lock_if_unchanged(tx: Transaction, match: Match) -> bool:
    """Lock a match, and tell whether it is still as it was read."""
    return _LOCK.run(tx, {"match_id": match.id}) == [(match.version,)]


def newest_of(
    tx: Transaction, player_id: str, status: MatchStatus | None, their_turn: bool, span: Span
) -> Sequence[str]:
    """List the ids of the matches in which a player sits as themselves, newest first."""
    in_turn = sa.select(matches.c.id).where(matches.c.turn_player_id == player_id)
    query = in_turn if their_turn else _of(player_id)
    if status:
        query = query.where(matches.c.status == status.value)
    return tx.execute(span.of(matches, query)).scalars().all()


def unfinished_of(tx: Transaction, player_id: str) -> Sequence[str]:
    """List the ids of the matches that a player is still in, in the order in which to lock them."""
    query = _of(player_id).where(matches.c.finished_at.is_(None), ~seats.c.forfeited)
    return tx.execute(query.order_by(matches.c.id)).scalars().all()


def add(tx: Transaction, match: Match) -> None:
    record = {name: getattr(match, name) for name in _FIXED} | rules_record(match.rules)
    record |= {"scoring": match.scoring.value, "format": match.format.value}
    tx.execute(matches.insert(), record | _progress_record(match))
    for seat in match.seated:
        _add_seat(tx, match, seat)


def add_round(tx: Transaction, match: Match, game: Game) -> None:
    stored_games.add(tx, game)
    save(tx, match, match.with_round(game))


def save(tx: Transaction, before: Match, after: Match) -> None:
    """Store a change to a locked match, with what follows for its seats and its games."""
    if after is before:
        return
    if after.finished_at and not before.finished_at:
        after = _conclude(tx, before, after)
    elif before.open_round and after.open_round and before.round_in_turn != after.round_in_turn:
        stored_games.release(tx, after.open_round.game_id, after.updated_at)
    _SAVE.run(tx, {"match_id": after.id, **_progress_record(after)})
    had = {seat.number: seat for seat in before.seated}
    for seat in after.seated:
        if seat.number not in had:
            _add_seat(tx, after, seat)
        elif seat != had[seat.number]:
            its_row = seats.update().filter_by(match_id=after.id, seat=seat.number)
            when = after.updated_at if seat.forfeited else None
            tx.execute(its_row.values(**_state_record(seat), forfeited_at=when))


def _conclude(tx: Transaction, before: Match, after: Match) -> Match:
    """End a match's games with it, and return it with its winners and any new ratings."""
    for game in set(after.recent) - set(before.recent):
        stored_games.end_all(tx, [game.game_id], after.updated_at, game.status)
    after = replace(after, stored_winners=tuple(with_scores(tx, after).winners))
    return ratings.count_duel(tx, after) if after.is_rated else after


def _of(player_id: str) -> sa.Select[str]:
    return sa.select(matches.c.id).join(seats).where(seats.c.player_id == player_id)


def _add_seat(tx: Transaction, match: Match, seat: Seat) -> None:
    # A player's own seat is read with their name of the day, and has this one once they are erased.
    name = default_name(seat.number) if seat.player_id else seat.name
    record = {"match_id": match.id, "seat": seat.number, "name": name, "player_id": seat.player_id}
    tx.execute(seats.insert(), record | _state_record(seat))


def _state_record(seat: Seat) -> dict[str, Any]:
    record = {name: getattr(seat, name) for name in ("forfeited", "rating", "rating_change")}
    return record | {"computer": seat.computer and seat.computer.value}


def _seat_from(row: Any) -> Seat:
    name = row.players_name or row.seat_name
    computer = row.seat_computer and Level(row.seat_computer)
    state = row.seat_forfeited, row.seat_rating, row.seat_rating_change
    return Seat(row.seat_seat, name, row.seat_player_id, computer, *state)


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
        "pool": None if match.finished_at or match.has_moved(match.seats) else match.pool,
        "turn_player_id": in_turn.player_id if in_turn and not in_turn.computer else None,
        "turn_stamp": zlib.crc32(f"{match.id} {match.version}".encode()) >> 1,
    }
