"""Signing up, a player's own games and records, and leaving."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from server.engine.game import Game, Status
from server.engine.ids import new_id
from server.engine.modes import Mode
from server.engine.names import name_key
from server.engine.refusals import NameTaken, quote
from server.engine.rules import Rules
from server.engine.tally import Tally
from server.engine.variants import VARIANTS
from server.services import access, clock, shares
from server.services.access import Caller
from server.services.lookup import found
from server.services.pacing import in_batches
from server.store import games, leaderboards, players, tokens, trials
from server.store.database import Database, Transaction
from server.store.players import Ending, Player

RESIGN_AT_ONCE = 2000
LONG_PASTS = (2_000, 20_000, 200_000)
"""A call that goes over all of a player's games is charged a hundredth of each that they pass."""


@dataclass(frozen=True, slots=True)
class SetupRecord:
    variant: str
    rules: Rules
    played: int
    tally: Tally


@dataclass(frozen=True, slots=True)
class Records:
    setups: list[SetupRecord]

    @property
    def wins(self) -> int:
        return sum(setup.tally.wins for setup in self.setups)


def sign_up(
    db: Database, caller: Caller, name: str, bot: bool, own_token: str | None
) -> tuple[Player, str, bool]:
    """Add a player. Return them, their token, and whether they are new."""
    access.check_not_seated(caller)
    now = clock.now()
    player = Player(new_id(now), name, bot, now)
    with db.write() as tx:
        if players.add(tx, player):
            return player, access.issue_token(tx, Caller(player.id), own_token), True
        if own_token and (first := _first_sign_up(tx, player, own_token)):
            return first, own_token, False
    raise name_taken(name)


def name_taken(name: str) -> NameTaken:
    return NameTaken(f"The name {quote(name)} is taken, in this or another case. Choose another.")


def _first_sign_up(tx: Transaction, asked: Player, token: str) -> Player | None:
    holder = tokens.find(tx, token)
    first = players.find(tx, holder.player_id) if holder and holder.player_id else None
    same = first and (name_key(first.name), first.bot) == (name_key(asked.name), asked.bot)
    return first if same else None


def get(db: Database, caller: Caller) -> Player:
    player_id = access.player_id_of(caller)
    with db.read() as tx:
        return found(players.find(tx, player_id), "player")


def replace_token(db: Database, caller: Caller, own_token: str | None) -> str:
    player_id = access.player_id_of(caller)
    with db.write() as tx:
        access.revoke_token(tx, caller)
        return access.issue_token(tx, Caller(player_id), own_token)


def delete(db: Database, caller: Caller) -> None:
    """Erase a player, and resign their games in play, in batches if they are many.

    The token goes last, so that a deletion that fails halfway can be sent again.
    """
    player_id = access.player_id_of(caller)
    with db.long_read() as tx:
        in_play = players.games_in_play(tx, player_id)
    for batch in in_batches(in_play[RESIGN_AT_ONCE:], RESIGN_AT_ONCE):
        with db.write() as tx:
            access.hold_player(tx, caller, alone=True)
            _resign(tx, player_id, batch)
    with db.write() as tx:
        access.revoke_token(tx, caller)
        _resign(tx, player_id, players.games_in_play(tx, player_id))
        leaderboards.remove(tx, player_id)
        players.erase(tx, player_id, clock.now())


def _resign(tx: Transaction, player_id: str, game_ids: Sequence[str]) -> None:
    trials.lock_all_of(tx, player_id)
    games.resign_all(tx, game_ids, clock.now())


def history(
    db: Database,
    caller: Caller,
    status: Status | None,
    mode: Mode | None,
    before: tuple[datetime, str] | None,
    limit: int,
) -> list[Game]:
    player_id = access.player_id_of(caller)
    with db.read() as tx:
        if status not in (None, Status.PLAYING):
            _charge_for_past(tx, player_id, mode)
        return players.history(tx, player_id, status=status, mode=mode, before=before, limit=limit)


def records(db: Database, caller: Caller) -> Records:
    player_id = access.player_id_of(caller)
    with db.read() as tx:
        _charge_for_past(tx, player_id, Mode.SOLO)
        endings = players.solo_endings(tx, player_id)
    setups = [_setup_record(*setup, its_endings) for setup, its_endings in endings.items()]
    return Records(sorted(setups, key=lambda setup: -setup.played))


def _charge_for_past(tx: Transaction, player_id: str, mode: Mode | None) -> None:
    """Charge in steps, so that each step has paid for counting up to the next."""
    for size in LONG_PASTS if shares.address() else ():
        if not players.has_more_games(tx, player_id, mode, than=size):
            return
        shares.charge(size // 100)


def _setup_record(variant: str, rules: Rules, endings: list[Ending]) -> SetupRecord:
    wins: Counter[int] = Counter()
    for ending in endings:
        if ending.ranked_win:
            wins[ending.guesses_used] += ending.games
    shown_rules = VARIANTS[variant].rules if variant in VARIANTS else rules
    return SetupRecord(variant, shown_rules, sum(each.games for each in endings), Tally(wins))
