"""The moves that the server makes itself: computers' turns, and forfeits when time runs out."""

from datetime import datetime

from server import clock
from server.engine.dealing import draw
from server.engine.game import Game, Source
from server.engine.match.match import Match
from server.engine.match.seats import Level
from server.services import moves
from server.services.access import Caller
from server.services.modes.base import BaseMode
from server.solver.computers import computer_guess
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import games, matches


def take_due_turn(db: Database, match_id: str) -> None:
    """Play a computer's turn in a match, or apply a timeout. Do nothing if neither is due."""
    match = matches.load(db, match_id)
    if match and match.open_round and match.computer_to_move:
        _guess(db, match, match.open_round.game_id, match.computer_to_move)
        return
    with db.write() as tx:
        if match := matches.find(tx, match_id, lock=True):
            _set_or_time_out(tx, match)


def _guess(db: Database, match: Match, game_id: str, level: Level) -> None:
    """Choose a computer's guess with no transaction open, and then play it."""
    seen = games.load(db, game_id)
    if not (seen and seen.state == match.open_round and not seen.held):
        return
    # The salt is random, is the same for every worker, and is hidden until the game has ended.
    guess = computer_guess(level, seen.rules, seen.clues, seen.salt)

    def play(mode: BaseMode, game: Game, now: datetime) -> Game:
        """Make the guess, unless another worker has already made it or the game has ended."""
        return mode.guess(game, guess, now) if game.state == seen.state else game

    moves.make_move(db, Caller(match_id=match.id, seat=match.turn, is_computer=True), game_id, play)


def _set_or_time_out(tx: Transaction, match: Match) -> None:
    now = clock.now()
    if match.computer_to_move and not match.open_round:
        matches.add_round(tx, match, match.next_game(draw(match.rules), Source.RANDOM, now))
    else:
        matches.save(tx, match, match.time_out(now))
