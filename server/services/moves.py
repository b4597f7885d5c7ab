"""The one path by which a single game changes: lock, check the caller, move, store."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from server.engine.game import Game, Mode, Status
from server.engine.match import Match
from server.engine.variants import CUSTOM
from server.services.access import Caller, check_may_play, hold_player
from server.services.lookup import found
from server.store import games, leaderboards, matches, trials
from server.store.database import Database, Transaction


@dataclass(frozen=True, slots=True)
class Board:
    """A locked game, and its match if it has one."""

    tx: Transaction
    game: Game
    match: Match | None = None

    def save(self, after: Game) -> Game:
        if after is self.game:
            return after
        games.save(self.tx, self.game, after)
        if self.match:
            matches.save(self.tx, self.match.with_round(after))
        if _reaches_a_leaderboard(after):
            leaderboards.count_win(self.tx, after)
        return after


@contextmanager
def at_board(db: Database, caller: Caller, game_id: str) -> Iterator[Board]:
    with db.write() as tx:
        hold_player(tx, caller)
        board = _lock(tx, game_id)
        check_may_play(board.game, caller)
        yield board


def _lock(tx: Transaction, game_id: str) -> Board:
    """One lock a write, which rules out deadlock: the match's or trial's, or else the game's."""
    if game := games.lock_lone(tx, game_id):
        return Board(tx, game)
    game = found(games.find(tx, game_id), "game")
    match = matches.find(tx, game.match_id, lock=True) if game.match_id else None
    if game.trial_id:
        trials.find(tx, game.trial_id, lock=True)
    # Read again: the game may have moved on while we waited for the lock.
    return Board(tx, found(games.find(tx, game_id), "game"), match)


def _reaches_a_leaderboard(game: Game) -> bool:
    return (
        game.status is Status.WON
        and game.ranked
        and game.mode is Mode.SOLO
        and game.player_id is not None
        and game.variant != CUSTOM
    )
