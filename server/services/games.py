"""Creating, reading, revealing and restarting one game."""

from server import clock
from server.engine.dealing import choose_secret
from server.engine.game import Game
from server.engine.notation import Typed
from server.engine.refusals import found
from server.engine.rules import Rules
from server.services import access
from server.services.access import Caller
from server.services.modes import MODES
from server.services.moves import make_move
from server.store.database import Database
from server.store.queries import games


def create(
    db: Database, caller: Caller, rules: Rules, secret: Typed | None = None, seed: str | None = None
) -> Game:
    access.check_not_seated(caller)
    code, source = choose_secret(rules, secret, seed)
    game = Game.start(
        rules, code, source, clock.now(), player_id=caller.player_id, client=caller.client
    )
    with db.write() as tx:
        access.hold_player(tx, caller)
        games.add(tx, game)
    return game


def get(db: Database, caller: Caller, game_id: str) -> Game:
    game = found(games.load(db, game_id), "game")
    MODES[game.mode].check_may_watch(db, caller, game)
    return game


def reveal(db: Database, caller: Caller, game_id: str) -> Game:
    """Resign a game, so that its secret code is shown."""
    return make_move(db, caller, game_id, lambda mode, game, now: mode.reveal(game, now))


def restart(db: Database, caller: Caller, game_id: str) -> Game:
    """Resign a game, and return a new one with the same code."""
    return make_move(db, caller, game_id, lambda mode, game, now: mode.restart(game, now))
