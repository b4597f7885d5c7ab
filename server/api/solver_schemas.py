"""Hints, solutions, replays and reviews."""

from marshmallow import fields

from server.api.game_schemas import BLACK, NOTATION, WHITE, ScoredGuess
from server.api.inputs import Choice, CodeInput, Entries, Query, Request, Whole
from server.api.outputs import Reply, about, code, code_count, list_of, one_of, pegs_value
from server.api.setups import SetupRequest
from server.engine.rules import MAX_GUESSES, MAX_PEGS
from server.solver.strategies import Strategy

DEFAULT_LIMIT = 10
_STRATEGY = "`knuth` makes the worst case small, and `best` the mean."
_LEFT = "The candidates left after this row."


def _limit() -> Whole:
    return Whole(0, 1000, f"How many candidates to list. The default is {DEFAULT_LIMIT}.")


class HintRequestSchema(Request):
    limit = _limit()
    strategy = Choice(Strategy, f"{_STRATEGY} By default no guess is suggested.")


class ClueSchema(Request):
    guess = CodeInput(NOTATION, required=True)
    black = Whole(0, MAX_PEGS, BLACK, required=True)
    white = Whole(0, MAX_PEGS, WHITE, required=True)


class SolveRequestSchema(SetupRequest):
    clues = Entries(ClueSchema, MAX_GUESSES, "The guesses so far, with scores. By default none.")
    limit = _limit()
    strategy = Choice(Strategy, f"{_STRATEGY} The default is `best`.")


class ReplayQuery(Query):
    strategy = Choice(Strategy, f"{_STRATEGY} The default is `knuth`.")


class KnownPegSchema(Reply):
    position = fields.Integer(**about("The place, from 1."))
    value = pegs_value()


class SuggestionSchema(Reply):
    guess = code("A legal guess that has not been made.")
    strategy = one_of(Strategy, "What chose it.")
    exact = fields.Boolean(**about("False if it was chosen from a sample."))


class HintSchema(Reply):
    remaining = code_count("The exact number of candidates: codes that fit every score.")
    known = list_of(KnownPegSchema, "The places where all candidates agree.")
    possible = fields.List(code("The values possible at one place."), **about("A list a place."))
    candidates = fields.List(code("A candidate."), **about("The lowest `limit` candidates."))
    suggestion = fields.Nested(SuggestionSchema, **about("The strategy's next guess.", null=True))
    code = code("The code, when one candidate is left.", null=True)


class SolutionSchema(HintSchema):
    suspects = fields.List(
        fields.Integer(),
        **about(
            "When no code fits: the numbers of the clues each of which, left out alone, lets one "
            "fit. Empty when a code fits, and null when finding them would be too much work.",
            null=True,
        ),
    )


class ReplayedGuessSchema(ScoredGuess):
    remaining = code_count(_LEFT)


class ReplaySchema(Reply):
    strategy = one_of(Strategy, "What played.")
    exact = fields.Boolean(**about("False if any guess was chosen from a sample."))
    guesses = list_of(ReplayedGuessSchema, "Its rows, up to the win.")


class ReviewedGuessSchema(ScoredGuess):
    consistent = fields.Boolean(**about("Whether the guess was still a candidate."))
    remaining = code_count(_LEFT)
    bits = fields.Float(**about("What the row told: log2 of the candidates before over after."))
    suggestion = fields.Nested(
        SuggestionSchema,
        **about("What `best` would have played; null past the work budget.", null=True),
    )


class ReviewSchema(Reply):
    guesses = list_of(ReviewedGuessSchema, "The player's own rows.")
