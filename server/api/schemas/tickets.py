"""Request and response schemas for a contest's tickets."""

import re
from typing import Any

import marshmallow as ma
from marshmallow import fields

from server.api.schemas import inputs
from server.api.schemas.outputs import Reply, doc, list_of
from server.engine.competitions import MAX_ENTRANTS
from server.engine.names import MAX_LABEL, clean_name, name_key
from server.services.tickets import Roster

_MAX_LINES = 3 * MAX_ENTRANTS
"""The most items in a roster, counting the blank ones, which are skipped."""
_PASTED_MARKS = re.compile(r"[\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
"""Invisible characters that come with copied text: direction marks, soft hyphens and the like."""


def _read_line(typed: str) -> str:
    """Clean one line of a pasted roster. Return an empty string if the line is blank.

    Text from a file or a spreadsheet may have invisible marks, tabs or a carriage return.
    """
    if len(typed.strip().splitlines()) > 1:
        raise ValueError("Must be one name. Send each line of a roster as an item of the list.")
    name = " ".join(_PASTED_MARKS.sub("", typed).split())
    return clean_name(name, MAX_LABEL) if name_key(name) else ""


def _without_blanks(lines: list[str]) -> list[str]:
    names = [line for line in lines if line]
    if not 1 <= len(names) <= MAX_ENTRANTS:
        raise ma.ValidationError(f"Must hold 1 to {MAX_ENTRANTS} names, not {len(names)}.")
    return names


# The fields that ask for tickets, either with a new contest or later.
class TicketOrder(inputs.Request):
    body_limit = 1024 * 1024

    tickets = inputs.whole(1, MAX_ENTRANTS, "How many single-use tickets to create, with no names.")
    ticket_names = inputs.listed(
        inputs.text(f"A name of up to {MAX_LABEL} characters, or a blank line.", _read_line),
        _MAX_LINES,
        f"Instead of `tickets`: up to {MAX_ENTRANTS:,} names, each of which gets a ticket, in "
        "order. Names may repeat. Blank items and extra spaces are ignored.",
        post_load=_without_blanks,
    )

    @ma.validates_schema
    def _a_number_or_names(self, data: dict[str, Any], **_: Any) -> None:
        inputs.at_most_one(data, "tickets", "ticket_names")


def roster_of(body: dict[str, Any]) -> Roster:
    """Return the name of each ticket that a request asks for, with None for a nameless ticket."""
    roster: Roster = body.get("ticket_names") or [None] * body.get("tickets", 0)
    return roster


class NewTicketsSchema(TicketOrder):
    @ma.validates_schema
    def _some_tickets(self, data: dict[str, Any], **_: Any) -> None:
        if not data:
            raise ma.ValidationError({"tickets": ["Send either tickets or ticket_names."]})


class _TicketFields(Reply):
    number = fields.Integer(metadata=doc("The ticket's number in its contest, counted from 1."))
    name = fields.String(
        allow_none=True, metadata=doc("The ticket's name. Null if it has none, or it was erased.")
    )
    fingerprint = fields.String(
        metadata=doc(
            "Changes when the ticket is reissued, so a client can tell that its saved copy no "
            "longer works. It cannot be used to enter."
        )
    )


class TicketSchema(_TicketFields):
    used = fields.Boolean(
        metadata=doc("Whether a player has entered with the ticket since it was last issued.")
    )


class IssuedTicketSchema(_TicketFields):
    ticket = fields.String(metadata=doc("The secret text to give to the entrant. Shown only once."))


class TicketListSchema(Reply):
    tickets = list_of(TicketSchema, "All the contest's tickets, in the order of their numbers.")


class IssuedTicketListSchema(Reply):
    tickets = list_of(IssuedTicketSchema, "The new tickets, in the order of their numbers.")
