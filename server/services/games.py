"""Creating and playing one game."""

from server.engine.dealing import draw
from server.engine.game import Game, Mode, Source
from server.engine.notation import Typed, read_secret
from server.engine.refusals import InvalidRules
from server.engine.rules import Code, Rules
from server.engine.variants import CUSTOM, variant_of
from server.services import clock
from server.services.access import Caller, check_not_seated, hold_player
from server.services.lookup import found
from server.services.moves import at_board, game_to_play, guess_without_lock
from server.store import dailies, games
from server.store.database import Database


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
    game = Game.start(rules, code, source, clock.now(), player_id=caller.player_id)
    if game.player_id is None:
        db.write_quickly(lambda tx: games.add(tx, game))
        return game
    with db.write() as tx:
        hold_player(tx, caller)
        games.add(tx, game)
    return game


def create_daily(db: Database, caller: Caller, rules: Rules) -> tuple[Game, bool]:
    """The game, and whether it is new: a player gets one try a day."""
    check_not_seated(caller)
    variant, owner = variant_of(rules), caller.player_id
    if variant == CUSTOM:
        raise InvalidRules(
            "Only the named variants have a daily code. Leave the rules as they are."
        )
    with db.write() as tx:
        hold_player(tx, caller, alone=True)
        now = clock.now()
        day = now.date()
        if owner and (tried := dailies.find_try(tx, day, variant, owner)):
            return tried, False
        secret = dailies.secret_of(tx, day, variant, if_first=draw(rules))
        game = Game.start(
            rules, secret, Source.RANDOM, now, mode=Mode.DAILY, daily_date=day, player_id=owner
        )
        games.add(tx, game)
    return game, True


def get(db: Database, game_id: str) -> Game:
    with db.glance() as tx:
        return found(games.find(tx, game_id), "game")


def guess(db: Database, caller: Caller, game_id: str, typed: Typed) -> Game:
    seen = game_to_play(db, caller, game_id)
    if game := guess_without_lock(db, seen, typed):
        return game
    with at_board(db, caller, seen) as board:
        return board.save(board.game.guess(typed, clock.now(), caller.seat))


def reveal(db: Database, caller: Caller, game_id: str) -> Game:
    with at_board(db, caller, game_to_play(db, caller, game_id)) as board:
        return board.save(board.game.give_up(clock.now(), caller.seat))


def restart(db: Database, caller: Caller, game_id: str) -> Game:
    with at_board(db, caller, game_to_play(db, caller, game_id)) as board:
        now = clock.now()
        restarted = board.game.restart(now)
        if restarted is not board.game:
            board.save(board.game.resign(now))
            games.add(board.tx, restarted)
    return restarted
