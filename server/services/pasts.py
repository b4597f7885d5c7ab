"""Charging for calls whose work grows with the number of games that a player has played."""

from server.engine.modes import Mode
from server.services import shares
from server.store.database import Transaction
from server.store.queries import players

LONG_PASTS = (2_000, 20_000, 200_000)
"""Such a call is charged a hundredth of each of these sizes that the player has passed."""


def charge_for_past(tx: Transaction, player_id: str, mode: Mode | None) -> None:
    """Charge in steps, so that each step has paid for counting up to the next."""
    for size in LONG_PASTS if shares.address() else ():
        if not players.has_more_games(tx, player_id, mode, than=size):
            return
        shares.charge(size // 100)
