"""Reading and writing matches. Their scores are derived from their games."""

from typing import Any

import sqlalchemy as sa

from server.engine.game import GameState
from server.engine.match import Match, Scoring
from server.engine.scoresheet import ScoredMatch
from server.engine.status import Status
from server.store.database import Transaction
from server.store.games import states_in_match
from server.store.models import games, matches, seats
from server.store.rules import rules_from, rules_record

_ID = sa.bindparam("match_id", type_=sa.Text)
_FIND = sa.select(matches).where(matches.c.id == _ID)
_LOCK = _FIND.with_for_update(key_share=True)
_NAMES = sa.select(seats.c.name).where(seats.c.match_id == _ID).order_by(seats.c.seat)
_LAST_ROUND = (
    sa.select(*games.c["id", "status", "guesses_used", "round_number"])
    .where(games.c.match_id == _ID)
    .order_by(games.c.round_number.desc())
    .limit(1)
)
_SAVE = matches.update().where(matches.c.id == _ID)


def find(tx: Transaction, match_id: str, *, lock: bool = False) -> Match | None:
    key = {"match_id": match_id}
    row = tx.execute(_LOCK if lock else _FIND, key).first()
    if row is None:
        return None
    last = tx.execute(_LAST_ROUND, key).first()
    return Match(
        id=row.id,
        variant=row.variant,
        rules=rules_from(row),
        seats=row.seats,
        rounds=row.rounds,
        scoring=Scoring(row.scoring),
        names=tuple(tx.execute(_NAMES, key).scalars()),
        rounds_started=last.round_number if last else 0,
        last_round=GameState(last.id, Status(last.status), last.guesses_used) if last else None,
        unscored_round=row.unscored_round,
        version=row.version,
        created_at=row.created_at,
        updated_at=row.updated_at,
        finished_at=row.finished_at,
    )


def with_scores(tx: Transaction, match: Match) -> ScoredMatch:
    return ScoredMatch.of(match, states_in_match(tx, match.id))


def add(tx: Transaction, match: Match) -> None:
    record = {
        "id": match.id,
        "variant": match.variant,
        **rules_record(match.rules),
        "seats": match.seats,
        "rounds": match.rounds,
        "scoring": match.scoring.value,
        "created_at": match.created_at,
        **_progress_record(match),
    }
    tx.execute(matches.insert(), record)


def add_seat(tx: Transaction, match_id: str, seat: int, name: str) -> None:
    tx.execute(seats.insert(), {"match_id": match_id, "seat": seat, "name": name})


def save(tx: Transaction, match: Match) -> None:
    tx.execute(_SAVE, {"match_id": match.id, **_progress_record(match)})


def _progress_record(match: Match) -> dict[str, Any]:
    return {
        "status": match.status.value,
        "unscored_round": match.unscored_round,
        "version": match.version,
        "updated_at": match.updated_at,
        "finished_at": match.finished_at,
    }
