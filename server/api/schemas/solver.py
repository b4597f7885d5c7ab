"""Hints, solutions, replays and reviews."""

from marshmallow import fields

from server.api.schemas import inputs
from server.api.schemas.games import BLACK, NOTATION, WHITE, ScoredGuess
from server.api.schemas.inputs import Choice, CodeInput, Query, Request
from server.api.schemas.outputs import Reply, code, code_count, doc, list_of, one_of, peg
from server.api.schemas.setups import SetupRequest
from server.engine.rules import MAX_GUESSES, MAX_PEGS
from server.solver.strategies import Strategy

DEFAULT_LIMIT = 10
_STRATEGY = "The solver's strategy: `knuth` aims at a low worst case, and `best` at a low mean."
_LEFT = "How many codes are still possible after this guess."


def _limit() -> fields.Integer:
    return inputs.whole(0, 1000, f"How many candidates to list. The default is {DEFAULT_LIMIT}.")


class HintRequestSchema(Request):
    limit = _limit()
    strategy = Choice(Strategy, f"{_STRATEGY} By default no guess is suggested.")


class ClueSchema(Request):
    guess = CodeInput(NOTATION, required=True)
    black = inputs.whole(0, MAX_PEGS, BLACK, required=True)
    white = inputs.whole(0, MAX_PEGS, WHITE, required=True)


class SolveRequestSchema(SetupRequest):
    clues = inputs.entries(ClueSchema, MAX_GUESSES, "The scored guesses so far. By default none.")
    limit = _limit()
    strategy = Choice(Strategy, f"{_STRATEGY} The default is `best`.")


class ReplayQuery(Query):
    strategy = Choice(Strategy, f"{_STRATEGY} The default is `knuth`.")


class KnownPegSchema(Reply):
    position = fields.Integer(metadata=doc("The place, from 1."))
    value = peg()


class SuggestionSchema(Reply):
    guess = code("A legal guess that has not been made.")
    strategy = one_of(Strategy, "The strategy that chose the guess.")
    exact = fields.Boolean(metadata=doc("False if the guess was chosen from a sample of codes."))


class HintSchema(Reply):
    remaining = code_count("The exact number of candidates: codes that fit every score.")
    known = list_of(KnownPegSchema, "The places where all candidates agree.")
    possible = fields.List(code("The values possible there."), metadata=doc("A list a place."))
    candidates = fields.List(code("A candidate."), metadata=doc("The lowest `limit` candidates."))
    suggestion = fields.Nested(SuggestionSchema, allow_none=True, metadata=doc("The next guess."))
    code = code("The code, when one candidate is left.", allow_none=True)


class SolutionSchema(HintSchema):
    suspects = fields.List(
        fields.Integer(),
        allow_none=True,
        metadata=doc(
            "When no code fits: the numbers of the clues each of which, left out alone, lets one "
            "fit. Empty when a code fits, and null when finding them would be too much work."
        ),
    )


class ReplayedGuessSchema(ScoredGuess):
    remaining = code_count(_LEFT)


class ReplaySchema(Reply):
    strategy = one_of(Strategy, "The strategy that played the game.")
    exact = fields.Boolean(metadata=doc("False if any guess was chosen from a sample."))
    guesses = list_of(ReplayedGuessSchema, "The strategy's guesses, up to the winning guess.")


class ReviewedGuessSchema(ScoredGuess):
    consistent = fields.Boolean(metadata=doc("Whether the guess was still a candidate."))
    remaining = code_count(_LEFT)
    bits = fields.Float(metadata=doc("The row's gain: log2 of the candidates before over after."))
    suggestion = fields.Nested(
        SuggestionSchema,
        allow_none=True,
        metadata=doc("What `best` would have played; null past the work budget."),
    )
    cost = fields.Float(
        allow_none=True,
        metadata=doc(
            "The guesses that it lost on average against the best one, with best play afterwards. "
            "0 for a best guess, and null where searching the position is past the work budget."
        ),
    )


class ReviewSchema(Reply):
    guesses = list_of(ReviewedGuessSchema, "The player's own rows.")
