"""The one path of a move: load the game, check the caller, apply the move, save.

Nothing is locked until the save, which is on condition that the game is still as it was loaded.
"""

from collections.abc import Callable
from datetime import datetime

from server.engine.game import Game
from server.services import access, clock
from server.services.access import Caller
from server.services.lookup import found
from server.store import games, moves
from server.store.database import Database

Move = Callable[[Game, datetime], Game]
"""Gives the game after a move made at that time, or raises a refusal."""


def make_move(db: Database, caller: Caller, game_id: str, move: Move) -> Game:
    """Make a move, and return the game after it.

    If another move is saved first, this one starts again. That ends, as a game has few moves.
    """
    while True:
        before = game_to_play(db, caller, game_id)
        after = move(before, clock.now())
        if after is before or moves.save(db, before, after):
            return after


def game_to_play(db: Database, caller: Caller, game_id: str) -> Game:
    """Load a game, and refuse a caller who may not play it."""
    game = found(games.load(db, game_id), "game")
    if caller.player_id and not game.in_play:
        # The caller's own deletion may have ended it, just after their token was read.
        access.check_not_deleted(db, caller)
    access.check_may_play(game, caller)
    return game
