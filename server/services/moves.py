"""How a single game changes: load it, check the caller, move, store."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from server.engine.game import Game, Mode, Status
from server.engine.match import Match
from server.engine.notation import Typed
from server.engine.variants import CUSTOM
from server.services import clock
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


def game_to_play(db: Database, caller: Caller, game_id: str) -> Game:
    """Read without a lock. It may move on at once, but who may play it never changes."""
    with db.glance() as tx:
        game = found(games.find(tx, game_id), "game")
        if game.status is Status.RESIGNED:
            # The caller's own deletion may have done that, just after their token was read.
            hold_player(tx, caller)
    check_may_play(game, caller)
    return game


@contextmanager
def at_board(db: Database, caller: Caller, seen: Game) -> Iterator[Board]:
    """One lock a write, which rules out deadlock: the match's or trial's, or else the game's."""
    with db.write() as tx:
        hold_player(tx, caller)
        match = matches.find(tx, seen.match_id, lock=True) if seen.match_id else None
        if seen.trial_id:
            trials.find(tx, seen.trial_id, lock=True)
        if seen.is_lone:
            games.lock(tx, seen.id)
        yield Board(tx, found(games.find(tx, seen.id), "game"), match)


def guess_without_lock(db: Database, seen: Game, typed: Typed) -> Game | None:
    """Most guesses change one game and nothing else, which one conditional write can do.

    None if this one needs `at_board`: it changes more than its game, or another move came first.
    """
    if not seen.is_lone:
        return None
    after = seen.guess(typed, clock.now())
    if _reaches_a_leaderboard(after):
        return None
    saved = db.write_quickly(lambda tx: games.save_guess_unless_changed(tx, seen, after))
    return after if saved else None


def _reaches_a_leaderboard(game: Game) -> bool:
    return (
        game.status is Status.WON
        and game.ranked
        and game.mode is Mode.SOLO
        and game.player_id is not None
        and game.variant != CUSTOM
    )
