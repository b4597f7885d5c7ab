"""Creating, reading and restarting one game."""

from server import clock
from server.engine.dealing import draw
from server.engine.game import Game, Source
from server.engine.notation import Typed, read_secret
from server.engine.refusals import Forbidden, found
from server.engine.rules import Code, Rules
from server.services.access import Caller, check_not_seated, unknown_token
from server.services.moves import make_move
from server.store.database import Database
from server.store.queries import challenges, games, moves


def choose_secret(
    rules: Rules, secret: Typed | None = None, seed: str | None = None
) -> tuple[Code, Source]:
    if secret is not None:
        return read_secret(secret, rules), Source.CHOSEN
    return draw(rules, seed), Source.RANDOM if seed is None else Source.SEEDED


def create(
    db: Database, caller: Caller, rules: Rules, secret: Typed | None = None, seed: str | None = None
) -> Game:
    check_not_seated(caller)
    code, source = choose_secret(rules, secret, seed)
    game = Game.start(
        rules, code, source, clock.now(), player_id=caller.player_id, client=caller.client
    )
    if not moves.start(db, game):
        raise unknown_token()
    return game


def get(db: Database, caller: Caller, game_id: str) -> Game:
    """Read a game. While its challenge is open, it would give the code away to another entrant."""
    game = found(games.load(db, game_id), "game")
    if game.challenge_id and caller.player_id != game.player_id:
        with db.read(one_statement=True) as tx:
            challenge = found(challenges.find(tx, game.challenge_id), "game")
        if challenge.is_open(clock.now()):
            raise Forbidden("Until its challenge closes, only its own player may see this game.")
    return game


def restart(db: Database, caller: Caller, game_id: str) -> Game:
    return make_move(db, caller, game_id, lambda game, now, _: game.restart(now, caller.client))
