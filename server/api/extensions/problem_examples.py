"""Builds an example of each error response for the OpenAPI spec.

Each example is produced by calling the real code with bad input, so the examples always show the
messages that the server really sends.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from server.api import examples
from server.api.examples import FULL_MATCH, GAME, LATER, MATCH, NEW_MATCH, ROUND, RULES, WON_GAME
from server.api.extensions import parsing
from server.api.problems import failure, problem
from server.api.schemas.inputs import Request
from server.api.schemas.problems import ProblemSchema
from server.engine.names import name_taken
from server.engine.notation import read_secret
from server.engine.refusals import Refusal, missing
from server.engine.replies import FreeText
from server.engine.variants import set_up
from server.fairness.limiter import over_limit
from server.runtime import solver_pool
from server.services import access, pairings, retries

# Each function raises or returns the exception for one error code.
_MISTAKES: list[Callable[[], object]] = [
    lambda: parsing.decode("1122 please"),
    lambda: parsing.too_large(Request.body_limit),
    lambda: access.player_id_of(access.Caller()),
    lambda: access.check_owner(examples.PLAYER_ID, access.Caller("another")),
    lambda: missing("game"),
    lambda: GAME.guess("1122", LATER),
    lambda: WON_GAME.guess("6543", LATER),
    GAME.check_ended,
    lambda: ROUND.restart(LATER),
    lambda: name_taken("minimax"),
    lambda: ROUND.guess("1122", LATER, seat=1),
    lambda: FULL_MATCH.join(None, LATER),
    lambda: NEW_MATCH.check_may_set(1),
    lambda: MATCH.check_may_set(2),
    lambda: examples.FINISHED_MATCH.check_may_set(2),
    lambda: replace(MATCH, rounds=2, turn_seconds=60).finish(1, LATER),
    lambda: examples.FORFEITED_MATCH.check_in_match(2, LATER),
    lambda: replace(examples.CHALLENGE_GAME, hints=False).take_hint(LATER),
    lambda: examples.CHALLENGE.enter("another", examples.CHALLENGE.closes_at),
    lambda: examples.CONTEST.check_not_closed(examples.CONTEST.closes_at),
    lambda: examples.LATER_CONTEST.check_may_enter("another", examples.START),
    lambda: parsing.decode('{"variant": "easy", "variant": "hard"}'),
    lambda: set_up("no-repeats", {"pegs": 7}),
    lambda: read_secret("11_2", RULES),
    lambda: GAME.guess(FreeText("Let me think about that."), LATER),
    lambda: GAME.guess("112", LATER),
    lambda: GAME.guess("red red pink blue", LATER),
    lambda: GAME.guess("11_2", LATER),
    lambda: set_up("easy").check_guess((None,) * 4, last_row=False),
    lambda: set_up("bulls-and-cows").check_guess((0, 1, 1, 2), last_row=False),
    lambda: set_up("bulls-and-cows-no-leading-zero").check_guess((0, 1, 2, 3), last_row=False),
    lambda: replace(GAME, rules=set_up("classic-strict")).guess("3344", LATER),
    lambda: over_limit("203.0.113.7", "its limit of 3000 per 1 minute", 12),
    pairings.not_over,
    retries.in_progress,
    retries.key_reused,
    failure,
    solver_pool.busy,
]


@cache
def problem_examples() -> dict[str, Any]:
    """Return an example error response body for each error code, keyed by that code."""
    refusals = [_refusal_of(mistake) for mistake in _MISTAKES]
    return {refusal.code: ProblemSchema().dump(problem(refusal)) for refusal in refusals}


def _refusal_of(mistake: Callable[[], object]) -> Refusal:
    """Call `mistake`, a function that provokes an API error, and return that error.

    The function may either raise the error (a `Refusal`) or return it.
    """
    try:
        outcome = mistake()
    except Refusal as refusal:
        return refusal
    assert isinstance(outcome, Refusal)
    return outcome
