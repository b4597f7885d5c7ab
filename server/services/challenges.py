"""Creating, reading and entering challenges, in which every entrant plays the same secret code."""

from typing import Any

from server import clock
from server.engine.dealing import choose_secret
from server.engine.game import Game
from server.engine.notation import Typed
from server.engine.rules import Rules
from server.services import access, competitions
from server.services.access import Caller
from server.services.competitions import CompetitionView
from server.store.database import Database
from server.store.queries.challenges import STORE, add_entry, find_try

SHOWN_ENTRIES = 100


def create(
    db: Database, caller: Caller, rules: Rules, secret: Typed | None = None, **options: Any
) -> CompetitionView:
    """Create a challenge, with a random code unless `secret` is given.

    `options` are `hours`, which is how long the challenge stays open, and `label`.
    """
    access.player_id_of(caller)
    code, source = choose_secret(rules, secret)
    with db.write() as tx:
        return competitions.add(tx, caller, STORE, rules, secret=code, source=source, **options)


def get(db: Database, caller: Caller, challenge_id: str) -> CompetitionView:
    return competitions.get(db, caller, STORE, challenge_id, range(SHOWN_ENTRIES))


def enter(db: Database, caller: Caller, challenge_id: str) -> tuple[Game, bool]:
    """Enter the caller in a challenge. Return their game, and whether this call created it."""
    with db.write() as tx:
        access.hold_player(tx, caller)
        challenge = STORE.get(tx, challenge_id, lock=True)
        player_id = access.player_id_of(caller)
        if tried := find_try(tx, challenge_id, player_id):
            return tried, False
        game = challenge.enter(player_id, clock.now(), caller.client)
        add_entry(tx, game)
    return game, True
