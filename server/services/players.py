"""Signing up, choosing a name, and leaving."""

from collections.abc import Sequence

from server import clock
from server.engine.ids import could_be_id, new_id
from server.engine.names import guest_name, name_key, name_taken, printable
from server.engine.refusals import InvalidRequest, NameTaken, NotFound, found, quote
from server.services import access
from server.services.access import Caller
from server.services.matches import leave_all
from server.store.backends.bulk import in_batches
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import (
    challenges,
    contests,
    dailies,
    games,
    leaderboards,
    matches,
    players,
    ratings,
    refusals,
    tokens,
    trials,
)
from server.store.queries.players import Player
from server.store.queries.tokens import Holder

RESIGN_AT_ONCE = 2000
LEAVE_AT_ONCE = 50


def sign_up(
    db: Database, caller: Caller, name: str | None, bot: bool, own_token: str | None
) -> tuple[Player, str, bool]:
    """Add a player, or with no name a guest. Return them, their token, and if they are new."""
    access.check_not_seated(caller)
    now = clock.now()
    player = Player(new_id(now), name or guest_name(), bot, now, guest=name is None)
    try:
        with db.write() as tx:
            if not players.add(tx, player):
                raise name_taken(player.name)
            return player, access.issue_token(tx, Holder(player.id), own_token), True
    except (NameTaken, InvalidRequest):
        # The name or the token is in use, perhaps by this very sign-up, sent before.
        if own_token and (first := _first_sign_up(db, player, own_token)):
            return first, own_token, False
        raise


def _first_sign_up(db: Database, asked: Player, token: str) -> Player | None:
    with db.read() as tx:
        holder = tokens.find(tx, token)
        first = players.find(tx, holder.player_id) if holder and holder.player_id else None
    if first is None or first.bot != asked.bot:
        return None
    # A guest may have chosen a name since.
    same = asked.guest or (not first.guest and name_key(first.name) == name_key(asked.name))
    return first if same else None


def rename(db: Database, caller: Caller, name: str) -> Player:
    """Give the caller a new name. A guest's results then go on the boards."""
    player_id = access.player_id_of(caller)
    with db.write() as tx:
        access.hold_player(tx, caller, alone=True)
        player = found(players.find(tx, player_id), "player")
        players.rename(tx, player_id, name)
        if player.guest:
            leaderboards.admit(tx, player_id)
            ratings.admit(tx, player_id)
    return player._replace(name=name, guest=False)


def get(db: Database, caller: Caller) -> Player:
    player_id = access.player_id_of(caller)
    with db.read() as tx:
        return found(players.find(tx, player_id), "player")


def named(db: Database, who: str) -> Player:
    """Find a player for the admin, by id or else by name."""
    with db.read() as tx:
        player = players.find(tx, who.strip()) if could_be_id(who.strip()) else None
        player = player or players.find_by_name(tx, printable(who))
    if player is None:
        raise NotFound(f"No player has the name or id {quote(who)}. A guest goes by id.")
    return player


def replace_token(db: Database, caller: Caller, own_token: str | None) -> str:
    player_id = access.player_id_of(caller)
    with db.write() as tx:
        access.revoke_token(tx, caller)
        return access.issue_token(tx, Holder(player_id), own_token)


def delete(db: Database, caller: Caller) -> None:
    """Erase a player, resign their games and forfeit their seats, in batches if they are many.

    The token goes last, so that a deletion that fails halfway can be sent again.
    """
    player_id = access.player_id_of(caller)
    with db.long_read() as tx:
        in_play = players.games_in_play(tx, player_id)
        seated_in = matches.unfinished_of(tx, player_id)
    for batch in in_batches(seated_in[LEAVE_AT_ONCE:], LEAVE_AT_ONCE):
        with db.write() as tx:
            access.hold_player(tx, caller, alone=True)
            leave_all(tx, caller, batch)
    for batch in in_batches(in_play[RESIGN_AT_ONCE:], RESIGN_AT_ONCE):
        with db.write() as tx:
            access.hold_player(tx, caller, alone=True)
            _resign(tx, player_id, batch)
    with db.write() as tx:
        erase(tx, caller)


def erase(tx: Transaction, caller: Caller) -> None:
    """Do the whole of a deletion in one transaction."""
    player_id = access.player_id_of(caller)
    access.revoke_token(tx, caller)
    _resign(tx, player_id, players.games_in_play(tx, player_id))
    leave_all(tx, caller, matches.unfinished_of(tx, player_id))
    leaderboards.remove(tx, player_id)
    trials.erase_labels(tx, player_id)
    challenges.erase_labels(tx, player_id)
    contests.erase_labels(tx, player_id)
    refusals.erase_texts(tx, player_id)
    players.erase(tx, player_id, clock.now())
    ratings.remove(tx, player_id)


def _resign(tx: Transaction, player_id: str, game_ids: Sequence[str]) -> None:
    trials.lock_all_of(tx, player_id)
    challenges.count_change_in_all_of(tx, player_id)
    games.end_all(tx, game_ids, clock.now())
    dailies.add_results(tx, game_ids)
    contests.count_resignations(tx, player_id)
