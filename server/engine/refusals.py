"""Every way to say no. Each refusal carries the stable code that clients see."""

from typing import ClassVar, TypeVar

QUOTE_LIMIT = 40

T = TypeVar("T")


def quote(typed: object, limit: int = QUOTE_LIMIT) -> str:
    """Show a user's text inside a message: cut short, with unprintable characters escaped."""
    text = str(typed)
    return repr(text if len(text) <= limit else text[:limit] + "…")


class Refusal(Exception):
    """A request that was turned down and changed nothing. `detail` names cause and way out."""

    code: ClassVar[str]

    def __init__(self, detail: str) -> None:
        super().__init__(detail)
        self.detail = detail


class InvalidRequest(Refusal):
    code = "invalid_request"

    def __init__(self, errors: dict[str, list[str]]) -> None:
        super().__init__(" ".join(f"{name}: {' '.join(why)}" for name, why in errors.items()))
        self.errors = errors


class TryLater(Refusal):
    """A refusal that time will lift."""

    def __init__(self, detail: str, retry_after: int = 1) -> None:
        super().__init__(detail)
        self.retry_after = retry_after


class RateLimited(TryLater):
    code = "rate_limited"


class Unavailable(TryLater):
    code = "unavailable"


class RequestInProgress(TryLater):
    code = "request_in_progress"


class IdempotencyKeyReused(Refusal):
    code = "idempotency_key_reused"


class MalformedJson(Refusal):
    code = "malformed_json"


class Unauthorized(Refusal):
    code = "unauthorized"


class Forbidden(Refusal):
    code = "forbidden"


class NotFound(Refusal):
    code = "not_found"


class MethodNotAllowed(Refusal):
    code = "method_not_allowed"


class TooLarge(Refusal):
    code = "too_large"


class GameOver(Refusal):
    code = "game_over"


class GameNotOver(Refusal):
    code = "game_not_over"


class NotRestartable(Refusal):
    code = "not_restartable"


class NameTaken(Refusal):
    code = "name_taken"


class NotYourTurn(Refusal):
    code = "not_your_turn"


class MatchFull(Refusal):
    code = "match_full"


class MatchNotReady(Refusal):
    code = "match_not_ready"


class RoundInProgress(Refusal):
    code = "round_in_progress"


class MatchOver(Refusal):
    code = "match_over"


class HintsDisabled(Refusal):
    code = "hints_disabled"


class ChallengeClosed(Refusal):
    code = "challenge_closed"


class TooEarlyToFinish(Refusal):
    code = "too_early_to_finish"


class SeatForfeited(Refusal):
    code = "seat_forfeited"


class InvalidRules(Refusal):
    code = "invalid_rules"


class InvalidSecret(Refusal):
    code = "invalid_secret"


class WrongLength(Refusal):
    code = "wrong_length"


class UnknownPeg(Refusal):
    code = "unknown_peg"


class BlankNotAllowed(Refusal):
    code = "blank_not_allowed"


class EmptyGuess(Refusal):
    code = "empty_guess"


class RepeatedPeg(Refusal):
    code = "repeated_peg"


class LeadingZero(Refusal):
    code = "leading_zero"


class InconsistentGuess(Refusal):
    """In hard mode, a guess that cannot be the code. `row` is the first that rules it out."""

    code = "inconsistent_guess"

    def __init__(self, detail: str, row: int) -> None:
        super().__init__(detail)
        self.row = row


class InternalError(Refusal):
    code = "internal_error"


class MalformedRequest(Refusal):
    code = "malformed_request"


_AGAINST_THE_RULES = (EmptyGuess, BlankNotAllowed, RepeatedPeg, LeadingZero, InconsistentGuess)
OF_A_BAD_GUESS = (WrongLength, UnknownPeg, *_AGAINST_THE_RULES)


def missing(noun: str) -> NotFound:
    return NotFound(f"No {noun} has that id. Use the id that came back when it was created.")


def found(thing: T | None, noun: str) -> T:
    """Return what was looked up, or refuse the request if there was nothing."""
    if thing is None:
        raise missing(noun)
    return thing
