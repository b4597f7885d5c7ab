"""Reading a player's game history and personal statistics, and the leaderboards."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from server import clock
from server.engine.dailies import DailyRecord, Streak, closes_at
from server.engine.game import Game
from server.engine.match.ratings import Rating
from server.engine.modes import Mode
from server.engine.refusals import NotFound
from server.engine.results import Status, Tally
from server.engine.rules import Rules
from server.engine.variants import VARIANTS
from server.services import access
from server.services.access import Caller
from server.store.backends.connections import Transaction
from server.store.database import Database
from server.store.queries import dailies, leaderboards, players, ratings
from server.store.queries import history as stored_history
from server.store.queries import records as stored_records
from server.store.queries.leaderboards import BoardEntry, RatedEntry
from server.store.queries.paging import Span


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
    ratings: dict[str, Rating]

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
        return stored_history.page(tx, access.player_id_of(caller), status, mode, variant, span)


def records(db: Database, caller: Caller) -> Records:
    player_id = access.player_id_of(caller)
    with db.read() as tx:
        solo = stored_records.solo_results(tx, player_id)
        days = _daily_records(tx, player_id)
        rated = ratings.of_player(tx, player_id)
    setups = [_setup_record(*setup, results) for setup, results in solo.items()]
    return Records(
        sorted(setups, key=lambda setup: -setup.played),
        sorted(days, key=lambda each: (-each.played, each.variant)),
        rated,
    )


def _setup_record(variant: str, rules: Rules, results: Counter[int]) -> SetupRecord:
    shown_rules = VARIANTS[variant].rules if variant in VARIANTS else rules
    return SetupRecord(variant, shown_rules, results.total(), _tally(results))


def _daily_records(tx: Transaction, player_id: str) -> list[DailyRecord]:
    streaks, found = stored_records.streaks_of(tx, player_id), []
    for variant, results in stored_records.daily_results(tx, player_id).items():
        latest = max(streaks[variant], default=None)
        current = latest.days if latest and _can_go_on(tx, player_id, variant, latest) else 0
        best = max((streak.days for streak in streaks[variant]), default=0)
        found.append(DailyRecord(variant, results.total(), _tally(results), current, best))
    return found


def _can_go_on(tx: Transaction, player_id: str, variant: str, streak: Streak) -> bool:
    """Tell whether the player can still extend a streak, by winning the next date's daily game."""
    if clock.now() >= closes_at(streak.next_date):
        return False
    next_try = dailies.find_try(tx, streak.next_date, variant, player_id)
    return next_try is None or (next_try.ranked and next_try.in_play)


def _tally(results: Counter[int]) -> Tally:
    return Tally({won_in: games for won_in, games in results.items() if won_in})


def leaderboard(
    db: Database, caller: Caller, variant: str, day: date | None, bots: bool, places: range
) -> tuple[list[BoardEntry], BoardEntry | None]:
    """Return a page of a leaderboard, and the caller's own entry even if it is on another page.

    The leaderboard is the daily one for `day`, or the all-time one if `day` is None.
    """
    _check_has_boards(variant)
    board = leaderboards.daily(variant, day, bots) if day else leaderboards.all_time(variant, bots)
    with db.read() as tx:
        you = leaderboards.entry_of(tx, board, caller.player_id) if caller.player_id else None
        return leaderboards.page(tx, board, places.start, len(places)), you


def rating_board(
    db: Database, caller: Caller, variant: str, bots: bool, places: range
) -> tuple[list[RatedEntry], RatedEntry | None]:
    """Return a page of a variant's rating leaderboard, and the caller's own entry.

    The caller's entry has no rank if they are a guest or their rating is provisional.
    """
    _check_has_boards(variant)
    board, you = leaderboards.by_rating(variant, bots), None
    with db.read() as tx:
        player = players.find(tx, caller.player_id) if caller.player_id else None
        if player and player.bot == bots and (own := ratings.of_player(tx, player.id).get(variant)):
            figures = own.rating, own.margin, own.won, own.drawn, own.lost, own.provisional
            unlisted = RatedEntry(None, player.id, player.name, *figures)
            you = leaderboards.entry_of(tx, board, player.id) or unlisted
        return leaderboards.page(tx, board, places.start, len(places)), you


def _check_has_boards(variant: str) -> None:
    if variant not in VARIANTS:
        raise NotFound(f"Only the named variants have a leaderboard: {', '.join(VARIANTS)}.")
