"""What players have played: their history, their records, and the leaderboards."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from server import clock
from server.engine.dailies import DailyRecord, record_of
from server.engine.game import Game
from server.engine.match.ratings import Rating
from server.engine.modes import Mode
from server.engine.refusals import NotFound
from server.engine.results import Status, Tally
from server.engine.rules import Rules
from server.engine.variants import VARIANTS
from server.services import access
from server.services.access import Caller
from server.store.database import Database
from server.store.queries import dailies, leaderboards, players, ratings
from server.store.queries.leaderboards import Entry, RatedEntry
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
        return players.history(tx, access.player_id_of(caller), status, mode, variant, span)


def records(db: Database, caller: Caller) -> Records:
    player_id = access.player_id_of(caller)
    with db.read() as tx:
        results = players.solo_results(tx, player_id)
        tries = dailies.tries_of(tx, player_id)
        rated = ratings.of_player(tx, player_id)
    setups = [_setup_record(*setup, its_results) for setup, its_results in results.items()]
    days = [record_of(variant, its, clock.now()) for variant, its in sorted(tries.items())]
    return Records(
        sorted(setups, key=lambda setup: -setup.played),
        sorted((each for each in days if each.played), key=lambda each: -each.played),
        rated,
    )


def _setup_record(variant: str, rules: Rules, results: Counter[int | None]) -> SetupRecord:
    wins = {guesses: games for guesses, games in results.items() if guesses}
    shown_rules = VARIANTS[variant].rules if variant in VARIANTS else rules
    return SetupRecord(variant, shown_rules, results.total(), Tally(wins))


def leaderboard(
    db: Database, caller: Caller, variant: str, day: date | None, bots: bool, places: range
) -> tuple[list[Entry], Entry | None]:
    """Read part of a day's board, or of the all-time one, and the caller's entry wherever it is."""
    _check_has_boards(variant)
    board = leaderboards.daily(variant, day, bots) if day else leaderboards.all_time(variant, bots)
    with db.read() as tx:
        you = leaderboards.entry_of(tx, board, caller.player_id) if caller.player_id else None
        return leaderboards.page(tx, board, places.start, len(places)), you


def rating_board(
    db: Database, caller: Caller, variant: str, bots: bool, places: range
) -> tuple[list[RatedEntry], RatedEntry | None]:
    """Read part of a variant's ratings, and the caller's own, which has no rank if not listed."""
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
