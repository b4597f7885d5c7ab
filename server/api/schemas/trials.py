"""Trials."""

from typing import Any

import marshmallow as ma
from marshmallow import fields

from server.api.schemas import inputs, paging, setups
from server.api.schemas.inputs import Seed, at_most_one
from server.api.schemas.outputs import Moment, Reply, code, doc, list_of, one_of
from server.api.schemas.players import HistogramBarSchema
from server.engine.dealing import MAX_DEAL
from server.engine.names import MAX_LABEL
from server.engine.referee import MAX_KEPT
from server.engine.results import Status

DEFAULT_GAMES = 100


def max_refusals_field() -> fields.Integer:
    return inputs.whole(1, MAX_KEPT, "A game's refusal of this number loses it. By default, none.")


# What a trial shares with its line in a contest's table.
class StandingFigures(Reply):
    score = fields.Float(
        attribute="standing.score",
        metadata=doc("Mean guesses over all games. One that is not won counts `max_guesses + 1`."),
    )
    standard_error = fields.Float(
        allow_none=True,
        attribute="standing.standard_error",
        metadata=doc("Of `score`. Null for one game."),
    )
    won = fields.Integer(attribute="standing.won", metadata=doc("How many games were won."))
    playing = fields.Integer(attribute="standing.playing", metadata=doc("How many are in play."))
    refusals = fields.Integer(
        attribute="standing.refusals", metadata=doc("Refused guesses on record.")
    )


class NewTrialSchema(setups.SetupRequest):
    games = inputs.whole(1, MAX_DEAL, f"How many games to deal. The default is {DEFAULT_GAMES}.")
    exhaustive = inputs.flag(
        f"Deal every code once, on a board of up to {MAX_DEAL:,}. The default is false."
    )
    seed = Seed("The same seed and setup deal the same secrets, in the same order.")
    label = inputs.name(MAX_LABEL, "What is on trial, for the admin's statistics.")
    hints = inputs.flag("Whether its games may take hints. The default is true.")
    max_refusals = max_refusals_field()

    @ma.validates_schema
    def _one_size(self, data: dict[str, Any], **_: Any) -> None:
        at_most_one(data, "games", "exhaustive")


class _TrialId(Reply):
    id = fields.String(metadata=doc("The trial's id."))


class TrialSummarySchema(StandingFigures, _TrialId):
    variant = setups.variant_field("trial.")
    rules = setups.rules_field("trial.")
    palette = setups.palette_field("trial.")
    label = fields.String(allow_none=True, attribute="trial.label", metadata=doc("As given."))
    exhaustive = fields.Boolean(attribute="trial.exhaustive", metadata=doc("Every code was dealt."))
    hints = fields.Boolean(attribute="trial.hints", metadata=doc("Whether hints may be taken."))
    max_refusals = fields.Integer(
        allow_none=True, attribute="trial.max_refusals", metadata=doc("As given.")
    )
    contest_id = fields.String(
        allow_none=True,
        attribute="trial.contest_id",
        metadata=doc("The contest that it is an entry in."),
    )
    games = fields.Integer(metadata=doc("How many were dealt."))
    lost = fields.Integer(metadata=doc("How many ran out of rows."))
    resigned = fields.Integer(metadata=doc("How many were given up."))
    hinted = fields.Integer(metadata=doc("How many took a hint."))
    total_guesses = fields.Integer(attribute="tally.total_guesses", metadata=doc("In won games."))
    mean = fields.Float(allow_none=True, attribute="tally.mean", metadata=doc("Guesses a win."))
    worst = fields.Integer(allow_none=True, attribute="tally.worst", metadata=doc("Longest win."))
    histogram = list_of(HistogramBarSchema, "The wins by guesses.", attribute="tally.histogram")
    par = fields.Integer(allow_none=True, metadata=doc("`best`'s total over all codes, if known."))
    solver_total = fields.Integer(
        allow_none=True,
        metadata=doc("What `best` takes on these very secrets, if known, once none is in play."),
    )
    created_at = Moment(metadata=doc("When it was dealt."))


class TrialSchema(TrialSummarySchema):
    game_ids = fields.List(fields.String(), metadata=doc("Their order tells nothing of secrets."))


class TrialPageSchema(Reply):
    trials = list_of(TrialSummarySchema, "Newest first.", attribute="items")
    next_cursor = paging.next_cursor_field()


class TrialGameSchema(Reply):
    game_id = fields.String(metadata=doc("The game's id."))
    status = one_of(Status, "Whether it is in play, or how it ended.")
    guesses_used = fields.Integer(metadata=doc("Rows played."))
    hinted = fields.Boolean(metadata=doc("Whether a hint was taken."))
    secret = code("The code. Null while the game is in play.", allow_none=True)


class TrialGamesSchema(Reply):
    games = list_of(TrialGameSchema, "All of them, in the order dealt.")
