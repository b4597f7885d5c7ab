"""Issuing, listing and reissuing tickets, which are single-use codes that admit one player each.

A ticket's text is shown once, when it is issued. The database keeps only its hash.
"""

import secrets
from collections.abc import Sequence
from contextlib import suppress

from server import clock
from server.engine.competitions import MAX_ENTRANTS
from server.engine.contest import Contest
from server.engine.refusals import InvalidRequest, NotFound
from server.services import access, competitions, voiding
from server.services.access import Caller
from server.store.backends.connections import Transaction
from server.store.backends.deferred import WriteConflict
from server.store.database import Database
from server.store.queries import tickets
from server.store.queries.contests import STORE, trial_entered_with
from server.store.queries.tickets import IssuedTicket, StoredTicket

Roster = Sequence[str | None]
"""The names of some new tickets, in order. None stands for a ticket that has no name."""


def issue(tx: Transaction, contest: Contest, roster: Roster) -> list[IssuedTicket]:
    """Add a ticket for each name in `roster`. The contest must be locked, or new."""
    last = tickets.last_number(tx, contest.id)
    if last + len(roster) > MAX_ENTRANTS:
        why = f"A contest may have {MAX_ENTRANTS:,} tickets in all, and this one has {last:,}."
        raise _refusal(roster, why)
    issued = [_new(number, name) for number, name in enumerate(roster, start=last + 1)]
    tickets.add_all(tx, contest, issued)
    return issued


def add(db: Database, caller: Caller, contest_id: str, roster: Roster) -> list[IssuedTicket]:
    """Add tickets to the caller's contest, which must need tickets and must not have closed."""
    competitions.check_maker(db, caller, STORE, contest_id, "add tickets")
    with db.write() as tx:
        access.hold_player(tx, caller)
        contest = STORE.get(tx, contest_id, lock=True)
        contest.check_not_closed(clock.now())
        if not contest.needs_ticket:
            raise _refusal(roster, "This contest was created without tickets, so anyone may enter.")
        STORE.update(tx, contest_id)
        return issue(tx, contest, roster)


def of_contest(db: Database, caller: Caller, contest_id: str) -> list[StoredTicket]:
    """List the tickets of the caller's contest, in the order of their numbers."""
    competitions.check_maker(db, caller, STORE, contest_id, "list its tickets")
    with db.read() as tx:
        return tickets.of_contest(tx, contest_id)


def reissue(db: Database, caller: Caller, contest_id: str, number: int) -> IssuedTicket:
    """Replace a ticket of the caller's contest with a new one, and void the old ticket's entry."""
    competitions.check_maker(db, caller, STORE, contest_id, "reissue a ticket")
    if number > MAX_ENTRANTS:
        raise _no_such_ticket()
    while True:
        with suppress(WriteConflict), db.write() as tx:
            return _reissue(tx, contest_id, number)


def _reissue(tx: Transaction, contest_id: str, number: int) -> IssuedTicket:
    """Reissue a ticket, or raise `WriteConflict` if a player has just entered with it.

    An entry's trial must be locked before its contest. So if an entry appears while this function
    waits for the contest's lock, the transaction has to start again.
    """
    if trial_id := trial_entered_with(tx, contest_id, number):
        voiding.void_entry(tx, contest_id, trial_id)
    STORE.get(tx, contest_id, lock=True).check_not_closed(clock.now())
    if trial_entered_with(tx, contest_id, number):
        raise WriteConflict
    if (old := tickets.find(tx, contest_id, number)) is None:
        raise _no_such_ticket()
    tickets.replace(tx, contest_id, issued := _new(number, old.name))
    STORE.update(tx, contest_id)
    return issued


def _new(number: int, name: str | None) -> IssuedTicket:
    return IssuedTicket(number, name, secrets.token_hex(10))


def _refusal(roster: Roster, why: str) -> InvalidRequest:
    return InvalidRequest({"ticket_names" if any(roster) else "tickets": [why]})


def _no_such_ticket() -> NotFound:
    return NotFound("This contest has no ticket with that number. Its /tickets lists the numbers.")
