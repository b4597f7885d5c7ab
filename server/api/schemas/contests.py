"""Contests."""

from marshmallow import fields

from server.api.schemas import inputs, paging, setups
from server.api.schemas.challenges import hours_field
from server.api.schemas.games import WaitQuery
from server.api.schemas.leaderboards import IS_YOU, NAME_OR_ERASED
from server.api.schemas.outputs import Moment, Reply, doc, list_of
from server.api.schemas.trials import DEFAULT_GAMES, StandingFigures, max_refusals_field
from server.engine.challenge import MAX_ENTRANTS
from server.engine.dealing import MAX_DEAL
from server.engine.names import MAX_LABEL


class NewContestSchema(setups.SetupRequest):
    games = inputs.whole(1, MAX_DEAL, f"Games for each entrant. The default is {DEFAULT_GAMES}.")
    hours = hours_field()
    label = inputs.name(MAX_LABEL, "What to call it.")
    max_refusals = max_refusals_field()
    tickets = inputs.whole(
        1, MAX_ENTRANTS, "Make so many tickets, each good for one entry. By default, anyone enters."
    )


class NewEntrySchema(inputs.Request):
    ticket = inputs.text("An unused one, if `needs_ticket`.", lambda typed: typed.strip().lower())


class ContestQuery(WaitQuery):
    limit = paging.size_field()
    cursor = paging.cursor_field(paging.read_offset)


class ContestEntrySchema(StandingFigures):
    rank = fields.Integer(metadata=doc("The lowest score is first. Ties share a rank: 1, 1, 3."))
    name = fields.String(allow_none=True, metadata=doc(f"The entrant. {NAME_OR_ERASED}"))
    ticket = fields.Integer(allow_none=True, metadata=doc("Their ticket's place in `tickets`."))
    trial_id = fields.String(
        allow_none=True, metadata=doc("Shown only to the contest's maker and to the entrant.")
    )
    you = fields.Boolean(metadata=doc(IS_YOU))


class ContestSummarySchema(Reply):
    id = fields.String(metadata=doc("Whoever has it may read the table."))
    variant = setups.variant_field()
    rules = setups.rules_field()
    palette = setups.palette_field()
    label = fields.String(allow_none=True, metadata=doc("As given. Show it as text."))
    maker = fields.String(allow_none=True, metadata=doc(f"Who made it. {NAME_OR_ERASED}"))
    yours = fields.Boolean(metadata=doc("Whether the caller made it, and so may close it."))
    games = fields.Integer(metadata=doc("How many each entrant is dealt."))
    max_refusals = fields.Integer(allow_none=True, metadata=doc("As given."))
    needs_ticket = fields.Boolean(metadata=doc("Whether only a ticket's holder may enter."))
    open = fields.Boolean(metadata=doc("Whether it still takes entries and guesses."))
    closes_at = Moment(metadata=doc("From then on every figure of its table is final."))
    entrants = fields.Integer(metadata=doc("How many have entered."))
    you = fields.Nested(ContestEntrySchema, allow_none=True, metadata=doc("The caller's entry."))
    your_trial_id = fields.String(allow_none=True, metadata=doc("The caller's trial."))
    version = fields.Integer(metadata=doc("Starts at 1, and grows with each change to its table."))
    created_at = Moment(metadata=doc("When it was made."))


class ContestSchema(ContestSummarySchema):
    tickets = fields.List(
        fields.String(), allow_none=True, metadata=doc("Shown only once, as the contest is made.")
    )
    entries = list_of(ContestEntrySchema, "A page of the table, best first.")
    next_cursor = paging.next_cursor_field()


class ContestPageSchema(Reply):
    contests = list_of(ContestSummarySchema, "Newest first.", attribute="items")
    next_cursor = paging.next_cursor_field()
