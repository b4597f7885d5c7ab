"""Turns that no client takes: a computer's, and one whose time has run out."""

from server import clock
from server.engine.dealing import draw
from server.engine.game import Source
from server.engine.match.match import Match
from server.engine.match.seats import Level
from server.solver.computers import computer_guess
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import games, matches, moves


def take_due_turn(db: Database, match_id: str) -> None:
    """Do what is due in a match, if anything still is."""
    match = matches.load(db, match_id)
    if match and match.open_round and match.computer_to_move:
        _guess(db, match, match.open_round.game_id, match.computer_to_move)
        return
    with db.write() as tx:
        if match := matches.find(tx, match_id, lock=True):
            _set_or_time_out(tx, match)


def _guess(db: Database, match: Match, game_id: str, level: Level) -> None:
    """Think with no transaction open. If the match changes meanwhile, its turn falls due anew."""
    game = games.load(db, game_id)
    if game and game.state == match.open_round and not game.held:
        guess = computer_guess(level, game.rules, game.clues)
        # Read again for a fresh heartbeat, or the time spent thinking would look like an outage.
        if (fresh := matches.load(db, match.id)) and fresh.version == match.version:
            after = fresh.judged(game, game.guess(guess, clock.now(), fresh.turn))
            moves.save(db, moves.Move(game, after, fresh, clock.now))


def _set_or_time_out(tx: Transaction, match: Match) -> None:
    now = clock.now()
    if match.computer_to_move and not match.open_round:
        matches.add_round(tx, match, match.next_game(draw(match.rules), Source.RANDOM, now))
    else:
        matches.save(tx, match, match.time_out(now))
