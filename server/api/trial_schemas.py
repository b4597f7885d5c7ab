"""Trials and their batches."""

from typing import Any, NamedTuple

import marshmallow as ma
from marshmallow import fields

from server.api import setups
from server.api.game_schemas import NewGuessSchema, Result, ResultSchema
from server.api.inputs import Entries, Flag, Name, Request, Seed, Text, Whole, at_most_one
from server.api.outputs import Moment, Reply, about, list_of
from server.api.parsing import BATCH_LIMIT
from server.api.player_schemas import HistogramBarSchema
from server.api.problems import ProblemSchema, problem
from server.engine.dealing import MAX_DEAL
from server.engine.game import Game
from server.engine.names import MAX_LABEL
from server.engine.refusals import Refusal

DEFAULT_GAMES = 100


class NewTrialSchema(setups.SetupRequest):
    games = Whole(1, MAX_DEAL, f"How many games to deal. The default is {DEFAULT_GAMES}.")
    exhaustive = Flag(
        f"Deal every code once, on a board of up to {MAX_DEAL:,}. The default is false."
    )
    seed = Seed("The same seed and setup deal the same secrets, in the same order.")
    label = Name(MAX_LABEL, "What is on trial, for the admin's statistics.")

    @ma.validates_schema
    def _one_size(self, data: dict[str, Any], **_: Any) -> None:
        at_most_one(data, "games", "exhaustive")


class BatchGuessSchema(NewGuessSchema):
    game_id = Text("One of the trial's `game_ids`.", required=True)


class BatchSchema(Request):
    body_limit = BATCH_LIMIT

    guesses = Entries(BatchGuessSchema, MAX_DEAL, "Applied in order.", required=True)


class TrialSchema(Reply):
    id = fields.String(**about("The trial's id.", source="trial.id"))
    variant = setups.variant_field("trial.")
    rules = setups.rules_field("trial.")
    palette = setups.palette_field("trial.")
    label = fields.String(**about("As it was given.", null=True, source="trial.label"))
    exhaustive = fields.Boolean(**about("Whether every code was dealt.", source="trial.exhaustive"))
    game_ids = fields.List(fields.String(), **about("Their order tells nothing of the secrets."))
    games = fields.Integer(**about("How many were dealt."))
    playing = fields.Integer(**about("How many are in play."))
    won = fields.Integer(**about("How many were won.", source="tally.wins"))
    lost = fields.Integer(**about("How many ran out of rows."))
    resigned = fields.Integer(**about("How many were given up."))
    total_guesses = fields.Integer(**about("Over the won games.", source="tally.total_guesses"))
    mean = fields.Float(**about("Guesses a won game.", null=True, source="tally.mean"))
    worst = fields.Integer(
        **about("The most guesses in a won game.", null=True, source="tally.worst")
    )
    histogram = list_of(HistogramBarSchema, "The won games by guesses.", source="tally.histogram")
    par = fields.Integer(
        **about("The total that `best` needs for every code, if known.", null=True)
    )
    created_at = Moment(**about("When it was dealt.", source="trial.created_at"))


class Outcome(NamedTuple):
    game_id: str
    result: Result | None
    error: dict[str, Any] | None

    @classmethod
    def of(cls, game_id: str, outcome: Game | Refusal) -> "Outcome":
        if isinstance(outcome, Refusal):
            return cls(game_id, None, problem(outcome))
        return cls(game_id, Result.latest(outcome), None)


class _Printed(fields.Nested):
    """A value that is JSON already, which its schema only describes."""

    def _serialize(self, *args: Any, **_: Any) -> Any:
        return args[0]


class BatchResultSchema(Reply):
    game_id = fields.String(**about("As it was sent."))
    result = fields.Nested(ResultSchema, **about("Null if the guess was refused.", null=True))
    error = _Printed(ProblemSchema, **about("The problem that it would have got alone.", null=True))


class BatchResultsSchema(Reply):
    results = list_of(BatchResultSchema, "One for each entry, in order.")
