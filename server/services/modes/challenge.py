"""The mode of a game played in a challenge. Every move updates the challenge's standings."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from server import clock
from server.engine.game import Game
from server.engine.modes import Mode
from server.engine.referee import Referee
from server.engine.refusals import Forbidden, found
from server.services.access import Caller
from server.services.modes.base import BaseMode
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import challenges, competitions
from server.store.queries.competitions import Competition


class ChallengeMode(BaseMode):
    name = Mode.CHALLENGE

    @classmethod
    def check_may_watch(cls, db: Database, caller: Caller, game: Game) -> None:
        """Refuse other viewers while the challenge is open, as the game would reveal the code."""
        if caller.player_id != game.player_id:
            with db.read() as tx:
                challenge = found(challenges.STORE.find(tx, str(game.challenge_id)), "game")
            if challenge.is_open(clock.now()):
                why = "Until its challenge closes, only its own player may see this game."
                raise Forbidden(why)

    def hint(self, game: Game, now: datetime) -> Game:
        """Refuse the hint. Entrants are ranked against each other, so none may have help."""
        return replace(game, hints=False).take_hint(now)

    def lock(self, tx: Transaction, referee: Referee) -> bool:
        return all(challenges.lock_for(tx, game, clock.now) for game in referee.moved)

    def after_move(self, tx: Transaction, referee: Referee) -> None:
        for game in referee.moved:
            challenges.count_move(tx, game)

    @classmethod
    def resign_all(cls, tx: Transaction, rows: Sequence[Any]) -> None:
        competitions.lock_all(tx, Competition.CHALLENGE, [row.challenge_id for row in rows])
        super().resign_all(tx, rows)
