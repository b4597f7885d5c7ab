"""Queries for tickets, which are single-use codes that admit players to a contest.

Only the hash of a ticket is stored. Lock the contest before changing any of its tickets.
"""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from server.engine.contest import Contest
from server.store.backends import bulk
from server.store.backends.connections import Transaction
from server.store.models import tickets
from server.store.queries.tokens import hash_of

_FINGERPRINT_LENGTH = 8


class StoredTicket(NamedTuple):
    """What the database keeps about a ticket."""

    number: int
    name: str | None
    used: bool
    voided_attempt: int | None
    """The attempt number of the last entry that was made with this ticket and then voided."""
    hash: str

    @property
    def fingerprint(self) -> str:
        """The start of the ticket's hash, which shows a client whether its copy is current."""
        return self.hash[:_FINGERPRINT_LENGTH]


class IssuedTicket(NamedTuple):
    """A ticket that has just been created, with the secret text that an entrant sends."""

    number: int
    name: str | None
    ticket: str

    @property
    def fingerprint(self) -> str:
        """The `fingerprint` that this ticket has once it is stored."""
        return hash_of(self.ticket)[:_FINGERPRINT_LENGTH]


_STORED = sa.select(*tickets.c[StoredTicket._fields])


def of_contest(tx: Transaction, contest_id: str) -> list[StoredTicket]:
    query = _STORED.filter_by(contest_id=contest_id).order_by(tickets.c.number)
    return [StoredTicket(*row) for row in tx.execute(query)]


def find(tx: Transaction, contest_id: str, number: int) -> StoredTicket | None:
    row = tx.execute(_STORED.filter_by(contest_id=contest_id, number=number)).first()
    return StoredTicket(*row) if row else None


def find_unused(tx: Transaction, contest_id: str, ticket: str) -> StoredTicket | None:
    """Look up a ticket by its text. Return None if it is not this contest's or has been used."""
    query = _STORED.filter_by(contest_id=contest_id, hash=hash_of(ticket), used=False)
    row = tx.execute(query).first()
    return StoredTicket(*row) if row else None


def last_number(tx: Transaction, contest_id: str) -> int:
    """Return the highest number of a contest's tickets, or 0 if the contest has none."""
    query = sa.select(sa.func.max(tickets.c.number)).filter_by(contest_id=contest_id)
    return tx.execute(query).scalar() or 0


def add_all(tx: Transaction, contest: Contest, issued: Sequence[IssuedTicket]) -> None:
    records = [
        {"contest_id": contest.id, "hash": hash_of(ticket), "number": number, "name": name}
        | {"named_by": contest.maker_id if name else None}
        for number, name, ticket in issued
    ]
    bulk.insert_all(tx, tickets, records)


def mark_used(tx: Transaction, contest_id: str, ticket: StoredTicket, player_id: str) -> None:
    """Record that a player entered with a ticket. Erasing that player will erase its name."""
    holder = player_id if ticket.name else None
    tx.execute(_update(contest_id, ticket.number).values(used=True, player_id=holder))


def mark_voided(tx: Transaction, contest_id: str, number: int, attempt: int) -> None:
    """Record the attempt number of a ticket's voided entry. The ticket still counts as used."""
    tx.execute(_update(contest_id, number).values(voided_attempt=attempt))


def replace(tx: Transaction, contest_id: str, issued: IssuedTicket) -> None:
    """Give a ticket a new secret text, so that the old text stops working and the new is unused."""
    tx.execute(_update(contest_id, issued.number).values(hash=hash_of(issued.ticket), used=False))


def _update(contest_id: str, number: int) -> sa.Update:
    return tickets.update().filter_by(contest_id=contest_id, number=number)
