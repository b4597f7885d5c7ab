"""The queries that challenges and contests share. "Competition" means either of the two."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields
from datetime import datetime
from enum import StrEnum
from typing import Any, Generic, TypeVar

import sqlalchemy as sa

from server.engine.competitions import BaseCompetition
from server.engine.refusals import found
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import challenges, competition_members, contests, players
from server.store.queries.paging import Span
from server.store.queries.rules import rules_from, rules_record

C = TypeVar("C", bound=BaseCompetition)


class Competition(StrEnum):
    """The kinds of competition, as `competition_members.kind` stores them."""

    CHALLENGE = "challenge"
    CONTEST = "contest"

    @property
    def table(self) -> sa.Table:
        return challenges if self is Competition.CHALLENGE else contests


@dataclass(frozen=True)
class CompetitionStore(Generic[C]):
    """Reads and writes the rows of one kind of competition: challenges or contests.

    Each kind ranks its entrants differently, so it supplies `standings` and `entries_by`. A model
    field is stored in the column of the same name, unless `to_columns` and `to_fields` convert it.
    """

    kind: Competition
    model: type[C]
    standings: Callable[[Transaction, str, range], Sequence[Any]]
    entries_by: Callable[[Transaction, str, Sequence[str]], Mapping[str, Any]]
    to_columns: Callable[[C], dict[str, Any]] = lambda _: {}
    to_fields: Callable[[Any], dict[str, Any]] = lambda _: {}
    voided_for: Callable[[Transaction, str, Sequence[str]], set[str]] = lambda *_: set()
    """Returns the ids, among those given, in which an entry of the given player was voided."""

    def find(self, tx: Transaction, competition_id: str, *, lock: bool = False) -> C | None:
        query = self._select().where(self.kind.table.c.id == competition_id)
        query = query.with_for_update(of=self.kind.table, key_share=True) if lock else query
        return next(iter(self._load(tx, query)), None)

    def get(self, tx: Transaction, competition_id: str, *, lock: bool = False) -> C:
        """Read a competition, or raise the "not found" error if there is none with this id."""
        return found(self.find(tx, competition_id, lock=lock), self.kind.value)

    def entry_of(self, tx: Transaction, competition_id: str, player_id: str | None) -> Any:
        """Return a player's entry in a competition, or None if they have not entered."""
        own = self.entries_by(tx, player_id, [competition_id]) if player_id else {}
        return own.get(competition_id)

    def made_or_entered(self, tx: Transaction, player_id: str, span: Span) -> list[C]:
        """List the competitions that a player made or entered, newest first."""
        member, table = competition_members.c, self.kind.table
        theirs = sa.select(member.competition_id.label("id"), member.created_at)
        listed = theirs.filter_by(player_id=player_id, kind=self.kind.value).subquery()
        ids = tx.execute(span.of(listed, sa.select(listed.c.id))).scalars().all()
        return self._load(tx, span.of(table, self._select().where(bulk.among(tx, table.c.id, ids))))

    def add(self, tx: Transaction, competition: C) -> None:
        table = self.kind.table
        record = {name: value for name, value in vars(competition).items() if name in table.c}
        record |= rules_record(competition.rules) | self.to_columns(competition)
        tx.execute(table.insert(), record)
        self._add_member(tx, competition.id, competition.maker_id)

    def add_entrant(self, tx: Transaction, competition_id: str, player_id: str) -> None:
        """Count a new entrant, and add the competition to that player's list."""
        self.update(tx, competition_id, entrants=self.kind.table.c.entrants + 1)
        self._add_member(tx, competition_id, player_id)

    def update(self, tx: Transaction, competition_id: str, **values: Any) -> None:
        """Set a competition's columns, and increment its version to wake long-polling requests."""
        its_row = self.kind.table.update().filter_by(id=competition_id)
        tx.execute(its_row.values(version=self.kind.table.c.version + 1, **values))

    def _add_member(self, tx: Transaction, competition_id: str, player_id: str) -> None:
        """Record that a player created or entered a competition, so that it is listed for them.

        A player who both creates and enters a competition gets only one row.
        """
        values = sa.literal(player_id), sa.literal(self.kind.value)
        row = sa.select(*values, *self.kind.table.c["created_at", "id"])
        row = row.where(self.kind.table.c.id == competition_id)
        names = ["player_id", "kind", "created_at", "competition_id"]
        insert = bulk.upsert(tx, competition_members).from_select(names, row)
        tx.execute(insert.on_conflict_do_nothing())

    def _select(self) -> sa.Select[*tuple[Any, ...]]:
        return sa.select(self.kind.table, players.c.name.label("maker")).join(players)

    def _load(self, tx: Transaction, query: sa.Executable) -> list[C]:
        result = tx.execute(query)
        names = {each.name for each in fields(self.model)} & set(result.keys())
        return [
            self.model(
                **{name: getattr(row, name) for name in names} | self.to_fields(row),
                rules=rules_from(row._mapping),
            )
            for row in result
        ]


def is_out_of_date(table: sa.Table, now: datetime) -> sa.ColumnElement[bool]:
    """Build the SQL test of whether a competition has opened or closed since it was last saved."""
    has_just_closed = ~table.c.closed & (table.c.closes_at <= now)
    if table is not contests:
        return has_just_closed
    return has_just_closed | (~table.c.opened & (table.c.opens_at <= now))


def bring_up_to_date(
    tx: Transaction, kind: Competition, ids: Sequence[str], clock: Callable[[], datetime]
) -> None:
    """Lock competitions, then read the clock, and save each opening or close whose time has come.

    Saving either one increments the competition's version.
    """
    lock_all(tx, kind, ids)
    table, now = kind.table, clock()
    flags: dict[str, Any] = {"closed": table.c.closed | (table.c.closes_at <= now)}
    flags |= {"opened": True} if table is contests else {}
    due = table.update().where(bulk.among(tx, table.c.id, ids), is_out_of_date(table, now))
    tx.execute(due.values(version=table.c.version + 1, **flags))


def lock_all(tx: Transaction, kind: Competition, ids: Sequence[str]) -> None:
    """Lock competitions in the order of their ids, so that two callers cannot deadlock."""
    key = kind.table.c.id
    query = sa.select(key).where(bulk.among(tx, key, ids)).order_by(key)
    tx.execute(query.with_for_update(key_share=True)).all()
