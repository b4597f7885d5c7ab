"""Reading and writing contests, their tickets, and the sums that rank their entries.

A move locks its contest last, and only then looks at the clock. So it is in the table before the
close is, or it is rolled back whole.
"""

from collections.abc import Callable, Sequence
from dataclasses import fields
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from server.engine.contest import Contest, Entry, Standing
from server.engine.game import Game
from server.engine.refusals import found
from server.engine.results import Status, ranks
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import contests, entries, games, players, tickets
from server.store.queries.paging import Span
from server.store.queries.rules import rules_from, rules_record
from server.store.queries.tokens import hash_of

_SAME_NAME = [each.name for each in fields(Contest) if each.name not in ("rules", "maker")]
_WITH_MAKER = sa.select(contests, players.c.name.label("maker")).join(players)
_SUMS = entries.c[Standing._fields]
_NAME = sa.select(players.c.name).where(players.c.id == entries.c.player_id).scalar_subquery()
_ENTRIES = sa.select(
    *entries.c["contest_id", "trial_id", "player_id"], _NAME, entries.c.ticket, *_SUMS
)


def find(tx: Transaction, contest_id: str, *, lock: bool = False) -> Contest | None:
    query = _WITH_MAKER.where(contests.c.id == contest_id)
    row = tx.execute(query.with_for_update(of=contests, key_share=True) if lock else query).first()
    return _contest_from(row) if row else None


def made_or_entered(tx: Transaction, player_id: str, span: Span) -> list[Contest]:
    """List a player's contests, newest first."""
    query = span.of(contests, _WITH_MAKER.where(_is_tied_to(player_id)))
    return [_contest_from(row) for row in tx.execute(query)]


def table(tx: Transaction, contest_id: str, places: range) -> list[Entry]:
    """Read some places of a contest's table, counted from 0."""
    query = _ENTRIES.where(entries.c.contest_id == contest_id)
    query = query.order_by(entries.c.total, entries.c.trial_id)
    rows = tx.execute(query.offset(places.start).limit(len(places))).all()
    first = _rank_of(tx, rows[0]) if rows and places.start else 1
    return list(map(_entry_from, rows, ranks([row.total for row in rows], first, places.start)))


def entry_of(tx: Transaction, contest_id: str, player_id: str) -> Entry | None:
    theirs = entries.c.contest_id == contest_id, entries.c.player_id == player_id
    row = tx.execute(_ENTRIES.where(*theirs)).first()
    return _entry_from(row, _rank_of(tx, row)) if row else None


def unused_ticket(tx: Transaction, contest_id: str, ticket: str) -> int | None:
    """Return a ticket's number, if it is one of this contest's that nobody has entered with."""
    is_used = sa.exists().where(
        entries.c.contest_id == contest_id, entries.c.ticket == tickets.c.number
    )
    query = sa.select(tickets.c.number).filter_by(contest_id=contest_id, hash=hash_of(ticket))
    return tx.execute(query.where(~is_used)).scalar()


def add(tx: Transaction, contest: Contest, its_tickets: Sequence[str]) -> None:
    record = {name: getattr(contest, name) for name in _SAME_NAME} | rules_record(contest.rules)
    tx.execute(contests.insert(), record)
    records = [
        {"contest_id": contest.id, "hash": hash_of(ticket), "number": number}
        for number, ticket in enumerate(its_tickets, start=1)
    ]
    bulk.insert_all(tx, tickets, records)


def add_entry(tx: Transaction, dealt: Sequence[Game], ticket: int | None) -> None:
    """Put a trial that has just been dealt in its contest's table."""
    ids = {name: getattr(dealt[0], name) for name in ("contest_id", "trial_id", "player_id")}
    sums = _sums_record(Standing.of(dealt[0].rules, dealt))
    tx.execute(entries.insert(), ids | sums | {"ticket": ticket})
    _change(tx, contests.c.id == ids["contest_id"], entrants=contests.c.entrants + 1)


def close(tx: Transaction, contest_id: str, now: datetime) -> None:
    _change(tx, contests.c.id == contest_id, closed=True, closes_at=now)


def check_open(tx: Transaction, contest_id: str, clock: Callable[[], datetime]) -> None:
    """Refuse guesses that come after the close, and keep it from coming before they are stored."""
    found(find(tx, contest_id, lock=True), "contest").check_open(clock())


def count_moves(tx: Transaction, changes: Sequence[tuple[Game, Game]]) -> None:
    """Bring an entry up to date with changes to its games. Its trial must be locked."""
    shown = [
        (old, new)
        for old, new in changes
        if (old.status, old.refusals) != (new.status, new.refusals)
    ]
    if shown:
        game = shown[0][0]
        is_it = entries.c.trial_id == game.trial_id
        before = Standing(*tx.execute(sa.select(*_SUMS).where(is_it)).one())
        tx.execute(entries.update().where(is_it), _sums_record(before.after(game.rules, shown)))
        _change(tx, contests.c.id == game.contest_id)


def count_finish(tx: Transaction, trial_id: str, contest_id: str) -> None:
    """Note that an entry has no game left in play. Those that it gave up count as they did."""
    tx.execute(entries.update().filter_by(trial_id=trial_id).values(playing=0))
    _change(tx, contests.c.id == contest_id)


def count_resignations(tx: Transaction, player_id: str) -> None:
    """Count a player's games in play anew, and lock each contest that shows them, in one order."""
    in_play = sa.select(sa.func.count()).where(
        games.c.trial_id == entries.c.trial_id, games.c.status == Status.PLAYING.value
    )
    theirs = entries.update().filter_by(player_id=player_id).where(entries.c.playing > 0)
    tx.execute(theirs.values(playing=in_play.scalar_subquery()))
    query = sa.select(contests.c.id).where(_is_tied_to(player_id)).order_by(contests.c.id)
    ids = tx.execute(query.with_for_update(key_share=True)).scalars().all()
    _change(tx, bulk.among(tx, contests.c.id, ids))


def erase_labels(tx: Transaction, player_id: str) -> None:
    tx.execute(contests.update().filter_by(maker_id=player_id).values(label=None))


def _change(tx: Transaction, which: sa.ColumnElement[bool], **values: Any) -> None:
    """Change contests and raise their versions, which wakes those who wait on them."""
    tx.execute(contests.update().where(which).values(version=contests.c.version + 1, **values))


def _is_tied_to(player_id: str) -> sa.ColumnElement[bool]:
    other = contests.alias()
    made = sa.select(other.c.id).where(other.c.maker_id == player_id)
    entered = sa.select(entries.c.contest_id).filter_by(player_id=player_id)
    return contests.c.id.in_(sa.union(made, entered))


def _rank_of(tx: Transaction, row: Any) -> int:
    is_ahead = entries.c.contest_id == row.contest_id, entries.c.total < row.total
    return tx.execute(sa.select(sa.func.count()).where(*is_ahead)).scalar_one() + 1


def _sums_record(standing: Standing) -> dict[str, Any]:
    return standing._asdict() | {"standard_error": standing.standard_error}


def _entry_from(row: Any, rank: int) -> Entry:
    contest_id, trial_id, player_id, name, ticket, *sums = row
    return Entry(contest_id, trial_id, player_id, name, ticket, Standing(*sums), rank)


def _contest_from(row: Any) -> Contest:
    stored = {name: getattr(row, name) for name in (*_SAME_NAME, "maker")}
    return Contest(rules=rules_from(row), **stored)
