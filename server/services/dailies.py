"""The daily puzzle: starting a game with a date's secret, and reading that date's statistics."""

import datetime as dt
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from server import clock
from server.engine.dailies import check_has_begun, closes_at, opens_at
from server.engine.dealing import draw
from server.engine.game import Game, Source
from server.engine.modes import Mode
from server.engine.refusals import InvalidRules, NotFound
from server.engine.results import Status, Tally
from server.engine.rules import Rules
from server.engine.variants import CUSTOM, VARIANTS, variant_of
from server.services.access import Caller, check_not_seated, hold_player
from server.store.database import Database
from server.store.queries import dailies, games


@dataclass(frozen=True, slots=True)
class DayFigures:
    date: dt.date
    open: bool
    opens_at: dt.datetime
    closes_at: dt.datetime
    tally: Tally
    lost: int
    resigned: int

    @classmethod
    def of(
        cls, day: dt.date, endings: Mapping[tuple[Status, int], int], now: dt.datetime
    ) -> "DayFigures":
        """Build a day's statistics from `endings`: counts of games by (status, guesses used)."""
        by_status: dict[Status, Counter[int]] = {status: Counter() for status in Status}
        for (status, guesses), count in endings.items():
            by_status[status][guesses] = count
        lost, resigned = by_status[Status.LOST].total(), by_status[Status.RESIGNED].total()
        opens, closes = opens_at(day), closes_at(day)
        return cls(
            day, opens <= now < closes, opens, closes, Tally(by_status[Status.WON]), lost, resigned
        )

    @property
    def played(self) -> int:
        return self.tally.wins + self.lost + self.resigned


def play(db: Database, caller: Caller, rules: Rules, day: dt.date | None) -> tuple[Game, bool]:
    """Start a daily game. Return the game, and whether it was newly created.

    A player gets one game for each date and variant, so asking again returns the same game.
    """
    check_not_seated(caller)
    variant, owner, now = variant_of(rules), caller.player_id, clock.now()
    if variant == CUSTOM:
        raise InvalidRules(
            "Only the named variants have a daily code. Leave the rules as they are."
        )
    day = day or now.date()
    check_has_begun(day, now)
    with db.write() as tx:
        hold_player(tx, caller, alone=True)
        if owner and (tried := dailies.find_try(tx, day, variant, owner)):
            return tried, False
        secret = dailies.secret_of(tx, day, variant, if_first=draw(rules))
        context = {"mode": Mode.DAILY, "daily_date": day, "player_id": owner}
        game = Game.start(rules, secret, Source.RANDOM, now, client=caller.client, **context)
        games.add(tx, game)
    return game, True


def figures(db: Database, variant: str, day: dt.date | None, bots: bool) -> DayFigures:
    if variant not in VARIANTS:
        raise NotFound(f"Only the named variants have a daily code: {', '.join(VARIANTS)}.")
    now = clock.now()
    day = day or now.date()
    check_has_begun(day, now)
    with db.read() as tx:
        return DayFigures.of(day, dailies.count_endings(tx, day, variant, bots=bots), now)
