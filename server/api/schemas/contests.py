"""Request and response schemas for contests."""

import re
from datetime import UTC, datetime
from typing import Any

import marshmallow as ma
from marshmallow import fields

from server.api.schemas import inputs, paging
from server.api.schemas.competitions import CompetitionFields, EntrantFields, NewCompetition
from server.api.schemas.games import WaitQuery
from server.api.schemas.outputs import Moment, Reply, doc, list_of, one_of
from server.api.schemas.tickets import TicketOrder
from server.api.schemas.trials import (
    DEFAULT_GAMES,
    StandingFigures,
    label_field,
    max_refusals_field,
    metadata_field,
)
from server.engine.competitions import MAX_ENTRANTS, MAX_HOURS
from server.engine.contest import RankBy
from server.engine.dealing import MAX_DEAL
from server.engine.names import MAX_LABEL

_TIME = re.compile(
    r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?P<offset>Z|[+-]\d\d(?::?[0-5]\d)?)?",
    re.ASCII,
)
_LIKE = "such as 2026-03-02T09:00:00+01:00, or 2026-03-02T08:00:00Z for UTC"
_OPENS = f"When players may start to enter, within {MAX_HOURS} hours. A past time means now."
_CLOSES = f"When the contest closes, from 1 minute to {MAX_HOURS} hours after it opens."


def _read_time(typed: str) -> datetime:
    """Parse an RFC 3339 time and convert it to UTC. Raise ValueError if it has no UTC offset."""
    if not (parts := _TIME.fullmatch(typed.strip().upper())):
        raise ValueError(f"Must be a date and time with an offset, {_LIKE}. In a form, + is %2B.")
    if not parts["offset"]:
        raise ValueError(f"Has no time zone. Add its offset from UTC, {_LIKE}.")
    try:
        return datetime.fromisoformat(parts[0]).astimezone(UTC)
    except (ValueError, OverflowError):
        raise ValueError("Is not a date and time that exists.") from None


def _time_field(description: str) -> fields.String:
    description += " An RFC 3339 time, with its offset from UTC."
    return inputs.text(description, _read_time, spec={"format": "date-time"})


class NewContestSchema(TicketOrder, NewCompetition):
    opens_at = _time_field(f"{_OPENS} By default the contest opens at once.")
    closes_at = _time_field(f"{_CLOSES} Send this instead of `hours`.")
    games = inputs.whole(1, MAX_DEAL, f"Games for each entrant. The default is {DEFAULT_GAMES}.")
    max_refusals = max_refusals_field()
    rank_by = inputs.Choice(
        RankBy,
        "The figure that ranks the entries. The default is `adjusted_score`, except on large "
        "boards, where only `score` is allowed.",
    )

    @ma.validates_schema
    def _one_closing_time(self, data: dict[str, Any], **_: Any) -> None:
        inputs.at_most_one(data, "hours", "closes_at")


class ContestChangeSchema(inputs.Request):
    label = inputs.name(MAX_LABEL, "A new title to show to entrants.")
    opens_at = _time_field(f"{_OPENS} It cannot change once the contest has opened.")
    closes_at = _time_field(_CLOSES)


def _read_ticket(typed: str) -> str:
    """Ignore case and spaces, because a ticket may be typed in groups from a printed slip."""
    return "".join(typed.split()).lower()


class NewEntrySchema(inputs.Request):
    ticket = inputs.text("An unused ticket, if required.", _read_ticket)
    label = label_field()
    metadata = metadata_field()


class ContestQuery(WaitQuery):
    limit = paging.size_field(MAX_ENTRANTS)
    cursor = paging.cursor_field(paging.read_offset)


class ContestEntrySchema(StandingFigures, EntrantFields):
    rank = fields.Integer(
        metadata=doc("The place by the contest's `rank_by` figure. Ties share a rank: 1, 1, 3.")
    )
    margin = fields.Float(
        allow_none=True,
        metadata=doc(
            "The entry's interval is its `rank_by` figure plus or minus this. If two entries' "
            "intervals overlap, their order may be chance. Null if all the games count the same."
        ),
    )
    ticket = fields.Integer(allow_none=True, metadata=doc("The ticket's number, counted from 1."))
    ticket_name = fields.String(
        allow_none=True,
        metadata=doc("The ticket's name, if any. Only this entrant and the maker see it."),
    )
    attempt = fields.Integer(
        metadata=doc(
            "1 for a first try. Higher if an earlier entry of this player or ticket was voided."
        )
    )
    trial_id = fields.String(
        allow_none=True,
        metadata=doc("The entry's trial. Only its owner and the maker see this id."),
    )


class ContestSummarySchema(CompetitionFields):
    opens_at = Moment(metadata=doc("From this time players may enter."))
    voided = fields.Integer(metadata=doc("The number of entries that the maker has voided."))
    games = fields.Integer(metadata=doc("The number of games that each entrant plays."))
    max_refusals = fields.Integer(allow_none=True, metadata=doc("Refusals that lose a game."))
    rank_by = one_of(RankBy, "The field of an entry that decides its rank. The lowest is first.")
    unwon_guesses = fields.Integer(
        metadata=doc("How many guesses a game counts as if it is lost, resigned or unfinished.")
    )
    needs_ticket = fields.Boolean(metadata=doc("Whether entering requires a ticket."))
    you = fields.Nested(ContestEntrySchema, allow_none=True, metadata=doc("The caller's entry."))
    your_trial_id = fields.String(allow_none=True, metadata=doc("The id of the caller's trial."))
    your_entry_voided = fields.Boolean(
        metadata=doc("Whether the maker voided the caller's entry, and they have no new one yet.")
    )


class ContestSchema(ContestSummarySchema):
    tickets = fields.List(
        fields.String(), allow_none=True, metadata=doc("Entry tickets, shown only on creation.")
    )
    entries = list_of(ContestEntrySchema, "A page of the standings, best first.")
    next_cursor = paging.next_cursor_field()


class ContestPageSchema(Reply):
    contests = list_of(ContestSummarySchema, "Newest first.", attribute="items")
    next_cursor = paging.next_cursor_field()
