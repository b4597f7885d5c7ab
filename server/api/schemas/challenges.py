"""Schemas for challenges. No response includes a secret, a guess or another player's game id."""

from marshmallow import fields

from server.api.schemas import paging
from server.api.schemas.competitions import CompetitionFields, EntrantFields, NewCompetition
from server.api.schemas.games import NOTATION, WaitQuery
from server.api.schemas.inputs import CodeInput
from server.api.schemas.outputs import Reply, doc, list_of, one_of
from server.engine.competitions import MAX_ENTRANTS
from server.engine.results import Status

SHOWN_ENTRIES = 100
"""How many entries a page of a challenge's standings has, unless the request sets `limit`."""


class NewChallengeSchema(NewCompetition):
    secret = CodeInput(
        f"The secret code, random by default. If you choose it, you cannot enter. {NOTATION}"
    )


class ChallengeQuery(WaitQuery):
    limit = paging.size_field(MAX_ENTRANTS, SHOWN_ENTRIES)
    cursor = paging.cursor_field(paging.read_offset)


class ChallengeEntrySchema(EntrantFields):
    rank = fields.Integer(
        allow_none=True, metadata=doc("Null unless the game was won before the close.")
    )
    status = one_of(Status, "Whether the entrant's game is in play, or how it ended.")
    guesses_used = fields.Integer(metadata=doc("The number of guesses made."))
    seconds = fields.Float(allow_none=True, metadata=doc("Time from entering to the game's end."))


class ChallengeSummarySchema(CompetitionFields):
    you = fields.Nested(ChallengeEntrySchema, allow_none=True, metadata=doc("The caller's entry."))
    your_game_id = fields.String(allow_none=True, metadata=doc("The id of the caller's game."))


class ChallengeSchema(ChallengeSummarySchema):
    entries = list_of(ChallengeEntrySchema, "A page of the standings, ranked wins first.")
    next_cursor = paging.next_cursor_field()


class ChallengePageSchema(Reply):
    challenges = list_of(ChallengeSummarySchema, "Newest first.", attribute="items")
    next_cursor = paging.next_cursor_field()
