"""The solo mode: a standalone game. When it ends, it is added to its player's records."""

from server.engine.game import Game
from server.engine.modes import Mode
from server.engine.referee import Referee
from server.engine.results import Status
from server.engine.variants import CUSTOM
from server.services import access
from server.services.modes.base import BaseMode
from server.store.backends.connections import Transaction
from server.store.queries import leaderboards, records


class SoloMode(BaseMode):
    name = Mode.SOLO

    def lock(self, tx: Transaction, referee: Referee) -> bool:
        if _players_ended_games(referee):
            access.hold_player(tx, self.caller)
        return True

    def after_move(self, tx: Transaction, referee: Referee) -> None:
        for game in _players_ended_games(referee):
            records.count_ending(tx, game)
            self.update_board(tx, game)

    def update_board(self, tx: Transaction, game: Game) -> None:
        """Add a player's ended game to the all-time leaderboard, if it is a ranked win."""
        if game.status is Status.WON and game.ranked and game.variant != CUSTOM:
            leaderboards.count_win(tx, game)


def _players_ended_games(referee: Referee) -> list[Game]:
    return [game for _, game in referee.changes if game.player_id and not game.in_play]
