"""Request and response schemas for contests."""

from marshmallow import fields

from server.api.schemas import inputs, paging
from server.api.schemas.competitions import CompetitionFields, EntrantFields, NewCompetition
from server.api.schemas.games import WaitQuery
from server.api.schemas.outputs import Reply, doc, list_of
from server.api.schemas.trials import DEFAULT_GAMES, StandingFigures, max_refusals_field
from server.engine.competitions import MAX_ENTRANTS
from server.engine.dealing import MAX_DEAL


class NewContestSchema(NewCompetition):
    games = inputs.whole(1, MAX_DEAL, f"Games for each entrant. The default is {DEFAULT_GAMES}.")
    max_refusals = max_refusals_field()
    tickets = inputs.whole(
        1, MAX_ENTRANTS, "Make so many tickets, each good for one entry. By default, anyone enters."
    )


class NewEntrySchema(inputs.Request):
    ticket = inputs.text("An unused one, if `needs_ticket`.", lambda typed: typed.strip().lower())


class ContestQuery(WaitQuery):
    limit = paging.size_field()
    cursor = paging.cursor_field(paging.read_offset)


class ContestEntrySchema(StandingFigures, EntrantFields):
    rank = fields.Integer(metadata=doc("The lowest score is first. Ties share a rank: 1, 1, 3."))
    ticket = fields.Integer(allow_none=True, metadata=doc("Their ticket's place in `tickets`."))
    trial_id = fields.String(
        allow_none=True, metadata=doc("Shown only to the contest's maker and to the entrant.")
    )


class ContestSummarySchema(CompetitionFields):
    yours = fields.Boolean(metadata=doc("Whether the caller made it, and so may close it."))
    games = fields.Integer(metadata=doc("How many each entrant is dealt."))
    max_refusals = fields.Integer(allow_none=True, metadata=doc("As given."))
    needs_ticket = fields.Boolean(metadata=doc("Whether only a ticket's holder may enter."))
    you = fields.Nested(ContestEntrySchema, allow_none=True, metadata=doc("The caller's entry."))
    your_trial_id = fields.String(allow_none=True, metadata=doc("The caller's trial."))


class ContestSchema(ContestSummarySchema):
    tickets = fields.List(
        fields.String(), allow_none=True, metadata=doc("Shown only once, as the contest is made.")
    )
    entries = list_of(ContestEntrySchema, "A page of the table, best first.")
    next_cursor = paging.next_cursor_field()


class ContestPageSchema(Reply):
    contests = list_of(ContestSummarySchema, "Newest first.", attribute="items")
    next_cursor = paging.next_cursor_field()
