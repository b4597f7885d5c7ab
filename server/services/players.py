"""Signing up, renaming a player, and replacing a token. Deleting a player is in `erasure.py`."""

from server import clock
from server.engine.ids import could_be_id, new_id
from server.engine.names import guest_name, name_key, name_taken, printable
from server.engine.refusals import InvalidRequest, NameTaken, NotFound, found, quote
from server.services import access
from server.services.access import Caller
from server.store.database import Database
from server.store.queries import leaderboards, players, ratings, tokens
from server.store.queries.players import Player
from server.store.queries.tokens import Holder


def sign_up(
    db: Database, caller: Caller, name: str | None, bot: bool, own_token: str | None
) -> tuple[Player, str, bool]:
    """Create a player, or a guest if `name` is None.

    Return the player, their token, and False if this was a retry of an earlier sign-up.
    """
    access.check_not_seated(caller)
    now = clock.now()
    player = Player(new_id(now), name or guest_name(), bot, now, guest=name is None)
    try:
        with db.write() as tx:
            if not players.add(tx, player):
                raise name_taken(player.name)
            return player, access.issue_token(tx, Holder(player.id), own_token), True
    except (NameTaken, InvalidRequest):
        # The name or the token is in use. That is no error if this request retries a sign-up.
        if own_token and (first := _first_sign_up(db, player, own_token)):
            return first, own_token, False
        raise


def _first_sign_up(db: Database, asked: Player, token: str) -> Player | None:
    with db.read() as tx:
        holder = tokens.find(tx, token)
        first = players.find(tx, holder.player_id) if holder and holder.player_id else None
    if first is None or first.bot != asked.bot:
        return None
    # A player who signed up as a guest may have chosen a name before the retry arrived.
    same = asked.guest or (not first.guest and name_key(first.name) == name_key(asked.name))
    return first if same else None


def rename(db: Database, caller: Caller, name: str) -> Player:
    """Rename the caller. If they were a guest, their results now appear on the leaderboards."""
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
