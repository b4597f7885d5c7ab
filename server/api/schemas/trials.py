"""Request and response schemas for trials."""

from typing import Any

import marshmallow as ma
from marshmallow import fields

from server.api.schemas import inputs, paging, setups
from server.api.schemas.inputs import Seed, at_most_one
from server.api.schemas.outputs import Moment, Reply, code, doc, list_of, one_of
from server.api.schemas.players import HistogramBarSchema
from server.engine.dealing import MAX_DEAL
from server.engine.instructions import instructions
from server.engine.metadata import MAX_KEY, MAX_PAIRS, MAX_VALUE
from server.engine.names import MAX_LABEL, clean_name, printable
from server.engine.referee import MAX_KEPT
from server.engine.results import Status

DEFAULT_GAMES = 100
_NO_LUCK = "Null on large boards, and in trials created before the server measured luck."


def max_refusals_field() -> fields.Integer:
    return inputs.whole(1, MAX_KEPT, "This many refused guesses lose a game. Default: no limit.")


class MetadataInput(fields.Dict):
    """A request field for a trial's metadata, which is a JSON object whose values are text.

    Keys are cleaned up like names, and values are kept as they were sent. A null value is loaded as
    an empty string, which means "no such pair".
    """

    def __init__(self, description: str, *, required: bool = False) -> None:
        limits = f"Up to {MAX_PAIRS} pairs of text, with keys of 1 to {MAX_KEY} characters."
        value = fields.String(allow_none=True, metadata={"maxLength": MAX_VALUE})
        super().__init__(values=value, required=required, metadata=doc(f"{description} {limits}"))

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> dict[str, str]:
        if not isinstance(value, dict):
            raise ma.ValidationError('Must be a JSON object, such as {"model": "my-model"}.')
        pairs, errors = {}, {}
        for typed, text in value.items():
            try:
                if (key := _metadata_key(typed)) in pairs:
                    raise ValueError("Given more than once.")
                pairs[key] = _metadata_value(text)
            except ValueError as error:
                errors[typed] = [str(error)]
        if errors:
            raise ma.ValidationError(errors)
        return pairs


def _metadata_key(typed: str) -> str:
    # Check the length first, because Unicode normalization can take quadratic time.
    if len(typed) > inputs.MAX_TEXT:
        raise ValueError(f"The key must be 1 to {MAX_KEY} characters long, not {len(typed):,}.")
    try:
        return clean_name(typed, MAX_KEY)
    except ValueError as error:
        raise ValueError(str(error).replace("Must", "The key must", 1)) from None


def _metadata_value(text: Any) -> str:
    if text is None:
        return ""
    if not isinstance(text, str):
        raise ValueError('The value must be text, in quotes. Write a number as "123".')
    if len(text) > MAX_VALUE:
        raise ValueError(f"The value may be {MAX_VALUE} characters at most, not {len(text):,}.")
    for sent, shown in zip(text, printable(text), strict=True):
        if sent != shown:
            rule = "The value must hold no line break, control character or direction mark"
            raise ValueError(f"{rule}; take out U+{ord(sent):04X}.")
    return text


def label_field() -> fields.String:
    return inputs.name(MAX_LABEL, "The tested bot's name, for the admin's statistics.")


def metadata_field() -> MetadataInput:
    return MetadataInput("Your own notes, such as the model's name or the prompt's version.")


# The fields that appear both in a trial and in a contest entry.
class StandingFigures(Reply):
    adjusted_score = fields.Float(
        allow_none=True,
        attribute="standing.adjusted_score",
        metadata=doc(
            "`score` with luck taken out, by adding each ended game's `luck` to its guesses. "
            f"Use it to compare players. {_NO_LUCK}"
        ),
    )
    adjusted_error = fields.Float(
        allow_none=True,
        attribute="standing.adjusted_error",
        metadata=doc(
            "The standard error of `adjusted_score`. Null without that score, or with one game."
        ),
    )
    score = fields.Float(
        attribute="standing.score",
        metadata=doc("Mean guesses per game. A game not won counts as `max_guesses + 1`."),
    )
    standard_error = fields.Float(
        allow_none=True,
        attribute="standing.standard_error",
        metadata=doc("The standard error of `score`. Null if there is only one game."),
    )
    won = fields.Integer(attribute="standing.won", metadata=doc("How many games were won."))
    playing = fields.Integer(attribute="standing.playing", metadata=doc("Games still in play."))
    refusals = fields.Integer(
        attribute="standing.refusals", metadata=doc("The number of refused guesses recorded.")
    )


class NewTrialSchema(setups.SetupRequest):
    games = inputs.whole(1, MAX_DEAL, f"How many games to play. The default is {DEFAULT_GAMES}.")
    exhaustive = inputs.flag(
        f"Play each possible code once, if there are at most {MAX_DEAL:,}. The default is false."
    )
    seed = Seed("The same seed and rules give the same secrets, in the same order.")
    label = label_field()
    metadata = metadata_field()
    hints = inputs.flag("Whether the trial's games allow hints. The default is true.")
    max_refusals = max_refusals_field()

    @ma.validates_schema
    def _one_size(self, data: dict[str, Any], **_: Any) -> None:
        at_most_one(data, "games", "exhaustive")


class TrialChangeSchema(inputs.Request):
    metadata = MetadataInput("The pairs to set. An empty value removes a pair.", required=True)


class _TrialId(Reply):
    id = fields.String(metadata=doc("The trial's id."))


class TrialSummarySchema(StandingFigures, _TrialId):
    variant = setups.variant_field("trial.")
    rules = setups.rules_field("trial.")
    palette = setups.palette_field("trial.")
    label = fields.String(allow_none=True, attribute="trial.label", metadata=doc("Its title."))
    metadata = fields.Dict(
        values=fields.String(),
        attribute="trial.metadata",
        metadata=doc("The pairs of text that the trial's player has recorded. Show them as text."),
    )
    exhaustive = fields.Boolean(attribute="trial.exhaustive", metadata=doc("All codes are played."))
    hints = fields.Boolean(attribute="trial.hints", metadata=doc("Whether hints may be taken."))
    max_refusals = fields.Integer(
        allow_none=True,
        attribute="trial.max_refusals",
        metadata=doc("Refused guesses that lose a game."),
    )
    contest_id = fields.String(
        allow_none=True,
        attribute="trial.contest_id",
        metadata=doc("The id of the contest that this trial is an entry in, if any."),
    )
    games = fields.Integer(metadata=doc("The number of games in the trial."))
    lost = fields.Integer(metadata=doc("The number of games lost."))
    resigned = fields.Integer(metadata=doc("The number of games resigned."))
    hinted = fields.Integer(metadata=doc("The number of games in which a hint was taken."))
    total_guesses = fields.Integer(attribute="tally.total_guesses", metadata=doc("Sum over wins."))
    mean = fields.Float(allow_none=True, attribute="tally.mean", metadata=doc("Guesses per win."))
    worst = fields.Integer(allow_none=True, attribute="tally.worst", metadata=doc("Longest win."))
    histogram = list_of(HistogramBarSchema, "Wins by guess count.", attribute="tally.histogram")
    par = fields.Integer(allow_none=True, metadata=doc("The `best` solver's total, if known."))
    solver_total = fields.Integer(
        allow_none=True,
        metadata=doc("The `best` solver's total guesses on these secrets, if known, once all end."),
    )
    created_at = Moment(metadata=doc("When the trial was created."))


class TrialSchema(TrialSummarySchema):
    instructions = setups.instructions_field(
        lambda report: instructions(report.trial.rules, report.trial.max_refusals)
    )
    game_ids = fields.List(fields.String(), metadata=doc("Game ids. Their order leaks no secret."))


class TrialPageSchema(Reply):
    trials = list_of(TrialSummarySchema, "Newest first.", attribute="items")
    next_cursor = paging.next_cursor_field()


class TrialGameSchema(Reply):
    game_id = fields.String(metadata=doc("The game's id."))
    status = one_of(Status, "Whether the game is in play, or how it ended.")
    guesses_used = fields.Integer(metadata=doc("The number of guesses made."))
    hinted = fields.Boolean(metadata=doc("Whether a hint was taken."))
    secret = code("The code. Null while the game is in play.", allow_none=True)
    luck = fields.Float(
        allow_none=True,
        metadata=doc(
            "The guesses that luck saved in this game, which is negative for bad luck. Null while "
            f"the game is in play, or if it ended after its contest closed. {_NO_LUCK}"
        ),
    )


class TrialGamesSchema(Reply):
    games = list_of(TrialGameSchema, "All the trial's games, in the order of creation.")
