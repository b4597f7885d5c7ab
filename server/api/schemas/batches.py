"""The schemas for a batch of guesses in a trial, and for its results.

A batch can have thousands of entries, and marshmallow is slow for each. So well-formed entries and
successful results bypass it, and only the others go through the schemas.
`tests/api/test_libraries.py` checks that both ways give the same output.
"""

from dataclasses import dataclass
from typing import Any

import marshmallow as ma
from marshmallow import fields

from server.api.problems import problem
from server.api.schemas import inputs
from server.api.schemas.games import NewGuessSchema, ResultSchema, result_of
from server.api.schemas.inputs import Request
from server.api.schemas.outputs import Reply, doc
from server.api.schemas.problems import ProblemSchema, by_field
from server.engine.dealing import MAX_DEAL
from server.engine.game import Game
from server.engine.refusals import InvalidRequest, Refusal
from server.engine.rules import MAX_COLORS


class BatchGuessSchema(NewGuessSchema):
    game_id = inputs.text("One of the trial's `game_ids`.", required=True)


class _Guesses(fields.List[Any]):
    """The list field for a batch of guesses.

    An invalid entry does not fail the whole request. It is loaded with its validation error in
    place of its `guess`, so that the response can report the error for that entry alone.
    """

    def _deserialize(self, value: Any, *_: Any, **__: Any) -> list[Any]:
        if not isinstance(value, list):
            raise self.make_error("invalid")
        return [entry if _is_plain(entry) else self.read(entry) for entry in value]

    def read(self, entry: Any) -> Any:
        try:
            return self.inner.deserialize(entry)
        except ma.ValidationError as error:
            sent = entry.get("game_id") if isinstance(entry, dict) else None
            refusal = InvalidRequest(by_field(error.messages, whole="entry"))
            return {"game_id": sent if _is_text(sent) else "", "guess": refusal}


class BatchSchema(Request):
    body_limit = 1024 * 1024

    guesses = inputs.entries(
        BatchGuessSchema,
        MAX_DEAL,
        "The guesses, played in order. An invalid entry gets an `error`, and the rest are played.",
        kind=_Guesses,
        required=True,
    )


def _is_plain(entry: Any) -> bool:
    """Tell whether an entry is valid and needs no conversion, so that it can skip marshmallow."""
    if type(entry) is not dict or len(entry) != 2 or not _is_text(entry.get("game_id")):
        return False
    guess = entry.get("guess")
    is_listed = type(guess) is list and len(guess) <= inputs.MAX_LISTED_PEGS
    return all(map(_is_value, entry["guess"])) if is_listed else _is_text(guess)


def _is_value(peg: Any) -> bool:
    return type(peg) is int and 0 <= peg <= MAX_COLORS


def _is_text(value: Any) -> bool:
    return type(value) is str and len(value) <= inputs.MAX_TEXT


@dataclass(slots=True)
class BatchItem:
    """The outcome of one entry in a batch: either its result or its error."""

    game_id: str
    result: dict[str, Any] | None
    error: dict[str, Any] | None

    @classmethod
    def of(cls, game_id: str, outcome: Game | Refusal) -> "BatchItem":
        if isinstance(outcome, Refusal):
            return cls(game_id, None, problem(outcome))
        return cls(game_id, result_of(outcome), None)


class BatchResultSchema(Reply):
    game_id = fields.String(metadata=doc("The id that was sent, or empty if it was invalid."))
    result = fields.Nested(ResultSchema, allow_none=True, metadata=doc("Null for a refused guess."))
    error = fields.Nested(
        ProblemSchema, allow_none=True, metadata=doc("Why the guess was refused.")
    )


class _Results(fields.List[Any]):
    def _serialize(self, value: Any, *_: Any, **__: Any) -> Any:
        return [self._dump(outcome) for outcome in value]

    def _dump(self, outcome: BatchItem) -> Any:
        if outcome.error:
            return self.inner._serialize(outcome, None, None)
        return {"game_id": outcome.game_id, "result": outcome.result, "error": None}


class BatchResultsSchema(Reply):
    results = _Results(fields.Nested(BatchResultSchema), metadata=doc("One per guess, in order."))
