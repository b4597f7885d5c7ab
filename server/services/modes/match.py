"""The match mode: the game is a round of a match, and every move also updates that match."""

from datetime import datetime
from typing import Self

from server import clock
from server.engine.game import Game
from server.engine.match.match import Match
from server.engine.modes import Mode
from server.engine.notation import Typed
from server.engine.referee import Referee
from server.engine.refusals import found
from server.services import access
from server.services.access import Caller
from server.services.modes.base import BaseMode
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import games, matches, ratings
from server.store.queries.erasures import Erasure, Step

MATCHES_AT_ONCE = 20
"""The most matches that one transaction forfeits while a player is being erased."""


class MatchMode(BaseMode):
    name = Mode.MATCH
    match: Match
    seat: int
    is_leaving = False
    """Whether this move makes the player leave the match, as giving up a game in a duel does."""

    @classmethod
    def authorize(cls, db: Database, caller: Caller, game: Game) -> Self:
        mode = cls(db, caller)
        mode.match = found(matches.load(db, str(game.match_id)), "game")
        mode.seat = access.seat_in(mode.match, caller)
        matches.allow_timed_move(mode.match)
        return mode

    def is_guesser(self, game: Game) -> bool:
        has_left = self.match.time_out(clock.now()).seat(self.seat).forfeited
        return not has_left and bool(game.round and self.seat != game.round.setter)

    def guess(self, game: Game, typed: Typed, now: datetime) -> Game:
        self._check_may_move(game, now)
        return self.match.judged(game.guess(typed, now, self.seat))

    def hint(self, game: Game, now: datetime) -> Game:
        self._check_may_move(game, now)
        return game.take_hint(now, self.seat)

    def reveal(self, game: Game, now: datetime) -> Game:
        self.is_leaving = self.match.format_rules.reveal_leaves
        if self.is_leaving:
            return game.resign(now)
        self._check_may_move(game, now)
        return game.give_up(now, self.seat)

    def restart(self, game: Game, now: datetime) -> Game:
        self._check_may_move(game, now)
        return super().restart(game, now)

    def _check_may_move(self, game: Game, now: datetime) -> None:
        if not self.caller.is_computer:  # A computer plays on for a seat that has forfeited.
            self.match.check_in_match(self.seat, now)
        self.match.check_may_guess(game, self.seat)

    def lock(self, tx: Transaction, referee: Referee) -> bool:
        """Lock the match. Return False if it changed since loading, or the turn timed out."""
        if not referee.moved:
            return True
        is_unchanged = matches.lock_if_unchanged(tx, self.match)
        return is_unchanged and (self.is_leaving or not self.match.is_overdue(clock.now()))

    def after_move(self, tx: Transaction, referee: Referee) -> None:
        for game in referee.moved:
            now = game.updated_at
            after = (
                self.match.leave(self.seat, now) if self.is_leaving else self.match.with_round(game)
            )
            if after.open_round and after.open_round.game_id != game.id:
                games.release(tx, after.open_round.game_id, now)
            matches.save(tx, self.match, after)

    @classmethod
    def erasure_steps(cls) -> dict[str, Step]:
        """Return the steps that forfeit an erased player's seats, and then delete their ratings."""
        return {"matches": _leave_some, "ratings": _remove_ratings}


def _leave_some(tx: Transaction, erasure: Erasure) -> Erasure | None:
    """Forfeit an erased player's seats in one batch of their unfinished matches.

    Return `erasure` unchanged, or None if no such match is left. The query skips seats that are
    already forfeited, so the next call finds the next batch without a stored position.
    """
    match_ids = matches.unfinished_of(tx, erasure.player_id, MATCHES_AT_ONCE)
    if not match_ids:
        return None
    # Lock every match first. Ending a match may lock the ratings, and that lock must come last.
    for match in filter(None, [matches.find(tx, each, lock=True) for each in match_ids]):
        seat = access.seat_in(match, Caller(erasure.player_id))
        matches.save(tx, match, match.leave(seat, clock.now()))
    ratings.unlist(tx, erasure.player_id)  # Rating a forfeit lists the player again.
    return erasure


def _remove_ratings(tx: Transaction, erasure: Erasure) -> Erasure | None:
    """Delete an erased player's ratings. This runs after their duels have ended and been rated."""
    if not ratings.of_player(tx, erasure.player_id):
        return None
    ratings.remove(tx, erasure.player_id)
    return erasure
