"""Applying a request's moves to games in memory, and recording the guesses that are refused."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from server.engine.game import DuplicateGuess, Game
from server.engine.names import printable
from server.engine.notation import Submission, Typed
from server.engine.refusals import OF_A_BAD_GUESS, GameOver, InvalidRequest, NotYourTurn, Refusal
from server.engine.results import Status
from server.engine.rules import Rules

MAX_KEPT = 50
"""The most refused guesses that are stored and counted for one game."""
MAX_TEXT = 64

Outcome = Game | Refusal
"""The result of a move: the game just after it, or the error if the move was refused."""

MISTAKES = (DuplicateGuess, InvalidRequest, *OF_A_BAD_GUESS)
"""The errors that are recorded against a game, because the guess itself was at fault."""
TOO_LATE = (GameOver, NotYourTurn)
"""The errors for a guess that is made after the game has ended or the turn has passed.

A client may retry an invalid guess, with the same idempotency key, when it is too late to guess.
`Referee` then replaces these errors with the error that the first attempt got.
"""


class Refused(NamedTuple):
    """The record of one guess that was rejected as invalid.

    `number` counts the game's rejected guesses from 1, and `after_row` is how many valid guesses
    came before. `code` is the error code, and `text` is the guess as the client sent it.
    """

    game_id: str
    number: int
    after_row: int
    code: str
    text: str | None
    created_at: datetime


class EarlierAttempt(NamedTuple):
    """The guesses that an earlier attempt at a retried request saved in one game.

    `rows` has the number of each guess that was accepted, where the game's first guess is 1.
    `refused` has the guesses that were rejected as invalid.
    """

    rows: set[int]
    refused: list[Refused]


class Referee:
    """Applies one request's moves to some games in memory, and collects what must be saved.

    That includes a record of each invalid guess, because a game counts its invalid guesses and may
    be lost by making too many. A retried request gets the same errors as its first attempt, and
    they are not recorded twice.

    Two arguments are functions that read the database, so they are called only after a guess has
    been rejected. `max_refusals()` returns how many invalid guesses lose a game, or None for no
    limit. `earlier_attempts()` returns, by game id, what earlier attempts at this request saved.
    """

    def __init__(
        self,
        games: Mapping[str, Game],
        now: datetime,
        seat: int | None,
        max_refusals: Callable[[], int | None],
        earlier_attempts: Callable[[], dict[str, EarlierAttempt]],
    ) -> None:
        self.games = dict(games)
        self.outcomes: dict[int, Outcome] = {}
        """The result of each move, by the move's position in the request."""
        self.refused: list[Refused] = []
        self.restarts: list[Game] = []
        self.is_guessing = False
        self._before, self._now, self._seat = dict(games), now, seat
        self._max_refusals, self._earlier_attempts = max_refusals, earlier_attempts

    @cached_property
    def resent(self) -> dict[str, EarlierAttempt]:
        """The valid and invalid guesses that earlier attempts at this request saved, by game id.

        The dict is empty unless the request is a retry.
        """
        return self._earlier_attempts()

    @property
    def changes(self) -> list[tuple[Game, Game]]:
        """A (before, after) pair for each game that had a move or had an invalid guess recorded."""
        pairs = zip(self._before.values(), self.games.values(), strict=True)
        return [(old, new) for old, new in pairs if new is not old]

    @property
    def moved(self) -> list[Game]:
        """The current state of each game that has had a move. A recorded refusal is not a move."""
        return [new for old, new in self.changes if new.version > old.version]

    def apply(self, game_id: str, move: Callable[[Game, datetime], Game]) -> Game:
        """Apply a move to a game, and return the resulting game.

        If the move returns a different game, as a restart does, the original game is resigned.
        """
        before = self.games[game_id]
        after = self.games[game_id] = move(before, self._now)
        if after.id != game_id:
            self.games[game_id] = before.resign(self._now)
            self.restarts.append(after)
        return after

    def judge(
        self, game_id: str, typed: Typed, guess: Callable[[Game, Typed, datetime], Game]
    ) -> Outcome:
        """Play one guess in a game. Return the updated game, or the error that rejects it.

        `typed` is the guess as the client sent it, and `guess` is the function that parses and
        scores it. An invalid guess is also recorded against the game.
        """
        game, seat = self.games[game_id], self._seat
        try:
            self.games[game_id] = guess(game, typed, self._now)
        except Refusal as error:
            # Drop the traceback. It would form a reference cycle with this frame, and so keep every
            # game of a batch in memory.
            refusal = error.with_traceback(None)
            if game_id in self.resent:
                return self._as_before(game, typed, seat, refusal)
            if isinstance(refusal, MISTAKES) and game.is_turn_of(seat) and game.refusals < MAX_KEPT:
                self._record(game, typed, refusal)
            return refusal
        return self.games[game_id]

    def defer_to(self, other: "Referee") -> None:
        """Replace this referee's results for some games with those of another referee, `other`.

        This is for games that a concurrent request changed: `other` has applied the same moves to
        freshly loaded copies of them. The results for all the other games are kept.
        """
        self._before |= other._before
        self.games |= other.games
        self.outcomes |= other.outcomes
        self.resent = vars(self).get("resent", {}) | other.resent
        kept = [each for each in self.refused if each.game_id not in other.games]
        self.refused = kept + other.refused

    def _record(self, game: Game, typed: Typed, refusal: Refusal) -> None:
        self.games[game.id] = game = game.with_refusal(self._now, self._max_refusals())
        text = _as_text(typed, game.rules)
        record = game.id, game.refusals, game.guesses_used, refusal.code, text, self._now
        self.refused.append(Refused(*record))
        if not game.in_play:
            _tell_of_loss(refusal, game)

    def _as_before(self, game: Game, typed: Typed, seat: int | None, refusal: Refusal) -> Refusal:
        (played, earlier), text = self.resent[game.id], _as_text(typed, game.rules)
        if isinstance(refusal, DuplicateGuess) and refusal.row.number in played:
            played.remove(refusal.row.number)
            return refusal
        kept = next((each for each in earlier if each.text == text), None)
        if kept is None:
            return refusal
        earlier.remove(kept)
        if isinstance(refusal, TOO_LATE):
            rows = game.rows[: kept.after_row]
            as_it_was = replace(game, rows=rows, status=Status.PLAYING, held=False)
            try:
                as_it_was.guess(typed, self._now, seat)
            except Refusal as first:
                refusal = first.with_traceback(None)
        if kept.number == self._max_refusals():
            _tell_of_loss(refusal, game)
        return refusal


def _tell_of_loss(refusal: Refusal, game: Game) -> None:
    refusal.status_after = game.status
    refusal.detail += f" That is refusal {game.refusals}, the limit, so the game is lost."
    if isinstance(refusal, DuplicateGuess):
        refusal.game = game


def _as_text(typed: Typed, rules: Rules) -> str:
    """Return the text to record for a refused guess, truncated and without control characters."""
    sent = typed.excerpt(rules, MAX_TEXT) if isinstance(typed, Submission) else typed
    text = sent if isinstance(sent, str) else json.dumps(sent, ensure_ascii=False)
    return printable(text[:MAX_TEXT])
