"""Loading and saving games and their guesses."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from functools import cache
from operator import attrgetter, itemgetter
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
from server.store.backends.deferred import write_row
from server.store.database import Database
from server.store.models import games, guesses
from server.store.queries.rules import rules_from, rules_record

# Columns that map directly to the `Game` attribute of the same name, with no conversion.
_FIXED = ("id", "variant", "salt", "created_at", "client", "hints", "restarted_from")
_PART_OF = ("player_id", "daily_date", "trial_id", "trial_position", "contest_id", "challenge_id")
_CHANGING = ("first_hint_after", "held", "version", "updated_at", "finished_at", "refusals", "luck")
_SAME_NAME = (*_FIXED, *_PART_OF, *_CHANGING)
_attributes, _columns = attrgetter(*_SAME_NAME), itemgetter(*_SAME_NAME)
_SAME_IN_A_TRIAL = {"variant", "created_at", "client", "hints", "player_id", "trial_id"}
"""Columns that have the same value in all the games of a trial.

When many of a trial's games are loaded together, these columns are read from only one of them. A
column that is missing from this set is read for every game, which is slower but still correct.
"""
_PER_GAME = [name for name in _SAME_NAME if name not in _SAME_IN_A_TRIAL]

_PROGRESS_COLUMNS = ("status", "guesses_used", "ranked", *_CHANGING)
_progress = attrgetter("status.value", *_PROGRESS_COLUMNS[1:])

_ROW_COLUMNS = [guesses.c[name].label(f"row_{name}") for name in Row._fields]

_CHANGES = games.c.version + games.c.refusals
"""The SQL expression that optimistic locking compares to detect any change to a game.

It is the game's `version` plus its number of refused guesses, because a refused guess does not
increase the `version`.
"""
_IS_THE_GAME = games.c.id == sa.bindparam("game_id")
_FIND = (
    sa.select(games, *_ROW_COLUMNS)
    .outerjoin(guesses)
    .where(_IS_THE_GAME)
    .order_by(guesses.c.number)
)
_ADD, _ADD_GUESS = games.insert(), guesses.insert()
_GUESS_COLUMNS = (*Row._fields, "stamp")
_GAME_COLUMNS = games.c.keys()


def load(db: Database, game_id: str) -> Game | None:
    found = db.fetch(_FIND, {"game_id": game_id})
    if not found:
        return None
    # A game with no guesses gives one row, in which the guess's columns are all null.
    joined = (row[len(_GAME_COLUMNS) :] for row in found)
    return _game_from(found[0], [_row_from(guess) for guess in joined if guess[0]])


def find_all(tx: Transaction, query: sa.Select[Any]) -> list[Game]:
    """Load the games that `query` selects, with their guesses, in the query's order."""
    found = tx.execute(query).all()
    rows = _rows_by_game(tx, [game.id for game in found if game.guesses_used])
    return [_game_from(game, rows[game.id]) for game in found]


def find_in_trial(tx: Transaction, trial_id: str, game_ids: Sequence[str]) -> dict[str, Game]:
    """Return the games with these ids that belong to the trial, by id."""
    # With an expression here, the planner looks the ids up and does not scan the whole trial.
    in_trial = sa.func.coalesce(games.c.trial_id, "") == trial_id
    query = sa.select(games).where(bulk.among(tx, games.c.id, game_ids), in_trial)
    if (first := tx.execute(query.limit(1)).first()) is None:
        return {}
    # The rules and the other shared columns are read only from the first game, and then copied.
    template, names = _game_from(first, ()), ("rows", "secret", "status", *_PER_GAME)
    columns = games.c[("id", "guesses_used", "secret", "status", *_PER_GAME)]
    found = tx.execute(query.with_only_columns(*columns)).all()
    rows, loaded = _rows_by_game(tx, [game[0] for game in found if game[1]]), {}
    for game_id, _, secret, status, *own in found:
        values = tuple(rows[game_id]), read_written_code(secret), Status(status), *own
        loaded[game_id] = template.with_fields(dict(zip(names, values, strict=True)))
    return loaded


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
    record = _game_record(game)
    write_row(tx, _ADD, {name: value for name, value in record.items() if value is not None})


def add_all(tx: Transaction, new_games: Sequence[Game]) -> None:
    bulk.insert_all(tx, games, [_game_record(game) for game in new_games])


def save(tx: Transaction, changes: Sequence[tuple[Game, Game]], retry_id: str | None) -> list[str]:
    """Save changed games. Each change is a pair: the game as it was loaded, and as it is now.

    If another request has changed any of them since they were loaded, save nothing and return the
    ids of those games. A single game's conflict may instead be raised later in the transaction, as
    `WriteConflict`. To save more than one move, the caller must hold a lock that covers all the
    games. New guesses are stored with the `retry_id`.
    """
    if len(changes) == 1 and changes[0][1].guesses_used - changes[0][0].guesses_used <= 1:
        return [] if _save_one(tx, *changes[0], retry_id) else [changes[0][0].id]
    overtaken = _changed_since(tx, [before for before, _ in changes]) if changes else []
    if changes and not overtaken:
        _save_many(tx, changes, retry_id)
    return overtaken


def _save_one(tx: Transaction, before: Game, after: Game, retry_id: str | None) -> bool:
    # Set only the columns that changed, so that the database skips the others' indexes and checks.
    columns = zip(_PROGRESS_COLUMNS, _progress(before), _progress(after), strict=True)
    changed = {name: new for name, old, new in columns if new != old or name == "version"}
    [guess] = _new_guess_records(before, after, retry_id) or [{}]
    values = {f"new_{name}": value for name, value in changed.items()}
    values |= {"game_id": before.id, "changes_read": before.version + before.refusals}
    if guess and tx.dialect.name != "sqlite":  # SQLite has no UPDATE inside a WITH.
        values |= {f"new_{name}": guess[name] for name in _GUESS_COLUMNS}
        return write_row(tx, _update_and_add_guess(*changed), values)
    saved = write_row(tx, _update(*changed), values)
    return saved and (not guess or write_row(tx, _ADD_GUESS, guess))


@cache
def _update(*columns: str) -> sa.Update:
    """Build the UPDATE that sets these columns of a game, if no other request has changed it."""
    unchanged = games.update().where(_IS_THE_GAME, sa.bindparam("changes_read") == _CHANGES)
    return unchanged.values({name: sa.bindparam(f"new_{name}") for name in columns})


@cache
def _update_and_add_guess(*columns: str) -> sa.Insert:
    """Build one statement that runs `_update`, and inserts a guess if the update found its game."""
    updated = _update(*columns).returning(games.c.id).cte("updated")
    guess = (sa.bindparam(f"new_{name}", type_=guesses.c[name].type) for name in _GUESS_COLUMNS)
    selected = sa.select(updated.c.id, *guess)
    return guesses.insert().from_select(["game_id", *_GUESS_COLUMNS], selected)


def _changed_since(tx: Transaction, loaded: Sequence[Game]) -> list[str]:
    """Return the ids of the games that have had a move or a refused guess since being loaded."""
    # Fetch everything as one string. sqlite3 waits for the GIL again at each row, and the write
    # lock is held meanwhile.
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
    """Resume a duel's game that was paused for the opponent's move, by clearing `held`."""
    changes = {"held": False, "version": games.c.version + 1, "updated_at": now}
    tx.execute(games.update().filter_by(id=game_id).values(changes))


def end_all(
    tx: Transaction, game_ids: Sequence[str], now: datetime, status: Status = Status.RESIGNED
) -> None:
    """End those of the given games that are still in play, in one UPDATE. By default, resign them.

    This does not add the games to their players' statistics (the `records` table). So use it on a
    solo or daily game only when the game's player is being erased.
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
        **dict(zip(_SAME_NAME, _attributes(game), strict=True)),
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
    """Build a `Row`, which is one guess with its score, from a row of the `guesses` table.

    The columns must be in the order of `Row`'s fields.
    """
    number, code, black, white, created_at, seat = guess
    return Row(number, read_written_code(code), black, white, created_at, seat)


def _game_from(stored: Sequence[Any], rows: Sequence[Row]) -> Game:
    """Build a game from a result row that starts with all the columns of `games`, in order."""
    game = dict(zip(_GAME_COLUMNS, stored, strict=False))
    return Game(
        mode=Mode(game["mode"]),
        rules=rules_from(game),
        secret=read_written_code(game["secret"]),
        source=Source(game["secret_source"]),
        status=Status(game["status"]),
        rows=tuple(rows),
        # `late` is not stored, so it is inferred from `ranked`. A hinted daily game is read as late
        # too, which is harmless, since it is unranked either way.
        late=bool(game["daily_date"]) and not game["ranked"],
        round=game["match_id"] and Round(game["match_id"], game["round_number"], game["seats"]),
        **dict(zip(_SAME_NAME, _columns(game), strict=True)),
    )
