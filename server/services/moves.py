"""The one path of every move: load the game, check the caller, make the move, and save it.

Nothing is locked until the save, which goes through only if the game is still as it was loaded.
"""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from server import clock
from server.engine.game import Game
from server.engine.match.match import Match
from server.engine.refusals import Forbidden, NotFound, SeatForfeited, Unauthorized, found
from server.services import access
from server.services.access import Caller
from server.store.database import Database
from server.store.queries import games, matches, moves

Move = Callable[[Game, datetime, int | None], Game]
"""Gives the game after a move made at that time from that seat, or raises a refusal."""


class Playing(NamedTuple):
    """A game that the caller may play, as of `now`. A round comes with its match and their seat."""

    game: Game
    now: datetime
    match: Match | None = None
    seat: int | None = None


def make_move(
    db: Database, caller: Caller, game_id: str, move: Move, stamp: str | None = None
) -> Game:
    """Make a move, and return the game after it.

    If another move is saved first, this one starts again on the game as that left it. A game has
    few moves, so this cannot go on for long.
    """

    def until_saved() -> Game:
        while True:
            before, now, match, seat = game_to_play(db, caller, game_id)
            after = move(before, now, seat)
            if match:
                after = match.judged(before, after)
            if after is before or moves.save(
                db, moves.Move(before, after, match, clock.now, stamp)
            ):
                return after

    return db.on_one_connection(until_saved)


def game_to_play(db: Database, caller: Caller, game_id: str) -> Playing:
    """Load a game, and refuse a caller who may not play it."""
    game = found(games.load(db, game_id), "game")
    if caller.player_id and not game.in_play:
        # The caller's own deletion may have ended it, just after their token was read.
        access.check_not_deleted(db, caller)
    playing = _checked(db, caller, game)
    if playing.match:
        playing.match.check_may_guess(game, playing.seat)
    return playing


def may_play(db: Database, caller: Caller, game: Game) -> bool:
    """Tell whether the caller is one who plays a game, whatever its status or turn."""
    try:
        seat = _checked(db, caller, game).seat
    except (Unauthorized, Forbidden, SeatForfeited, NotFound):
        return False
    return game.round is None or seat != game.round.setter


def _checked(db: Database, caller: Caller, game: Game) -> Playing:
    if not game.mode_rules.played_by_seats:
        access.check_owner(game.player_id, caller)
        return Playing(game, clock.now())
    match, now = found(matches.load(db, str(game.match_id)), "game"), clock.now()
    matches.allow_timed_move(match)
    return Playing(game, now, match, access.seat_to_act(match, caller, now))
