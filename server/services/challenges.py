"""Creating and entering challenges, in which every entrant plays the same secret code."""

from datetime import timedelta

from server import clock
from server.engine.competitions import DEFAULT_HOURS
from server.engine.dealing import choose_secret
from server.engine.game import Game
from server.engine.notation import Typed
from server.engine.rules import Rules
from server.services import access, competitions
from server.services.access import Caller
from server.services.competitions import CompetitionView
from server.store.database import Database
from server.store.queries.challenges import STORE, add_entry, find_try


def create(
    db: Database,
    caller: Caller,
    rules: Rules,
    secret: Typed | None = None,
    hours: int = DEFAULT_HOURS,
    label: str | None = None,
) -> CompetitionView:
    """Create a challenge that stays open for `hours`, with a random code unless given `secret`."""
    maker_id, now = access.player_id_of(caller), clock.now()
    code, source = choose_secret(rules, secret)
    fields = {"secret": code, "source": source, "closes_at": now + timedelta(hours=hours)}
    with db.write() as tx:
        challenge = competitions.add(tx, caller, STORE, rules, now, label=label, **fields)
    return CompetitionView(challenge, maker_id, now)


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
