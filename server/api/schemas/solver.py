"""Request and response schemas for the solver: hints, solutions, replays and reviews.

A candidate is a code that could still be the secret, because it fits every score so far.
"""

from typing import Any

from marshmallow import fields

from server.api.schemas import inputs
from server.api.schemas.games import BLACK, NOTATION, WHITE, ScoredGuess
from server.api.schemas.inputs import Choice, CodeInput, Query, Request
from server.api.schemas.outputs import Reply, code, code_count, doc, list_of, one_of, peg
from server.api.schemas.setups import SetupRequest
from server.api.schemas.short import array, boolean, float_or_null, integer, nested_or_null
from server.engine.rules import MAX_GUESSES, MAX_PEGS
from server.solver.strategies import Strategy

DEFAULT_LIMIT = 10
_STRATEGY = "The solver's strategy: `knuth` aims for few guesses at worst, and `best` on average."
_LEFT = "How many codes are still possible after this guess."


class Luck(fields.Float):
    """A field for luck, which is how many guesses chance saved, rounded to four decimals.

    It is null if the rules allow over 32,768 different guesses, since luck is then not measured.
    """

    def __init__(self, description: str) -> None:
        null = "Null if the rules allow over 32,768 different guesses."
        super().__init__(allow_none=True, metadata=doc(f"{description} {null}"))

    def _serialize(self, value: float | None, *_: Any, **__: Any) -> float | None:
        # Adding 0.0 turns -0.0 into 0.0.
        return None if value is None else round(value, 4) + 0.0


def _limit() -> fields.Integer:
    return inputs.whole(0, 1000, f"How many possible codes to list. Defaults to {DEFAULT_LIMIT}.")


class HintRequestSchema(Request):
    limit = _limit()
    strategy = Choice(Strategy, f"{_STRATEGY} By default no guess is suggested.")


class ClueSchema(Request):
    guess = CodeInput(f"A guess that was already made. {NOTATION}", required=True)
    black = inputs.whole(0, MAX_PEGS, BLACK, required=True)
    white = inputs.whole(0, MAX_PEGS, WHITE, required=True)


class SolveRequestSchema(SetupRequest):
    clues = inputs.entries(ClueSchema, MAX_GUESSES, "The guesses made so far, with their scores.")
    limit = _limit()
    strategy = Choice(Strategy, f"{_STRATEGY} The default is `best`.")


class ReplayQuery(Query):
    strategy = Choice(Strategy, f"{_STRATEGY} The default is `knuth`.")


class KnownPegSchema(Reply):
    position = integer("The peg's position in the code, counting from 1.")
    value = peg()


class SuggestionSchema(Reply):
    guess = code("The suggested guess. It is legal, and has not been made yet.")
    strategy = one_of(Strategy, "The strategy that chose the guess.")
    exact = boolean("False if the solver chose the guess from only a sample of the codes.")


class HintSchema(Reply):
    remaining = code_count("The exact number of codes that fit every score so far (candidates).")
    known = list_of(KnownPegSchema, "The pegs that are the same in every code that still fits.")
    possible = array(code("A position's values."), "The values still possible at each position.")
    candidates = array(code("A possible code."), "The lowest `limit` codes that fit the scores.")
    suggestion = nested_or_null(SuggestionSchema, "The solver's suggested next guess, if any.")
    code = code("The secret code, if only one code still fits. Otherwise null.", allow_none=True)


class SolutionSchema(HintSchema):
    suspects = array(
        fields.Integer(),
        "If no code fits all the clues, the numbers of the clues that may be wrong. Removing "
        "any one lets a code fit. Empty if a code fits, and null if too costly to compute.",
        allow_none=True,
    )


class ReplayedGuessSchema(ScoredGuess):
    remaining = code_count(_LEFT)


class ReplaySchema(Reply):
    strategy = one_of(Strategy, "The strategy that played the game.")
    exact = boolean("False if the solver chose any guess from only a sample of the codes.")
    guesses = list_of(ReplayedGuessSchema, "The strategy's guesses, up to the winning guess.")


class ReviewedGuessSchema(ScoredGuess):
    consistent = boolean("Whether the guess could have been the secret, given the earlier scores.")
    remaining = code_count(_LEFT)
    bits = fields.Float(
        metadata=doc("Information gained: log2(codes possible before the guess / codes after it).")
    )
    suggestion = nested_or_null(SuggestionSchema, "What `best` would guess; null if too costly.")
    cost = float_or_null(
        "How many extra guesses this guess costs on average, compared with the best guess and "
        "with best play afterwards. A lost game counts as `max_guesses` plus one. 0 for the "
        "suggested guess, and null if too costly to compute."
    )
    luck = Luck(
        "How many guesses this guess's score saved the player, compared with an average score for "
        "the same guess. Negative if the score was less helpful than average."
    )


class ReviewSchema(Reply):
    guesses = list_of(ReviewedGuessSchema, "The player's guesses, each with the solver's analysis.")
    luck = Luck("The game's luck, in guesses: the sum of the `luck` of all its guesses.")
    adjusted_guesses = Luck(
        "How many guesses the same play takes with average luck: the number of guesses plus "
        "`luck`. Null unless the game was won."
    )
    judged = integer("How many of the guesses were judged, which means that they have a `cost`.")
    cost = float_or_null("The total `cost` of the judged guesses. Null if none was judged.")
