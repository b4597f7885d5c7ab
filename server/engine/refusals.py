"""The exceptions for rejected requests. Each has the error code, HTTP status and title to send."""

from typing import Any, ClassVar, TypeVar

QUOTE_LIMIT = 40

KINDS: dict[str, type["Refusal"]] = {}
"""Maps each error code to its `Refusal` subclass."""

T = TypeVar("T")


def quote(typed: object, limit: int = QUOTE_LIMIT) -> str:
    """Quote a user's text for an error message: truncate it, and escape unprintable characters."""
    text = str(typed)
    return repr(text if len(text) <= limit else text[:limit] + "…")


class Refusal(Exception):
    """The base class of errors sent to a client. `detail` says what is wrong and how to fix it."""

    code: ClassVar[str]
    status: ClassVar[int]
    title: ClassVar[str]
    status_after: str | None = None
    """The game's new status, if this error also ended the game."""

    def __init_subclass__(cls) -> None:
        if "code" in vars(cls):
            KINDS[cls.code] = cls

    def __init__(self, detail: str) -> None:
        super().__init__(detail)
        self.detail = detail


class InvalidRequest(Refusal):
    code, status = "invalid_request", 422
    title = "A value is missing, unknown, of the wrong type or out of range"

    def __init__(self, errors: dict[str, list[str]]) -> None:
        super().__init__(" ".join(f"{name}: {' '.join(why)}" for name, why in errors.items()))
        self.errors = errors


class TryLater(Refusal):
    """A temporary error: the client can retry after `retry_after` seconds."""

    def __init__(self, detail: str, retry_after: int = 1) -> None:
        super().__init__(detail)
        self.retry_after = retry_after


class RateLimited(TryLater):
    code, status, title = "rate_limited", 429, "Too many requests"


class Unavailable(TryLater):
    code, status, title = "unavailable", 503, "The server cannot do that just now"


class RequestInProgress(TryLater):
    code, status, title = "request_in_progress", 409, "A request with that key is still under way"


class IdempotencyKeyReused(Refusal):
    code, status, title = "idempotency_key_reused", 422, "That key was used for another request"


class MalformedJson(Refusal):
    code, status, title = "malformed_json", 400, "The body is not JSON"


class Unauthorized(Refusal):
    code, status, title = "unauthorized", 401, "A known token is needed"


class Forbidden(Refusal):
    code, status, title = "forbidden", 403, "That token may not do this"


class NotFound(Refusal):
    code, status, title = "not_found", 404, "Not found"


class MethodNotAllowed(Refusal):
    code, status, title = "method_not_allowed", 405, "Method not allowed"


class TooLarge(Refusal):
    code, status, title = "too_large", 413, "The request is too large"


class GameOver(Refusal):
    code, status, title = "game_over", 409, "The game is over"


class GameNotOver(Refusal):
    code, status, title = "game_not_over", 409, "The game is still in play"


class NotRestartable(Refusal):
    code, status, title = "not_restartable", 409, "The game cannot be restarted"


class NameTaken(Refusal):
    code, status, title = "name_taken", 409, "The name is taken"


class NotYourTurn(Refusal):
    code, status, title = "not_your_turn", 409, "It is not your turn in this game"


class MatchFull(Refusal):
    code, status, title = "match_full", 409, "Every seat is taken"


class MatchNotReady(Refusal):
    code, status, title = "match_not_ready", 409, "The match is waiting for a player or a code"


class RoundInProgress(Refusal):
    code, status, title = "round_in_progress", 409, "A round is in play"


class MatchOver(Refusal):
    code, status, title = "match_over", 409, "The match is finished"


class MatchNotOver(Refusal):
    code, status, title = "match_not_over", 409, "The match is not finished"


class HintsDisabled(Refusal):
    code, status, title = "hints_disabled", 409, "This game takes no hints"


class ChallengeClosed(Refusal):
    code, status, title = "challenge_closed", 409, "The challenge is closed or full"


class ContestClosed(Refusal):
    code, status, title = "contest_closed", 409, "The contest is closed or full"


class ContestNotOpen(TryLater):
    code, status, title = "contest_not_open", 409, "The contest has not opened yet"


class TooEarlyToFinish(Refusal):
    code, status, title = "too_early_to_finish", 409, "The match cannot fairly be finished yet"


class SeatForfeited(Refusal):
    code, status, title = "seat_forfeited", 409, "The seat has left or run out of time"


class InvalidRules(Refusal):
    """Raised when rules contradict each other, or cannot be used for what was requested.

    `reason` says why. Each of `fixes` is one way to end a contradiction: new values for fields of
    the rules. The `detail` gives both.
    """

    code, status, title = "invalid_rules", 422, "The rules do not fit together"

    def __init__(self, reason: str, *fixes: dict[str, Any]) -> None:
        ways = [
            " and ".join(f"{field} to {str(value).lower()}" for field, value in fix.items())
            for fix in fixes
        ]
        super().__init__(f"{reason} Set {', or '.join(ways)}." if ways else reason)
        self.reason, self.fixes = reason, fixes


class InvalidSecret(Refusal):
    code, status, title = "invalid_secret", 422, "The secret is unreadable or breaks the rules"


class WrongLength(Refusal):
    code, status, title = "wrong_length", 422, "The guess has too few or too many pegs"


class UnknownPeg(Refusal):
    code, status, title = "unknown_peg", 422, "A peg is not one of this game's"


class NoGuess(Refusal):
    code, status, title = "no_guess", 422, "No guess was found in the reply"


class BlankNotAllowed(Refusal):
    code, status, title = "blank_not_allowed", 422, "The guess may not have a blank"


class EmptyGuess(Refusal):
    code, status, title = "empty_guess", 422, "The guess is all blanks"


class RepeatedPeg(Refusal):
    code, status, title = "repeated_peg", 422, "The guess may not repeat a peg"


class LeadingZero(Refusal):
    code, status, title = "leading_zero", 422, "The guess may not start with 0"


class InconsistentGuess(Refusal):
    """Raised in hard mode when a guess contradicts an earlier score, first at row number `row`."""

    code, status, title = "inconsistent_guess", 422, "The guess contradicts an earlier row"

    def __init__(self, detail: str, row: int) -> None:
        super().__init__(detail)
        self.row = row


class InternalError(Refusal):
    code, status, title = "internal_error", 500, "The server failed"


class MalformedRequest(Refusal):
    code, status, title = "malformed_request", 400, "The request is not well-formed HTTP"


_AGAINST_THE_RULES = (EmptyGuess, BlankNotAllowed, RepeatedPeg, LeadingZero, InconsistentGuess)
OF_A_BAD_GUESS = (NoGuess, WrongLength, UnknownPeg, *_AGAINST_THE_RULES)
"""The errors for a guess that cannot be found or parsed, or that breaks the game's rules."""


def missing(noun: str) -> NotFound:
    return NotFound(f"No {noun} has that id. Use the id that came back when it was created.")


def found(thing: T | None, noun: str) -> T:
    """Return the result of a look-up, or raise `NotFound` if the result is None."""
    if thing is None:
        raise missing(noun)
    return thing
