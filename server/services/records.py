"""What a player has played: their history and their records."""

from collections import Counter
from dataclasses import dataclass

from server import clock
from server.engine.dailies import DailyRecord, record_of
from server.engine.game import Game
from server.engine.modes import Mode
from server.engine.results import Status, Tally
from server.engine.rules import Rules
from server.engine.variants import VARIANTS
from server.services import access
from server.services.access import Caller
from server.store.database import Database
from server.store.queries import dailies, players
from server.store.queries.paging import Span
from server.store.queries.players import Ending


@dataclass(frozen=True, slots=True)
class SetupRecord:
    variant: str
    rules: Rules
    played: int
    tally: Tally


@dataclass(frozen=True, slots=True)
class Records:
    setups: list[SetupRecord]
    dailies: list[DailyRecord]

    @property
    def wins(self) -> int:
        return sum(setup.tally.wins for setup in self.setups)


def history(
    db: Database,
    caller: Caller,
    status: Status | None,
    mode: Mode | None,
    variant: str | None,
    span: Span,
) -> list[Game]:
    with db.read() as tx:
        return players.history(tx, access.player_id_of(caller), status, mode, variant, span)


def records(db: Database, caller: Caller) -> Records:
    player_id = access.player_id_of(caller)
    with db.read() as tx:
        endings = players.solo_endings(tx, player_id)
        tries = dailies.tries_of(tx, player_id)
    setups = [_setup_record(*setup, its_endings) for setup, its_endings in endings.items()]
    days = [record_of(variant, its, clock.now()) for variant, its in sorted(tries.items())]
    return Records(
        sorted(setups, key=lambda setup: -setup.played),
        sorted((each for each in days if each.played), key=lambda each: -each.played),
    )


def _setup_record(variant: str, rules: Rules, endings: list[Ending]) -> SetupRecord:
    wins: Counter[int] = Counter()
    for ending in endings:
        if ending.ranked_win:
            wins[ending.guesses_used] += ending.games
    shown_rules = VARIANTS[variant].rules if variant in VARIANTS else rules
    return SetupRecord(variant, shown_rules, sum(each.games for each in endings), Tally(wins))
