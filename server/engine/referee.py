"""Judging guesses in order, and keeping a record of those that are refused."""

import json
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from server.engine.game import DuplicateGuess, Game
from server.engine.names import printable
from server.engine.notation import Typed, Unreadable
from server.engine.refusals import OF_A_BAD_GUESS, GameOver, InvalidRequest, NotYourTurn, Refusal
from server.engine.results import Status

MAX_KEPT = 50
"""How many of a game's refusals are kept and counted."""
MAX_TEXT = 64

MISTAKES = (DuplicateGuess, InvalidRequest, *OF_A_BAD_GUESS)
"""The refusals that are recorded: those that are the fault of the guess itself."""
TOO_LATE = (GameOver, NotYourTurn)
"""What a mistake may meet in place of its own refusal, when it is sent again."""


class Refused(NamedTuple):
    """The record of one refused guess. `number` counts them within their game."""

    game_id: str
    number: int
    after_row: int
    code: str
    text: str | None
    created_at: datetime


class Reached(NamedTuple):
    """What a request did in one game: the numbers of the rows that it played, and its refusals."""

    rows: set[int]
    refused: list[Refused]


class Referee:
    """Takes one request's guesses at some games. `games` and `refused` then hold what to store.

    `resent` has the games that this very request has reached before, with the refusals that it
    got there. Those are given again, and are not recorded twice.
    """

    def __init__(
        self,
        games: Mapping[str, Game],
        now: datetime,
        max_refusals: int | None = None,
        resent: Mapping[str, Reached] | None = None,
    ) -> None:
        self.games = dict(games)
        self.refused: list[Refused] = []
        self._before, self._now, self._max_refusals = dict(games), now, max_refusals
        self.resent = dict(resent or {})

    @property
    def changes(self) -> list[tuple[Game, Game]]:
        """Each game that has changed, as it was and as it is."""
        pairs = zip(self._before.values(), self.games.values(), strict=True)
        return [(old, new) for old, new in pairs if new is not old]

    def judge(self, game_id: str, typed: Typed, seat: int | None = None) -> Game | Refusal:
        """Return the game just after a guess, or the guess's refusal."""
        game = self.games[game_id]
        try:
            self.games[game_id] = game.guess(typed, self._now, seat)
        except Refusal as error:
            # Its traceback would keep this frame, and so every game of a batch, in a cycle.
            refusal = error.with_traceback(None)
            if game_id in self.resent:
                return self._as_before(game, typed, seat, refusal)
            if isinstance(refusal, MISTAKES) and game.is_turn_of(seat) and game.refusals < MAX_KEPT:
                self._record(game, typed, refusal)
            return refusal
        return self.games[game_id]

    def defer_to(self, other: "Referee") -> None:
        """Drop what was decided in the games that `other` has judged since, and take its word."""
        self._before |= other._before
        self.games |= other.games
        self.resent |= other.resent
        kept = [each for each in self.refused if each.game_id not in other.games]
        self.refused = kept + other.refused

    def _record(self, game: Game, typed: Typed, refusal: Refusal) -> None:
        self.games[game.id] = game = game.with_refusal(self._now, self._max_refusals)
        record = game.id, game.refusals, game.guesses_used, refusal.code, _as_text(typed), self._now
        self.refused.append(Refused(*record))
        if not game.in_play:
            _tell_of_loss(refusal, game)

    def _as_before(self, game: Game, typed: Typed, seat: int | None, refusal: Refusal) -> Refusal:
        (played, earlier), text = self.resent[game.id], _as_text(typed)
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
        if kept.number == self._max_refusals:
            _tell_of_loss(refusal, game)
        return refusal


def _tell_of_loss(refusal: Refusal, game: Game) -> None:
    refusal.status_after = game.status
    refusal.detail += f" That is refusal {game.refusals}, the limit, so the game is lost."
    if isinstance(refusal, DuplicateGuess):
        refusal.game = game


def _as_text(typed: Typed) -> str:
    """Write a guess as it was sent, cut short, and with nothing that a terminal would act on."""
    sent = typed.sent if isinstance(typed, Unreadable) else typed
    text = sent if isinstance(sent, str) else json.dumps(sent, ensure_ascii=False)
    return printable(text[:MAX_TEXT])
