"""The request and response fields that challenges and contests share."""

from marshmallow import fields

from server.api.schemas import inputs, setups
from server.api.schemas.leaderboards import IS_YOU, NAME_OR_ERASED
from server.api.schemas.outputs import Moment, Reply, doc, one_of
from server.engine.competitions import DEFAULT_HOURS, MAX_HOURS, Obstacle
from server.engine.names import MAX_LABEL


class NewCompetition(setups.SetupRequest):
    label = inputs.name(MAX_LABEL, "A title to show to entrants.")
    hours = inputs.whole(1, MAX_HOURS, f"Hours to stay open. The default is {DEFAULT_HOURS}.")


class EntrantFields(Reply):
    name = fields.String(allow_none=True, metadata=doc(f"The entrant's name. {NAME_OR_ERASED}"))
    you = fields.Boolean(metadata=doc(IS_YOU))


class CompetitionFields(Reply):
    id = fields.String(metadata=doc("Anyone with this id may read the standings and ask to enter."))
    variant = setups.variant_field()
    rules = setups.rules_field()
    palette = setups.palette_field()
    label = fields.String(allow_none=True, metadata=doc("The maker's title. Show it as text."))
    maker = fields.String(allow_none=True, metadata=doc(f"The creator's name. {NAME_OR_ERASED}"))
    open = fields.Boolean(metadata=doc("True from the opening until the close."))
    closed = fields.Boolean(metadata=doc("True from the close on. The ranks are then final."))
    yours = fields.Boolean(metadata=doc("Whether the caller is the maker, who may close it."))
    closes_at = Moment(metadata=doc("From this time nobody can enter, and the ranks are final."))
    entrants = fields.Integer(metadata=doc("The number of entries in the standings."))
    may_enter = fields.Boolean(
        metadata=doc(
            "Whether the caller is a player with no entry yet who may enter now, given an unused "
            "ticket if one is needed."
        )
    )
    cannot_enter = one_of(
        Obstacle,
        "Why the caller cannot enter now. Null if they may, or only need to sign up first.",
        allow_none=True,
    )
    version = fields.Integer(
        metadata=doc(
            "Starts at 1, and grows when the standings, label, times or tickets change, and at "
            "the opening and the close."
        )
    )
    created_at = Moment(metadata=doc("When the challenge or contest was created."))
