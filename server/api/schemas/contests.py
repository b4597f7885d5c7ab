"""Request and response schemas for contests."""

from marshmallow import fields

from server.api.schemas import inputs, paging
from server.api.schemas.competitions import CompetitionFields, EntrantFields, NewCompetition
from server.api.schemas.games import WaitQuery
from server.api.schemas.outputs import Reply, doc, list_of, one_of
from server.api.schemas.trials import DEFAULT_GAMES, StandingFigures, max_refusals_field
from server.engine.competitions import MAX_ENTRANTS
from server.engine.contest import RankBy
from server.engine.dealing import MAX_DEAL


class NewContestSchema(NewCompetition):
    games = inputs.whole(1, MAX_DEAL, f"Games for each entrant. The default is {DEFAULT_GAMES}.")
    max_refusals = max_refusals_field()
    rank_by = inputs.Choice(
        RankBy,
        "The figure that ranks the entries. The default is `adjusted_score`, except on large "
        "boards, where only `score` is allowed.",
    )
    tickets = inputs.whole(
        1, MAX_ENTRANTS, "How many single-use entry tickets to create. By default, none is needed."
    )


class NewEntrySchema(inputs.Request):
    ticket = inputs.text("An unused ticket, if required.", lambda typed: typed.strip().lower())


class ContestQuery(WaitQuery):
    limit = paging.size_field()
    cursor = paging.cursor_field(paging.read_offset)


class ContestEntrySchema(StandingFigures, EntrantFields):
    rank = fields.Integer(
        metadata=doc("The place by the contest's `rank_by` figure. Ties share a rank: 1, 1, 3.")
    )
    ticket = fields.Integer(allow_none=True, metadata=doc("The ticket's number, counted from 1."))
    trial_id = fields.String(
        allow_none=True,
        metadata=doc("The entry's trial. Only its owner and the maker see this id."),
    )


class ContestSummarySchema(CompetitionFields):
    yours = fields.Boolean(metadata=doc("Whether the caller made the contest, and may close it."))
    games = fields.Integer(metadata=doc("The number of games that each entrant plays."))
    max_refusals = fields.Integer(allow_none=True, metadata=doc("Refusals that lose a game."))
    rank_by = one_of(RankBy, "The field of an entry that decides its rank. The lowest is first.")
    needs_ticket = fields.Boolean(metadata=doc("Whether entering requires a ticket."))
    you = fields.Nested(ContestEntrySchema, allow_none=True, metadata=doc("The caller's entry."))
    your_trial_id = fields.String(allow_none=True, metadata=doc("The id of the caller's trial."))


class ContestSchema(ContestSummarySchema):
    tickets = fields.List(
        fields.String(), allow_none=True, metadata=doc("Entry tickets, shown only on creation.")
    )
    entries = list_of(ContestEntrySchema, "A page of the standings, best first.")
    next_cursor = paging.next_cursor_field()


class ContestPageSchema(Reply):
    contests = list_of(ContestSummarySchema, "Newest first.", attribute="items")
    next_cursor = paging.next_cursor_field()
