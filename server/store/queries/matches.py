"""Reading and writing matches with their seats. Their scores are derived from their games."""

from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from server.engine.game import Game, GameState
from server.engine.match.match import Ending, Match, MatchStatus, Scoring
from server.engine.match.scoresheet import ScoredMatch
from server.engine.match.seats import Level, Seat, default_name
from server.engine.results import Status
from server.store.backends.connections import Transaction
from server.store.backends.prepared import Prepared
from server.store.database import Database
from server.store.models import games, heartbeat, matches, players, seats
from server.store.queries import games as stored_games
from server.store.queries.games import rules_from, rules_record
from server.store.queries.paging import Span
from server.store.queries.schedule import due_record

# Columns that have the names of a match's own attributes.
_OPTIONS = ("seats", "rounds", "turn_seconds", "hints", "one_device", "legacy_winners")
_FIXED = ("id", "variant", "created_at", *_OPTIONS)
_CLOCK = ("turn_ends_at", "late_start")
_CHANGING = (*_CLOCK, "ended_by", "unscored_round", "version", "updated_at", "finished_at")

_ID = sa.bindparam("match_id", type_=sa.Text)
_ROW = sa.select(matches).where(matches.c.id == _ID)
_LOCK = Prepared(_ROW.with_only_columns(matches.c.version).with_for_update(key_share=True))
_SAVE = Prepared(matches.update().where(matches.c.id == _ID))
_LAST_NUMBER = sa.select(sa.func.max(games.c.round_number)).where(games.c.match_id == _ID)
_FIND = Prepared(
    _ROW.add_columns(
        *(column.label(f"seat_{column.name}") for column in seats.c),
        *(
            column.label(f"last_{column.name}")
            for column in games.c["id", "status", "guesses_used"]
        ),
        games.c.round_number.label("rounds_started"),
        players.c.name.label("players_name"),
        sa.select(heartbeat.c.served_at).scalar_subquery().label("served_at"),
    )
    .outerjoin(seats, seats.c.match_id == matches.c.id)
    .outerjoin(players, players.c.id == seats.c.player_id)
    .outerjoin(
        games,
        (games.c.match_id == _ID)
        & (games.c.round_number == _LAST_NUMBER.correlate(None).scalar_subquery()),
    )
    .order_by(seats.c.seat)
)


def load(db: Database, match_id: str) -> Match | None:
    with db.read(one_statement=True) as tx:
        return find(tx, match_id)


def find(tx: Transaction, match_id: str, *, lock: bool = False) -> Match | None:
    """Read a match with its seats and its last round, in one statement."""
    key = {"match_id": match_id}
    if lock:  # First, since a statement that waits for a lock does not read joined rows anew.
        _LOCK.run(tx, key)
    rows = _FIND.run(tx, key)
    if not rows:
        return None
    row = rows[0]
    return Match(
        rules=rules_from(row),
        scoring=Scoring(row.scoring),
        ending=row.ending and Ending(row.ending),
        seated=tuple(_seat_from(each) for each in rows if each.seat_seat),
        rounds_started=row.rounds_started or 0,
        served_at=row.served_at,
        maker_tag=row.maker_tag,
        stored_winners=None if row.winners is None else (*sorted(map(int, row.winners.split())),),
        last_round=row.last_id
        and GameState(row.last_id, Status(row.last_status), row.last_guesses_used),
        **{name: getattr(row, name) for name in (*_FIXED, *_CHANGING)},
    )


def with_scores(tx: Transaction, match: Match) -> ScoredMatch:
    return ScoredMatch.of(match, stored_games.states_in_match(tx, match.id))


def lock_if_unchanged(tx: Transaction, match: Match) -> bool:
    """Lock a match, and tell whether it is still as it was read."""
    return _LOCK.run(tx, {"match_id": match.id}) == [(match.version,)]


def newest_of(
    tx: Transaction, player_id: str, status: MatchStatus | None, span: Span
) -> Sequence[str]:
    """List the ids of the matches in which a player sits as themselves, newest first."""
    query = _of(player_id).where(matches.c.status == status.value) if status else _of(player_id)
    return tx.execute(span.of(matches, query)).scalars().all()


def unfinished_of(tx: Transaction, player_id: str) -> Sequence[str]:
    """List the ids of the matches that a player is still in, in the order in which to lock them."""
    query = _of(player_id).where(matches.c.finished_at.is_(None), ~seats.c.forfeited)
    return tx.execute(query.order_by(matches.c.id)).scalars().all()


def add(tx: Transaction, match: Match) -> None:
    record = {name: getattr(match, name) for name in _FIXED} | rules_record(match.rules)
    tx.execute(
        matches.insert(), record | {"scoring": match.scoring.value} | _progress_record(match)
    )
    for seat in match.seated:
        _add_seat(tx, match, seat)


def add_round(tx: Transaction, match: Match, game: Game) -> None:
    stored_games.add(tx, game)
    save(tx, match, match.with_round(game))


def save(tx: Transaction, before: Match, after: Match) -> None:
    """Store a change to a locked match: its seats, its winners, and a round cut short."""
    if after is before:
        return
    winners = " ".join(map(str, with_scores(tx, after).winners)) if after.finished_at else None
    _SAVE.run(tx, {"match_id": after.id, "winners": winners, **_progress_record(after)})
    for seat in set(after.seated) - set(before.seated):
        if len(after.seated) > len(before.seated):
            _add_seat(tx, after, seat)
        else:
            its_row = seats.update().filter_by(match_id=after.id, seat=seat.number)
            tx.execute(its_row.values(**_state_record(seat), forfeited_at=after.updated_at))
    if before.open_round and after.unscored_round:
        stored_games.resign_all(tx, [before.open_round.game_id], after.updated_at)


def _of(player_id: str) -> sa.Select[str]:
    return sa.select(matches.c.id).join(seats).where(seats.c.player_id == player_id)


def _add_seat(tx: Transaction, match: Match, seat: Seat) -> None:
    # A player's own seat is read with their name of the day, and has this one once they are erased.
    name = default_name(seat.number) if seat.player_id else seat.name
    record = {"match_id": match.id, "seat": seat.number, "name": name, "player_id": seat.player_id}
    tx.execute(seats.insert(), record | _state_record(seat))


def _state_record(seat: Seat) -> dict[str, Any]:
    return {"computer": seat.computer and seat.computer.value, "forfeited": seat.forfeited}


def _seat_from(row: Any) -> Seat:
    name, computer = (
        row.players_name or row.seat_name,
        row.seat_computer and Level(row.seat_computer),
    )
    return Seat(row.seat_seat, name, row.seat_player_id, computer, row.seat_forfeited)


def _progress_record(match: Match) -> dict[str, Any]:
    record = {name: getattr(match, name) for name in _CHANGING} | due_record(match)
    record["maker_tag"] = None if match.finished_at else match.maker_tag
    return record | {"status": match.status.value, "ending": match.ending and match.ending.value}
