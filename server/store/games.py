"""Reading and writing games with their rows."""

from collections import defaultdict, namedtuple
from collections.abc import Sequence
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from server.engine.game import Game, GameState, Row, Status
from server.store import bulk
from server.store.database import Transaction
from server.store.game_records import (
    PROGRESS_COLUMNS,
    game_from,
    game_record,
    new_guess_records,
    progress_record,
    row_from,
)
from server.store.models import games, guesses
from server.store.prepared import Prepared

_GameRow: Any = namedtuple("_GameRow", games.c.keys())  # type: ignore[misc]
_ROW_COLUMNS = [guesses.c[name].label(f"row_{name}") for name in Row._fields]

_IS_THE_GAME = games.c.id == sa.bindparam("game_id")
_FIND = Prepared(
    sa.select(games, *_ROW_COLUMNS)
    .outerjoin(guesses)
    .where(_IS_THE_GAME)
    .order_by(guesses.c.number)
)
_LOCK = Prepared(sa.select(games.c.id).where(_IS_THE_GAME).with_for_update(key_share=True))
_ADD = Prepared(games.insert())
_ADD_GUESS = Prepared(guesses.insert())
_SAVE = Prepared(games.update().where(_IS_THE_GAME), sets=PROGRESS_COLUMNS)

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


def find(tx: Transaction, game_id: str) -> Game | None:
    found = _FIND.run(tx, {"game_id": game_id})
    rows = [row_from(row[-len(_ROW_COLUMNS) :]) for row in found if row.row_number]
    return game_from(found[0], rows) if found else None


def lock(tx: Transaction, game_id: str) -> None:
    """Apart from `find`: after a wait, PostgreSQL reads the locked row anew but not joined ones."""
    _LOCK.run(tx, {"game_id": game_id})


def find_all(tx: Transaction, query: sa.Select[Any]) -> list[Game]:
    """The games that `query` selects, in its order, with two statements however many they are."""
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


def states_in_match(tx: Transaction, match_id: str) -> tuple[GameState, ...]:
    return _states(tx, games.c.match_id == match_id, games.c.round_number)


def states_in_trial(tx: Transaction, trial_id: str) -> tuple[GameState, ...]:
    return _states(tx, games.c.trial_id == trial_id, games.c.trial_position)


def _states(
    tx: Transaction, which: sa.ColumnElement[bool], order: sa.Column[int]
) -> tuple[GameState, ...]:
    query = sa.select(games.c.id, games.c.status, games.c.guesses_used).where(which).order_by(order)
    return tuple(GameState(id_, Status(status), used) for id_, status, used in tx.execute(query))


def add(tx: Transaction, game: Game) -> None:
    _ADD.run(tx, game_record(game))


def add_all(tx: Transaction, new_games: Sequence[Game]) -> None:
    bulk.insert_all(tx, games, [game_record(game) for game in new_games])


def save(tx: Transaction, before: Game, after: Game) -> None:
    for record in new_guess_records(before, after):
        _ADD_GUESS.run(tx, record)
    _SAVE.run(tx, {"game_id": after.id, **progress_record(after)})


def save_guess_unless_changed(tx: Transaction, before: Game, after: Game) -> bool:
    """`save` for one guess at a game that was read without a lock. False if it has moved on."""
    [guess] = new_guess_records(before, after)
    values = {f"new_{name}": value for name, value in (guess | progress_record(after)).items()}
    values |= {"game_id": before.id, "version_read": before.version}
    if tx.dialect.name != "sqlite":
        return bool(_ADVANCE_WITH_GUESS.run(tx, values))
    # SQLite has no UPDATE inside a WITH, and no round trips to save.
    if advanced := bool(_ADVANCE_ALONE.run(tx, values)):
        _ADD_GUESS.run(tx, guess)
    return advanced


def save_all(tx: Transaction, changes: Sequence[tuple[Game, Game]]) -> None:
    """`save` for many pairs of before and after, in two statements."""
    if not changes:
        return
    bulk.insert_all(tx, guesses, [row for pair in changes for row in new_guess_records(*pair)])
    new = bulk.as_rows(tx, games, [{"id": game.id, **progress_record(game)} for _, game in changes])
    values = {name: column for name, column in new.c.items() if name != "id"}
    tx.execute(games.update().where(games.c.id == new.c.id).values(values))


def resign_all(tx: Transaction, game_ids: Sequence[str], now: datetime) -> None:
    """`Game.resign` as one statement."""
    tx.execute(
        games.update()
        .where(bulk.among(tx, games.c.id, game_ids), games.c.status == Status.PLAYING.value)
        .values(
            status=Status.RESIGNED.value,
            version=games.c.version + 1,
            updated_at=now,
            finished_at=now,
        )
    )
