"""Reading and writing games with their rows."""

from collections import defaultdict, namedtuple
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from server.engine.dailies import first_open_date
from server.engine.game import Game, GameState, Row
from server.engine.results import Status
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.backends.prepared import Prepared
from server.store.database import Database
from server.store.models import games, guesses
from server.store.queries.game_records import (
    PROGRESS_COLUMNS,
    game_from,
    game_record,
    new_guess_records,
    progress_record,
    row_from,
)

_GameRow: Any = namedtuple("_GameRow", games.c.keys())  # type: ignore[misc]
_ROW_COLUMNS = [guesses.c[name].label(f"row_{name}") for name in Row._fields]

_IS_THE_GAME = games.c.id == sa.bindparam("game_id")
_FIND = Prepared(
    sa.select(games, *_ROW_COLUMNS)
    .outerjoin(guesses)
    .where(_IS_THE_GAME)
    .order_by(guesses.c.number)
)
_ROUNDS = (
    sa.select(games.c.id, games.c.status, games.c.guesses_used)
    .where(games.c.match_id == sa.bindparam("match_id"))
    .order_by(games.c.round_number)
)
_ADD = Prepared(games.insert())
_ADD_GUESS = Prepared(guesses.insert())

_ADVANCE = (
    games.update()
    .where(_IS_THE_GAME, games.c.version == sa.bindparam("version_read"))
    .values({name: sa.bindparam(f"new_{name}") for name in PROGRESS_COLUMNS})
    .returning(games.c.id)
)
_ADVANCE_ALONE = Prepared(_ADVANCE)
_ADVANCE_WITH_GUESS = Prepared(
    guesses.insert()
    .from_select(
        ["game_id", *Row._fields],
        sa.select(
            _ADVANCE.cte("advanced").c.id,
            *(sa.bindparam(f"new_{name}", type_=guesses.c[name].type) for name in Row._fields),
        ),
    )
    .returning(guesses.c.number)
)


def load(db: Database, game_id: str) -> Game | None:
    with db.read(one_statement=True) as tx:
        return find(tx, game_id)


def find(tx: Transaction, game_id: str) -> Game | None:
    found = _FIND.run(tx, {"game_id": game_id})
    rows = [row_from(row[-len(_ROW_COLUMNS) :]) for row in found if row.row_number]
    return game_from(found[0], rows) if found else None


def find_all(tx: Transaction, query: sa.Select[Any]) -> list[Game]:
    """Read the games that `query` selects, in its order, with two statements."""
    # SQLAlchemy's own rows are slow to read by name.
    found: list[Any] = list(map(_GameRow._make, tx.execute(query).all()))
    ids = [game.id for game in found if game.guesses_used]
    rows = defaultdict(list)
    for game_id, *guess in tx.execute(
        sa.select(guesses.c.game_id, *_ROW_COLUMNS)
        .where(bulk.among(tx, guesses.c.game_id, ids))
        .order_by(guesses.c.game_id, guesses.c.number)
    ).all():
        rows[game_id].append(row_from(guess))
    return [game_from(game, rows[game.id]) for game in found]


def states_in_match(tx: Transaction, match_id: str) -> list[GameState]:
    rows = tx.execute(_ROUNDS, {"match_id": match_id})
    return [GameState(game_id, Status(status), used) for game_id, status, used in rows]


def add(tx: Transaction, game: Game) -> None:
    _ADD.run(tx, game_record(game))


def add_all(tx: Transaction, new_games: Sequence[Game]) -> None:
    bulk.insert_all(tx, games, [game_record(game) for game in new_games])


def save(tx: Transaction, before: Game, after: Game) -> bool:
    """Store one move. Return False, and store nothing, if the game has changed since `before`."""
    [guess] = new_guess_records(before, after) or [{}]
    values = {f"new_{name}": value for name, value in (guess | progress_record(after)).items()}
    values |= {"game_id": before.id, "version_read": before.version}
    # On PostgreSQL this must be one statement. SQLite has no UPDATE inside a WITH.
    if guess and tx.dialect.name != "sqlite":
        return bool(_ADVANCE_WITH_GUESS.run(tx, values))
    saved = bool(_ADVANCE_ALONE.run(tx, values))
    if saved and guess:
        _ADD_GUESS.run(tx, guess)
    return saved


def save_all(tx: Transaction, changes: Sequence[tuple[Game, Game]]) -> list[str]:
    """Do `save` for many games in two statements. Return the ids of those that had changed."""
    if not changes:
        return []
    records = [{"id": game.id, **progress_record(game)} for _, game in changes]
    for record, (before, _) in zip(records, changes, strict=True):
        record["version_read"] = before.version
    new = bulk.as_rows(tx, {**games.c, "version_read": games.c.version}, records)
    update = games.update().where(games.c.id == new.c.id, games.c.version == new.c.version_read)
    update = update.values({name: new.c[name] for name in PROGRESS_COLUMNS})
    saved = set(tx.execute(update.returning(games.c.id)).scalars().all())
    rows = [row for pair in changes if pair[0].id in saved for row in new_guess_records(*pair)]
    bulk.insert_all(tx, guesses, rows)
    return [before.id for before, _ in changes if before.id not in saved]


def resign_all(tx: Transaction, game_ids: Sequence[str], now: datetime) -> None:
    """Do what `Game.resign` does, to many games in one statement."""
    in_time = games.c.daily_date.is_(None) | (games.c.daily_date >= first_open_date(now))
    tx.execute(
        games.update()
        .where(bulk.among(tx, games.c.id, game_ids), games.c.status == Status.PLAYING.value)
        .values(
            status=Status.RESIGNED.value,
            ranked=games.c.ranked & in_time,
            version=games.c.version + 1,
            updated_at=now,
            finished_at=now,
        )
    )
