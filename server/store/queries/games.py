"""Reading and writing games with their rows."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from operator import attrgetter
from typing import Any

import sqlalchemy as sa

from server.engine.dailies import first_open_date
from server.engine.game import Game, Row, Source
from server.engine.match.turns import Round
from server.engine.modes import Mode
from server.engine.notation import read_written_code, write_code
from server.engine.results import Status
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.backends.prepared import Prepared
from server.store.database import Database
from server.store.models import games, guesses
from server.store.queries.rules import rules_from, rules_record

# Columns that have the names of a game's own attributes, and hold their values as they are.
_FIXED = ("id", "variant", "salt", "created_at", "client", "hints", "restarted_from")
_PART_OF = ("player_id", "daily_date", "trial_id", "trial_position", "contest_id", "challenge_id")
_CHANGING = ("first_hint_after", "held", "version", "updated_at", "finished_at", "refusals")
_SAME_NAME = (*_FIXED, *_PART_OF, *_CHANGING)
_same_name = attrgetter(*_SAME_NAME)
_OWN = ("salt", "trial_position", *_CHANGING)
"""Those of them that differ between the games of one trial."""
# Calling an enum is slow, and it is done for every game that is read.
_mode, _source, _status = cache(Mode), cache(Source), cache(Status)

_PROGRESS_COLUMNS = ("status", "guesses_used", "ranked", *_CHANGING)
_progress = attrgetter("status.value", *_PROGRESS_COLUMNS[1:])

_ROW_COLUMNS = [guesses.c[name].label(f"row_{name}") for name in Row._fields]

_CHANGES = games.c.version + games.c.refusals
"""Grows with every change to a game. A refused guess leaves the version as it is."""
_IS_THE_GAME = games.c.id == sa.bindparam("game_id")
_FIND = Prepared(
    sa.select(games, *_ROW_COLUMNS)
    .outerjoin(guesses)
    .where(_IS_THE_GAME)
    .order_by(guesses.c.number)
)
_ADD = Prepared(games.insert())
_ADD_GUESS = Prepared(guesses.insert())

_GUESS_COLUMNS = (*Row._fields, "stamp")
_ADVANCE = (
    games.update()
    .where(_IS_THE_GAME, sa.bindparam("changes_read") == _CHANGES)
    .values({name: sa.bindparam(f"new_{name}") for name in _PROGRESS_COLUMNS})
    .returning(games.c.id)
)
_ADVANCE_ALONE = Prepared(_ADVANCE)
_ADVANCE_WITH_GUESS = Prepared(
    guesses.insert()
    .from_select(
        ["game_id", *_GUESS_COLUMNS],
        sa.select(
            _ADVANCE.cte("advanced").c.id,
            *(sa.bindparam(f"new_{name}", type_=guesses.c[name].type) for name in _GUESS_COLUMNS),
        ),
    )
    .returning(guesses.c.number)
)


def load(db: Database, game_id: str) -> Game | None:
    with db.read(one_statement=True) as tx:
        found = _FIND.run(tx, {"game_id": game_id})
    rows = [_row_from(row[-len(_ROW_COLUMNS) :]) for row in found if row.row_number]
    return _game_from(found[0], rows) if found else None


def find_all(tx: Transaction, query: sa.Select[Any]) -> list[Game]:
    """Read the games that `query` selects, in its order, with two statements."""
    found = tx.execute(query).all()
    rows = _rows_by_game(tx, [game.id for game in found if game.guesses_used])
    return [_game_from(game, rows[game.id]) for game in found]


def find_dealt(tx: Transaction, which: sa.ColumnElement[bool]) -> list[Game]:
    """Read some games of one trial. What they all share is read from the first alone."""
    first = tx.execute(sa.select(games).where(which).limit(1)).first()
    if first is None:
        return []
    columns = games.c[("id", "guesses_used", "secret", "status", *_OWN)]
    found = tx.execute(sa.select(*columns).where(which)).all()
    rows = _rows_by_game(tx, [game[0] for game in found if game[1]])
    model, names = _game_from(first, ()), ("id", "rows", "secret", "status", *_OWN)
    values = (
        (game_id, tuple(rows[game_id]), read_written_code(secret), _status(status), *own)
        for game_id, _, secret, status, *own in found
    )
    return [model.with_fields(dict(zip(names, each, strict=True))) for each in values]


def find_by_id(tx: Transaction, game_ids: Sequence[str]) -> dict[str, Game]:
    query = sa.select(games).where(bulk.among(tx, games.c.id, game_ids))
    return {game.id: game for game in find_all(tx, query)}


def _rows_by_game(tx: Transaction, game_ids: Sequence[str]) -> dict[str, list[Row]]:
    query = sa.select(guesses.c.game_id, *_ROW_COLUMNS).order_by(*guesses.primary_key)
    query = query.where(bulk.among(tx, guesses.c.game_id, game_ids))
    rows = defaultdict(list)
    for game_id, *guess in tx.execute(query).all():
        rows[game_id].append(_row_from(guess))
    return rows


def add(tx: Transaction, game: Game) -> None:
    _ADD.run(tx, _game_record(game))


def add_all(tx: Transaction, new_games: Sequence[Game]) -> None:
    bulk.insert_all(tx, games, [_game_record(game) for game in new_games])


def save(tx: Transaction, changes: Sequence[tuple[Game, Game]], retry_id: str | None) -> list[str]:
    """Save games, each given as it was loaded and as it is now. New rows keep the `retry_id`.

    If any has changed since it was loaded, save nothing and return the ids of those that have.
    To save more than one move, hold a lock that covers them all.
    """
    if len(changes) == 1 and changes[0][1].guesses_used - changes[0][0].guesses_used <= 1:
        return [] if _save_one(tx, *changes[0], retry_id) else [changes[0][0].id]
    overtaken = _changed_since(tx, [before for before, _ in changes]) if changes else []
    if changes and not overtaken:
        _save_many(tx, changes, retry_id)
    return overtaken


def _save_one(tx: Transaction, before: Game, after: Game, retry_id: str | None) -> bool:
    [guess] = _new_guess_records(before, after, retry_id) or [{}]
    values = {f"new_{name}": value for name, value in (guess | _progress_record(after)).items()}
    values |= {"game_id": before.id, "changes_read": before.version + before.refusals}
    # On PostgreSQL this must be one statement. SQLite has no UPDATE inside a WITH.
    if guess and tx.dialect.name != "sqlite":
        return bool(_ADVANCE_WITH_GUESS.run(tx, values))
    saved = bool(_ADVANCE_ALONE.run(tx, values))
    if saved and guess:
        _ADD_GUESS.run(tx, guess)
    return saved


def _changed_since(tx: Transaction, loaded: Sequence[Game]) -> list[str]:
    """List the ids of those of the games that have had a move or a refusal since they were read."""
    # As one value: sqlite3 queues for the interpreter at each row, and the write lock is held.
    marks = sa.func.aggregate_strings(games.c.id + ":" + sa.cast(_CHANGES, sa.Text), " ")
    query = sa.select(marks).where(bulk.among(tx, games.c.id, [game.id for game in loaded]))
    stored = set((tx.execute(query).scalar() or "").split())
    return [it.id for it in loaded if f"{it.id}:{it.version + it.refusals}" not in stored]


def _save_many(tx: Transaction, changes: Sequence[tuple[Game, Game]], retry_id: str | None) -> None:
    new = bulk.as_rows(tx, games, [{"id": it.id, **_progress_record(it)} for _, it in changes])
    update = games.update().where(games.c.id == new.c.id)
    tx.execute(update.values({name: new.c[name] for name in _PROGRESS_COLUMNS}))
    rows = [row for pair in changes for row in _new_guess_records(*pair, retry_id)]
    bulk.insert_all(tx, guesses, rows)


def release(tx: Transaction, game_id: str, now: datetime) -> None:
    """Let a duel's game take a move again."""
    changes = {"held": False, "version": games.c.version + 1, "updated_at": now}
    tx.execute(games.update().filter_by(id=game_id).values(changes))


def end_all(
    tx: Transaction, game_ids: Sequence[str], now: datetime, status: Status = Status.RESIGNED
) -> None:
    """End those of the games that are in play, as `Game.resign` does, in one statement.

    This updates no player's records, so it may end a solo or daily game only for an erased player.
    """
    in_time = games.c.daily_date.is_(None) | (games.c.daily_date >= first_open_date(now))
    tx.execute(
        games.update()
        .where(bulk.among(tx, games.c.id, game_ids), games.c.status == Status.PLAYING.value)
        .values(
            status=status.value,
            ranked=games.c.ranked & in_time,
            version=games.c.version + 1,
            updated_at=now,
            finished_at=now,
        )
    )


def _game_record(game: Game) -> dict[str, Any]:
    return {
        **dict(zip(_SAME_NAME, _same_name(game), strict=True)),
        **rules_record(game.rules),
        **_progress_record(game),
        "mode": game.mode.value,
        "secret": write_code(game.secret),
        "secret_source": game.source.value,
        "match_id": game.match_id,
        "round_number": game.round and game.round.number,
        "seats": game.round and game.round.seats,
    }


def _progress_record(game: Game) -> dict[str, Any]:
    return dict(zip(_PROGRESS_COLUMNS, _progress(game), strict=True))


def _new_guess_records(before: Game, after: Game, retry_id: str | None) -> list[dict[str, Any]]:
    rows = after.rows[len(before.rows) :]
    return [
        dict(row._asdict(), guess=write_code(row.guess), game_id=after.id, stamp=retry_id)
        for row in rows
    ]


def _row_from(guess: Sequence[Any]) -> Row:
    """Make a row from the columns of a guess, given in the order of `Row`."""
    number, code, black, white, created_at, seat = guess
    return Row(number, read_written_code(code), black, white, created_at, seat)


def _game_from(game: Any, rows: Sequence[Row]) -> Game:
    return Game(
        mode=_mode(game.mode),
        rules=rules_from(game),
        secret=read_written_code(game.secret),
        source=_source(game.secret_source),
        status=_status(game.status),
        rows=tuple(rows),
        # A hint unranks a daily game too, and then it does not matter whether it is late.
        late=bool(game.daily_date) and not game.ranked,
        round=game.match_id and Round(game.match_id, game.round_number, game.seats),
        **dict(zip(_SAME_NAME, _same_name(game), strict=True)),
    )
