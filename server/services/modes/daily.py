"""The daily mode: a solo game with a date's shared secret, ranked on that date's leaderboard."""

from collections.abc import Sequence
from typing import Any

from server.engine.game import Game
from server.engine.modes import Mode
from server.services.modes.solo import SoloMode
from server.store.backends.connections import Transaction
from server.store.queries import dailies, erasures
from server.store.queries.erasures import Step


class DailyMode(SoloMode):
    name = Mode.DAILY

    def update_board(self, tx: Transaction, game: Game) -> None:
        dailies.add_results(tx, [game.id])

    @classmethod
    def erasure_steps(cls) -> dict[str, Step]:
        return super().erasure_steps() | {"daily_results": erasures.unlist_daily_results}

    @classmethod
    def resign_all(cls, tx: Transaction, rows: Sequence[Any]) -> None:
        super().resign_all(tx, rows)
        dailies.add_results(tx, [row.id for row in rows])
