"""What challenges and contests share: the list of those that each player made or entered."""

from collections.abc import Sequence
from datetime import timedelta
from enum import StrEnum

import sqlalchemy as sa

from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import challenges, competition_members, contests
from server.store.queries.paging import Span

LONGEST_COMMIT = timedelta(minutes=1)
"""For this long after a close, a move that came in time may still be committing."""


class Competition(StrEnum):
    """The kinds of competition, as `competition_members.kind` stores them."""

    CHALLENGE = "challenge"
    CONTEST = "contest"

    @property
    def table(self) -> sa.Table:
        return challenges if self is Competition.CHALLENGE else contests


def add_member(tx: Transaction, kind: Competition, competition_id: str, player_id: str) -> None:
    """Put a stored competition on a player's list. A maker who also enters is listed once."""
    table = kind.table
    member = sa.select(
        sa.literal(player_id), sa.literal(kind.value), table.c.created_at, table.c.id
    ).where(table.c.id == competition_id)
    insert = bulk.upsert(tx, competition_members).from_select(competition_members.c.keys(), member)
    tx.execute(insert.on_conflict_do_nothing())


def ids_of(tx: Transaction, kind: Competition, player_id: str, span: Span) -> Sequence[str]:
    """List the ids of the competitions that a player made or entered, newest first."""
    member = competition_members.c
    theirs = sa.select(member.competition_id.label("id"), member.created_at)
    listed = theirs.filter_by(player_id=player_id, kind=kind.value).subquery()
    return tx.execute(span.of(listed, sa.select(listed.c.id))).scalars().all()


def lock_all(tx: Transaction, kind: Competition, ids: Sequence[str]) -> None:
    """Lock competitions in the order of their ids, so that two callers cannot deadlock."""
    key = kind.table.c.id
    query = sa.select(key).where(bulk.among(tx, key, ids)).order_by(key)
    tx.execute(query.with_for_update(key_share=True)).all()
