"""Challenges. No schema here reads a code, a peg, or another entrant's game id."""

from marshmallow import fields

from server.api.schemas import inputs, paging, setups
from server.api.schemas.games import NOTATION
from server.api.schemas.inputs import CodeInput
from server.api.schemas.leaderboards import IS_YOU, NAME_OR_ERASED
from server.api.schemas.outputs import Moment, Reply, doc, list_of, one_of
from server.engine.challenge import DEFAULT_HOURS, MAX_HOURS
from server.engine.names import MAX_LABEL
from server.engine.results import Status
from server.services.challenges import SHOWN_ENTRIES


def hours_field() -> fields.Integer:
    return inputs.whole(1, MAX_HOURS, f"How long it stays open. The default is {DEFAULT_HOURS}.")


class NewChallengeSchema(setups.SetupRequest):
    secret = CodeInput(
        f"The code to hide, which bars you from entering. By default, random. {NOTATION}"
    )
    label = inputs.name(MAX_LABEL, "What to call it.")
    hours = hours_field()


class ChallengeEntrySchema(Reply):
    rank = fields.Integer(
        allow_none=True, metadata=doc("Only a win made before the close has one.")
    )
    name = fields.String(allow_none=True, metadata=doc(f"The entrant. {NAME_OR_ERASED}"))
    status = one_of(Status, "Whether their game is in play, or how it ended.")
    guesses_used = fields.Integer(metadata=doc("Rows played."))
    seconds = fields.Float(allow_none=True, metadata=doc("From entering to the end of their game."))
    you = fields.Boolean(metadata=doc(IS_YOU))


class ChallengeSummarySchema(Reply):
    id = fields.String(metadata=doc("Whoever has it may read the table, and enter."))
    variant = setups.variant_field()
    rules = setups.rules_field()
    palette = setups.palette_field()
    label = fields.String(allow_none=True, metadata=doc("As given. Show it as text."))
    maker = fields.String(allow_none=True, metadata=doc(f"Who made it. {NAME_OR_ERASED}"))
    open = fields.Boolean(metadata=doc("Whether it is still before `closes_at`."))
    closes_at = Moment(metadata=doc("From then on nobody enters, and no win gets a rank."))
    entrants = fields.Integer(metadata=doc("How many have entered."))
    you = fields.Nested(ChallengeEntrySchema, allow_none=True, metadata=doc("The caller's entry."))
    may_enter = fields.Boolean(
        metadata=doc("Whether the caller, as a player who has not entered yet, may do so now.")
    )
    your_game_id = fields.String(allow_none=True, metadata=doc("The caller's game."))
    version = fields.Integer(metadata=doc("Starts at 1, and grows with each entry and move."))
    created_at = Moment(metadata=doc("When it was made."))


class ChallengeSchema(ChallengeSummarySchema):
    entries = list_of(
        ChallengeEntrySchema, f"The first {SHOWN_ENTRIES}, with the ranked ones first."
    )


class ChallengePageSchema(Reply):
    challenges = list_of(ChallengeSummarySchema, "Newest first.", attribute="items")
    next_cursor = paging.next_cursor_field()
